import { note, type Histogram } from '../statistics/histogram';
import type { DeckName } from '../adapter';
import { boardSize, decksOf } from '../adapters';
import type { Plan } from './plan';
import { batches, mergeSums, type Sums } from './sums';

/*
 * What is kept of any number of games. Every entry is a sum of whole numbers, so the order in which
 * games are played and tallies merged cannot change it.
 */

/** A win, in parts that any tie of up to eight players can share. */
export const wholeWin = 840;

/** The figures whose whole distribution is kept. */
export const histogramMeasures = ['rounds', 'margin', 'lead_changes'] as const;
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

/** By card: the games that a holder won, and those that a holder lost. */
export type Holders = Record<'won' | 'lost', Histogram>;

export interface Tally {
  /** `shuffled` counts the games in which set-up changed the order of the players. */
  totals: { games: number; actions: number; turns: number; shuffled: number };
  /** By batch. */
  games: Float64Array;
  sums: Sums;
  /** By place in the plan's list of bots. */
  botWins: Float64Array;
  histograms: Record<HistogramMeasure, Histogram>;
  /** By space or cell. */
  entered: Float64Array;
  built: Float64Array;
  decks: Partial<Record<DeckName, DeckCounts>>;
  holders: Partial<Record<DeckName, Holders>>;
}

export const tabulate = <Key extends string, Value>(keys: readonly Key[], valueOf: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;

export function emptyTally({ ruleset, bots }: Plan): Tally {
  const deckCounts = (cards: number) => tabulate(columns, () => new Float64Array(cards));
  const sizes = decksOf(ruleset).flatMap(({ name, first = 0, cards }) =>
    cards.length ? [[name, first + cards.length] as const] : [],
  );
  return {
    totals: { games: 0, actions: 0, turns: 0, shuffled: 0 },
    games: new Float64Array(batches),
    sums: new Map(),
    botWins: new Float64Array(bots.length),
    histograms: tabulate(histogramMeasures, () => new Map()),
    entered: new Float64Array(boardSize(ruleset)),
    built: new Float64Array(boardSize(ruleset)),
    decks: Object.fromEntries(sizes.map(([name, size]) => [name, deckCounts(size)])),
    holders: Object.fromEntries(sizes.map(([name]) => [name, { won: new Map(), lost: new Map() }])),
  };
}

export const totalsOf = ({ sums }: Pick<Tally, 'sums'>, name: string) =>
  sums.get(name)?.totals ?? new Float64Array(batches);

/** Adds one tally to another of the same plan. */
export function merge(into: Tally, { sums, ...rest }: Tally): void {
  add(into, rest);
  mergeSums(into.sums, sums);
}

function add<Part extends object>(into: Part, from: Part): void {
  if (into instanceof Float64Array && from instanceof Float64Array) {
    for (let i = 0; i < from.length; i++) into[i] += from[i];
  } else if (from instanceof Map) {
    for (const [value, { count, game }] of from as Histogram) note(into as Histogram, value, game, count);
  } else {
    const parts = into as Record<string, number | object>;
    for (const [key, part] of Object.entries(from)) {
      if (typeof part === 'number') parts[key] = (parts[key] as number) + part;
      else add(parts[key] as object, part);
    }
  }
}
