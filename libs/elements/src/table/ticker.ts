import { html } from 'lit';
import type { Scene } from '../session/session';
import type { Frame } from './game-table';
import { linesOf } from './lines';

/** The line under the board, which tells all that the last action brought about. */
export class Ticker {
  /** A place in the log and not its text, since the next viewer may know less of it. */
  private from?: number;

  constructor(private readonly frame: Frame) {}

  changed(before: Scene): void {
    const { log, fresh } = this.frame.scene;
    if (fresh.some(({ type }) => type !== 'turn')) this.from = log.length - fresh.length;
    else if (!fresh.length && log.length !== before.log.length) this.reset();
  }

  reset(): void {
    this.from = undefined;
  }

  render() {
    const { log } = this.frame.scene;
    const events = log.slice(this.from ?? log.findLastIndex(({ type }) => type !== 'turn'));
    const text = linesOf(events, this.frame).flatMap(({ text, turnOf }) => (turnOf ? [] : text));
    return html`<p class="ticker" aria-hidden="true"><span>${text.join(' ')}</span></p>`;
  }
}
