import type { GameRecord } from '@roadbook/runtime';
import { notableGames, type Notable } from '../analysis/notable';
import type { Plan } from './plan';
import { emptyTally, merge, type Tally } from './tally';
import { thisThread, type Answer, type Job, type Thread } from './worker';

export interface RunOptions {
  threads?: number;
  startThread?: () => Thread;
  /** Whether to play the typical and the oddest games again, for their records. */
  records?: boolean;
  onProgress?: (games: number) => void;
  /** Stops the threads in the middle of their games. */
  signal?: AbortSignal;
}

export interface Run {
  plan: Plan;
  tally: Tally;
  /** The wall time of play. */
  seconds: number;
  records: Partial<Record<Notable, GameRecord>>;
}

/** Long enough that messages cost nothing, and short enough for a lively progress bar. */
const jobMilliseconds = 80;

type Ask = <J extends Job>(job: J) => Promise<Answer<J>>;

/** Each thread takes the next games as soon as it is free, so a slow one holds nobody up. */
async function playAll(plan: Plan, threads: Ask[], onProgress: RunOptions['onProgress']): Promise<Tally> {
  const tally = emptyTally(plan);
  let assigned = 0;
  const keepBusy = async (ask: Ask) => {
    for (let size = 1; assigned < plan.games;) {
      const count = Math.min(size, Math.ceil((plan.games - assigned) / threads.length));
      const first = assigned + 1;
      assigned += count;
      const began = performance.now();
      merge(tally, await ask({ first, count }));
      size = Math.ceil(count * Math.min(8, jobMilliseconds / (performance.now() - began)));
      onProgress?.(tally.totals.games);
    }
  };
  await Promise.all(threads.map(keepBusy));
  return tally;
}

async function recordNotable(plan: Plan, tally: Tally, threads: Ask[]): Promise<Run['records']> {
  const notable = notableGames(tally, plan);
  const waiting = [...new Set(notable.map(({ game }) => game))];
  const records = new Map<number, GameRecord>();
  const keepBusy = async (ask: Ask) => {
    for (let game; (game = waiting.pop());) records.set(game, await ask({ record: game }));
  };
  await Promise.all(threads.map(keepBusy));
  return Object.fromEntries(notable.map(({ kind, game }) => [kind, records.get(game)]));
}

export async function run(plan: Plan, options: RunOptions = {}): Promise<Run> {
  const { threads: count = 1, startThread = thisThread, records, onProgress, signal } = options;
  signal?.throwIfAborted();
  const started = Array.from({ length: Math.min(count, plan.games) }, startThread);
  const threads = started.map((thread) => (job: Job) => (signal?.throwIfAborted(), thread.run(job))) as Ask[];
  const work = async () => {
    await Promise.all(threads.map((ask) => ask({ open: plan })));
    const began = performance.now();
    const tally = await playAll(plan, threads, onProgress);
    const seconds = (performance.now() - began) / 1000;
    return { plan, tally, seconds, records: records ? await recordNotable(plan, tally, threads) : {} };
  };
  try {
    return await new Promise<Run>((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason));
      work().then(resolve, reject);
    });
  } finally {
    for (const thread of started) thread.stop();
  }
}
