import { html, nothing } from 'lit';
import { button } from '../base/controls';
import { closeIcon } from '../base/icons';
import type { TableModel } from './model';

export interface WindowContent {
  name: string;
  title: string;
  body: unknown;
  /** A button for the title bar. */
  extra?: unknown;
  /** Without it, the window stays until its decision is made. */
  close?(): void;
  /** It holds nothing to choose, so the focus goes to the button that closes it. */
  toLookAt?: boolean;
}

const nudge = 32;

/** A window on the table, which stays where it was dragged. */
export class FloatingWindow {
  private x = 0;
  private y = 0;
  private name?: string;

  constructor(private readonly model: TableModel) {}

  render(content: WindowContent | undefined) {
    // Another window is of another size, and could be out of sight where this one was put.
    if (content && content.name !== this.name) [this.x, this.y, this.name] = [0, 0, content.name];
    if (!content) return nothing;
    const { words, frame } = this.model;
    const { name, title, body, extra, close, toLookAt } = content;
    return html`<div
      class="window ${name}"
      role="dialog"
      aria-label=${title}
      .style=${`translate:${this.x}px ${this.y}px`}
    >
      <div class="title">
        <button class="grip" title=${words.dragAside} @pointerdown=${this.grab} @keydown=${this.nudge}>${title}</button>
        ${extra}
        ${close && button({ label: frame.words.close, kind: 'tool', icon: closeIcon, next: toLookAt, press: close })}
      </div>
      <div class="body" tabindex="0" role="group" aria-label=${title}>${body}</div>
    </div>`;
  }

  private readonly grab = (down: PointerEvent) => {
    const grip = down.currentTarget as HTMLElement;
    const window = grip.closest<HTMLElement>('.window')!;
    const scale = window.getBoundingClientRect().width / window.offsetWidth;
    const { x, y } = this;
    grip.setPointerCapture(down.pointerId);
    grip.onpointermove = (move) =>
      this.moveTo(window, x + (move.clientX - down.clientX) / scale, y + (move.clientY - down.clientY) / scale);
    grip.onpointerup = grip.onpointercancel = () => (grip.onpointermove = null);
  };

  private readonly nudge = (event: KeyboardEvent) => {
    const by = { ArrowLeft: [-nudge, 0], ArrowRight: [nudge, 0], ArrowUp: [0, -nudge], ArrowDown: [0, nudge] }[
      event.key
    ];
    if (!by) return;
    event.preventDefault();
    this.moveTo((event.target as Element).closest('.window')!, this.x + by[0], this.y + by[1]);
  };

  /** Enough of the title stays over the table to take hold of it again. */
  private moveTo(
    { offsetLeft, offsetTop, offsetWidth, parentElement: table }: HTMLElement,
    x: number,
    y: number,
  ): void {
    const within = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));
    this.x = within(x, 100 - offsetWidth - offsetLeft, table!.offsetWidth - offsetLeft - 60);
    this.y = within(y, -offsetTop, table!.offsetHeight - offsetTop - 38);
    this.model.frame.redraw();
  }
}
