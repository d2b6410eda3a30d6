import { clipped, figure, listed } from '@roadbook/lang/text';
import { InputError } from '@roadbook/ruleset';

export { counted, figure } from '@roadbook/lang/text';

/** Takes a sentence on what was guessed, merged or skipped. */
export type Note = (sentence: string) => void;

export const quoted = (text: string) => `"${clipped(text, 40)}"`;

/** A list that stays short: "a, b, c, d, e and 7 more". */
export const some = (items: string[]) =>
  listed(items.length > 6 ? [...items.slice(0, 5), `${figure(items.length - 5)} more`] : items);

export function refuse(reason: string): never {
  throw new InputError(reason);
}
