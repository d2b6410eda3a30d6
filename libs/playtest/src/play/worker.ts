import { playOut, Rulebook, type GameRecord } from '@roadbook/runtime';
import { lineUp, seedOf, type Plan } from './plan';
import { Scorer } from './scorer';
import type { Tally } from './tally';

/** What a worker can be asked, as plain data. */
export type Order = { open: Plan } | { first: number; count: number } | { record: number };

export type Answer<O extends Order> = O extends { first: number }
  ? Tally
  : O extends { record: number }
    ? GameRecord
    : null;

/** A worker as the playtest sees it. It has one order at a time. */
export interface Thread {
  ask(order: Order): Promise<unknown>;
  stop(): void;
}

function play(rulebook: Rulebook, plan: Plan, first: number, count: number): Tally {
  const scorer = new Scorer(plan);
  for (let game = first; game < first + count; game++) {
    scorer.closeGame(game, playOut(rulebook, { bots: lineUp(plan, game), seed: seedOf(plan, game) }, scorer.watch));
  }
  return scorer.tally;
}

function record(rulebook: Rulebook, plan: Plan, game: number): GameRecord {
  const [bots, seed] = [lineUp(plan, game), seedOf(plan, game)];
  const actions = playOut(rulebook, { bots, seed, record: true }).actions!;
  const players = bots.map((bot, i) => ({ name: `${bot[0].toUpperCase()}${bot.slice(1)} ${i + 1}`, bot }));
  return rulebook.replay({ players: bots.length, seed, actions }).record(players);
}

/** Works on the thread that calls it. A worker's script hands it each message, and posts the answer. */
export function thisThread(): Thread {
  let plan: Plan;
  let rulebook: Rulebook | undefined;
  return {
    async ask(order) {
      if ('first' in order) return play(rulebook!, plan, order.first, order.count);
      if ('record' in order) return record(rulebook!, plan, order.record);
      plan = order.open;
      rulebook = await Rulebook.open(plan.ruleset);
      return null;
    },
    stop: () => rulebook?.close(),
  };
}
