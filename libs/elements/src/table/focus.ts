/** Where the focus belongs, best first: a hint, a window, the controls that the prompt asks for, any action. */
const places = ['.advice [data-next]', '.window [data-next]', '[data-next]', '.controls [data-action]'];

/** On a page that scrolls, or in a frame that is not in use, the keys are the reader's until they come to the table. */
const pageIsIdle = () =>
  document.hasFocus() &&
  document.activeElement === document.body &&
  document.documentElement.scrollHeight <= innerHeight + 1;

/** Keeps the keyboard's focus where the next decision is, but only while it is at this table at all. */
export class FocusKeeper {
  private had = false;
  private due = false;
  private beginning = false;

  constructor(private readonly root: ShadowRoot) {}

  /** A new table takes the focus, if nothing else on the page could want it. */
  begin(): void {
    this.beginning = true;
  }

  /** Called before drawing, which may remove the control that has the focus. */
  note(): void {
    this.had = !!this.root.activeElement;
  }

  /** The game has moved on, so the focus should too, unless it is busy elsewhere, as in the chat. */
  moveOn(): void {
    this.due = true;
  }

  restore(): void {
    const { root, due } = this;
    const wanted = this.had || (this.beginning && pageIsIdle());
    this.due = this.beginning = false;
    if (!wanted) return;
    const now = root.activeElement;
    const idle = !now || now.matches('.prompt p') || (due && now.closest('.table') && !now.closest('.panels, .undo'));
    if (!idle) return;
    const next = places.map((place) => root.querySelector<HTMLElement>(place)).find(Boolean);
    (next ?? (now ? null : root.querySelector<HTMLElement>('.prompt p')))?.focus({ preventScroll: true });
  }
}
