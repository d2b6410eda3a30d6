import { findingsOf, formatterIn, timer, wishFor, type Formatter } from '@roadbook/playtest';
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
import { downloadReport, runPlaytest, type Outcome, type Side } from './run';

const say = words.playtest;

/** Runs playtests in the background, and shows the last report. */
export class PlaytestPane {
  private readonly form = new PlaytestForm(() => this.changed());
  private running?: { stop: AbortController; done: number; total: number; left?: number };
  private shown?: Outcome;
  private failure?: string;
  private readonly sheet = new Sheet();

  static async open(workspace: Workspace): Promise<PlaytestPane> {
    return new PlaytestPane(workspace, await formatterIn(language));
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
      this.shown = outcome;
      this.sheet.show(outcome.inStudio);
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
          ${shown ? tool('download', say.download, () => downloadReport(shown)) : nothing}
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
    const { report, formatter } = this.shown!;
    const flaw = findingsOf(report, formatter).find(({ example }) => example?.name === name)!;
    const game = await workspace.analysis();
    if (!game.ruleset) return workspace.frame.tell(words.mendFirst);
    const testAgain = () => void (workspace.good && this.start(workspace.good));
    // A double click opens one dialog.
    if (document.querySelector('dialog')) return;
    findCure(
      { text: flaw.text, wish: wishFor(flaw, report)!, plan: report.plan },
      game as CompiledGame,
      workspace,
      formatter,
      testAgain,
    );
  }

  private changed(): void {
    this.workspace.frame.changed();
  }

  private rivalsOf({ base }: CompiledGame): Rivals {
    const last = this.shown?.ruleset;
    return { nothing: undefined, ...(base && { base }), ...(last && { last }) };
  }
}
