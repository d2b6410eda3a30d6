/* What a phrase turns out to say. Its names are not resolved yet. */
import type { Operator } from '@roadbook/ruleset';
import type { Name, Numeral } from '../syntax/tree';
import type { Span } from '../text/source';
import type { AnySlot, Form } from './forms';

export interface Operation extends Span {
  kind: 'operation';
  op: Operator;
  args: Term[];
}

/** A form with its slots filled. */
export interface Call<Meaning = unknown> extends Span {
  kind: 'call';
  form: Form<Meaning>;
  /** The form's own words, as they were written. */
  words: Name[];
  args: Partial<Record<AnySlot, Reading>>;
}

/** The places after `at`, or the parts of a price. */
export interface List extends Span {
  kind: 'list';
  items: Reading[];
}

/** A name that nothing declares, or `words` that were meant as one. */
export type Unknown = Name & { words: number };

export type Term = Name | Numeral | Operation | Call;
export type Reading = Term | List;

export function partsOf(reading: Reading): Reading[] {
  switch (reading.kind) {
    case 'name':
    case 'number':
      return [];
    case 'operation':
      return reading.args;
    case 'call':
      return Object.values(reading.args);
    case 'list':
      return reading.items;
  }
}

export function namesIn(reading: Reading, names: Name[] = []): Name[] {
  if (reading.kind === 'name') names.push(reading);
  for (const part of partsOf(reading)) namesIn(part, names);
  return names;
}

/** How many words of a reading nothing declares. */
export const unknownIn = (readings: Reading[]) =>
  readings.flatMap((reading) => namesIn(reading)).reduce((sum, name) => sum + unknownWords(name), 0);

export const unknownWords = (name: Name) => (name as Partial<Unknown>).words ?? 0;
