import type { Board } from '@roadbook/ruleset';
import type { Point } from '../../svg';
import { around, Clutter } from './clutter';
import { boundsOf, distance, isVast, placeGap, quantile, wantedLength, type Sites } from './measures';
import { along } from './roads';

/** Scales the positions until most roads have room, and lays out the places that have none. */
export async function sitesOf(board: Board, ends: number[][], given: (Point | undefined)[]): Promise<Sites> {
  const { points, scale } = await placed(board, ends, given);
  let growth = 1;
  while (growth < 2 && isCrowded(board, ends, enlarged(points, growth))) growth *= 1.2;
  return { points: spread(enlarged(points, growth)), scale: scale * growth };
}

async function placed(board: Board, ends: number[][], given: (Point | undefined)[]): Promise<Sites> {
  const known = given.filter((point) => point !== undefined);
  if (known.length < given.length * 0.6) return (await import('./layout')).layOut(board, ends, given);
  const scale = scaleOf(board, ends, given, known);
  if (known.length === given.length) return { points: enlarged(known, scale), scale };
  const scaled = given.map((point) => point && enlarged([point], scale)[0]);
  return { points: (await import('./infill')).fillIn(board, ends, scaled), scale };
}

const enlarged = (points: Point[], factor: number) => points.map(({ x, y }) => ({ x: x * factor, y: y * factor }));

function scaleOf({ roads }: Board, ends: number[][], given: (Point | undefined)[], known: Point[]): number {
  const wishes = roads.flatMap((road, i) => {
    const [a, b] = ends[i].map((place) => given[place]);
    return a && b && distance(a, b) ? [wantedLength(road) / distance(a, b)] : [];
  });
  const { width, height } = boundsOf(known);
  const extent = Math.max(width, height);
  // However few its spaces, a board is large enough for its names; and two places a hair apart do not blow it up.
  const least = Math.max(380, 75 * Math.sqrt(given.length)) / extent;
  const most = roads.reduce((sum, road) => sum + wantedLength(road), 0) / extent;
  return extent ? Math.max(least, Math.min(most, quantile(wishes, 0.75) ?? 0)) : 100;
}

/** Whether, with straight roads, more spaces would cover one another than bending the roads can mend. */
function isCrowded({ roads }: Board, ends: number[][], points: Point[]): boolean {
  if (isVast(points.length + roads.length)) return false;
  const spaces = [...points];
  const pairs = new Map(roads.map((road, i) => [[...ends[i]].sort().join(), { ends: ends[i], road }]));
  for (const { ends, road } of pairs.values()) {
    if (ends[0] !== ends[1])
      spaces.push(
        ...along(
          ends.map((end) => points[end]),
          road.spaces.length + 2,
        ).slice(1, -1),
      );
  }
  if (isVast(spaces.length)) return false;
  const taken = new Clutter();
  const covered = spaces.filter((space) => {
    const cost = taken.cost(around(space, 7));
    taken.add(around(space, 7), 1);
    return cost;
  });
  return covered.length > 3 + 0.08 * spaces.length;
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
