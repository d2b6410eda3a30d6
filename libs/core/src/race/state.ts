import { Flag, Hands, Held, List, NONE, Row } from '../kernel/memory';
import { Scripted } from '../script/state';
import { Cell } from './cell';
import { Side } from './codes';
import { Laid, RaceRules, Tile } from './rules';

@unmanaged
export class Racer {
  gas: i32;
  speed: i32;
  points: i32;
  penalties: i32;
  /** Where the car stands, and the side it came in by: NONE until it leaves its Start. */
  cell: i32;
  from: Side;
  /** The cell of the Finish that the player has laid, or NONE. */
  finish: i32;
  /** 1 for the first car on a Finish, 2 for the second; 0 while racing. */
  arrived: i32;
  /** Whether they placed no tile in their last turn. */
  idle: Flag;
  slide: i32;

  /** A side at which the car's road ends. */
  @inline
  get side(): Side {
    return this.from == NONE ? Side.North : this.from;
  }
}

@unmanaged
export class HeldTile extends Held {
  /** Whether everyone has seen it. */
  open: Flag;
}

@unmanaged
export class Site {
  tile: i32;
  /** The footprint's lowest cell, and its size. */
  corner: i32;
  rows: i32;
  columns: i32;
}

@unmanaged
export class Race extends Scripted {
  /** The flick under way, from 1, or 0; a bit for each player still in it, and for each who has flicked. */
  attempt: i32;
  contenders: i32;
  flicked: i32;

  /** Tiles placed in this turn. */
  placed: i32;
  /** What is to be scored or paid, how many tiles are still to be drawn, or how far a free drive may go. */
  amount: i32;
  /** The tile that is being placed, and where. */
  atHand: i32;
  atCell: i32;
  onOffer: i32;
  supply: i32;
  /** Starts that have left the game. */
  retired: i32;
  stationsPlaced: i32;
  laidCount: i32;
  siteCount: i32;

  @inline
  get rules(): RaceRules {
    return changetype<RaceRules>(this.layout);
  }

  @inline
  player(player: i32): Racer {
    return this.part<Row<Racer>>(this.rules.racersAt)[player];
  }

  /** The active player. */
  @inline
  get racer(): Racer {
    return this.player(this.active);
  }

  /** Each in the order of the rules' tiles, so that the order tells nothing. */
  @inline
  get hands(): Hands<HeldTile> {
    return this.part<Hands<HeldTile>>(this.rules.handsAt);
  }

  @inline
  get planned(): Hands<HeldTile> {
    return this.part<Hands<HeldTile>>(this.rules.plannedAt);
  }

  @inline
  get deck(): List {
    return this.part<List>(this.rules.deckAt);
  }

  @inline
  get discards(): List {
    return this.part<List>(this.rules.discardsAt);
  }

  @inline
  get market(): List {
    return this.part<List>(this.rules.marketAt);
  }

  /** The cells whose `pass` rules are still to fire. */
  @inline
  get passing(): List {
    return this.part<List>(this.rules.passingAt);
  }

  /** Every tile and piece on the table. A later one covers an earlier one in the same cell. */
  @inline
  get laid(): Row<Laid> {
    return this.part<Row<Laid>>(this.rules.laidAt);
  }

  @inline
  get sites(): Row<Site> {
    return this.part<Row<Site>>(this.rules.sitesAt);
  }

  @inline
  get grid(): Row<Cell> {
    return this.part<Row<Cell>>(this.rules.gridAt);
  }

  @inline
  tile(tile: i32): Tile {
    return this.rules.tiles[tile];
  }
}

export function race(game: Scripted): Race {
  return changetype<Race>(game);
}
