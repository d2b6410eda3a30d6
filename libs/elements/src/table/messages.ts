import { html, nothing } from 'lit';
import type { Scene } from '../session/session';
import type { Frame } from './game-table';
import { linesOf } from './lines';

/** What the table says in passing: aloud to a screen reader, and for a few seconds on screen. */
export class Messages {
  private readonly spoken = Object.assign(document.createElement('div'), { className: 'unseen', role: 'log' });
  private lastPrompt = '';
  private shown?: string;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly frame: Frame) {}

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
    if (this.spoken.childElementCount > 4) this.spoken.firstChild!.remove();
    this.spoken.append(Object.assign(document.createElement('p'), { textContent: text }));
    this.frame.redraw();
  }

  forget(): void {
    this.spoken.replaceChildren();
    this.shown = undefined;
  }

  close(): void {
    clearTimeout(this.timer);
  }

  render() {
    return html`${this.spoken}${this.shown ? html`<p class="toast" aria-hidden="true">${this.shown}</p>` : nothing}`;
  }
}
