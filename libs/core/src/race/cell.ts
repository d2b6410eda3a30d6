import { Side } from './codes';
import { Tile } from './rules';
import { ALL_SIDES, has, turned } from './sides';

/** The order counts: the first two are empty, and with the third they can take a road tile. */
export enum Ground {
  Open,
  /** Empty, but no monument may reach here: rows 0, 1 and the last, and all round a footprint. */
  Verge,
  Road,
  /** A road tile that has lain here from the start. */
  Preset,
  Start,
  Finish,
  Station,
  Reserved,
  Built,
  Blocked,
  /** Past the finish edge. */
  Beyond,
  /** Past any other edge. */
  Outside,
}

/** All of this follows from the tiles laid, the sites and the cars, and is kept up to date as they change. */
@unmanaged
export class Cell {
  ground: u8;
  /** The sides on which a neighbour's road ends, and four bits higher those on which a neighbour is blank. */
  facing: u8;
  /** The ends of all roads here, of the first one, and of those with a car on them. */
  ends: u8;
  road: u8;
  taken: u8;
  /** The first road's surface, and two bits higher the other's. */
  surfaces: u8;
  tile: u16;

  @inline
  get isEmpty(): bool {
    return <i32>this.ground <= Ground.Verge;
  }

  @inline
  is(ground: Ground): bool {
    return <i32>this.ground == ground;
  }

  @inline
  get roadsIn(): i32 {
    return (<i32>this.facing) & ALL_SIDES;
  }

  @inline
  get blanks(): i32 {
    return (<i32>this.facing) >> 4;
  }

  /** Whether a tile or a monument's piece lies here. */
  @inline
  get hasTile(): bool {
    return <i32>this.ground >= Ground.Road && <i32>this.ground <= Ground.Built && !this.is(Ground.Reserved);
  }

  /** The ends of the road that has one at this side. */
  @inline
  roadAt(side: Side): i32 {
    return has(this.road, side) ? this.road : this.ends ^ this.road;
  }

  @inline
  surfaceAt(side: Side): i32 {
    return has(this.road, side) ? this.surfaces & 3 : this.surfaces >> 2;
  }

  show(tile: Tile, turn: i32): void {
    this.ends = <u8>turned(tile.ends, turn);
    this.road = <u8>turned(tile.road, turn);
    this.surfaces = <u8>(tile.surface | (tile.otherSurface << 2));
  }
}
