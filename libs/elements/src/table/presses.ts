import type { Point } from '@roadbook/art';

/** A press that follows another within so many milliseconds, and so many pixels, is the second half of a double press. */
const doubleTime = 400;
const doubleReach = 30;

/** The keys that do something which cannot simply be pressed back. */
const actingKeys = ['Enter', ' ', 'Delete', 'p', 'P'];

/** The control under an event, if it is one that is meant to be pressed again and again. */
function repeatable(event: Event): EventTarget | undefined {
  const path = event.composedPath().filter((it) => it instanceof Element);
  const control = path.find((it) => it.matches('[data-repeats], label, input, select, textarea'));
  return control instanceof HTMLLabelElement ? (control.control ?? control) : control;
}

function isOffScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom <= 0 || top >= innerHeight;
}

/**
 * Drops the presses that the player did not mean for the table, before any control sees them: the second half of a
 * double press, which would hit whatever has come under the finger or the focus, and a key that was meant for the page.
 */
export function guardPresses(root: ShadowRoot, signal: AbortSignal): void {
  /** The last press that got through. */
  let last: { time: number; control?: EventTarget; key?: string; at?: Point } | undefined;
  let pointer: string | undefined;

  const follows = (event: Event) =>
    last && event.timeStamp - last.time < doubleTime && !(last.control && last.control === repeatable(event));
  const drop = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  function clicked(event: MouseEvent): void {
    // A click that comes from a key has no detail.
    if (!event.detail) return;
    const { clientX: x, clientY: y } = event;
    // The system counts a mouse's clicks, but not every browser counts a finger's.
    const near = last?.at && Math.hypot(x - last.at.x, y - last.at.y) < doubleReach;
    const again = pointer === 'mouse' ? event.detail > 1 : near;
    if (again && follows(event)) drop(event);
    else last = { time: event.timeStamp, control: repeatable(event), at: { x, y } };
  }

  function keyed(event: KeyboardEvent): void {
    const { key } = event;
    const target = event.composedPath()[0] as HTMLElement;
    // After a click the focus follows the game unseen, so Space still means "scroll on".
    const forPage = key === ' ' && target.matches('button') && (pointer || isOffScreen(target));
    pointer = undefined;
    if (forPage || (key !== 'Tab' && target.matches('button') && isOffScreen(root.host))) {
      event.stopImmediatePropagation();
      target.blur();
    } else if (!actingKeys.includes(key) || !target.matches('button')) last = undefined;
    else if (key === last?.key && (event.repeat ? !repeatable(event) : follows(event))) drop(event);
    else last = { time: event.timeStamp, control: repeatable(event), key };
  }

  const on = <E extends Event>(type: string, listener: (event: E) => void) =>
    root.addEventListener(type, listener as EventListener, { capture: true, signal });
  on('pointerdown', (event: PointerEvent) => (pointer = event.pointerType));
  on('click', clicked);
  on('keydown', keyed);
}
