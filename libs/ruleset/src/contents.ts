/* Ways to find the parts of a ruleset, wherever they stand. */
import type { Action, HouseRule, OwnCard, Powers } from './mechanics';
import type { Ruleset } from './ruleset';
import type { Effect } from './script';

export const ownCardsOf = ({ decks = [] }: Ruleset): OwnCard[] => decks.flatMap(({ cards }) => cards);

/** The game's own, then those of each card. */
export const powersOf = (ruleset: Ruleset): Powers[] => [ruleset, ...ownCardsOf(ruleset)];

export const actionsOf = (ruleset: Ruleset): Action[] => powersOf(ruleset).flatMap(({ actions = [] }) => actions);

/** The rules of one trigger, those on cards included. */
export const rulesOn = (ruleset: Ruleset, trigger: string): HouseRule[] =>
  powersOf(ruleset).flatMap(({ rules = [] }) => rules.filter(({ on }) => on === trigger));

/** Every rule, action and card that has effects. */
export function scriptsOf(ruleset: Ruleset): { effects: Effect[] }[] {
  const rules = powersOf(ruleset).flatMap(({ rules = [] }) => rules);
  return [...rules, ...actionsOf(ruleset), ...('events' in ruleset ? ruleset.events : []), ...ownCardsOf(ruleset)];
}

/** The lists of effects directly inside one. */
export function blocksOf(effect: Effect): Effect[][] {
  if ('do' in effect) return [];
  if ('choose' in effect) return effect.choose.map(({ effects }) => effects);
  return 'for' in effect ? [effect.effects] : [effect.effects, effect.otherwise];
}

/** Every effect in the order written, those inside others included. */
export function allEffects(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => [effect, ...blocksOf(effect).flatMap(allEffects)]);
}

/** Every effect of a game. */
export const effectsIn = (ruleset: Ruleset): Effect[] =>
  allEffects(scriptsOf(ruleset).flatMap(({ effects }) => effects));

/** The part at a path such as `rules.2.effects.0`. */
export const nodeAt = <Node = Effect>(ruleset: Ruleset, path: string) =>
  path.split('.').reduce((node: unknown, key) => (node as Record<string, unknown>)[key], ruleset) as Node;
