import type { Ruleset } from '@roadbook/ruleset';
import type { Fields } from './fields';
import type { Note } from './prose';
import type { Sheet } from './sheet';

export type Cell = string | number | undefined;

/** How one deck goes to a table and back. */
export interface Deck<F extends Fields = Fields> {
  fields: F;
  /** A row for each card, by field; undefined if this game's engine has no such deck. */
  rows(ruleset: Ruleset): Partial<Record<keyof F, Cell>>[] | undefined;
  /** The statements inside `deck … { }`. */
  statements(sheet: Sheet<F>, note: Note): string[];
}

export const copies = (count: number | undefined) => (count === undefined || count === 1 ? '' : `${count}x `);
