import type { Point } from '@roadbook/art';

/** Up to this many targets are each a stop for the Tab key. More are one stop, with the keys of `moveAmongTargets` inside. */
export const fewTargets = 12;

const ways: Record<string, number[]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Of the points that lie that way, the nearest. One that lies off to the side counts as further. */
function nextPoint(points: Point[], from: Point, [east, south]: number[]): number {
  const costs = points.map(({ x, y }) => {
    const [along, aside] = [(x - from.x) * east + (y - from.y) * south, (x - from.x) * south - (y - from.y) * east];
    return along > 0 ? along + 2 * Math.abs(aside) : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : -1;
}

/**
 * Moves the focus among a group's buttons, which lie at these points of a board. Arrows go across the board, Page Up
 * and Page Down through the list, and a letter to the next name that has it first.
 */
export function moveAmongTargets(event: KeyboardEvent, points: Point[], names: string[] = []): void {
  const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const { key } = event;
  const onward = points.map((_, i) => (at + 1 + i) % points.length);
  const to = ways[key]
    ? nextPoint(points, points[at], ways[key])
    : /^\p{L}$/u.test(key)
      ? onward.find((i) => names[i]?.toLowerCase().startsWith(key.toLowerCase()))
      : { PageDown: onward[0], PageUp: onward.at(-2) }[key];
  if (to === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  buttons[to]?.focus({ preventScroll: true });
}
