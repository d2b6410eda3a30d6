import type { Point } from '@roadbook/art';

export interface GestureTarget {
  /** Whether the wheel and a single finger belong to the board, and not to the page. */
  holds(): boolean;
  pixelAt(event: MouseEvent): Point;
  pan(dx: number, dy: number): void;
  magnify(factor: number, pixel: Point): void;
  /** A click, a tap or a drag has begun to use the board. */
  engage(): void;
  /** The page scrolled where the reader may have meant the board. */
  passed(by: 'wheel' | 'finger'): void;
}

/** A press that strays fewer pixels than this is a click. */
const slop = 6;

/** Turns drags, pinches and the wheel on `surface` into moves of the board. */
export function watchGestures(surface: HTMLElement, board: GestureTarget): void {
  const pointers = new Map<number, Point>();
  let dragged = false;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
    capture = false,
  ) => surface.addEventListener(type, listener, { passive: false, capture });

  on('pointerdown', (event) => {
    if (event.isPrimary) pointers.clear();
    if (!pointers.size) dragged = false;
    pointers.set(event.pointerId, board.pixelAt(event));
  });

  on('pointermove', (event) => {
    const { pointerId, pointerType, buttons } = event;
    // The button may have been released outside, before the drag began.
    if (!buttons) pointers.delete(pointerId);
    const from = pointers.get(pointerId);
    if (!from) return;
    const to = board.pixelAt(event);
    const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
    const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
    if (!other && pointerType !== 'mouse' && !board.holds()) return;
    if (!other && !dragged && apart(from, to) < slop) return;

    // Captured only now, since a captured pointer's click would miss the piece under it.
    surface.setPointerCapture(pointerId);
    surface.classList.add('dragging');
    dragged = true;
    board.engage();
    pointers.set(pointerId, to);
    if (other)
      board.magnify(apart(to, other) / (apart(from, other) || 1), {
        x: (from.x + other.x) / 2,
        y: (from.y + other.y) / 2,
      });
    const share = other ? 0.5 : 1;
    board.pan((to.x - from.x) * share, (to.y - from.y) * share);
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    on(type, ({ pointerId }) => {
      surface.classList.remove('dragging');
      if (!pointers.delete(pointerId)) return;
      if (type === 'pointerup') board.engage();
      else if (!board.holds()) board.passed('finger');
    });
  }

  // A click made by the keyboard has no detail, and never ends a drag.
  on('click', (event) => dragged && event.detail && event.stopPropagation(), true);
  on('contextmenu', (event) => event.preventDefault());
  on('touchmove', (event) => event.touches.length > 1 && event.cancelable && event.preventDefault());

  on('wheel', (event) => {
    // A pinch on a touchpad arrives as the wheel with Control held.
    if (!event.ctrlKey && !board.holds()) return board.passed('wheel');
    event.preventDefault();
    const pixels = Math.max(-150, Math.min(150, event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 4 : 1)));
    board.magnify(Math.exp(-pixels / 450), board.pixelAt(event));
  });
}
