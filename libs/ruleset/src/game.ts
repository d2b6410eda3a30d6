import type { Look } from './look';
import type { Mechanics } from './mechanics';
import type { SettingValue } from './primitives/settings';

/** The version of the JSON that `compile` prints, and that records and rooms store. */
export const rulesetFormat = 2;

/** How a variant differs from the game it is a variant of. */
export interface Changes {
  /** The base's title. */
  base: string;
  /** The base's value of each setting that differs. */
  settings: Record<string, SettingValue>;
  /** The names of the rules of any sort, and of the actions, that are new or different. */
  rules: string[];
  removedRules: string[];
  /** Which of `board`, the built-in decks, `decks`, `counters`, `kinds`, `pieces` and `score` differ. */
  parts: string[];
}

export interface Game<Engine extends string, Settings, Start> extends Mechanics<Start> {
  format: typeof rulesetFormat;
  title: string;
  engine: Engine;
  /** Every setting, written out. */
  settings: Settings;
  look?: Look;
  changes?: Changes;
}
