import type { HaulageSettings, RaceSettings, racePrimitives } from '@roadbook/ruleset';
import type { Haulage, Terms } from '../phrases';

type Race = typeof racePrimitives;
type RaceOnly<Part extends keyof Race> = Exclude<keyof Race[Part], keyof Haulage[Part]> & string;

/** A sentence for each setting. It also gets the other settings, for those that make sense only together. */
type Sentences<Settings> = { [Name in keyof Settings]: (value: Settings[Name], all: Settings) => string };

/** The sentence for a setting that is on or off. */
export const either = (yes: string, no: string) => (isOn: boolean) => (isOn ? yes : no);

export interface SummaryPhrases {
  changesFrom(base: string): string;
  houseRules: string;
  settings: string;
  before(sentence: string): string;
  removed: string;
  triggers: {
    haulage: Record<keyof Haulage['triggers'], (at?: string) => string>;
    race: Record<keyof Race['triggers'], (at?: string) => string>;
  };
  /** A race has no event cards, so only its house rules need these. */
  ofRace: Terms<RaceOnly<'effects'>, RaceOnly<'values'>>;
  /** For the board or a deck that differs from the base's. */
  parts: Record<string, string>;
  haulage: Sentences<HaulageSettings>;
  race: Sentences<RaceSettings>;
}
