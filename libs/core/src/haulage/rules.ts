import { Offer } from '../actions';
import { Flag, Ints, Numbers, Row } from '../memory';
import { Rules } from '../rules';
import { Atlas } from './bots/atlas';
import { Moving, SpaceKind, StartOn, StopShort, Timing, TradeTrailers } from './codes';
import { OpenReach } from './open-reach';

export const PRICES = 5;

/** A *subject* is what a house rule's `at` can name: a place, or a road with a name. */
@unmanaged
export class Space {
  kind: SpaceKind;
  subject: i32;
  /** Its exits are the links from `firstExit` up to `lastExit`, which is not one of them. */
  firstExit: i32;
  lastExit: i32;
}

/** One step, in one direction. */
@unmanaged
export class Link {
  from: i32;
  to: i32;
  /** The same for both directions. */
  stretch: i32;
  /** The subject of the named road that this step enters, or NONE. */
  road: i32;
  /** A bit for each subject of a `pass … at` rule that this step enters. */
  passes: i32;
}

@unmanaged
export class Card {
  count: i32;
}

@unmanaged
export class Contract extends Card {
  from: i32;
  to: i32;
  goods: i32;
  payout: i32;
  distance: i32;
  prices: Ints;

  /** Bids count from 1. */
  @inline
  price(bid: i32): i32 {
    return this.prices[bid - 1];
  }
}

@unmanaged
export class Trailer extends Card {
  carries: i32;
  costs: i32;
  sells: i32;
}

@unmanaged
export class EventCard extends Card {
  timing: Timing;
  firstStep: i32;
}

@unmanaged
export class HaulageRules extends Rules {
  startingMoney: i32;
  truckCapacity: i32;
  privateContracts: i32;
  /** By the number of players. */
  publicContracts: Ints;
  display: i32;
  startOn: StartOn;
  dice: i32;
  dieSides: i32;
  wildHighDie: Flag;
  trucksPerSpace: i32;
  stopShort: StopShort;
  moving: Moving;
  roadWorks: Flag;
  tradeTrailers: TradeTrailers;
  auctions: Flag;
  unfinishedPenalty: i32;
  openHands: Flag;

  spaces: Row<Space>;
  spaceCount: i32;
  links: Row<Link>;
  linkCount: i32;
  /** For each bit of `Link.passes`, its subject and how many rules name that. */
  subjectsPassed: Ints;
  rulesPassed: Ints;
  contracts: Row<Contract>;
  contractKinds: i32;
  trailers: Row<Trailer>;
  trailerKinds: i32;
  events: Row<EventCard>;
  eventKinds: i32;
  mostJams: i32;

  /* Where each part lies in a position. */
  truckersAt: i32;
  diceAt: i32;
  displayAt: i32;
  jamsAt: i32;
  supplyAt: i32;
  heldContractsAt: i32;
  heldEventsAt: i32;
  heldTrailersAt: i32;
  passingAt: i32;
  pileAt: i32;
  unusedAt: i32;
  eventDeckAt: i32;
  spentContractsAt: i32;
  spentEventsAt: i32;

  /** Every action that could place the road works, and each space's place among them. */
  sites: Row<Offer>;
  siteCount: i32;
  siteOf: Ints;
  /** For each space, the drives from it over an empty board, once they have been needed. */
  openReach: Numbers<OpenReach | null>;
  openReachBytes: i32;
  atlas: Atlas;
  /** Working space, a word for each space. */
  obstacles: Ints;
  newest: Ints;

  @inline
  isCity(space: i32): bool {
    return this.spaces[space].kind == SpaceKind.City;
  }
}
