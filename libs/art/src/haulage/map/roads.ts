import type { Board } from '@roadbook/ruleset';
import type { Point } from '../../svg';
import { around, type Clutter } from './clutter';
import type { Geography } from './geography';
import { clamp, distance, isVast, radiusOf, spaceRadius, noise } from './measures';

/** The line that a road takes. */
export interface Course {
  line: Point[];
  /** Its spaces, and the points halfway between them and its ends. */
  spaces: Point[];
  gaps: (Point & { angle: number })[];
  /** Mostly over water, and so drawn as a ferry. */
  atSea: boolean;
}

/** The closest that two spaces of a road may lie. */
const tightest = 19;

const lengthOf = (line: Point[]) => line.reduce((sum, point, i) => sum + (i && distance(point, line[i - 1])), 0);

/** From `a` to `b`, bowed to one side and swaying in `waves` half waves. From a place to itself it is a loop. */
function curve(a: Point, b: Point, bow: number, sway: number, waves: number, count: number): Point[] {
  const chord = distance(a, b);
  const [dx, dy] = chord ? [(b.x - a.x) / chord, (b.y - a.y) / chord] : [1, 0];
  return Array.from({ length: count + 1 }, (_, i) => {
    const t = i / count;
    const aside = bow * Math.sin(Math.PI * t) + sway * Math.sin(Math.PI * t * waves) * (chord && 1);
    // A wide bow also swells at its ends, like a balloon, so that its two legs stay apart.
    const ahead = chord * t - Math.max(0, Math.abs(bow) - chord / 2) * 0.45 * Math.sin(2 * Math.PI * t);
    return { x: a.x + dx * ahead - dy * aside, y: a.y + dy * ahead + dx * aside };
  });
}

/** `count` points at even steps along a line, from `start` after its beginning to `end` before its end. */
export function along(line: Point[], count: number, start = 0, end = 0): Course['gaps'] {
  const step = (lengthOf(line) - start - end) / Math.max(1, count - 1);
  let [i, behind] = [1, 0];
  return Array.from({ length: count }, (_, n) => {
    const wanted = start + n * step;
    while (i < line.length - 1 && behind + distance(line[i - 1], line[i]) < wanted)
      behind += distance(line[i - 1], line[i++]);
    const [a, b] = [line[i - 1], line[i]];
    const t = (wanted - behind) / (distance(a, b) || 1);
    return { x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t, angle: Math.atan2(b.y - a.y, b.x - a.x) };
  });
}

/**
 * Bends each road gently, and further where that keeps it off places, other roads and the sea, or makes room for its
 * spaces. Short roads choose first, having the least freedom. What is laid goes into `clutter`.
 */
export function layRoads(board: Board, ends: number[][], sites: Point[], clutter: Clutter, geography?: Geography) {
  const { places, roads } = board;
  const courses: Course[] = [];
  const parallels = new Map<string, number>();
  const tries = clamp(Math.floor(2000 / roads.length), 1, 13);
  const wet = (points: Point[]) =>
    geography ? points.filter((point) => !geography.isLand(point)).length / points.length : 0;

  for (const index of [...roads.keys()].sort((a, b) => roads[a].spaces.length - roads[b].spaces.length)) {
    const { from, to, spaces } = roads[index];
    const [a, b] = ends[index].map((place) => sites[place]);
    const [start, end] = ends[index].map((place) => radiusOf(places[place]) - spaceRadius + 1);
    const chord = distance(a, b);
    const pair = [from, to].sort().join('~');
    const earlier = parallels.get(pair) ?? 0;
    parallels.set(pair, earlier + 1);

    const needed = Math.max(chord ? 0 : 130, (spaces.length + 1) * (chord ? tightest : 30) + start + end);
    const side = (noise(pair) < 0 ? -1 : 1) * (from < to ? 1 : -1);
    const lane = (n: number) => (n % 2 ? -1 : 1) * Math.ceil(n / 2);
    const gentle = Math.min(chord, 300) * (0.04 + 0.05 * Math.abs(noise(pair)));
    const sway = Math.min(chord, 300) * 0.045 * noise(`${pair}~`);
    const samples = clamp(Math.round(Math.max(chord, needed) / 9), 3, tries > 1 ? 80 : 3);
    const atSea = wet(along([a, b], Math.min(samples, 20), 8, 8)) > 0.45;

    const waves = chord > 170 ? 3 : 2;
    const corners = isVast(roads.length) && needed < 100 ? 2 : 7 * waves;

    let best = { cost: Infinity, line: [a, b] };
    for (let attempt = 0; attempt < tries && best.cost > attempt; attempt++) {
      let bow = side * (gentle + lane(earlier % 40) * 32 + lane(attempt) * Math.max(9, chord * 0.06));
      let line = curve(a, b, bow, sway, waves, corners);
      for (let length; (length = lengthOf(line)) < needed; line = curve(a, b, bow, sway, waves, corners)) {
        bow += (bow < 0 ? -1 : 1) * (2 + (needed - length) / 3);
      }
      const probes = along(line, samples, start + 19, end + 19);
      const crowding = probes.reduce((sum, probe) => sum + Math.min(30, clutter.cost(around(probe, 5))) / 2, 0);
      const cost = attempt + crowding + 40 * Math.abs(+atSea - wet(probes));
      if (cost < best.cost) best = { cost, line };
    }

    const marks = along(best.line, 2 * spaces.length + 3, start, end).slice(1, -1);
    const course = {
      line: best.line,
      atSea,
      spaces: marks.filter((_, i) => i % 2),
      gaps: marks.filter((_, i) => !(i % 2)),
    };
    course.spaces.forEach((space, i) => clutter.add(around(space, spaceRadius + (spaces[i] === '!' ? 2 : -1)), 12));
    for (const point of along(best.line, samples)) clutter.add(around(point, 4), 3);
    courses[index] = course;
  }
  return courses;
}
