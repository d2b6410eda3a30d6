/* The column of kinds, which every table may have. */
import { nameKey, writeName } from '@roadbook/lang/text';
import { limits, type Kinded } from '@roadbook/ruleset';
import type { Field, Fields } from './fields';
import { refuse } from './prose';
import type { Row } from './sheet';

export const kindsField = { names: 'is, arten', type: 'text' } as const satisfies Field;

export const kindsCell = ({ is }: Kinded) => is?.map(writeName).join(', ');

/** `is port, capital` with a space before it, or nothing. */
export const writeKinds = (kinds: readonly string[] = []) =>
  kinds.length ? ` is ${kinds.map(writeName).join(', ')}` : '';

/** The kinds that the tables of one import name, each as it was first spelt. */
export class Kinds {
  private readonly spellings = new Map<string, string>();

  /** Those that the game lacks so far. */
  readonly added: string[] = [];

  constructor(known: readonly string[] = []) {
    for (const name of known) this.spellings.set(nameKey(name), name);
  }

  /** A cell lists names between commas or semicolons. One that holds such a mark stands in quotes. */
  in<F extends Fields & { kinds: Field }>(row: Row<F>): string[] {
    const names = [...row.text('kinds').matchAll(/ ?"((?:[^"\\]|\\.)*)"|[^,;]+/g)]
      .map(([bare, quoted]) => (quoted?.replace(/\\(.)/g, '$1') ?? bare).trim())
      // Every city is one already, and a kind of that name would hide the built-in one.
      .filter((name) => name && name !== '-' && nameKey(name) !== 'city');
    for (const name of names) {
      if (name.length > limits.name) row.fault('kinds', (say) => say.longName(limits.name));
      if (this.spellings.has(nameKey(name))) continue;
      this.spellings.set(nameKey(name), name);
      this.added.push(name);
    }
    if (this.spellings.size > limits.kinds) refuse((say) => say.tooManyKinds(limits.kinds));
    return [...new Set(names.map((name) => this.spellings.get(nameKey(name))!))];
  }
}
