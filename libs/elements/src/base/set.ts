import { InputError } from '@roadbook/ruleset';
import type { TableWords } from '../table/words';

/** The pairs of a `set` attribute, such as `dice=1; toll=300`. */
export function parseSet(text: string | null | undefined, words: TableWords): Record<string, string> {
  const pairs = (text ?? '').split(';').filter((pair) => pair.trim());
  return Object.fromEntries(
    pairs.map((pair) => {
      const [name, value, more] = pair.split(/[=:]/).map((part) => part.trim());
      if (!name || !value || more !== undefined) throw new InputError(words.badSet(pair.trim()));
      return [name, value];
    }),
  );
}
