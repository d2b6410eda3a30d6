import { sides, type Cell, type Grid, type Side, type Tile, type TileRoad } from '@roadbook/ruleset';
import type { Box, Point } from '../svg';

export const cellSize = 100;

type Course = Pick<Grid, 'rows' | 'columns'>;

/** The top left of a cell. The finish edge is at the top, so rows count upwards. */
export const cellCorner = ({ rows }: Course, { row, column }: Cell): Point => ({
  x: column * cellSize,
  y: (rows - 1 - row) * cellSize,
});

export function cellCentre(course: Course, cell: Cell): Point {
  const { x, y } = cellCorner(course, cell);
  return { x: x + cellSize / 2, y: y + cellSize / 2 };
}

/** A block of cells, given by its lowest row and column. */
export const blockBox = (course: Course, { row, column, rows, columns }: Cell & Course): Box => ({
  ...cellCorner(course, { row: row + rows - 1, column }),
  width: columns * cellSize,
  height: rows * cellSize,
});

/** From a tile's centre towards each side. */
export const outward: Record<Side, Point> = {
  N: { x: 0, y: -1 },
  E: { x: 1, y: 0 },
  S: { x: 0, y: 1 },
  W: { x: -1, y: 0 },
};

export const turned = (side: Side, quarters: number): Side => sides[(sides.indexOf(side) + quarters) & 3];

/** A tile's roads as they lie after some quarter turns clockwise. */
export const roadsOf = ({ roads }: Tile, turn = 0): TileRoad[] =>
  roads.map((road) => ({ ...road, sides: road.sides.map((side) => turned(side, turn)) }));

const isStraight = ({ sides: [a, b, c] }: TileRoad) => !c && b === turned(a, 2);

/** Where two roads cross, the first is on top. */
export const isBridge = (roads: TileRoad[]) => roads.length > 1 && roads.every(isStraight);

/** Numbers from 0 to 1 that are the same for the same text, so that scenery never flickers. */
export function scatter(seed: string): () => number {
  let state = 7;
  for (const letter of seed) state = Math.imul(state, 131) + letter.codePointAt(0)!;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
