import type { EngineName, Ruleset, RulesetOf } from '@roadbook/ruleset';
import { haulageKit } from './haulage/kit';
import type { Kit, KitOptions } from './kit';
import { withMechanics } from './mechanics';
import { raceKit } from './race/kit';

const kits: { [E in EngineName]: (ruleset: RulesetOf<E>, options: KitOptions) => Promise<Kit> } = {
  haulage: haulageKit,
  race: raceKit,
};

const engineKitOf = <E extends EngineName>(ruleset: RulesetOf<E> & { engine: E }, options: KitOptions) =>
  kits[ruleset.engine as E](ruleset, options);

export const kitOf = async (ruleset: Ruleset, options: KitOptions) =>
  withMechanics(await engineKitOf(ruleset, options), ruleset, options.language);
