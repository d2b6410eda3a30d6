import type { Ruleset } from './ruleset';
import type { Expression } from './script';

const addsMoney = (term: Expression): boolean =>
  typeof term === 'object'
    ? 'op' in term && ['+', '-'].includes(term.op) && term.args.some(addsMoney)
    : term === 'money';

/** A score counts in money if money is one of the terms that it adds up. */
export const scoreIsMoney = ({ engine, score = 'money' }: Ruleset) => engine === 'haulage' && addsMoney(score);
