import type { Box, Point, Size } from '@roadbook/art';

/** A window that is lower than this shows a strip of the board, as all of it would be too small to read. */
const lowest = 130;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/**
 * Which part of a board a window shows. It remembers a point of the board and a magnification, not pixels, so it keeps
 * its place when the window is resized or hidden.
 */
export class Camera {
  box: Box = { x: 0, y: 0, width: 1, height: 1 };
  window: Size = { width: 1, height: 1 };

  /** 1 shows the whole board. */
  private power = 1;
  private focus?: Point;

  /** Pixels for each unit of the board. */
  get zoom(): number {
    return this.fitting * this.power;
  }

  /** The point of the board in the middle of the window. Some of the board is therefore always in sight. */
  get centre(): Point {
    const { x, y, width, height } = this.box;
    const focus = this.focus ?? { x: x + width / 2, y: y + height / 2 };
    return { x: clamp(focus.x, x, x + width), y: clamp(focus.y, y, y + height) };
  }

  private get fitting(): number {
    return Math.min(this.window.width / this.box.width, Math.max(this.window.height, lowest) / this.box.height);
  }

  fit(): void {
    this.power = 1;
    this.focus = undefined;
  }

  toBoard({ x, y }: Point): Point {
    const { centre, zoom, window } = this;
    return { x: centre.x + (x - window.width / 2) / zoom, y: centre.y + (y - window.height / 2) / zoom };
  }

  /** Moves the board by so many pixels. */
  pan(dx: number, dy: number): void {
    const { centre, zoom } = this;
    this.focus = { x: centre.x - dx / zoom, y: centre.y - dy / zoom };
  }

  /** Keeps what is under `pixel` there. Zooming out past the whole board centres it. */
  magnify(factor: number, pixel: Point = { x: this.window.width / 2, y: this.window.height / 2 }): void {
    if (factor < 1 && this.power === 1) return this.fit();
    const before = this.toBoard(pixel);
    this.power = clamp(this.power * factor, 1, Math.max(4, 3 / this.fitting));
    const after = this.toBoard(pixel);
    this.pan((after.x - before.x) * this.zoom, (after.y - before.y) * this.zoom);
  }

  /** Moves no more than it must to show all of `target`, as near to `leastZoom` as that allows. */
  reveal(target: Box, leastZoom = 0): void {
    const { window, box } = this;
    const margin = Math.min(48, window.width / 8, window.height / 8);
    const room = (side: keyof Size) => (window[side] - 2 * margin) / target[side];
    const zoom = Math.min(Math.max(this.zoom, leastZoom), room('width'), room('height'));
    this.power = Math.max(1, zoom / this.fitting);
    const along = (axis: keyof Point, side: keyof Size) => {
      const half = window[side] / 2 / this.zoom;
      const reach = half - margin / this.zoom;
      const wanted = clamp(this.centre[axis], target[axis] + target[side] - reach, target[axis] + reach);
      // The margin is not worth showing what lies beyond the board's edge.
      const slack = Math.max(0, box[side] / 2 - half);
      return clamp(wanted, box[axis] + box[side] / 2 - slack, box[axis] + box[side] / 2 + slack);
    };
    this.focus = { x: along('x', 'width'), y: along('y', 'height') };
  }
}
