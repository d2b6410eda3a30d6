/* Ways to find the parts of a ruleset, wherever they stand. */
import type { Action, OwnCard, Powers } from './mechanics';
import type { Ruleset } from './ruleset';
import type { Effect, Expression } from './script';

export const ownCardsOf = ({ decks = [] }: Ruleset): OwnCard[] => decks.flatMap(({ cards }) => cards);

/** The game's own, then those of each card. */
export const powersOf = (ruleset: Ruleset): Powers[] => [ruleset, ...ownCardsOf(ruleset)];

export const actionsOf = (ruleset: Ruleset): Action[] => powersOf(ruleset).flatMap(({ actions = [] }) => actions);

/** Every rule, action and card that has effects. */
export function scriptsOf(ruleset: Ruleset): { effects: Effect[] }[] {
  const rules = powersOf(ruleset).flatMap(({ rules = [] }) => rules);
  return [...rules, ...actionsOf(ruleset), ...('events' in ruleset ? ruleset.events : []), ...ownCardsOf(ruleset)];
}

const addsMoney = (term: Expression): boolean =>
  typeof term === 'object'
    ? 'op' in term && ['+', '-'].includes(term.op) && term.args.some(addsMoney)
    : term === 'money';

/** A score counts in money if money is one of the terms that it adds up. */
export const scoreIsMoney = ({ engine, score = 'money' }: Ruleset) => engine === 'haulage' && addsMoney(score);

/** The part at a path such as `rules.2.effects.0`. */
export const nodeAt = <Node = Effect>(ruleset: Ruleset, path: string) =>
  path.split('.').reduce((node: unknown, key) => (node as Record<string, unknown>)[key], ruleset) as Node;
