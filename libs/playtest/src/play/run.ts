import type { GameRecord } from '@roadbook/runtime';
import { findingsOf } from '../analysis/findings';
import { formatterIn } from '../analysis/formatter';
import { notableGames } from '../analysis/notable';
import { reportOf, type Run } from '../analysis/report';
import { sum } from '../statistics/estimates';
import { playRestricted, restrictedGames } from '../strategies/restricted-play';
import type { Plan } from './plan';
import { Pool, type PoolOptions } from './pool';

export interface RunOptions extends Omit<PoolOptions, 'onProgress'> {
  /** Whether to play again, for their records, the typical game, the oddest, and one for each flaw. */
  records?: boolean;
  /** Whether to try each option by restricted play. The bots must be greedy. */
  strategies?: boolean;
  onProgress?: (games: number, total: number) => void;
}

async function recordsOf(run: Run, pool: Pool): Promise<Record<string, GameRecord>> {
  const { plan, tally } = run;
  const flaws = findingsOf(reportOf(run), await formatterIn('en')).filter(({ example }) => example);
  const ordinary = [
    ...notableGames(tally, plan).map(({ kind, game }) => ({ name: kind, game })),
    ...flaws.flatMap(({ example, habit }) => (habit ? [] : example!)),
  ];
  const games = ordinary.map(({ game }) => game);
  const played = await pool.record(plan, games);
  const records = Object.fromEntries(ordinary.map(({ name, game }) => [name, played.get(game)!]));
  for (const { example, habit } of flaws) {
    if (habit) records[example!.name] = (await pool.record({ ...plan, habit }, [example!.game])).get(example!.game)!;
  }
  return records;
}

/** Plays one plan after another. */
export function runAll(plans: Plan[], options: RunOptions = {}): Promise<Run[]> {
  const { threads = 1, strategies, records, onProgress } = options;
  let total = sum(plans.map(({ games }) => games));
  const poolOptions = {
    ...options,
    threads: Math.min(threads, total),
    onProgress: (games: number) => onProgress?.(games, total),
  };
  return Pool.use(poolOptions, async (pool) => {
    const runs: Run[] = [];
    for (const plan of await pool.learn(plans)) {
      const tried = strategies ? await pool.optionsOf(plan) : undefined;
      if (tried) total += restrictedGames(plan, tried);
      const began = pool.seconds;
      const run: Run = { plan, tally: await pool.play(plan), seconds: pool.seconds - began, records: {} };
      run.restricted = tried && (await playRestricted(plan, tried, pool));
      runs.push(records ? { ...run, records: await recordsOf(run, pool) } : run);
    }
    return runs;
  });
}

export const run = async (plan: Plan, options?: RunOptions) => (await runAll([plan], options))[0];
