import type { HaulageSettings, RaceSettings } from '@roadbook/ruleset';

/** A sentence for each setting. It also gets the other settings, for those that make sense only together. */
type Sentences<Settings> = { [Name in keyof Settings]: (value: Settings[Name], all: Settings) => string };

export interface SummaryPhrases {
  changesFrom(base: string): string;
  houseRules: string;
  settings: string;
  before(sentence: string): string;
  removed: string;
  /** For the board or a deck that differs from the base's. */
  parts: Record<string, string>;
  haulage: Sentences<HaulageSettings>;
  race: Sentences<RaceSettings>;
}
