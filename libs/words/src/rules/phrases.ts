import type { Contract, EventCard, haulagePrimitives, Trailer } from '@roadbook/ruleset';

export type Comparison = '=' | '!=' | '<' | '<=' | '>' | '>=';

export interface ValuePhrases {
  /** As the subject of a condition. */
  subject: string;
  /** In a sum, where that differs. */
  term?: string;
  /** After a price: "€100 for each space driven". */
  each?: string;
  /** After a percentage: "20% of the payout". */
  share?: string;
}

export interface Terms<Effect extends string, Value extends string> {
  /** `n` is the amount in words, and `one` says that it is exactly 1. For `goTo` it is the city. */
  deeds: Record<Effect, (n: string, one: boolean) => string>;
  values: Record<Value, ValuePhrases>;
}

export type Haulage = typeof haulagePrimitives;

/** What a language supplies for the cards. Clauses begin in lower case and have no full stop. */
export interface Phrases extends Terms<keyof Haulage['effects'], keyof Haulage['values']> {
  money(amount: number): string;
  number(value: number): string;
  percent(value: number): string;
  timings: Record<EventCard['timing'], string>;
  compare(left: string, comparison: Comparison, right: string): string;
  leading: string;
  notLeading: string;
  and: string;
  or: string;
  roll(sides: string): string;
  atMost: string;
  atLeast: string;
  oneIf(condition: string): string;
  if: string;
  otherwise: string;
  nothing: string;
  contract(contract: Contract): string;
  trailer(trailer: Trailer): string;
  /** What is printed on the cards. */
  cards: Record<
    | 'waybill'
    | 'from'
    | 'to'
    | 'goods'
    | 'payout'
    | 'price'
    | 'profit'
    | 'trailer'
    | 'costs'
    | 'sells'
    | 'contracts'
    | 'events'
    | 'trailers',
    string
  > & { spaces(count: number): string };
}
