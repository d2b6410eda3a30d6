import type { HaulageRuleset } from '@roadbook/ruleset';
import type { Language } from '@roadbook/words';
import { ruleWords, type RuleWords } from '@roadbook/words/rules';
import type { Child } from '../svg';
import { trucks } from './pieces';

/** All that a game's cards, map and pieces are drawn with: its words, and its theme's pieces. */
export type Look = RuleWords &
  typeof trucks & {
    /** The rules that apply at a place or on a road, to follow its name. */
    note?(place: string, trigger?: string): string;
    drawRoad?(path: string): Child;
  };

export async function lookOf(ruleset: HaulageRuleset, language: Language): Promise<Look> {
  const look = { ...(await ruleWords(ruleset, language)), ...trucks };
  const { rules, actions, prohibitions } = ruleset;
  return (ruleset.look ?? rules[0] ?? actions ?? prohibitions)
    ? (await import('./own-look')).ownLook(look, ruleset)
    : look;
}
