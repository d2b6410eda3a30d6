import { SUBJECT_SHIFT } from '@roadbook/core/shared';
import { botCode, thoughtOf } from './bots';
import { unpack } from './codes';
import type { Binding } from './binding';
import { NONE } from './core';
import { withHabits, type Habit } from './habits';
import { ENTRY_WORDS, entryField as field } from './log';
import { readResult } from './progress';
import type { Rulebook } from './rulebook';
import { tune, type Tuning } from './tuning';
import type { Bot, Fact, Result, Watcher } from './types';

export interface PlayoutOptions {
  /** One for each player. */
  bots: readonly Bot[];
  seed: string;
  thought?: number;
  /** From `tuningOf`, of these rules or of a variant that differs only in numbers. */
  tuning?: Tuning;
  /** For each player. Only `greedy` keeps one. */
  habits?: readonly (Habit | undefined)[];
  /** Whether to keep the actions. */
  record?: boolean;
}

export interface Playout {
  result: Result;
  /** Those with two or more legal actions. */
  decisions: number;
  turns: number;
  /** By seat, what `rank` compares at the end: money, or the car's row. */
  standings: number[];
  /**
   * How often a piece entered each space as `spacesOf` numbers them, or each cell as `row * columns + column` on the
   * course. Good until the next call into the runtime.
   */
  visits: Int32Array;
  actions?: string[];
}

/** An action's text can depend on the position, so the game is played once more. */
function textsOf(binding: Binding, { bots, seed }: PlayoutOptions, actions: [number, number][]): string[] {
  const { core, table } = binding;
  binding.start(bots.length, seed);
  return actions.map((action) => {
    const text = binding.text(unpack(...action));
    core.call.listLegal(table);
    core.call.play(table, ...action);
    binding.drainLog();
    return text;
  });
}

/** The names of rules, actions and cards, as facts number them. */
export const sourcesOf = ({ binding }: Rulebook) => binding.lookup.program.sources;

/** Passes a fact on with its item counted as `Fact` says. A card's rules are no house rules. */
function watching(watcher: Watcher, { ruleset, lookup }: Binding): Watcher {
  const firstOwn = lookup.program.decks.find(({ reshuffles }) => reshuffles)?.firstCard ?? Infinity;
  const ownUnits = lookup.inventory.units.length;
  const tell: Watcher = (fact, player, item, amount, extra) => {
    if (fact === 'cardDrawn' || fact === 'cardUsed') {
      if (item >= firstOwn) watcher(fact, player, item - firstOwn, 0, 0);
      else watcher(fact === 'cardDrawn' ? 'eventDrawn' : 'eventUsed', player, item, 0, 0);
    } else if (fact === 'stockReceived' || fact === 'stockDiscarded') {
      // The core logs these for every deck, which is the amount.
      if (amount === NONE) watcher(fact, player, item, 0, extra + 1);
      else if (fact === 'stockReceived') tell('cardDrawn', player, item, 0, 0);
    } else if (fact === 'counterChanged' || fact === 'answerRevealed') {
      watcher(fact, player, (item % (1 << SUBJECT_SHIFT)) - ownUnits, amount, extra);
    } else if (fact !== 'ruleFired' || item < ruleset.rules.length) {
      watcher(fact, player, item, amount, extra);
    }
  };
  return tell;
}

const sharedFacts: Record<string, Fact | undefined> = {
  turn: 'turn',
  ruleFired: 'ruleFired',
  usedAction: 'actionUsed',
  drewCard: 'cardDrawn',
  boughtCard: 'cardDrawn',
  usedCard: 'cardUsed',
  receivedCard: 'stockReceived',
  cardDiscarded: 'stockDiscarded',
  counterChanged: 'counterChanged',
  revealedAnswer: 'answerRevealed',
  accepted: 'offerAccepted',
  declined: 'offerDeclined',
};

/** A whole game between bots, inside the core. The watcher must not use the runtime. */
export function playOut({ binding }: Rulebook, options: PlayoutOptions, watcher?: Watcher): Playout {
  const { core, names, table, buffer, rules } = binding;
  const seats = options.bots.map(botCode);
  const thought = thoughtOf(options.thought);
  const facts = names.Event.map((type) => binding.engine.facts[type] ?? sharedFacts[type]);
  const [turn, acted] = [names.Event.indexOf('turn'), names.Event.indexOf('acted')];
  const tell = watcher && watching(watcher, binding);

  const isWanted = (event: number) => event === turn || (event === acted ? options.record : watcher && facts[event]);
  const wanted = facts.reduce((bits, _, event) => (isWanted(event) ? bits | (1n << BigInt(event)) : bits), 0n);

  binding.start(seats.length, options.seed);
  core.call.seedBots(...binding.seed(options.seed, 'bots'));
  core.setInts(buffer, seats);
  tune(binding, options.tuning);
  core.deadline = Infinity;
  const visits = () => core.words.subarray(rules.visits >>> 2, (rules.visits >>> 2) + rules.boardSize);
  visits().fill(0);

  const actions: [number, number][] = [];
  let [decisions, turns] = [0, 0];
  let result: Result | null;
  do {
    decisions += withHabits(binding, options.habits, () => core.call.playOn(table, buffer, thought, wanted));
    const log = binding.drainLog();
    for (let at = 0; at < log.length; at += ENTRY_WORDS) {
      const event = log[at + field.event];
      const fact = facts[event];
      if (event === turn) turns++;
      if (fact)
        tell?.(fact, log[at + field.player] + 1, log[at + field.item], log[at + field.amount], log[at + field.extra]);
      else if (event === acted) actions.push([log[at + field.item], log[at + field.amount]]);
    }
    result = readResult(binding.lookup, table);
  } while (!result);
  const standings = result.seats.map(({ player }) => core.call.standingOf(table, player - 1));
  const playout = { result, decisions, turns, standings, visits: visits() };
  return options.record
    ? { ...playout, visits: visits().slice(), actions: textsOf(binding, options, actions) }
    : playout;
}
