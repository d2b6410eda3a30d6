import { readFileSync } from 'node:fs';
import { reportOf } from './analysis/report';
import { planOf, type PlanOptions } from './play/plan';
import { run } from './play/run';
import type { Ruleset } from '@roadbook/ruleset';

/* For the tests. */

export const lakes = readFileSync(new URL('../samples/lakes.rules', import.meta.url), 'utf8');

/** Each of three seats wins exactly a third of the games, in the first round, whatever cards it holds. */
export const lottery = `${lakes}
rule "Lottery" on turn { if seat = 3 or (seat = 2 and roll 2 = 1) or (seat = 1 and roll 3 = 1) { win } }`;

export const playtest = async (ruleset: Ruleset, planOptions: PlanOptions, records = false) =>
  reportOf(await run(planOf(ruleset, planOptions), { records }));
