import type { Card, Deck, Kind, Kinded, OwnCard } from '../mechanics';
import type { Ruleset } from '../ruleset';
import type { Sort } from './program';

export type ScriptedCard = Omit<OwnCard, 'timing'> & { timing: string };

/** The things that an engine gives its scripts. */
export interface Inventory {
  units: string[];
  /** What a rule's `at` can name, as the core numbers them, and their sort. */
  subjects: (Kinded & { name: string })[];
  subjectSort: Sort;
  /** The places that an argument can name. */
  places: string[];
  builtInKinds: Kind[];
  stock: { name: string; cards: Card[]; copies: number };
  trailers: Card[];
  /** Each with its cards' path in the ruleset. */
  decks: (Omit<Deck, 'cards'> & { path: string; reshuffles: boolean; cards: ScriptedCard[] })[];
  /** The most places there can be, that one drive can enter, and that one listing of actions must judge. */
  placeCount: number;
  mostPassed: number;
  mostActions: number;
  /** The steps of measuring one distance. */
  boardSize: number;
}

export const copiesOf = (cards: Pick<Card, 'count'>[]) => cards.reduce((sum, { count }) => sum + count, 0);

export const ownDecks = ({ decks = [] }: Ruleset) =>
  decks.map((deck, i) => ({ ...deck, path: `decks.${i}.cards`, reshuffles: true }));

/** A kind that the file declares wins over a built-in one of its name. */
export const withBuiltIn = ({ is = [] }: Kinded, builtIn: string[], { kinds = [] }: Ruleset) => [
  ...is,
  ...builtIn.filter((kind) => !kinds.some(({ name }) => name === kind)),
];
