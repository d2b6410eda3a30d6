import type { Operator } from '@roadbook/ruleset';

/** Each way to write a form, as words and slots: with each optional part, and then without. */
export function spellingsOf(form: string): string[][] {
  const [, before, optional, after] = /^(.*?)\[(.*?)\](.*)$/.exec(form) ?? [];
  if (optional === undefined) return [form.split(' ').filter(Boolean)];
  return [...spellingsOf(before + optional + after), ...spellingsOf(before + after)];
}

export const isSlot = (item: string) => item[0] <= 'Z' && item[0] >= 'A';

/** In an effect, singular and plural are alike. */
export const singular = (words: string) => words.replace(/(?<![as])s\b/g, '');

/** Loosest first. `min` and `max` have their own brackets. */
export const precedence: Operator[][] = [
  ['or'],
  ['and'],
  ['not'],
  ['=', '!=', '<', '<=', '>', '>='],
  ['+', '-'],
  ['*', '/', 'mod'],
  ['negate', 'roll'],
];

export const levelOf = (op: Operator) => precedence.findIndex((operators) => operators.includes(op));
