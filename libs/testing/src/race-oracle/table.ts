/* A slow, plain second reading of the rules, which tests and benchmarks hold the core against. */
import { courseOf, sides, type Cell, type RaceRuleset, type Side, type Tile, type TileRoad } from '@roadbook/ruleset';
import type { Footprint, RaceTable } from '@roadbook/runtime';

const turned = (side: Side, turn: number): Side => sides[(sides.indexOf(side) + turn) % 4]!;
export const opposite = (side: Side): Side => turned(side, 2);
export const sameCell = (a: Cell, b: Cell): boolean => a.row === b.row && a.column === b.column;

export function beside({ row, column }: Cell, side: Side, far = 1): Cell {
  const [up, right] = ({ N: [1, 0], E: [0, 1], S: [-1, 0], W: [0, -1] } as const)[side];
  return { row: row + up * far, column: column + right * far };
}

export function roadsOf(tile: Tile, turn: number): TileRoad[] {
  return tile.roads.map((road) => ({ ...road, sides: road.sides.map((side) => turned(side, turn)) }));
}

export function cellsOf({ row, column, rows, columns }: Footprint): Cell[] {
  return Array.from({ length: rows * columns }, (_, at) => ({
    row: row + Math.floor(at / columns),
    column: column + (at % columns),
  }));
}

/** Answers questions about a table by looking through its lists. */
export class Table {
  readonly course;
  readonly settings;
  readonly player;

  constructor(
    readonly ruleset: RaceRuleset,
    readonly state: RaceTable,
  ) {
    this.course = courseOf(ruleset);
    this.settings = ruleset.settings;
    this.player = state.players[state.active - 1]!;
  }

  get cells(): Cell[] {
    return cellsOf({ row: 0, column: 0, rows: this.course.rows, columns: this.course.columns });
  }

  tile(id: string): Tile {
    return this.ruleset.tiles.find((tile) => tile.id === id)!;
  }

  onTable({ row, column }: Cell): boolean {
    return row >= 0 && row < this.course.rows && column >= 0 && column < this.course.columns;
  }

  laidAt(cell: Cell): { tile: Tile; roads: TileRoad[] } | undefined {
    const laid = this.state.laid.find(([row, column]) => row === cell.row && column === cell.column);
    return laid && { tile: this.tile(laid[2]), roads: roadsOf(this.tile(laid[2]), laid[3]) };
  }

  roadAt(cell: Cell, side: Side): TileRoad | undefined {
    return this.laidAt(cell)?.roads.find((road) => road.sides.includes(side));
  }

  siteAt({ row, column }: Cell) {
    return this.state.sites.find(
      (site) =>
        row >= site.row && row < site.row + site.rows && column >= site.column && column < site.column + site.columns,
    );
  }

  isEmpty(cell: Cell): boolean {
    const blocked = this.course.blocked.some((other) => sameCell(cell, other));
    return this.onTable(cell) && !blocked && !this.laidAt(cell) && !this.siteAt(cell);
  }

  hasCar(cell: Cell): boolean {
    return this.state.players.some(({ car }) => car && sameCell(car, cell));
  }
}
