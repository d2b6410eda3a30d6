import { Settings } from '../../generated/primitives/race';
import { Ints, Numbers, Row } from '../kernel/memory';
import { Side, TileKind } from './codes';

@unmanaged
export class Tile {
  kind: TileKind;
  /** In one player's set. */
  count: i32;
  value: i32;
  /** A road has two sides at least, so a tile has two roads at most: the sides that each joins, and its surface, from 1. */
  road: i32;
  surface: i32;
  otherRoad: i32;
  otherSurface: i32;
  /** Of a monument. */
  rows: i32;
  columns: i32;
  bonus: i32;

  /** A bit for each turn that lays it in a new way. */
  turns: i32;
  /** For each way that a cell can be faced (`Cell.facing`), those of the turns that agree with it. */
  agreeing: Numbers<u8>;

  @inline
  get ends(): i32 {
    return this.road | this.otherRoad;
  }
}

@unmanaged
export class Laid {
  cell: i32;
  tile: i32;
  turn: i32;
}

@unmanaged
export class RaceRules extends Settings {
  /** How many tiles of the deck lie face up. */
  marketSize: i32;
  /** For each surface, the speed that entering it costs where no rule adds to that. */
  speeds: Ints;

  /** Of the course as it is raced. */
  rows: i32;
  columns: i32;
  blocked: Ints;
  blockedCount: i32;
  /** The tiles that lie there from the start. */
  presets: Row<Laid>;
  presetCount: i32;
  tiles: Row<Tile>;
  tileKinds: i32;
  /** Which tile is the Start/Finish, and which the station or NONE. */
  startFinish: i32;
  station: i32;

  /** What a position has room for. */
  mostTiles: i32;
  mostSites: i32;

  /** Cells are numbered row by row, with a border of one all round, so that every cell of the table has neighbours. */
  width: i32;
  cellCount: i32;
  /** What a step to each side adds to a cell's number. */
  strides: Ints;
  /** Working space, a word for each side of each cell. */
  newestLeg: Ints;
  /** Working space: for each side of each cell, the steps to a target. */
  distances: Ints;
  /** Working space, a word for each kind of tile. */
  unseen: Ints;

  /** For the bots: the tiles in a set and their mean value, and the cost of a gap by the way across it and its `facing`. */
  setSize: i32;
  meanValue: f32;
  gapCosts: Ints;
  /** The bots' working space: a word for each side of each cell, and a byte for each cell. */
  toGo: Ints;
  soFar: Ints;
  cameBy: Ints;
  onCourse: Numbers<u8>;

  /* Where each part lies in a position. */
  racersAt: i32;
  handsAt: i32;
  plannedAt: i32;
  deckAt: i32;
  discardsAt: i32;
  marketAt: i32;
  passingAt: i32;
  laidAt: i32;
  sitesAt: i32;
  gridAt: i32;

  @inline
  cellAt(row: i32, column: i32): i32 {
    return (row + 1) * this.width + column + 1;
  }

  @inline
  rowOf(cell: i32): i32 {
    return cell / this.width - 1;
  }

  @inline
  columnOf(cell: i32): i32 {
    return (cell % this.width) - 1;
  }

  /** A cell's number without the border, as the log gives it. */
  numberOf(cell: i32): i32 {
    return this.rowOf(cell) * this.columns + this.columnOf(cell);
  }

  @inline
  beside(cell: i32, side: Side): i32 {
    return cell + this.strides[side];
  }

  @inline
  inLastRow(cell: i32): bool {
    return cell > this.rows * this.width;
  }
}
