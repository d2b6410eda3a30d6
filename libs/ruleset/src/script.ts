/* Expressions and effects, as compiled rules store them. */
import type { RoleName } from './primitives/roles';

export const unaryOperators = ['roll', 'negate', 'not'] as const;
// prettier-ignore
export const binaryOperators = ['*', '/', 'mod', '+', '-', '=', '!=', '<', '<=', '>', '>=', 'and', 'or', 'min', 'max'] as const;

export type Operator = (typeof unaryOperators)[number] | (typeof binaryOperators)[number];

/** A `let` is already its number. A text is the key of a value that takes no arguments. */
export type Expression = number | string | Operation | ValueCall;

export interface Operation {
  op: Operator;
  args: Expression[];
}

export type Who = Exclude<RoleName, 'seat N'> | { seat: Expression };

/** What fills the slots of a primitive's form. Names are spelt as they were declared. */
export interface Arguments {
  amount?: Expression;
  second?: Expression;
  third?: Expression;
  who?: Who;
  /** A counter, or one of the engine's own units. */
  unit?: string;
  /** The counter is that of the card whose rule this is, and not of the card at hand. */
  ofThisCard?: true;
  city?: string;
  /** In a race, the title of a tile that lies on the board from the start. */
  place?: string;
  kind?: string;
  deck?: string;
  /** A card's title. */
  card?: string;
  piece?: string;
  /** A piece that is aimed at. */
  target?: string;
}

export interface ValueCall extends Arguments {
  /** A key of the engine's table of values. */
  value: string;
}

export interface EffectCall extends Arguments {
  /** A key of the engine's table of effects. */
  do: string;
}

export interface Branch {
  if: Expression;
  effects: Effect[];
  otherwise: Effect[];
}

/** The player picks one, all are taken in turn, or chance picks one. */
export const hows = ['a', 'each', 'random'] as const;
export type How = (typeof hows)[number];

export const zones = ['displayed', 'held', 'loaded'] as const;
export type Zone = (typeof zones)[number];

/** What a `for` puts at hand. `deck` is `contracts`, `events`, `tiles` or the name of one's own. */
export type Selection =
  | { who: Who }
  | { place: string }
  | { how: How; kind: string }
  | { how: How; zone: Zone; deck: string }
  | { how: How; dice: true };

export interface Loop {
  for: Selection;
  where?: Expression;
  effects: Effect[];
}

/** One part of a price. */
export interface Cost extends Pick<Arguments, 'ofThisCard'> {
  amount: Expression;
  unit: string;
}

export interface Offer {
  /** The price, which may be empty. */
  may: Cost[];
  effects: Effect[];
  otherwise: Effect[];
}

export interface Answer {
  label: string;
  costs?: Cost[];
  where?: Expression;
  effects: Effect[];
}

export interface Question {
  choose: Answer[];
}

export type Effect = EffectCall | Branch | Loop | Offer | Question;
