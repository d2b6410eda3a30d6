import { saveFile } from '@roadbook/elements/save-file';
import { toDom, type SvgNode } from '@roadbook/art';
import { bots, type Bot } from '@roadbook/runtime';
import {
  compare,
  planOf,
  playersFor,
  reportOf,
  run,
  voiceIn,
  type Notable,
  type Plan,
  type Report,
  type Thread,
  type Voice,
} from '@roadbook/playtest';
import { comparisonPage, htmlFile, reportPage, reportStyles } from '@roadbook/playtest/page';
import type { Ruleset } from '@roadbook/ruleset';
import { html, nothing } from 'lit';
import { language } from '@roadbook/shell';
import { choice, playerCounts, showDialog } from '../dialog';
import { tool } from '../tool';
import { words } from '../words';
import type { Playable } from '../workbench';

const say = words.playtest;

function workerThread(): Thread {
  const worker = new Worker('studio-worker.js', { type: 'module' });
  return {
    ask: (order) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message));
        worker.postMessage(order);
      }),
    stop: () => worker.terminate(),
  };
}

/** One core is left for typing, where there are cores to spare. */
const threads = Math.min(16, Math.max(2, navigator.hardwareConcurrency - 1));

/** Runs playtests in the background, and shows the last report. */
export class PlaytestPane {
  private readonly wishes = {
    games: 1000,
    players: 4,
    bot: 'greedy' as Bot,
    against: 'nothing' as keyof typeof say.rivals,
  };
  private running?: { stop: AbortController; done: number; total: number };
  private shown?: { report: Report; page: SvgNode };
  private failure?: string;
  /** The report keeps its own styles, in a shadow root. */
  private readonly sheet = document.createElement('div');

  static async open(changed: () => void): Promise<PlaytestPane> {
    return new PlaytestPane(changed, await voiceIn(language));
  }

  private constructor(
    private readonly changed: () => void,
    private readonly voice: Voice,
  ) {
    const [root, styles] = [this.sheet.attachShadow({ mode: 'open' }), new CSSStyleSheet()];
    styles.replaceSync(reportStyles);
    root.adoptedStyleSheets = [styles];
    root.addEventListener('click', ({ target }) => {
      const kind = (target as HTMLElement).dataset.watch as Notable | undefined;
      if (!kind) return;
      const replay = html`<roadbook-replay .record=${this.shown!.report.records[kind]}></roadbook-replay>`;
      showDialog(this.voice.words.notable[kind], () => replay, { full: true });
    });
  }

  async start(game: Playable): Promise<void> {
    this.running?.stop.abort();
    const { games, bot, against } = this.wishes;
    const rival = this.rivalsOf(game)[against];
    const stop = new AbortController();
    const running = (this.running = { stop, done: 0, total: rival ? 2 * games : games });
    const test = async (plan: Plan, before: number) => {
      const onProgress = (done: number) => ((running.done = before + done), this.changed());
      return reportOf(
        await run(plan, { threads, startThread: workerThread, records: true, onProgress, signal: stop.signal }),
      );
    };
    this.failure = undefined;
    this.changed();
    try {
      const wishes = { games, players: this.playersIn(game.ruleset), bots: [bot] };
      const [plan, rivalPlan] = [planOf(game.ruleset, wishes), rival && planOf(rival, wishes)];
      const report = await test(plan, 0);
      const labels = against === 'base' ? [rival?.title ?? '', game.ruleset.title] : [say.before, say.now];
      const sides =
        rivalPlan && [await test(rivalPlan, games), report].map((report, side) => ({ label: labels[side], report }));
      const comparison =
        sides && compare('comparison', this.voice.words.against(labels[0], labels[1]), sides, this.voice);
      const pageAt = (level: number) =>
        comparison
          ? comparisonPage(comparison, this.voice, { level })
          : reportPage(report, this.voice, { level, watchable: level > 1 });
      const [inStudio, page] = [await pageAt(2), await pageAt(1)];
      stop.signal.throwIfAborted();
      this.shown = { report, page };
      this.sheet.shadowRoot!.replaceChildren(toDom(inStudio, 'http://www.w3.org/1999/xhtml'));
    } catch (error) {
      if (!stop.signal.aborted) this.failure = say.failed((error as Error).message);
    } finally {
      if (this.running === running) this.running = undefined;
      this.changed();
    }
  }

  view(game: Playable | undefined, start: () => void): unknown {
    const { running, shown, failure } = this;
    const stale =
      shown && game && !running && JSON.stringify(shown.report.plan.ruleset) !== JSON.stringify(game.ruleset);
    return html`<div class="playtest">
      <div class="options">
        ${game && this.options(game)}
        <div class="buttons">
          <button class=${running ? '' : 'primary'} @click=${running ? () => running.stop.abort() : start}>
            ${running ? say.cancel : say.run}
          </button>
          ${shown ? tool('download', say.download, () => this.download()) : nothing}
        </div>
      </div>
      ${running ? html`<label class="progress">${say.progress(this.voice.number(running.done), this.voice.number(running.total))}<progress max=${running.total} value=${running.done}></progress></label>` : nothing}
      <p role="status" class=${failure || stale ? 'banner calm' : 'visually-hidden'}>
        ${failure ?? (stale ? say.stale : shown && !running ? say.ready : nothing)}
      </p>
      ${shown || running ? nothing : html`<p class="empty">${say.invitation}</p>`} ${this.sheet}
    </div>`;
  }

  private playersIn({ settings: { players } }: Ruleset): number {
    return playerCounts(players).includes(this.wishes.players) ? this.wishes.players : playersFor(players);
  }

  private rivalsOf({ base }: Playable): Partial<Record<keyof typeof say.rivals, Ruleset>> {
    const last = this.shown?.report.plan.ruleset;
    return { nothing: undefined, ...(base && { base }), ...(last && { last }) };
  }

  private options(game: Playable): unknown {
    const { wishes } = this;
    const rivals = Object.keys(this.rivalsOf(game)) as (keyof typeof say.rivals)[];
    return [
      choice(
        say.games,
        [100, 1000, 10_000, 100_000],
        wishes.games,
        (games) => (wishes.games = games),
        this.voice.number,
      ),
      choice(
        words.players,
        playerCounts(game.ruleset.settings.players),
        this.playersIn(game.ruleset),
        (players) => (wishes.players = players),
      ),
      choice(
        words.bots,
        bots,
        wishes.bot,
        (bot) => (wishes.bot = bot),
        (bot) => words.levels[bot],
      ),
      choice(
        say.against,
        rivals,
        wishes.against,
        (against) => (wishes.against = against),
        (rival) => say.rivals[rival],
      ),
    ];
  }

  private download(): void {
    const { report, page } = this.shown!;
    const title = `${report.plan.ruleset.title} - ${this.voice.words.report}`;
    saveFile(`${title}.html`, new Blob([htmlFile(page, title, this.voice)], { type: 'text/html' }));
  }
}
