/* How a game looks and reads. None of it changes play. */
import type { Ruleset } from './ruleset';

export const themes = ['trucks', 'ships', 'trains'] as const;
export type Theme = (typeof themes)[number];

/** The languages that Roadbook speaks. */
export const spoken = ['en', 'de'] as const;

export interface Look {
  theme?: Theme;
  /** A sign such as `£`, a word such as `crowns`, or its two forms: `crown/crowns`. */
  currency?: string;
  /** Each of the game's own texts, with what it is in that language. */
  names?: Partial<Record<(typeof spoken)[number], [text: string, translation: string][]>>;
}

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
