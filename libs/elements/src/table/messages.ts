import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Scene } from '../session/session';
import type { TableFrame } from './frame';
import { linesOf } from './lines';

/** What the table says in passing: aloud to a screen reader, and for a few seconds on screen. */
export class Messages {
  private spoken: { id: number; text: string }[] = [];
  private count = 0;
  private lastPrompt = '';
  private shown?: string;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly frame: TableFrame) {}

  announce(events: Scene['fresh'], prompt: string): void {
    const lines = linesOf(events, this.frame).flatMap(({ text, turnOf }) => (turnOf ? [] : text));
    if (prompt !== this.lastPrompt) lines.push((this.lastPrompt = prompt));
    if (lines.length) this.say(lines.join(' '));
  }

  notify(message: string): void {
    this.say((this.shown = message));
    this.close();
    this.timer = setTimeout(
      () => {
        this.shown = undefined;
        this.frame.redraw();
      },
      3000 + 50 * message.length,
    );
  }

  /** Each message is a new node, so that the same words are read out again. */
  say(text: string): void {
    this.spoken = [...this.spoken.slice(-4), { id: this.count++, text }];
    this.frame.redraw();
  }

  close(): void {
    clearTimeout(this.timer);
  }

  render() {
    return html`<div class="unseen" role="log">
        ${repeat(
          this.spoken,
          ({ id }) => id,
          ({ text }) => html`<p>${text}</p>`,
        )}
      </div>
      ${this.shown ? html`<p class="toast" aria-hidden="true">${this.shown}</p>` : nothing}`;
  }
}
