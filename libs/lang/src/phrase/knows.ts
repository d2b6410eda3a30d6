import type { Dialect } from '../dialect';
import type { Name } from '../syntax/tree';
import { formsFor, type AnySlot } from './forms';

/** Whether the game has something of that name that could fill the slot. */
export type Knows = (slot: AnySlot, name: Name) => boolean;

export type Sort = 'let' | 'counter' | 'kind' | 'place' | 'deck' | 'card' | 'piece';

/** The sorts of declared names that can fill each slot. */
export const sortsFor: Partial<Record<AnySlot, Sort[]>> = {
  VALUE: ['let', 'counter', 'kind'],
  NUMBER: ['let'],
  UNIT: ['counter'],
  COUNTER: ['counter'],
  KIND: ['kind'],
  CITY: ['place'],
  PLACE: ['place'],
  TARGET: ['piece', 'place'],
  DECK: ['deck'],
  CARD: ['card'],
  PIECE: ['piece'],
};

/** The engine's own names that can fill each slot. */
export function builtInFor(dialect: Dialect): Partial<Record<AnySlot, readonly string[]>> {
  const { units, kinds, modifiable } = dialect.primitives;
  return {
    VALUE: [...formsFor(dialect).words.keys(), ...Object.keys(kinds)],
    UNIT: units,
    COUNTER: units,
    KIND: Object.keys(kinds),
    DECK: Object.keys(dialect.decks),
    SETTING: Object.keys(modifiable),
  };
}

export function knowsOf(dialect: Dialect, declares: (sort: Sort, key: string) => boolean): Knows {
  const builtIn = builtInFor(dialect);
  return (slot, { key }) => !!(sortsFor[slot]?.some((sort) => declares(sort, key)) || builtIn[slot]?.includes(key));
}
