import type { TableFrame } from './frame';

/** Keeps the keyboard's focus where the next decision is, but only while it is at this table at all. */
export class FocusKeeper {
  private had: Element | null = null;
  private due = false;

  constructor(private readonly frame: TableFrame) {}

  /** Called before drawing, which may remove the control that has the focus. */
  note(): void {
    this.had = this.frame.root.activeElement;
  }

  /** The game has moved on, so the focus should too, unless it is busy elsewhere, as in the chat. */
  moveOn(): void {
    this.due = true;
  }

  restore(): void {
    const { root } = this.frame;
    const { had, due } = this;
    this.due = false;
    if (!had) return;
    const now = root.activeElement;
    const idle = !now || now.matches('.prompt p') || (due && now.closest('.stage, .controls'));
    const next = root.querySelector<HTMLElement>('[data-next]') ?? (now ? null : root.querySelector('.prompt p'));
    if (idle && !now?.matches('[data-next]')) next?.focus({ preventScroll: true });
  }
}
