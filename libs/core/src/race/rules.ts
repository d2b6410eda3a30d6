import { Flag, Ints, Numbers, Row } from '../memory';
import { Rules } from '../rules';
import { FinishTile, Side, TileKind, Winner } from './codes';

@unmanaged
export class Tile {
  kind: TileKind;
  /** What a house rule's `at` knows it by: the first tile with its title. */
  subject: i32;
  /** In one player's set. */
  count: i32;
  value: i32;
  /** A road has two sides at least, so a tile has two roads at most: the sides that each joins, and its speed. */
  road: i32;
  speed: i32;
  otherRoad: i32;
  otherSpeed: i32;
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
export class RaceRules extends Rules {
  mostPlayers: i32;
  finishTile: FinishTile;
  earlyFinish: Flag;
  extraStations: i32;
  maxGas: i32;
  maxSpeed: i32;
  pitStop: i32;
  maxDraw: i32;
  planningArea: i32;
  handLimit: i32;
  surfacesMustMatch: Flag;
  coveringScores: Flag;
  lookAhead: i32;
  gasPerTile: i32;
  passingCost: i32;
  winner: Winner;

  /** Of the course as it is raced. */
  rows: i32;
  columns: i32;
  blocked: Ints;
  blockedCount: i32;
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
