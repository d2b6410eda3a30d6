import { Game, Player } from '../game';
import { Flag, Hands, Held, Ints, List, Row, inside } from '../memory';

@unmanaged
export class Trucker extends Player {
  money: i32;
  space: i32;
  load: i32;
  capacity: i32;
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
export class Haulage extends Game {
  driven: Flag;
  /** The trailers bought in this turn, which are the last of the player's. */
  bought: i32;
  /** Whether an exact stop's auction is still to be held in this turn. */
  auctionOwed: Flag;
  roadWorks: i32;
  /** How far a free drive may go. */
  range: i32;

  /** The drive that is being settled; `die` is 0 if there is none. `moved` is whether a rule has moved the truck since. */
  die: i32;
  stop: i32;
  exact: Flag;
  moved: Flag;

  /** The contract that is being loaded or delivered. */
  atHand: i32;
  age: i32;

  /** The contract under the hammer, the standing bid and its holder, and a bit for each player who has passed. */
  lot: i32;
  bid: i32;
  holder: i32;
  passed: i32;

  @inline
  player(player: i32): Trucker {
    return inside<Row<Trucker>, Haulage>(this, this.rules.truckersAt)[player];
  }

  /** The active player. */
  @inline
  get trucker(): Trucker {
    return this.player(this.active);
  }

  @inline
  get dice(): List {
    return inside<List, Haulage>(this, this.rules.diceAt);
  }

  @inline
  get display(): List {
    return inside<List, Haulage>(this, this.rules.displayAt);
  }

  /** A jam's `card` is its space. */
  @inline
  get jams(): Hands<Held> {
    return inside<Hands<Held>, Haulage>(this, this.rules.jamsAt);
  }

  /** How many of each kind of trailer are for sale. */
  @inline
  get supply(): Ints {
    return inside<Ints, Haulage>(this, this.rules.supplyAt);
  }

  @inline
  get contracts(): Hands<HeldContract> {
    return inside<Hands<HeldContract>, Haulage>(this, this.rules.heldContractsAt);
  }

  @inline
  get events(): Hands<Held> {
    return inside<Hands<Held>, Haulage>(this, this.rules.heldEventsAt);
  }

  @inline
  get trailers(): Hands<Held> {
    return inside<Hands<Held>, Haulage>(this, this.rules.heldTrailersAt);
  }

  /** The subjects whose `pass` rules are still to fire. */
  @inline
  get passing(): List {
    return inside<List, Haulage>(this, this.rules.passingAt);
  }

  @inline
  get pile(): List {
    return inside<List, Haulage>(this, this.rules.pileAt);
  }

  @inline
  get unused(): List {
    return inside<List, Haulage>(this, this.rules.unusedAt);
  }

  @inline
  get eventDeck(): List {
    return inside<List, Haulage>(this, this.rules.eventDeckAt);
  }

  @inline
  get spentContracts(): List {
    return inside<List, Haulage>(this, this.rules.spentContractsAt);
  }

  @inline
  get spentEvents(): List {
    return inside<List, Haulage>(this, this.rules.spentEventsAt);
  }
}
