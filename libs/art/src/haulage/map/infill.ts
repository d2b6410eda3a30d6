import type { Board } from '@roadbook/ruleset';
import type { Point } from '../../svg';
import { around, Clutter } from './clutter';
import { boundsOf, distance, isVast, wantedLength } from './measures';
import { along } from './roads';

/**
 * Finds room on a finished map for a few places with no position, as when a variant adds a city. Each goes where its
 * roads have about the right length and cross the least.
 */
export function fillIn({ roads }: Board, ends: number[][], given: (Point | undefined)[]): Point[] {
  const points = [...given];
  const hurried = isVast(points.length + roads.length);
  const clutter = new Clutter();
  const probes = (a: Point, b: Point) =>
    hurried ? [] : along([a, b], Math.min(30, Math.ceil(distance(a, b) / 12)), 24, 24);
  const pave = (a: Point, b: Point) => probes(a, b).forEach((probe) => clutter.add(around(probe, 6), 1));
  const ways = points.map((): { to: number; length: number }[] => []);
  ends.forEach(([a, b], road) => {
    ways[a].push({ to: b, length: wantedLength(roads[road]) });
    ways[b].push({ to: a, length: wantedLength(roads[road]) });
    if (points[a] && points[b]) pave(points[a], points[b]);
  });
  const known = given.filter((point) => point !== undefined);
  for (const point of known) clutter.add(around(point, 24), 4);

  const reached = new Set([...points.keys()].filter((place) => points[place]));
  const grow = (from: Set<number>) => {
    for (const place of from) {
      for (const { to } of ways[place]) if (!points[to]) settle(to, points[place]!, from);
    }
  };

  function settle(place: number, near: Point, group: Set<number>) {
    const ties = ways[place].filter(({ to }) => points[to]).slice(0, 8);
    const length = ties[0]?.length ?? 60;
    const cost = (spot: Point) =>
      ties.reduce(
        (sum, tie) => {
          const end = points[tie.to]!;
          const crossed = probes(spot, end).reduce((total, probe) => total + clutter.cost(around(probe, 2)), 0);
          return sum + crossed / 2 + ((distance(spot, end) - tie.length) / 25) ** 2;
        },
        4 * clutter.cost(around(spot, 18)),
      );
    const spots = Array.from({ length: hurried ? 8 : 240 }, (_, i) => {
      const reach = length * (0.4 + ((i * 0.618) % 1));
      const centre = points[ties[i % ties.length]?.to] ?? near;
      const spot = { x: centre.x + reach * Math.cos(i), y: centre.y + reach * Math.sin(i) };
      return { spot, cost: cost(spot) };
    });
    const { spot } = spots.reduce((best, next) => (next.cost < best.cost ? next : best));
    points[place] = spot;
    clutter.add(around(spot, 24), 4);
    for (const { to } of ties) pave(spot, points[to]!);
    group.add(place);
  }

  grow(reached);
  // What no road joins to the map lines up below it.
  const { x, y, width, height } = boundsOf(known);
  let strays = 0;
  for (const place of points.keys()) {
    if (points[place]) continue;
    const island = new Set<number>();
    const offset = 130 * strays++;
    settle(
      place,
      { x: x + (offset % (width + 1)), y: y + height + 60 * Math.ceil((offset + 1) / (width + 1)) },
      island,
    );
    grow(island);
  }
  return points as Point[];
}
