import type { Box, Point } from '../../svg';

const cell = 48;
/** A cell this full is hopeless for anything that can give way, and counting on would only take time. */
const crowded = 40;

export const around = ({ x, y }: Point, radius: number): Box => ({
  x: x - radius,
  y: y - radius,
  width: 2 * radius,
  height: 2 * radius,
});

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const contains = (a: Box, b: Box) =>
  a.x <= b.x && a.y <= b.y && b.x + b.width <= a.x + a.width && b.y + b.height <= a.y + a.height;

/** What is already on the sheet, each thing with the cost of covering it. */
export class Clutter {
  private cells = new Map<number, { box: Box; cost: number }[]>();

  add(box: Box, cost = Infinity) {
    for (const key of keysOf(box)) {
      const things = this.cells.get(key) ?? this.cells.set(key, []).get(key)!;
      if (things.length < crowded || cost === Infinity) things.push({ box, cost });
    }
  }

  /** A thing that spans several cells counts in each, which is close enough for choosing a spot. */
  cost(box: Box): number {
    let sum = 0;
    for (const key of keysOf(box)) {
      for (const thing of this.cells.get(key) ?? []) if (overlap(box, thing.box)) sum += thing.cost;
      if (sum === Infinity) break;
    }
    return sum;
  }
}

function keysOf({ x, y, width, height }: Box): number[] {
  const keys = [];
  for (let column = Math.floor(x / cell); column * cell <= x + width; column++) {
    for (let row = Math.floor(y / cell); row * cell <= y + height; row++) keys.push((column * 32749 + row) | 0);
  }
  return keys;
}
