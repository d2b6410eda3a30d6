import type { Board } from '@roadbook/ruleset';
import type { Point } from '../../svg';
import { around, Clutter } from './clutter';
import { boundsOf, distance, placeGap, quantile, wantedLength } from './measures';

/** The places' points in board units, and how many of those make one unit of the positions given. */
export interface Sites {
  points: Point[];
  scale: number;
}

/** Scales the positions until most roads have room, and lays out the places that have none. */
export async function sitesOf(board: Board, ends: number[][], given: (Point | undefined)[]): Promise<Sites> {
  const { points, scale } = given.every(Boolean)
    ? scaled(board, ends, given as Point[])
    : (await import('./layout')).layOut(board, ends, given);
  return { points: spread(points), scale };
}

function scaled({ roads }: Board, ends: number[][], given: Point[]): Sites {
  const wishes = roads.map((road, i) => wantedLength(road) / distance(given[ends[i][0]], given[ends[i][1]]));
  const { width, height } = boundsOf(given);
  const extent = Math.max(width, height);
  // However few its spaces, a board is large enough for its names; and two places a hair apart do not blow it up.
  const least = Math.max(380, 75 * Math.sqrt(given.length)) / extent;
  const most = roads.reduce((sum, road) => sum + wantedLength(road), 0) / extent;
  const scale = extent ? Math.max(least, Math.min(most, quantile(wishes.filter(isFinite), 0.75) ?? 0)) : 100;
  return { points: given.map(({ x, y }) => ({ x: x * scale, y: y * scale })), scale };
}

/** Moves a place that would cover an earlier one outward along a spiral, to the first free spot. */
function spread(points: Point[]): Point[] {
  const taken = new Clutter();
  // Each neighbourhood goes on where its last spiral ended, so that a heap of places costs no more than a few.
  const turns = new Map<string, number>();
  return points.map(({ x, y }) => {
    const key = `${Math.round(x / 200)} ${Math.round(y / 200)}`;
    const footprint = (point: Point) => around(point, placeGap * 0.42);
    let point = { x, y };
    let turn = Math.max(0, (turns.get(key) ?? 0) - 12);
    while (taken.cost(footprint(point))) {
      const reach = 10 * Math.sqrt(++turn) + turn / 4;
      point = { x: x + reach * Math.cos(turn * 2.4), y: y + reach * Math.sin(turn * 2.4) };
      turns.set(key, turn);
    }
    taken.add(footprint(point));
    return point;
  });
}
