import { InputError, type Ruleset } from '@roadbook/ruleset';
import { rulesets } from '../generated/rulesets';

export const shippedNames = Object.keys(rulesets);

export const isShipped = (name: string) => Object.hasOwn(rulesets, name);

/** A shipped game as it was compiled by the build, so that playing it needs no parser. Each caller gets its own copy. */
export async function shippedRuleset(name: string): Promise<Ruleset> {
  if (isShipped(name)) return structuredClone((await rulesets[name]()).default);
  throw new InputError(`No shipped game is called "${name}". They are: ${shippedNames.join(', ')}.`);
}
