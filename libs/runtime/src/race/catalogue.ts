import type { RaceRules } from '@roadbook/core/race';
import { courseOf, type Cell, type Grid, type RaceRuleset } from '@roadbook/ruleset';
import { Names, whole } from '../codes';
import type { Address, Core, Struct } from '../core';
import type { Footprint } from './types';

/** How the core numbers a game's tiles and cells. */
export class Catalogue {
  readonly tiles: Names;
  readonly course: Grid;
  /** Of a row in the core, which keeps a border of one cell round the table. */
  readonly width: number;

  constructor(readonly ruleset: RaceRuleset) {
    this.tiles = new Names(
      ruleset.tiles.map(({ id }) => id),
      'tile',
    );
    this.course = courseOf(ruleset);
    this.width = this.course.columns + 2;
  }

  /** A cell off the table gets a negative number that still names it, so that the core can refuse it. */
  index({ row, column }: Cell): number {
    const onTable = row >= 0 && row < this.course.rows && column >= 0 && column < this.course.columns;
    return onTable ? (row + 1) * this.width + column + 1 : ~((row << 16) | column);
  }

  cell(index: number): Cell {
    if (index < 0) return { row: ~index >> 16, column: ~index & 0xffff };
    return { row: Math.floor(index / this.width) - 1, column: (index % this.width) - 1 };
  }

  /** Cells as `row,column`, which is what scripts call them. */
  readonly places = {
    name: (index: number) => Object.values(this.cell(index)).join(),
    index: (name: string | null) => {
      const [row, column] = `${name}`.split(',').map(Number);
      return this.checkedIndex({ row, column });
    },
  };

  /** Of a cell that must be on the table. */
  checkedIndex({ row, column }: Cell): number {
    const { rows, columns } = this.course;
    return this.index({ row: whole(row, 'A row', 0, rows - 1), column: whole(column, 'A column', 0, columns - 1) });
  }

  /** The log counts cells without the border. */
  loggedCell(number: number): Cell {
    return { row: Math.floor(number / this.course.columns), column: number % this.course.columns };
  }
}

/** The core packs a footprint's size into four bits each way. */
export const footprintOf = (corner: Cell, size: number): Footprint => ({
  ...corner,
  rows: size & 15,
  columns: size >> 4,
});

/** See `libs/core/src/exports/race.ts`. */
export interface RaceExports {
  penaltyIfTakenBy(game: Address, taker: number): number;
  fills(game: Address, stop: number): number;
  scoreFor(game: Address, tile: number, cell: number): number;
  cellAtEnd(game: Address, end: number): number;
  tileOn(game: Address, cell: number): number;
  isFinish(game: Address, cell: number): number;
  penaltyFor(game: Address, tile: number, cell: number): number;
  measuredFrom(game: Address, tile: number, cell: number): number;
  templatesFor(game: Address, tile: number, cell: number): Address;
  allLegs(): Address;
  lastLeg(game: Address, low: number, high: number): number;
}

/** What it takes to find the parts of a position, and to name them. */
export interface Lookup {
  core: Core;
  call: RaceExports;
  rules: Struct<typeof RaceRules>;
  catalogue: Catalogue;
}
