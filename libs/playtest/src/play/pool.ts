import type { GameRecord, Option } from '@roadbook/runtime';
import type { Plan } from './plan';
import { emptyTally, merge, type Tally } from './tally';
import { thisThread, type Answer, type Job, type Thread } from './worker';

export interface PoolOptions {
  threads?: number;
  startThread?: () => Thread;
  /** With the games played so far, of all plans. */
  onProgress?: (games: number) => void;
  /** Stops the threads in the middle of their games. */
  signal?: AbortSignal;
}

/** Long enough that messages cost nothing, and short enough for a lively progress bar. */
const jobMilliseconds = 80;

type Ask = <J extends Job>(job: J) => Promise<Answer<J>>;

/** Threads that play one plan after another. */
export class Pool {
  /** How many games it has played, and the wall time that they took. */
  played = 0;
  seconds = 0;
  private opened?: Plan;

  private constructor(
    private readonly threads: Ask[],
    private readonly onProgress: PoolOptions['onProgress'],
  ) {}

  /** The threads end with the work, however that ends. */
  static async use<Result>(options: PoolOptions, work: (pool: Pool) => Promise<Result>): Promise<Result> {
    const { threads: count = 1, startThread = thisThread, onProgress, signal } = options;
    signal?.throwIfAborted();
    const started = Array.from({ length: count }, startThread);
    const threads = started.map((thread) => (job: Job) => (signal?.throwIfAborted(), thread.run(job))) as Ask[];
    try {
      return await new Promise<Result>((resolve, reject) => {
        signal?.addEventListener('abort', () => reject(signal.reason));
        work(new Pool(threads, onProgress)).then(resolve, reject);
      });
    } finally {
      for (const thread of started) thread.stop();
    }
  }

  /**
   * Plays those of the first `games` that the tally lacks. Each thread takes the next games as soon as it is free, so a
   * slow one holds nobody up.
   */
  async play(plan: Plan, games = plan.games, tally = emptyTally(plan)): Promise<Tally> {
    await this.open(plan);
    let assigned = tally.totals.games;
    const keepBusy = async (ask: Ask) => {
      for (let size = 1; assigned < games;) {
        const count = Math.min(size, Math.ceil((games - assigned) / this.threads.length));
        const first = assigned + 1;
        assigned += count;
        const began = performance.now();
        merge(tally, await ask({ first, count }));
        size = Math.ceil(count * Math.min(8, jobMilliseconds / (performance.now() - began)));
        this.played += count;
        this.onProgress?.(this.played);
      }
    };
    const began = performance.now();
    await Promise.all(this.threads.map(keepBusy));
    this.seconds += (performance.now() - began) / 1000;
    return tally;
  }

  /** The plans, each with what its bots learn. Each thread learns another. */
  async learn(plans: Plan[]): Promise<Plan[]> {
    const learned = [...plans];
    const waiting = plans.flatMap(({ tuning, bots }, i) => (tuning || bots.every((bot) => bot === 'random') ? [] : i));
    this.opened = undefined;
    const keepBusy = async (ask: Ask) => {
      for (let i; (i = waiting.shift()) !== undefined;) {
        await ask({ open: plans[i] });
        learned[i] = { ...plans[i], tuning: await ask({ tell: 'tuning' }) };
      }
    };
    await Promise.all(this.threads.map(keepBusy));
    return learned;
  }

  async optionsOf(plan: Plan): Promise<Option[]> {
    await this.open(plan);
    return this.threads[0]({ tell: 'options' });
  }

  /** Plays some of a plan's games again, for their records. */
  async record(plan: Plan, games: number[]): Promise<Map<number, GameRecord>> {
    await this.open(plan);
    const waiting = [...new Set(games)];
    const records = new Map<number, GameRecord>();
    const keepBusy = async (ask: Ask) => {
      for (let game; (game = waiting.pop());) records.set(game, await ask({ record: game }));
    };
    await Promise.all(this.threads.map(keepBusy));
    return records;
  }

  private async open(plan: Plan): Promise<void> {
    if (plan !== this.opened) await Promise.all(this.threads.map((ask) => ask({ open: plan })));
    this.opened = plan;
  }
}
