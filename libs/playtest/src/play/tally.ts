import { note, type Histogram } from '../statistics/histogram';
import type { DeckName } from '../adapter';
import { boardSize, decksOf, endersOf } from '../adapters';
import type { Plan } from './plan';

/*
 * What is kept of any number of games. Every entry is a sum of whole numbers, so the order in which
 * games are played and tallies merged cannot change it.
 */

/** A win, in parts that any tie of up to eight players can share. */
export const wholeWin = 840;

/** Game `n` counts in batch `n % batches`. The spread between batches gives a mean's error, also between two runs. */
export const batches = 128;

/** The figures that every game gives. */
export const measures = ['rounds', 'margin', 'leadChanges', 'won', 'score', 'hitLimit', 'ties', 'leaderWon'] as const;
export type Measure = (typeof measures)[number];

/** Those whose whole distribution is kept. */
export const histogramMeasures = ['rounds', 'margin', 'leadChanges'] as const;
export type HistogramMeasure = (typeof histogramMeasures)[number];

const columns = [
  /** Copies that came to a player, and the games in which any did. */
  'held',
  'gamesHeld',
  /** Their holders' wins, copy by copy, and the sum of each holder's copies squared. */
  'holderWins',
  'heldSquares',
  /** Delivered, played, bought, placed or fired; and the games in which it was. */
  'used',
  'gamesUsed',
  'displayed',
  'discarded',
  'auctioned',
  'paid',
  'completed',
] as const;

/** Each column has an entry for each card of the deck. */
export type DeckCounts = Record<(typeof columns)[number], Float64Array>;

export interface Tally {
  /** `shuffled` counts the games in which set-up changed the order of the players. */
  totals: { games: number; actions: number; turns: number; shuffled: number };
  /** By batch. */
  games: Float64Array;
  measures: Record<Measure, Float64Array>;
  /** A team's win counts in full for each of its seats. */
  seatWins: Float64Array[];
  /** By place in the plan's list of bots. */
  botWins: Float64Array;
  /** The games that each of `endersOf` ended. */
  endings: Float64Array;
  histograms: Record<HistogramMeasure, Histogram>;
  /** By space or cell. */
  entered: Float64Array;
  built: Float64Array;
  decks: Partial<Record<DeckName, DeckCounts>>;
}

export const tabulate = <Key extends string, Value>(keys: readonly Key[], valueOf: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;

export function emptyTally({ ruleset, bots }: Plan): Tally {
  const byBatch = () => new Float64Array(batches);
  const deckCounts = (cards: number) => tabulate(columns, () => new Float64Array(cards));
  const sizes = decksOf(ruleset).flatMap(({ name, first = 0, cards }) =>
    cards.length ? [[name, first + cards.length] as const] : [],
  );
  return {
    totals: { games: 0, actions: 0, turns: 0, shuffled: 0 },
    games: byBatch(),
    measures: tabulate(measures, byBatch),
    seatWins: bots.map(byBatch),
    botWins: new Float64Array(bots.length),
    endings: new Float64Array(endersOf(ruleset).length),
    histograms: tabulate(histogramMeasures, () => new Map()),
    entered: new Float64Array(boardSize(ruleset)),
    built: new Float64Array(boardSize(ruleset)),
    decks: Object.fromEntries(sizes.map(([name, size]) => [name, deckCounts(size)])),
  };
}

/** Adds one tally, or any part of one, to another of the same shape. */
export function merge<Part extends object>(into: Part, from: Part): void {
  if (into instanceof Float64Array && from instanceof Float64Array) {
    for (let i = 0; i < from.length; i++) into[i] += from[i];
  } else if (from instanceof Map) {
    for (const [value, { count, game }] of from as Histogram) note(into as Histogram, value, game, count);
  } else {
    const parts = into as Record<string, number | object>;
    for (const [key, part] of Object.entries(from)) {
      if (typeof part === 'number') parts[key] = (parts[key] as number) + part;
      else merge(parts[key] as object, part);
    }
  }
}
