import type { Effect } from '../effects';
import type { Card, Game } from '../game';
import type { SettingsOf } from '../settings';
import type { haulageVocabulary, timings } from './vocabulary';

export type HaulageSettings = SettingsOf<typeof haulageVocabulary.settings>;

/** Degrees north and east, or a point on a blank sheet with y growing downward. */
export type Location = { latitude: number; longitude: number } | { x: number; y: number };

export interface Place {
  /** Holds no `~`, and is no road's name. */
  name: string;
  kind: 'city' | 'junction' | 'event';
  at?: Location;
}

export interface Road {
  name?: string;
  from: string;
  to: string;
  oneWay: boolean;
  /** The spaces between the two ends: `.` is plain, `!` is an event space. */
  spaces: string;
}

export interface Board {
  places: Place[];
  roads: Road[];
}

/** Its id is its route: `Bern -> Graz`. */
export interface Contract extends Card {
  from: string;
  to: string;
  goods: number;
  payout: number;
  /** Five prices. */
  bids: number[];
  distance: number;
}

/** Its id is what it carries: `4`. */
export interface Trailer extends Card {
  carries: number;
  costs: number;
  sells: number;
}

/** Its id is its title. */
export interface EventCard extends Card {
  title: string;
  timing: keyof typeof timings;
  effects: Effect[];
  says?: string;
}

export interface HaulageRuleset extends Game<'haulage', HaulageSettings> {
  board: Board;
  contracts: Contract[];
  trailers: Trailer[];
  events: EventCard[];
}
