import type { Ruleset } from './ruleset';

const textKeys = ['title', 'name', 'says', 'label', 'currency'];

/** All that the designer wrote for players to read. */
export function textsOf(ruleset: Ruleset): Set<string> {
  const { changes } = ruleset;
  const texts = new Set(changes && [changes.base, ...changes.removedRules]);
  const gather = (part: object) => {
    for (const [key, value] of Object.entries(part)) {
      if (typeof value === 'object' && value) gather(value);
      else if (value && textKeys.includes(key)) texts.add(value);
    }
  };
  gather(ruleset);
  return texts;
}
