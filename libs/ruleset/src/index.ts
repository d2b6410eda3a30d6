import type { HaulageRuleset } from './haulage/types';
import type { RaceRuleset } from './race/types';

export * from './effects';
export * from './errors';
export { rulesetFormat, type Card, type Changes } from './game';
export * from './haulage/spaces';
export * from './haulage/types';
export * from './haulage/vocabulary';
export * from './limits';
export * from './race/course';
export * from './race/types';
export * from './race/vocabulary';
export * from './settings';
export * from './vocabularies';
export type * from './vocabulary';

/** A compiled game: plain JSON, with includes, variants, formulas and defaults resolved. */
export type Ruleset = HaulageRuleset | RaceRuleset;
export type EngineName = Ruleset['engine'];
export type RulesetOf<E extends EngineName> = Extract<Ruleset, { engine: E }>;
