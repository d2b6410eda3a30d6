/*
 * Finds points for places that have no position. Springs between places, each as long as the way between them by
 * road, pull the board into the shape that its distances describe. A small board has a spring for every pair. A large
 * one has springs only to a few far-flung landmarks, and fewer rounds, so that the work is bounded at any size.
 */
import type { Board } from '@roadbook/ruleset';
import { forceLink, forceSimulation, type SimulationNodeDatum } from 'd3-force';
import type { Point } from '../../svg';
import { boundsOf, clamp, distance, isVast, quantile, wantedLength, noise, type Sites } from './measures';

type Node = SimulationNodeDatum & Point;
type Ways = { to: number; length: number }[][];

interface Spring {
  source: Node | number;
  target: Node | number;
  length: number;
  strength: number;
}

const islandGap = 120;

export function layOut({ places, roads }: Board, ends: number[][], given: (Point | undefined)[]): Sites {
  const ways: Ways = places.map(() => []);
  const springs: Spring[] = [];
  ends.forEach(([source, target], road) => {
    const length = wantedLength(roads[road]) * 1.15 + 14;
    if (source === target) return;
    ways[source].push({ to: target, length });
    ways[target].push({ to: source, length });
  });
  ways.forEach((out, source) => {
    for (const { to, length } of out)
      springs.push({ source, target: to, length, strength: 0.5 / Math.max(out.length, ways[to].length) });
  });
  joinIslands(ways);

  const landmarks = landmarksOf(ways, clamp(Math.floor(20_000 / places.length), 4, places.length));
  for (const { place, lengths } of isVast(places.length) ? [] : landmarks) {
    const weights = lengths.map((length) => (length ? length ** -1.5 : 0));
    const total = weights.reduce((sum, weight) => sum + weight);
    lengths.forEach((length, target) => {
      if (length) springs.push({ source: place, target, length, strength: weights[target] / total });
    });
  }

  const nodes: Node[] = sketch(
    landmarks,
    places.map(({ name }) => name),
  );
  settle(nodes, springs);
  const pinned = given.flatMap((point, place) => (point ? [{ node: nodes[place], point }] : []));
  if (!pinned.length) return { points: levelled(nodes), scale: 1 };

  const scale = align(nodes, pinned);
  for (const { node, point } of pinned) [node.fx, node.fy] = [point.x * scale, point.y * scale];
  settle(nodes, springs);
  return { points: nodes.map(({ x, y }) => ({ x, y })), scale };
}

/** Ties the parts that no road joins into a square mesh, so that they lie side by side. */
function joinIslands(ways: Ways) {
  const seen = new Set<number>();
  const islands: number[] = [];
  for (const first of ways.keys()) {
    if (seen.has(first)) continue;
    const island = new Set([first]);
    for (const place of island) for (const { to } of ways[place]) island.add(to);
    for (const place of island) seen.add(place);
    islands.push([...island].at(-1)!);
  }
  const columns = Math.ceil(Math.sqrt(islands.length));
  islands.forEach((place, i) => {
    for (const to of [i % columns ? islands[i - 1] : undefined, islands[i - columns]]) {
      if (to === undefined) continue;
      ways[place].push({ to, length: islandGap });
      ways[to].push({ to: place, length: islandGap });
    }
  });
}

/** The way to every place. Each is revisited a few times at most: a drawing needs no exact answer. */
function lengthsFrom(ways: Ways, start: number): number[] {
  const lengths = ways.map(() => Infinity);
  const visits = ways.map(() => 0);
  const waiting = new Set([start]);
  lengths[start] = 0;
  for (const place of waiting) {
    waiting.delete(place);
    for (const { to, length } of ways[place]) {
      if (lengths[place] + length >= lengths[to]) continue;
      lengths[to] = lengths[place] + length;
      if (visits[to]++ < 8) waiting.add(to);
    }
  }
  return lengths;
}

interface Landmark {
  place: number;
  lengths: number[];
}

/** Each is the place farthest from those before it. */
function landmarksOf(ways: Ways, count: number): Landmark[] {
  const landmarks: Landmark[] = [];
  let nearest = lengthsFrom(ways, 0);
  while (landmarks.length < count) {
    const place = nearest.reduce((best, length, i) => (length > nearest[best] ? i : best), 0);
    const lengths = lengthsFrom(ways, place);
    nearest = landmarks.length ? nearest.map((length, i) => Math.min(length, lengths[i])) : lengths;
    landmarks.push({ place, lengths });
  }
  return landmarks;
}

/** A first guess with few folds: x runs between the two farthest landmarks, y between the pair that x explains least. */
function sketch(landmarks: Landmark[], names: string[]): Node[] {
  const axis = (a: Landmark, b: Landmark) => a.lengths.map((length, i) => (length - b.lengths[i]) / 2);
  const xs = axis(landmarks[0], landmarks[1]);
  const unexplained = ([a, b]: Landmark[]) => a.lengths[b.place] - Math.abs(xs[a.place] - xs[b.place]);
  const few = landmarks.slice(0, 12);
  const [top, bottom] = few
    .flatMap((a) => few.map((b) => [a, b]))
    .reduce((best, pair) => (unexplained(pair) > unexplained(best) ? pair : best));
  const ys = axis(top, bottom);
  // Nodes that have all of d3's fields from the start are several times quicker.
  return names.map((name, i) => ({
    index: i,
    x: xs[i] + 20 * noise(name),
    y: ys[i] + 20 * noise(`${name}~`),
    vx: 0.1,
    vy: 0.1,
    fx: null,
    fy: null,
  }));
}

function settle(nodes: Node[], springs: Spring[]) {
  const rounds = clamp(Math.floor(4e5 / (springs.length + nodes.length)), 1, 100);
  const pull = forceLink<Node, Spring>(springs)
    .distance(({ length }) => length)
    .strength(({ strength }) => strength);
  forceSimulation(nodes)
    .stop()
    .alphaDecay(2 / (rounds + 2))
    .velocityDecay(0.3)
    .force('pull', pull)
    .tick(rounds);
}

const turned = ({ x, y }: Point, angle: number) => ({
  x: x * Math.cos(angle) - y * Math.sin(angle),
  y: x * Math.sin(angle) + y * Math.cos(angle),
});

/** Turned so that it fills a landscape sheet best. */
function levelled(nodes: Point[]): Point[] {
  const sheet = (points: Point[]) => {
    const { width, height } = boundsOf(points);
    return Math.max(width, height * 1.5) + height;
  };
  const sample = nodes.filter((_, i) => i % Math.ceil(nodes.length / 500) === 0);
  const sheets = Array.from({ length: 24 }, (_, i) => sheet(sample.map((node) => turned(node, (i * Math.PI) / 24))));
  const angle = (sheets.indexOf(Math.min(...sheets)) * Math.PI) / 24;
  return nodes.map((node) => turned(node, angle));
}

/** Turns, mirrors and shifts the layout onto the positions that were given, and returns their scale. */
function align(nodes: Node[], pinned: { node: Node; point: Point }[]): number {
  const ratios = pinned.map(({ node, point }, i) => {
    const other = pinned[(i + (pinned.length >> 1)) % pinned.length];
    return distance(node, other.node) / distance(point, other.point);
  });
  const scale =
    quantile(
      ratios.filter((ratio) => ratio && isFinite(ratio)),
      0.5,
    ) ?? 100;
  const centre = (points: Point[]) =>
    points.reduce((sum, { x, y }) => ({ x: sum.x + x / points.length, y: sum.y + y / points.length }), { x: 0, y: 0 });
  const [from, to] = [centre(pinned.map(({ node }) => node)), centre(pinned.map(({ point }) => point))];
  const [plain, mirrored] = [1, -1].map((mirror) => {
    let [dot, cross] = [0, 0];
    for (const { node, point } of pinned) {
      const [x, y, u, v] = [(node.x - from.x) * mirror, node.y - from.y, point.x - to.x, point.y - to.y];
      dot += x * u + y * v;
      cross += x * v - y * u;
    }
    return { mirror, angle: Math.atan2(cross, dot), fit: Math.hypot(dot, cross) };
  });
  const { mirror, angle } = mirrored.fit > plain.fit ? mirrored : plain;
  for (const node of nodes) {
    const { x, y } = turned({ x: (node.x - from.x) * mirror, y: node.y - from.y }, angle);
    [node.x, node.y] = [x + to.x * scale, y + to.y * scale];
  }
  return scale;
}
