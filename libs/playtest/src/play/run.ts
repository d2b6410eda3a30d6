import type { GameRecord } from '@roadbook/runtime';
import { findingsOf } from '../analysis/findings';
import { formatterIn } from '../analysis/formatter';
import { notableGames } from '../analysis/notable';
import { reportOf, type Run } from '../analysis/report';
import type { Plan } from './plan';
import { Pool, type PoolOptions } from './pool';

export interface RunOptions extends PoolOptions {
  /** Whether to play again, for their records, the typical game, the oddest, and one for each flaw. */
  records?: boolean;
}

async function recordsOf(run: Run, pool: Pool): Promise<Record<string, GameRecord>> {
  const flaws = findingsOf(reportOf(run), await formatterIn('en')).flatMap(({ example }) => example ?? []);
  const wanted = [...notableGames(run.tally, run.plan).map(({ kind, game }) => ({ name: kind, game })), ...flaws];
  const games = wanted.map(({ game }) => game);
  const records = await pool.record(run.plan, games);
  return Object.fromEntries(wanted.map(({ name, game }) => [name, records.get(game)!]));
}

export const run = (plan: Plan, options: RunOptions = {}): Promise<Run> =>
  Pool.use({ ...options, threads: Math.min(options.threads ?? 1, plan.games) }, async (pool) => {
    const run = { plan, tally: await pool.play(plan), seconds: pool.seconds, records: {} };
    return options.records ? { ...run, records: await recordsOf(run, pool) } : run;
  });
