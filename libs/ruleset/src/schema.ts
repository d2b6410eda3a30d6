/* Range checks for a Ruleset that was stored. The core trusts what passes them. */
import * as z from 'zod/mini';
import { InputError } from './errors';
import { checkHaulage, haulageSchema } from './haulage/schema';
import type { Ruleset } from './index';
import type { Demand } from './parts-schema';
import { checkRace, raceSchema } from './race/schema';
import { upgradeRuleset } from './upgrade';

/** Each term and each `if` is an object in a list. */
const MAX_DEPTH = 512;

function isTooDeep(json: unknown, depth = 0): boolean {
  if (typeof json !== 'object' || json === null) return false;
  return depth > MAX_DEPTH || Object.values(json).some((part) => isTooDeep(part, depth + 1));
}

/** Throws an InputError that names the first faulty field. `what` is what the JSON should be. */
export function parseWith<T>(schema: z.ZodMiniType<T>, json: unknown, what: string): T {
  if (isTooDeep(json)) throw new InputError(`This ${what} is damaged: it nests more than ${MAX_DEPTH} deep.`);
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const unknown = issue.code === 'unrecognized_keys';
  const field = [...issue.path, ...(unknown ? issue.keys.slice(0, 1) : [])].join('.').slice(0, 200) || 'its content';
  const fault = unknown
    ? 'is unknown'
    : issue.code === 'invalid_type'
      ? 'is missing or of the wrong kind'
      : 'is out of range';
  throw new InputError(`This ${what} is damaged: ${field} ${fault}.`);
}

const schema = z.discriminatedUnion('engine', [haulageSchema, raceSchema]);

/** Every reader of stored rules goes through this, and plays by what it returns. */
export function parseRuleset(json: unknown): Ruleset {
  const ruleset = upgradeRuleset(json) as Ruleset;
  parseWith(schema, ruleset, 'set of rules');
  const demand: Demand = (holds, fault) => {
    if (!holds) throw new InputError(`This set of rules is damaged: ${fault}.`);
  };
  demand(ruleset.settings.players.min <= ruleset.settings.players.max, 'its range of players is empty');
  if (ruleset.engine === 'haulage') checkHaulage(ruleset, demand);
  else checkRace(ruleset, demand);
  return ruleset;
}
