import type { HouseRule } from './effects';
import type { SettingValue } from './settings';

/** The version of the JSON that `compile` prints, and that records and rooms store. */
export const rulesetFormat = 2;

/** Equal cards are one entry with a count. */
export interface Card {
  /** Unique in its deck, and used in actions and views. Cards that would share an id get " (2)", " (3)"… */
  id: string;
  count: number;
}

/** How a variant differs from the game it is a variant of. */
export interface Changes {
  /** The base's title. */
  base: string;
  /** The base's value of each setting that differs. */
  settings: Record<string, SettingValue>;
  /** The house rules that are new or different. */
  rules: string[];
  removedRules: string[];
  /** Which of `board` and the decks differ. */
  parts: string[];
}

export interface Game<Engine extends string, Settings> {
  format: typeof rulesetFormat;
  title: string;
  engine: Engine;
  /** Every setting, written out. */
  settings: Settings;
  /** In the order in which they run. */
  rules: HouseRule[];
  changes?: Changes;
}
