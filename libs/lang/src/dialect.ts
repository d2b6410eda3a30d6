import type { Context, EngineName, Kind, Primitives, Zone } from '@roadbook/ruleset';
import type { Part } from './syntax/tree';

/** What rules can do with the cards of a deck. */
export interface DeckTraits {
  /** As in `for a held contract`. Without one it is `card from DECK`. */
  noun?: string;
  sort: Kind['of'];
  zones: readonly Zone[];
  /** What one of its cards puts at hand, besides itself. */
  gives: readonly Context[];
  /** Its cards can have counters. */
  counters?: true;
  /** How to draw from it, if not by `draw N from DECK`. */
  drawnBy?: string;
  /** It can lay out a row with `shows`. */
  shows?: true;
}

export const ownDeck: DeckTraits = {
  sort: 'card',
  zones: ['displayed', 'held'],
  gives: [],
  counters: true,
  shows: true,
};

/** What the shared parts of the language need to know of an engine, beyond its table of primitives. */
export interface Dialect {
  name: EngineName;
  primitives: Primitives;
  /** What its board and each of its decks hold. */
  blocks: Record<string, Part['kind'][]>;
  /** The deck that `pays:`, `bids:` and `round to` belong to. */
  formulaDeck?: string;
  /** The built-in decks that rules can reach. */
  decks: Record<string, DeckTraits>;
  /** What `at` names, in a message. */
  placeNoun: string;
  /** The sort of the kinds that places have, the built-in ones included. */
  placeSort: Kind['of'];
  /** What a place puts at hand. */
  placeGives: readonly Context[];
}
