/*
 * A second interpreter of rules, over the ruleset's own tree, with none of the core's steps, frames or packing. It plays a
 * match again from its first position with the same choices, and the core must agree with it at every decision.
 */
import { Rulebook } from '@roadbook/runtime';
import type { Powers, RaceRuleset } from '@roadbook/ruleset';
import type { Match } from '../harness';
import { Follower } from './follower';
import { Haulage } from './haulage';
import { Race } from './race';

/** Its rules are all put off until the end. */
function withoutRules(original: RaceRuleset): RaceRuleset {
  const ruleset = structuredClone(original);
  const holders: Powers[] = [ruleset, ...(ruleset.decks ?? []).flatMap(({ cards }) => cards)];
  for (const rule of holders.flatMap(({ rules = [] }) => rules)) rule.on = 'end';
  return ruleset;
}

/** Throws where the two differ. `met` gathers the name of each row, role, trigger and sort of loop that was run. */
export async function followMatch(match: Match, met = new Set<string>()): Promise<void> {
  const { ruleset } = match.games[0].rulebook;
  const core = new Follower(match);
  if (ruleset.engine === 'haulage') return new Haulage(ruleset, core, met).playGame();
  const race = new Race(ruleset, core, met);
  race.ruleless = await Rulebook.open(withoutRules(ruleset));
  race.playGame();
  race.ruleless.close();
}
