import { InputError, type Ruleset } from '@roadbook/ruleset';
import { isShipped, shippedNames, shippedRuleset } from '@roadbook/shipped';
import { inlineRules, type RuledElement } from './rules-source';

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
    throw new InputError(words.unknownRules(rules, shippedNames));
  }
  return (await import('./rule-files')).compileRules(element, signal);
}
