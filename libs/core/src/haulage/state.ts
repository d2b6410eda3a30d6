import { truckCapacityOf } from '../../generated/primitives/haulage';
import { Flag, Hands, Held, Ints, List, NONE, Row } from '../kernel/memory';
import { sum } from '../kernel/numbers';
import { Scripted } from '../script/state';
import { HaulageRules } from './rules';

@unmanaged
export class Trucker {
  money: i32;
  space: i32;
  load: i32;
  /** What the trailers carry. */
  towed: i32;
  delivered: i32;
}

@unmanaged
export class HeldContract extends Held {
  /** The round in which its goods came aboard; 0 before. */
  loadedIn: i32;
  /** Whether everyone has seen it. */
  open: Flag;
}

@unmanaged
export class Haulage extends Scripted {
  driven: Flag;
  /** The trailers bought in this turn, which are the last of the player's. */
  bought: i32;
  /** Whether an exact stop's auction is still to be held in this turn. */
  auctionOwed: Flag;
  /** The sides that the dice had when they were thrown. */
  sides: i32;
  roadWorks: i32;
  /** How far a free drive may go. */
  range: i32;

  /** The drive that is being settled; `die` is 0 if there is none. `moved` is whether a rule has moved the truck since. */
  die: i32;
  stop: i32;
  exact: Flag;
  moved: Flag;

  /** The contract that is being loaded, delivered or taken at auction, and what it paid or went for. */
  atHand: i32;
  age: i32;
  amount: i32;

  /** The contract at auction, who holds the auction, the standing bid and its holder, and a bit for each player who has passed. */
  lot: i32;
  auctioneer: i32;
  bid: i32;
  holder: i32;
  passed: i32;

  @inline
  get rules(): HaulageRules {
    return changetype<HaulageRules>(this.layout);
  }

  @inline
  player(player: i32): Trucker {
    return this.part<Row<Trucker>>(this.rules.truckersAt)[player];
  }

  /** The active player. */
  @inline
  get trucker(): Trucker {
    return this.player(this.active);
  }

  @inline
  get dice(): List {
    return this.part<List>(this.rules.diceAt);
  }

  @inline
  get display(): List {
    return this.part<List>(this.rules.displayAt);
  }

  /** A jam's `card` is its space. */
  @inline
  get jams(): Hands<Held> {
    return this.part<Hands<Held>>(this.rules.jamsAt);
  }

  /** How many of each kind of trailer are for sale. */
  @inline
  get supply(): Ints {
    return this.part<Ints>(this.rules.supplyAt);
  }

  @inline
  get contracts(): Hands<HeldContract> {
    return this.part<Hands<HeldContract>>(this.rules.heldContractsAt);
  }

  @inline
  get trailers(): Hands<Held> {
    return this.part<Hands<Held>>(this.rules.heldTrailersAt);
  }

  /** The subjects whose `pass` rules are still to fire. */
  @inline
  get passing(): List {
    return this.part<List>(this.rules.passingAt);
  }

  @inline
  get pile(): List {
    return this.part<List>(this.rules.pileAt);
  }

  @inline
  get unused(): List {
    return this.part<List>(this.rules.unusedAt);
  }

  @inline
  get spentContracts(): List {
    return this.part<List>(this.rules.spentContractsAt);
  }

  /** For each kind, how many contracts of it the player has delivered. */
  tallyOf(player: i32): Ints {
    return this.part<Ints>(this.rules.tallyAt).from(player * this.rules.kindCount);
  }
}

export function haulage(game: Scripted): Haulage {
  return changetype<Haulage>(game);
}

export function capacityOf(game: Haulage, player: i32): i32 {
  return sum(truckCapacityOf(game, player), game.player(player).towed);
}

/** NONE on a road without a name or a kind. */
export function subjectUnder(game: Haulage, player: i32): i32 {
  const space = game.player(player).space;
  return space == NONE ? NONE : game.rules.spaces[space].subject;
}
