/* The words that the language itself has, for colouring. */
import { surfaces } from '@roadbook/ruleset';
import { engines } from '../engines';
import { formsFor, type Form, type Forms } from '../phrase/forms';
import { keyword } from '../syntax/tokens';
import { cardLabels } from '../syntax/tree';
import { isSlot, precedence } from '../text/forms';

const dialects = Object.values(engines).map(({ dialect }) => dialect);

const wordsOf = (pick: (forms: Forms) => Form[][]) =>
  dialects
    .flatMap((dialect) => pick(formsFor(dialect)).flat())
    .flatMap(({ items }) => items.filter((item) => !isSlot(item)));

export const ownWords = () => ({
  control: [
    'if',
    'else',
    'for',
    'may',
    'choose',
    ...precedence.flat().filter((op) => /^[a-z]/.test(op) && op !== 'negate'),
  ],
  statements: [
    ...Object.keys(keyword),
    ...Object.values(cardLabels).flat(),
    ...wordsOf(({ rule, action, counter }) => [rule, action, counter]),
  ],
  effects: [
    ...wordsOf(({ effects, values, suffixes, roles, selections }) => [effects, values, suffixes, roles, selections]),
    ...['min', 'max'],
  ],
  constants: [
    ...dialects.flatMap(({ name, blocks }) => [name, ...Object.keys(blocks)]),
    ...wordsOf(({ triggers }) => [triggers]),
    ...surfaces,
    ...['yes', 'no'],
  ],
});
