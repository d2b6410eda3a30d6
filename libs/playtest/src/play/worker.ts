import { optionsOf, playOut, Rulebook, sourcesOf } from '@roadbook/runtime';
import type { GameRecord, Option, PlayoutOptions, Tuning } from '@roadbook/runtime';
import { tuningOf } from '@roadbook/runtime/learning';
import type { JobRunner } from '@roadbook/workers';
import { firstBotIn, lineUp, seedOf, type Plan } from './plan';
import { GameObserver } from './game-observer';
import type { Tally } from './tally';

/** What a worker can be asked, as plain data. All but the first are about the plan that was opened last. */
export type Job =
  { open: Plan } | { tell: 'tuning' | 'options' } | { first: number; count: number } | { record: number };

export type Answer<J extends Job> = J extends { first: number }
  ? Tally
  : J extends { record: number }
    ? GameRecord
    : J extends { tell: infer What }
      ? What extends 'tuning'
        ? Tuning
        : Option[]
      : null;

export type Thread = JobRunner<Job, unknown>;

function playoutOf(plan: Plan, game: number): PlayoutOptions {
  const { tuning, thought, habit } = plan;
  const habits = habit && plan.bots.map((_, i) => (i + 1 === firstBotIn(plan, game) ? habit : undefined));
  return { bots: lineUp(plan, game), seed: seedOf(plan, game), tuning, thought, habits };
}

function play(rulebook: Rulebook, plan: Plan, first: number, count: number): Tally {
  const observer = new GameObserver(plan, sourcesOf(rulebook));
  for (let game = first; game < first + count; game++) {
    observer.closeGame(game, playOut(rulebook, playoutOf(plan, game), observer.watch));
  }
  return observer.tally;
}

function record(rulebook: Rulebook, plan: Plan, game: number): GameRecord {
  const options = playoutOf(plan, game);
  const { bots, seed, habits } = options;
  const actions = playOut(rulebook, { ...options, record: true }).actions!;
  const players = bots.map((bot, i) => ({
    name: `${habits?.[i] ? 'Habit' : bot[0].toUpperCase() + bot.slice(1)} ${i + 1}`,
    bot,
  }));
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
      if ('tell' in job) return job.tell === 'tuning' ? tuningOf(rulebook!, plan.bots.length) : optionsOf(rulebook!);
      plan = job.open;
      const last = rulebook;
      rulebook = await Rulebook.open(plan.ruleset);
      last?.close();
      return null;
    },
    stop: () => rulebook?.close(),
  };
}
