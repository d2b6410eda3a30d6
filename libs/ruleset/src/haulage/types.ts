import type { Effect } from '../script';
import type { Game } from '../game';
import type { Card, Kinded } from '../mechanics';
import type { SettingsOf } from '../primitives/settings';
import type { eventTimings, haulagePrimitives } from '../primitives/haulage';

export type HaulageSettings = SettingsOf<typeof haulagePrimitives.settings>;

/** Degrees north and east, or a point on a blank sheet with y growing downward. */
export type Location = { latitude: number; longitude: number } | { x: number; y: number };

export interface Place extends Kinded {
  /** Holds no `~`, and is no road's name. */
  name: string;
  kind: 'city' | 'junction' | 'event';
  at?: Location;
}

/** A road with a name or a kind is a place for rules. */
export interface Road extends Kinded {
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
  timing: keyof typeof eventTimings;
  effects: Effect[];
  says?: string;
}

export interface HaulageRuleset extends Game<'haulage', HaulageSettings, string> {
  board: Board;
  contracts: Contract[];
  trailers: Trailer[];
  events: EventCard[];
}
