import { sides, type Cell, type Tile, type TileRoad } from '@roadbook/ruleset';
import type { Footprint } from '@roadbook/runtime';
import { beside, cellsOf, opposite, roadsOf, sameCell, type Table } from './table';

function agrees(table: Table, cell: Cell, roads: TileRoad[]): boolean {
  return sides.every((side) => {
    const mine = roads.find((road) => road.sides.includes(side));
    const next = beside(cell, side);
    if (next.row === table.course.rows) return !mine;
    if (!table.onTable(next) || table.isEmpty(next)) return true;
    const theirs = table.roadAt(next, opposite(side));
    if (!mine || !theirs) return !mine && !theirs;
    return !table.settings.surfaces_must_match || mine.surface === theirs.surface;
  });
}

function joins(table: Table, cell: Cell, roads: TileRoad[]): boolean {
  return roads.some((road) => road.sides.some((side) => table.roadAt(beside(cell, side), opposite(side))));
}

function isAhead(table: Table, cell: Cell): boolean {
  const far = table.settings.look_ahead;
  return sides.some(
    (side) =>
      table.roadAt(beside(cell, side, far), opposite(side)) &&
      Array.from({ length: far }, (_, step) => beside(cell, side, step)).every((on) => table.isEmpty(on)),
  );
}

export function templates(table: Table, tile: Tile, cell: Cell): Footprint[] {
  const { rows, columns } = tile.monument!;
  const shapes = [{ rows, columns }, ...(rows === columns ? [] : [{ rows: columns, columns: rows }])];
  const fits = (on: Cell) =>
    table.isEmpty(on) &&
    on.row > 1 &&
    on.row < table.course.rows - 1 &&
    !sides.some((side) => table.roadAt(beside(on, side), opposite(side))) &&
    !cellsOf({ row: on.row - 1, column: on.column - 1, rows: 3, columns: 3 }).some((near) => table.siteAt(near));
  return shapes
    .flatMap((shape) =>
      cellsOf({ row: 0, column: 0, ...shape }).map(({ row, column }) => ({
        row: cell.row - row,
        column: cell.column - column,
        ...shape,
      })),
    )
    .filter((footprint) => cellsOf(footprint).every(fits));
}

function fits(table: Table, tile: Tile, cell: Cell, turn: number): boolean {
  const roads = roadsOf(tile, turn);
  switch (tile.kind) {
    case 'road': {
      const covers = table.laidAt(cell)?.tile.kind === 'road' && !table.hasCar(cell);
      return (covers || table.isEmpty(cell)) && agrees(table, cell, roads) && joins(table, cell, roads);
    }
    case 'start_finish': {
      const facesStart = cell.row === table.course.rows - 1 && roads[0]!.sides[0] === 'S';
      return facesStart && table.isEmpty(cell) && agrees(table, cell, roads) && joins(table, cell, roads);
    }
    case 'station':
      return isAhead(table, cell) && agrees(table, cell, roads);
    case 'monument': {
      const site = table.siteAt(cell);
      if (site) return site.tile === tile.id && !site.built.some(([row, column]) => sameCell(cell, { row, column }));
      return isAhead(table, cell) && templates(table, tile, cell).length > 0;
    }
  }
}

/** The turns that lay a tile in different ways. */
function turnsOf(tile: Tile): number[] {
  const looks = [0, 1, 2, 3].map((turn) =>
    roadsOf(tile, turn)
      .map((road) => road.surface + [...road.sides].sort().join(''))
      .sort()
      .join(),
  );
  return [0, 1, 2, 3].filter((turn) => looks.indexOf(looks[turn]!) === turn);
}

/** Every way for the active player to place a tile, as action texts. */
export function placements(table: Table): string[] {
  const from = (ids: (string | null)[], source: string) =>
    [...new Set(ids)].flatMap((id) => {
      const tile = table.tile(id!);
      return turnsOf(tile).flatMap((turn) =>
        table.cells
          .filter((cell) => fits(table, tile, cell, turn))
          .map(
            ({ row, column }) => `place ${tile.id} at ${row},${column}${turn ? ` turned ${turn * 90}` : ''}${source}`,
          ),
      );
    });
  return [...from(table.player.hand, ''), ...from(table.player.planned, ' from plan')];
}
