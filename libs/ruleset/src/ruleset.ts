import type { HaulageRuleset } from './haulage/types';
import type { RaceRuleset } from './race/types';

/** A compiled game: plain JSON, with includes, variants, formulas and defaults resolved. */
export type Ruleset = HaulageRuleset | RaceRuleset;
export type EngineName = Ruleset['engine'];
export type RulesetOf<E extends EngineName> = Extract<Ruleset, { engine: E }>;
