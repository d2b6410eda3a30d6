/* Checks for a Ruleset that was stored. The core trusts what passes them. */
import * as z from 'zod/mini';
import { InputError } from '../errors';
import { faultsOf } from '../ir/faults';
import type { Ruleset } from '../ruleset';
import { upgradeRuleset } from '../upgrade';
import type { Demand } from './fields';
import { checkGame } from './game';
import { checkHaulage, haulageSchema } from './haulage';
import { checkRace, raceSchema } from './race';

/** Each term and each `if` is an object in a list. */
const MAX_DEPTH = 512;

function isTooDeep(json: unknown, depth = 0): boolean {
  if (typeof json !== 'object' || json === null) return false;
  return depth > MAX_DEPTH || Object.values(json).some((part) => isTooDeep(part, depth + 1));
}

/** A key or a word that the schema does not know, at any depth of its alternatives: what a later release would add. */
function unknownIn(issue: z.core.$ZodIssue): PropertyKey[] | undefined {
  if (issue.code === 'unrecognized_keys') return [...issue.path, issue.keys[0]];
  if (issue.code === 'invalid_value') return typeof issue.input === 'string' ? issue.path : undefined;
  if (issue.code !== 'invalid_union') return undefined;
  if (!issue.errors.length) return issue.input === undefined ? undefined : issue.path;
  // The alternative that was meant has one fault.
  return issue.errors.some(([first, more]) => !more && unknownIn(first)) ? issue.path : undefined;
}

/** Throws an InputError that names the first faulty field. `what` is what the JSON should be. */
export function parseWith<T>(schema: z.ZodMiniType<T>, json: unknown, what: string): T {
  if (isTooDeep(json)) throw new InputError(`This ${what} is damaged: it nests more than ${MAX_DEPTH} deep.`);
  let parsed;
  try {
    parsed = schema.safeParse(json, { reportInput: true });
  } catch (cause) {
    // The library overflows the stack in gathering some hundred thousand faults.
    throw cause instanceof RangeError ? new InputError(`This ${what} is damaged throughout.`, { cause }) : cause;
  }
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const unknown = unknownIn(issue);
  const field = (unknown ?? issue.path).join('.').slice(0, 200) || 'its content';
  if (unknown)
    throw new InputError(`This ${what} is newer than this Roadbook, or damaged: ${field} is unknown. Update Roadbook.`);
  const fault = issue.code === 'invalid_type' ? 'is missing or of the wrong kind' : 'is out of range';
  throw new InputError(`This ${what} is damaged: ${field} ${fault}.`);
}

const schema = z.discriminatedUnion('engine', [haulageSchema, raceSchema]);

const demand: Demand = (holds, fault) => {
  if (!holds) throw new InputError(`This set of rules is damaged: ${fault}.`);
};

/** Every reader of stored rules goes through this, and plays by what it returns. */
export function parseRuleset(json: unknown): Ruleset {
  const ruleset = upgradeRuleset(json) as Ruleset;
  parseWith(schema, ruleset, 'set of rules');
  checkGame(ruleset, demand);
  switch (ruleset.engine) {
    case 'haulage':
      checkHaulage(ruleset, demand);
      break;
    case 'race':
      checkRace(ruleset, demand);
  }
  const [fault] = faultsOf(ruleset);
  if (fault) throw new InputError(`This set of rules cannot be played, at ${fault.path}. ${fault.message}`);
  return ruleset;
}
