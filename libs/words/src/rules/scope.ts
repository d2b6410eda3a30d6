import type { Arguments, EffectRow, Expression, Loop, Offer, Question, ValueRow } from '@roadbook/ruleset';
import type { Comparison, Noun, Phrases, Slots } from './phrases';

/** What someone does, as infinitive phrases that can still be joined or conjugated; or a finished clause. */
export type Part = { subject: Noun | null; phrases: string[] } | ((inverted: boolean) => string);

/** Where in the rules a sentence stands. The optional parts come with `mechanics`. */
export interface Scope {
  words: Phrases;
  /** The engine's rows, or as much of them as the words read. */
  table: { effects: Partial<Record<string, Partial<EffectRow>>>; values: Partial<Record<string, Partial<ValueRow>>> };
  /** The player at hand. A `round` rule has none. */
  player: Noun | null;
  scoreIsMoney?: boolean;
  slots?(call: Arguments & { value?: string }): Partial<Slots>;
  compound?(effect: Loop | Offer | Question): Part[];
  /** A better way to say a comparison, if there is one. */
  idiom?(left: Expression, comparison: Comparison, right: Expression): string | undefined;
  /** One clause for two conditions, if there is one. */
  both?(first: Expression, second: Expression, not: boolean): string | undefined;
  /** Turns one clause of a condition into a relative clause. */
  relative?(clause: string): string;
}

/** A row reads only the slots of its form. */
export const slotsOf = (call: Arguments, scope: Scope, more?: Partial<Slots>) =>
  ({ player: scope.player, city: call.city, ...scope.slots?.(call), ...more }) as Slots;
