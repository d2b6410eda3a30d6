import { formatterIn, timer, type Formatter } from '@roadbook/playtest';
import { html, nothing } from 'lit';
import { language } from '@roadbook/shell';
import { showDialog } from '../dialog';
import { keepReport, readReport, type KeptReport } from '../files/reports';
import { tool } from '../tool';
import { words } from '../words';
import type { CompiledGame, Workspace } from '../workspace';
import { findCure } from './cure';
import { PlaytestForm, type Rivals } from './form';
import { progressView, Sheet } from './parts';
import { downloadReport, runPlaytest, type Side } from './run';

const say = words.playtest;

/** Runs playtests in the background, and shows the last report. */
export class PlaytestPane {
  private readonly form = new PlaytestForm(() => this.changed());
  private running?: { stop: AbortController; done: number; total: number; left?: number };
  private shown?: KeptReport;
  private failure?: string;
  private readonly sheet = new Sheet();

  /** With the game's last report. */
  static async open(workspace: Workspace): Promise<PlaytestPane> {
    const [formatter, kept] = await Promise.all([formatterIn(language), readReport(workspace.openFiles.store.id)]);
    const pane = new PlaytestPane(workspace, formatter);
    if (kept) pane.show(kept);
    return pane;
  }

  private constructor(
    private readonly workspace: Workspace,
    private readonly formatter: Formatter,
  ) {
    this.sheet.root.addEventListener('click', ({ target }) => {
      const { watch, side, title, cure } = (target as HTMLElement).dataset;
      if (cure) void this.cure(cure);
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
    const stop = new AbortController();
    const running = (this.running = { stop, done: 0, total: this.form.games });
    this.failure = undefined;
    this.changed();
    try {
      const timeLeft = timer();
      const onProgress = (done: number, total: number) => {
        Object.assign(running, { done, total, left: timeLeft(done, total) });
        this.changed();
      };
      const outcome = await runPlaytest(game, rival, this.form, {
        signal: stop.signal,
        onProgress,
      });
      stop.signal.throwIfAborted();
      this.show(outcome);
      await keepReport(this.workspace.openFiles.store.id, outcome);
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
      ${running ? progressView(running, this.formatter) : nothing}
      <p role="status" class=${failure || stale ? 'banner calm' : 'visually-hidden'}>
        ${failure ?? (stale ? say.stale : shown && !running ? say.ready : nothing)}
      </p>
      ${shown || running ? nothing : html`<p class="empty">${say.invitation}</p>`} ${this.sheet.element}
    </div>`;
  }

  private async cure(name: string): Promise<void> {
    const { workspace } = this;
    const { ruleset, flaws } = this.shown!;
    const [game, formatter] = await Promise.all([workspace.analysis(), formatterIn(language, ruleset)]);
    if (!game.ruleset) return workspace.frame.tell(words.mendFirst);
    // A double click opens one dialog.
    if (document.querySelector('dialog')) return;
    const testAgain = () => void (workspace.good && this.start(workspace.good));
    findCure({ ...flaws![name], ruleset }, game as CompiledGame, workspace, formatter, testAgain);
  }

  private show(report: KeptReport): void {
    this.shown = report;
    this.sheet.show(report.inStudio);
  }

  private changed(): void {
    this.workspace.frame.changed();
  }

  private rivalsOf({ base }: CompiledGame): Rivals {
    const last = this.shown?.ruleset;
    return { nothing: undefined, ...(base && { base }), ...(last && { last }) };
  }
}
