import { Settings } from '../../generated/primitives/haulage';
import { Listed } from '../kernel/actions';
import { Flag, Ints, Numbers, Row } from '../kernel/memory';
import { Copies } from '../script/program';
import { SpaceKind } from './codes';

export const PRICES = 5;

/** A *subject* is what a house rule's `at` can name: a place, or a road with a name or a kind. */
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
export class Contract extends Copies {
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
export class Trailer extends Copies {
  carries: i32;
  costs: i32;
  sells: i32;
}

/** The spaces of a subject, which lie side by side. A road without any has its first end. */
@unmanaged
export class Extent {
  first: i32;
  count: i32;
}

@unmanaged
export class HaulageRules extends Settings {
  spaces: Row<Space>;
  spaceCount: i32;
  /** The places come before it. */
  firstRoadSpace: i32;
  links: Row<Link>;
  linkCount: i32;
  extents: Row<Extent>;
  subjectCount: i32;
  /** For each bit of `Link.passes`, its subject and how many rules it fires. */
  subjectsPassed: Ints;
  rulesPassed: Ints;
  /** Whether any `pass` rule is for a kind, and for each subject without a bit, how many of those it fires. */
  passesKinds: Flag;
  rulesOfKinds: Ints;
  contracts: Row<Contract>;
  contractKinds: i32;
  trailers: Row<Trailer>;
  trailerKinds: i32;
  /** The game's own kinds, which are the first sets. */
  kindCount: i32;
  mostJams: i32;

  /* Where each part lies in a position. */
  truckersAt: i32;
  diceAt: i32;
  displayAt: i32;
  jamsAt: i32;
  supplyAt: i32;
  heldContractsAt: i32;
  tallyAt: i32;
  heldTrailersAt: i32;
  passingAt: i32;
  pileAt: i32;
  unusedAt: i32;
  spentContractsAt: i32;

  /** Every action that could place the road works, and each space's place among them. */
  sites: Row<Listed>;
  siteCount: i32;
  siteOf: Ints;
  /** For each space, the drives from it over an empty board, once they have been needed. */
  openReach: Numbers<usize>;
  openReachBytes: i32;
  /** The links into a space form a chain: its `lastEntry`, then each link's `entryBefore`. */
  lastEntry: Ints;
  entryBefore: Ints;
  /** For each subject and space, the steps to it, once they have been needed; and room for those that are not kept. */
  measured: Numbers<usize>;
  measuredBytes: i32;
  spareSteps: Numbers<u16>;
  /** While drives are searched: whether any subject is closed, and for each 1 plus the prohibition that closes it. */
  anyClosed: Flag;
  closed: Ints;
  /** Working space, a word for each space. */
  obstacles: Ints;
  newest: Ints;
  queue: Ints;

  @inline
  isCity(space: i32): bool {
    return this.spaces[space].kind == SpaceKind.City;
  }
}
