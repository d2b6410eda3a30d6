import { InputError, type EngineName, type Ruleset } from '@roadbook/ruleset';
import { games } from '../generated/games';
import { rulesets } from '../generated/rulesets';

export interface ShippedGame {
  name: string;
  title: string;
  engine: EngineName;
  /** For a variant, the name of the game that it is a variant of. */
  base?: string;
}

/** Each game, followed by its variants. */
export const shippedGames: readonly ShippedGame[] = games;

export const isShipped = (name: string) => Object.hasOwn(rulesets, name);

/** A shipped game as it was compiled by the build, so that playing it needs no parser. Each caller gets its own copy. */
export async function shippedRuleset(name: string): Promise<Ruleset> {
  if (isShipped(name)) return structuredClone((await rulesets[name]()).default);
  throw new InputError(`No shipped game is called "${name}". They are: ${Object.keys(rulesets).join(', ')}.`);
}
