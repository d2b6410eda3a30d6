import { html, nothing } from 'lit';
import { button } from '../base/controls';
import { hintIcon, icon } from '../base/icons';
import type { Scene } from '../session/session';
import { Thinker } from '../session/thinker';
import type { TableFrame } from './frame';
import type { Tip } from './game-table';
import { prefer, preferences } from './preferences';

/** The two kinds of advice: tips that come unasked in a first game, and a bot's hint on request. */
export class Advice {
  private thinker?: Thinker;
  private hint?: { action: string; text: string };
  private tip?: Tip;

  constructor(private readonly frame: TableFrame) {}

  async ask(): Promise<void> {
    const { frame } = this;
    const { rulebook, view, log } = frame.scene;
    const action = await (this.thinker ??= new Thinker(rulebook)).think(view, 'search', `hint/${log.length}`);
    if (view !== frame.scene.view) return;
    const choice = frame.choices.find(({ text }) => text === action)!;
    this.hint = { action, text: frame.words.hinted(frame.table!.describe?.(action) ?? frame.narrator.action(choice)) };
    frame.table!.suggest?.(action);
    frame.messages.say(this.hint.text);
    frame.moveOn();
  }

  /** A tip has done its work once the player has acted on it. */
  changed(before: Scene): void {
    if (before.view.actions.length) this.dismiss();
    this.hint = undefined;
    this.thinker?.cancel();
  }

  close(): void {
    this.thinker?.close();
    this.thinker = this.hint = this.tip = undefined;
  }

  render() {
    const { frame, hint } = this;
    const { words } = frame;
    const note = (text: string, ...buttons: unknown[]) =>
      html`<div class="advice" part="tip" role="note">
        ${icon(hintIcon)}
        <p>${text}</p>
        <div class="row">${buttons}</div>
      </div>`;
    const then = (task: () => void) => () => {
      task();
      frame.redraw();
    };
    if (hint) {
      return note(
        hint.text,
        button({ label: words.doIt, next: true, press: () => frame.act(hint.action) }),
        button({ label: words.close, press: then(() => (this.hint = undefined)) }),
      );
    }
    const { tips, seenTips } = preferences();
    const wanted = tips && frame.element.tips !== 'off' && frame.scene.view.actions.length;
    this.tip = wanted ? frame.table!.tips().find((tip) => !seenTips.includes(this.keyOf(tip))) : undefined;
    if (!this.tip) return nothing;
    return note(
      this.tip.text,
      button({ label: words.gotIt, press: then(() => this.dismiss()) }),
      button({ label: words.noTips, press: then(() => prefer({ tips: false })) }),
    );
  }

  private keyOf({ id }: Tip): string {
    return `${this.frame.scene.view.engine}/${id}`;
  }

  private dismiss(): void {
    if (this.tip) prefer({ seenTips: [...preferences().seenTips, this.keyOf(this.tip)] });
    this.tip = undefined;
  }
}
