import type { Ruleset } from '@roadbook/ruleset';
import type { RoadbookElement } from './element';

/** The ways in which an element is told its rules. A `ruleset` goes before `rules`, and that before inline text. */
export interface RulesSource {
  /** A compiled game. */
  ruleset?: Ruleset;
  /** A shipped game's name, or the URL of a rule file or of a compiled game's `.json`. */
  rules?: string | null;
  /** Other values for settings and `let`s: `dice=1; toll=300`. */
  set?: string | null;
}

export type RuledElement = RoadbookElement & RulesSource;

/** The text of an element's `<script type="text/roadbook">`. */
export const inlineRules = (element: Element) => element.querySelector('script[type="text/roadbook"]')?.textContent;
