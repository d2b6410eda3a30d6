import { playOut, Rulebook, sourcesOf, type GameRecord } from '@roadbook/runtime';
import { tuningOf } from '@roadbook/runtime/learning';
import type { JobRunner } from '@roadbook/workers';
import { lineUp, seedOf, type Plan } from './plan';
import { GameObserver } from './game-observer';
import type { Tally } from './tally';

/** What a worker can be asked, as plain data. */
export type Job = { open: Plan } | { first: number; count: number } | { record: number };

export type Answer<J extends Job> = J extends { first: number }
  ? Tally
  : J extends { record: number }
    ? GameRecord
    : null;

export type Thread = JobRunner<Job, unknown>;

const tuningFor = (rulebook: Rulebook, { bots, tuning }: Plan) =>
  tuning ?? (bots.every((bot) => bot === 'random') ? undefined : tuningOf(rulebook, bots.length));

function play(rulebook: Rulebook, plan: Plan, first: number, count: number): Tally {
  const observer = new GameObserver(plan, sourcesOf(rulebook));
  const tuning = tuningFor(rulebook, plan);
  for (let game = first; game < first + count; game++) {
    observer.closeGame(
      game,
      playOut(rulebook, { bots: lineUp(plan, game), seed: seedOf(plan, game), tuning }, observer.watch),
    );
  }
  return observer.tally;
}

function record(rulebook: Rulebook, plan: Plan, game: number): GameRecord {
  const [bots, seed] = [lineUp(plan, game), seedOf(plan, game)];
  const actions = playOut(rulebook, { bots, seed, tuning: tuningFor(rulebook, plan), record: true }).actions!;
  const players = bots.map((bot, i) => ({ name: `${bot[0].toUpperCase()}${bot.slice(1)} ${i + 1}`, bot }));
  return rulebook.replay({ players: bots.length, seed, actions }).record(players);
}

/** Works on the thread that calls it. A worker's script serves its `run`. */
export function thisThread(): Thread {
  let plan: Plan;
  let rulebook: Rulebook | undefined;
  return {
    async run(job) {
      if ('first' in job) return play(rulebook!, plan, job.first, job.count);
      if ('record' in job) return record(rulebook!, plan, job.record);
      plan = job.open;
      const last = rulebook;
      rulebook = await Rulebook.open(plan.ruleset);
      last?.close();
      return null;
    },
    stop: () => rulebook?.close(),
  };
}
