import type { HaulageSettings, RaceSettings } from '@roadbook/ruleset';

/** A sentence for each setting. It also gets the other settings, for those that make sense only together. */
type Sentences<Settings> = { [Name in keyof Settings]: (value: Settings[Name], all: Settings) => string };

/** The sentence for a setting that is on or off. */
export const either = (yes: string, no: string) => (isOn: boolean) => (isOn ? yes : no);

export interface SummaryPhrases {
  changesFrom(base: string): string;
  houseRules: string;
  settings: string;
  before(sentence: string): string;
  newRules(names: string): string;
  removed: string;
  counters: string;
  kinds: string;
  pieces: string;
  actions: string;
  scoring: string;
  deck(name: string): string;
  deckSize(cards: number, shows?: number): string;
  /** The things of a kind, and how many are left unnamed. */
  members(names: string, more: number): string;
  trailer(id: string): string;
  preset(cell: string): string;
  market(size: number): string;
  ties: string;
  /** For each part of the game that differs from the base's. */
  parts: Record<string, string>;
  haulage: Sentences<HaulageSettings>;
  race: Sentences<RaceSettings>;
}
