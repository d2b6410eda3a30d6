/* What a language supplies to put rules in words. Clauses begin in lower case and have no full stop. */
import type { Counter, haulagePrimitives, racePrimitives } from '@roadbook/ruleset';

type Tables = typeof haulagePrimitives | typeof racePrimitives;
type KeysOf<Table> = Table extends unknown ? keyof Table & string : never;

/** The rows of one part of the table of primitives, in either engine. */
export type Key<Part extends keyof Tables> = KeysOf<Tables[Part]>;

export type Comparison = '=' | '!=' | '<' | '<=' | '>' | '>=';

/** The four cases, then where ("here", "at Bern") and where to. */
export type Form = 'nom' | 'acc' | 'dat' | 'gen' | 'at' | 'to';

/** A player, place, card or die, as a sentence mentions it. */
export interface Noun {
  as(form: Form): string;
  /** "your money", "the leader’s money". In German, `ending` is that of "dein". */
  own(noun: string, ending?: string): string;
  /** Its verbs are those of "you". */
  likeYou?: boolean;
}

/** What fills the slots of a row's form, in words, and what is at hand. */
export interface Slots {
  /** The amount with its unit, or bracketed so that a noun can follow. `one` says that it is exactly 1. */
  n: string;
  one: boolean;
  city: string;
  player: Noun;
  race: boolean;

  /** The amount with nothing to follow it, and the other amounts. */
  bare: string;
  m?: string;
  step?: string;
  /** What a row such as `most VALUE` is about. */
  value: Value;
  me: Noun;
  who: Noun;
  place: Noun;
  /** The card, tile or die at hand. */
  item: Noun;
  /** The two ends of `away from` and `towards`. */
  origin: Noun;
  target: Noun;
  /** Money, gas and speed count as a player's counters. `holder` is the place or card that has it. */
  counter: { name: string; for: Counter['for']; money: boolean; holder: Noun };
  kind: Sort;
  deck: string;
  card: string;
  piece: string;
}

/** A sort of thing, perhaps narrowed to a kind of the designer's or to a built-in one. */
export interface Sort {
  of: 'place' | 'contract' | 'trailer' | 'event' | 'tile' | 'card' | 'die';
  kind?: string;
  builtIn?: Key<'kinds'>;
}

/** One or more infinitive phrases. They are what the player at hand does, unless they say `by` whom. */
export type Deed = string | string[] | { by: Noun; phrase: string };

export interface Quantity {
  name: string;
  /** After an amount: "€100 for each space driven". */
  each?: string;
  /** After a percentage: "20% of the payout". */
  share?: string;
}

/** A quantity's name, or for what is 1 or 0 a clause that can follow "if". */
export type Value = string | Quantity | ((not: boolean) => string);

export type Deeds<Keys extends string = Key<'effects'>> = Record<Keys, (slots: Slots) => Deed>;
export type Values<Keys extends string = Key<'values'>> = Record<Keys, (slots: Slots) => Value>;

export interface Phrases {
  deeds: Deeds<string>;
  values: Values<string>;
  you: Noun;
  money(amount: number): string;
  number(value: number): string;
  percent(value: number): string;
  inMoney(amount: string): string;
  /** An amount of a counter that has to be worked out. */
  asMuch(unit: string, formula: string): string;
  /** An amount as the object of a verb. */
  object(amount: string): string;
  roll(sides: string): string;
  rounded(signed: boolean): string;
  remainder(division: string): string;
  atMost: string;
  atLeast: string;
  oneIf(condition: string): string;
  compare(left: string, comparison: Comparison, right: string): string;
  leading(player: Noun, not: boolean): string;
  and: string;
  or: string;
  if: string;
  then: string;
  otherwise: string;
  nothing(inverted: boolean): string;
  /** A main clause. It is `inverted` after another clause or an adverb, which matters in German. */
  say(subject: Noun | null, phrases: string[], inverted: boolean): string;
}
