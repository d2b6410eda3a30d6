import { toDom } from '@roadbook/art';
import { formatterIn, type Formatter } from '@roadbook/playtest';
import { reportStyles } from '@roadbook/playtest/page';
import { html, nothing } from 'lit';
import { language } from '@roadbook/shell';
import { showDialog } from '../dialog';
import { keepReport, readReport, type KeptReport } from '../files/reports';
import { tool } from '../tool';
import { words } from '../words';
import type { CompiledGame } from '../workspace';
import { PlaytestForm, type Rivals } from './form';
import { downloadReport, runPlaytest, type Side } from './run';

const say = words.playtest;

/** Runs playtests in the background, and shows the last report. */
export class PlaytestPane {
  private readonly form = new PlaytestForm();
  private running?: { stop: AbortController; done: number; total: number };
  private shown?: KeptReport;
  private failure?: string;
  /** The report keeps its own styles, in a shadow root. */
  private readonly sheet = document.createElement('div');

  /** With the last report of the game that has this id. */
  static async open(id: string, changed: () => void): Promise<PlaytestPane> {
    const [formatter, kept] = await Promise.all([formatterIn(language), readReport(id)]);
    const pane = new PlaytestPane(id, changed, formatter);
    if (kept) pane.show(kept);
    return pane;
  }

  private constructor(
    private readonly id: string,
    private readonly changed: () => void,
    private readonly formatter: Formatter,
  ) {
    const [root, styles] = [this.sheet.attachShadow({ mode: 'open' }), new CSSStyleSheet()];
    styles.replaceSync(reportStyles);
    root.adoptedStyleSheets = [styles];
    root.addEventListener('click', ({ target }) => {
      const { watch, side, title } = (target as HTMLElement).dataset;
      if (!watch) return;
      const replay = html`<roadbook-replay .record=${this.shown!.records[Number(side)][watch]}></roadbook-replay>`;
      showDialog(title!, () => replay, { full: true });
    });
  }

  start(game: CompiledGame): Promise<void> {
    const { ruleset } = game;
    const { against } = this.form;
    const rival = this.rivalsOf(game)[against];
    const [before, now] = against === 'base' ? [rival?.title ?? '', ruleset.title] : [say.before, say.now];
    return this.compare(rival && { label: before, ruleset: rival }, { label: now, ruleset });
  }

  /** Without a rival, it is a playtest of the one game. */
  async compare(rival: Side | undefined, game: Side): Promise<void> {
    this.running?.stop.abort();
    const { games } = this.form;
    const stop = new AbortController();
    const running = (this.running = { stop, done: 0, total: rival ? 2 * games : games });
    this.failure = undefined;
    this.changed();
    try {
      const onProgress = (done: number) => ((running.done = done), this.changed());
      const outcome = await runPlaytest(game, rival, this.form, {
        formatter: this.formatter,
        signal: stop.signal,
        onProgress,
      });
      stop.signal.throwIfAborted();
      this.show(outcome);
      await keepReport(this.id, outcome);
    } catch (error) {
      if (!stop.signal.aborted) this.failure = say.failed((error as Error).message);
    } finally {
      if (this.running === running) this.running = undefined;
      this.changed();
    }
  }

  view(game: CompiledGame | undefined, start: () => void): unknown {
    const { running, shown, failure } = this;
    const stale = shown && game && !running && JSON.stringify(shown.ruleset) !== JSON.stringify(game.ruleset);
    return html`<div class="playtest">
      <div class="options">
        ${game && this.form.view(game.ruleset, this.rivalsOf(game), this.formatter)}
        <div class="buttons">
          <button class=${running ? '' : 'primary'} @click=${running ? () => running.stop.abort() : start}>
            ${running ? say.cancel : say.run}
          </button>
          ${shown ? tool('download', say.download, () => downloadReport(shown, this.formatter)) : nothing}
        </div>
      </div>
      ${running ? html`<label class="progress">${say.progress(this.formatter.number(running.done), this.formatter.number(running.total))}<progress max=${running.total} value=${running.done}></progress></label>` : nothing}
      <p role="status" class=${failure || stale ? 'banner calm' : 'visually-hidden'}>
        ${failure ?? (stale ? say.stale : shown && !running ? say.ready : nothing)}
      </p>
      ${shown || running ? nothing : html`<p class="empty">${say.invitation}</p>`} ${this.sheet}
    </div>`;
  }

  private show(report: KeptReport): void {
    this.shown = report;
    this.sheet.shadowRoot!.replaceChildren(toDom(report.inStudio, 'http://www.w3.org/1999/xhtml'));
  }

  private rivalsOf({ base }: CompiledGame): Rivals {
    const last = this.shown?.ruleset;
    return { nothing: undefined, ...(base && { base }), ...(last && { last }) };
  }
}
