import { InputError, type Ruleset } from '@roadbook/ruleset';
import { isShipped, shippedGames, shippedRuleset } from '@roadbook/shipped';
import type { RoadbookElement } from './element';

/** The ways in which an element is told its rules. A `ruleset` goes before `rules`, and that before inline text. */
export interface RulesSource {
  /** A compiled game. */
  ruleset?: Ruleset;
  /** A shipped game's name, or the URL of a rule file. */
  rules?: string | null;
  /** Other values for settings and `let`s: `dice=1; toll=300`. */
  set?: string | null;
}

export type RuledElement = RoadbookElement & RulesSource;

/** The text of an element's `<script type="text/roadbook">`. */
export const inlineRules = (element: Element) => element.querySelector('script[type="text/roadbook"]')?.textContent;

export const hasRules = (element: RuledElement) => !!(element.ruleset || element.rules?.trim() || inlineRules(element));

/** An element's rules. The parser loads only for a file, inline text or `set`. */
export async function loadRules(element: RuledElement, signal: AbortSignal): Promise<Ruleset> {
  const { ruleset, words } = element;
  if (!hasRules(element)) throw new InputError(words.noRules);
  if (ruleset) return (await import('@roadbook/ruleset/schema')).parseRuleset(ruleset);
  const rules = element.rules?.trim();
  if (rules && isShipped(rules)) {
    if (!element.set) return shippedRuleset(rules);
  } else if (rules && !/[./]/.test(rules)) {
    const names = shippedGames.map(({ name }) => name);
    throw new InputError(words.unknownRules(rules, names));
  }
  return (await import('./rule-files')).compileRules(element, signal);
}
