import type { Ruleset } from '@roadbook/ruleset';
import type { Field, Fields } from './fields';
import type { Kinds } from './kinds';
import type { Sheet } from './sheet';

export type Cell = string | number | undefined;
export type Rows = Partial<Record<string, Cell>>[];

/** A line inside `deck NAME shows N { }`. Without a `deck`, it is the one that the table lists. */
export interface Statement {
  text: string;
  deck?: string;
  shows?: number;
}

export const showsField = { names: 'face up, auslage', type: 'whole' } as const satisfies Field;

/** How one deck goes to a table and back. */
export interface Deck<F extends Fields = Fields> {
  fields: F;
  /** A row for each card, by field; undefined if this game's engine has no such deck. */
  rows(ruleset: Ruleset): Partial<Record<keyof F, Cell>>[] | undefined;
  statements(sheet: Sheet<F>, kinds: Kinds): Statement[];
}

export const copies = (count: number | undefined) => (count === undefined || count === 1 ? '' : `${count}x `);
