/*
 * The compiled form of a game's scripts: flat lists that refer to each other by index. It is worked out whenever rules
 * are loaded and never stored, so its numbering is free. Texts are members of the core's enums, or names of places.
 */
import type { Counter } from '../mechanics';
import type { How, Zone } from '../script';

export const NONE = -1;

/** Indexes, named by what they point at. Each is NONE where there is no such thing. */
export type TermIndex = number;
export type StepIndex = number;
export type SetIndex = number;
export type CardIndex = number;
/** The engine's own units, then the counters. */
export type UnitIndex = number;
/** Of the name of a rule, action or card. */
export type SourceIndex = number;

/** The types of things. `stock` is the engine's own deck: contracts, or tiles. */
export type Sort = 'player' | 'place' | 'stock' | 'card' | 'die' | 'trailer';

export interface Call {
  amount: TermIndex;
  second: TermIndex;
  third: TermIndex;
  role: string | null;
  how: How;
  seat: TermIndex;
  unit: UnitIndex;
  /** The card whose counter the unit is, or NONE for the card at hand. */
  unitOf: CardIndex;
  place: string | null;
  set: SetIndex;
  /** NONE for the stock. */
  deck: number;
  piece: number;
  /** A piece. */
  target: number;
}

export type Term =
  number | { value: string; call: Call | null } | { operator: string; left: TermIndex; right: TermIndex };

export interface Cost extends Pick<Call, 'unit' | 'unitOf'> {
  amount: TermIndex;
}

/** Steps lead only forward. A `next` of NONE ends the script, or the body of a loop. */
export interface Step extends Call {
  op: 'effect' | 'if' | 'for' | 'may' | 'choose' | 'answer';
  effect: string | null;
  sort: Sort | null;
  zone: Zone | null;
  where: TermIndex;
  price: Cost[];
  body: StepIndex;
  /** Of an answer, the next answer. */
  otherwise: StepIndex;
  next: StepIndex;
  source: SourceIndex;
  card: CardIndex;
  /** Where it stands in the ruleset. Positions store this. */
  path: string;
}

/** A rule or action of the game, or of the holder of `card`. */
export interface Power {
  /** A trigger, or what a modifier adds to. */
  on: string | null;
  at: SetIndex;
  card: CardIndex;
  where: TermIndex;
  amount: TermIndex;
  price: Cost[];
  times: number;
  perGame: boolean;
  firstStep: StepIndex;
  source: SourceIndex;
  path: string;
}

/** A kind, or what an `at` or a title names. */
export interface ThingSet {
  name: string | null;
  sort: Sort;
  /** In rising order. */
  members: number[];
}

export interface CompiledCard {
  id: string;
  deck: number;
  count: number;
  timing: string;
  price: Cost[];
  firstStep: StepIndex;
  source: SourceIndex;
}

export interface CompiledDeck {
  name: string;
  shows: number;
  reshuffles: boolean;
  firstCard: CardIndex;
  cardCount: number;
}

export interface Program {
  terms: Term[];
  steps: Step[];
  sources: string[];
  sets: ThingSet[];
  units: string[];
  counters: Counter[];
  /** The events, where the engine has them, then the designer's own. */
  decks: CompiledDeck[];
  cards: CompiledCard[];
  rules: Power[];
  actions: Power[];
  prohibitions: Power[];
  modifiers: Power[];
  score: TermIndex;
}
