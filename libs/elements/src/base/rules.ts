import { InputError, type Ruleset } from '@roadbook/ruleset';
import { isShipped, shippedGames, shippedRuleset } from '@roadbook/shipped';
import type { RoadbookElement } from './element';

/** The ways in which an element is told its rules. The first that is given counts. */
export interface RulesSource {
  /** A compiled game. */
  ruleset?: Ruleset;
  /** A shipped game's name, or the URL of a rule file. */
  rules?: string | null;
}

/** The text of an element's `<script type="text/roadbook">`. */
export const inlineRules = (element: Element) => element.querySelector('script[type="text/roadbook"]')?.textContent;

/** An element's rules. The parser loads only for a file or inline text. */
export async function loadRules(element: RoadbookElement & RulesSource, signal: AbortSignal): Promise<Ruleset> {
  const { ruleset, words } = element;
  if (ruleset) return (await import('@roadbook/ruleset/schema')).parseRuleset(ruleset);
  const rules = element.rules?.trim();
  if (rules && isShipped(rules)) return shippedRuleset(rules);
  if (rules && !/[./]/.test(rules)) {
    const names = shippedGames.map(({ name }) => name);
    throw new InputError(words.unknownRules(rules, names));
  }
  const text = inlineRules(element);
  if (!rules && !text) throw new InputError(words.noRules);
  const { compileAt } = await import('./rule-files');
  return compileAt(new URL(rules ?? '', element.baseURI).href, rules ? undefined : text!, words, signal);
}
