/* What a rule file may declare in either engine. */
import type { Cost, Effect, Expression } from './script';

/** Equal cards are one entry with a count, unless their deck has counters or a loop reads their `age`. */
export interface Card extends Kinded {
  /** Unique in its deck, and used in actions and views. Cards that would share an id get " (2)", " (3)"… */
  id: string;
  count: number;
}

export interface Kinded {
  /** Its kinds, without the built-in ones. */
  is?: string[];
}

/** Narrows a rule or an action to places or named roads, in a race to tiles by their titles, or to a kind of those. */
export interface Located {
  at?: string | string[];
  atAny?: string;
}

interface Named {
  /** On a card, a rule has the card's title. */
  name: string;
  says?: string;
}

export interface HouseRule extends Named, Located {
  /** A key of the engine's table of triggers. */
  on: string;
  effects: Effect[];
}

export interface Prohibition extends Named, Located {
  /** A key of the engine's table of triggers. */
  forbids: string;
  where?: Expression;
}

export interface Modifier extends Named {
  adds: Expression;
  /** A key of the engine's table of what rules can add to. */
  to: string;
  where?: Expression;
}

/** Its name is unique in the game. */
export interface Action extends Named, Located {
  costs?: Cost[];
  where?: Expression;
  times: number;
  per: 'turn' | 'game';
  effects: Effect[];
}

/** What a game has, or a card gives its holder. Each list is in the order in which it runs. */
export interface Powers {
  rules?: HouseRule[];
  actions?: Action[];
  prohibitions?: Prohibition[];
  modifiers?: Modifier[];
}

export const counterScopes = ['player', 'table', 'place', 'playerAndPlace', 'card'] as const;

export interface Counter {
  name: string;
  for: (typeof counterScopes)[number];
  /** Of a counter for each card: `contracts`, or a deck of one's own. */
  deck?: string;
  starts: number;
  min: number;
  max: number;
  resets?: 'turn' | 'round';
}

export const kindSorts = ['place', 'contract', 'trailer', 'event', 'tile', 'card'] as const;

/** Its members name it in their `is`. */
export interface Kind {
  name: string;
  of: (typeof kindSorts)[number];
}

export const cardTimings = ['now', 'keep', 'stays', 'secret'] as const;

/** Its id is its title. Only `now` and `keep` have effects, and only `stays` and `secret` have powers. */
export interface OwnCard extends Card, Powers {
  title: string;
  timing: (typeof cardTimings)[number];
  costs?: Cost[];
  effects: Effect[];
  says?: string;
}

export interface Deck {
  name: string;
  /** How many cards lie face up in a row. */
  shows?: number;
  cards: OwnCard[];
}

/** It belongs to nobody, and blocks nothing. */
export interface Piece<Start> {
  name: string;
  starts: Start;
}

export interface Mechanics<Start> extends Powers {
  rules: HouseRule[];
  counters?: Counter[];
  kinds?: Kind[];
  decks?: Deck[];
  pieces?: Piece<Start>[];
  score?: Expression;
}
