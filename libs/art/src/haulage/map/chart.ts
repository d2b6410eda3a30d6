import { spacesOf, type Board, type Location, type Spaces } from '@roadbook/ruleset';
import type { Box, Point, Size } from '../../svg';
import type { Look } from '../look';
import { around, Clutter, contains } from './clutter';
import { geographyOf, type Geography } from './geography';
import { placeLabels, type Label } from './labels';
import { boundsOf, radiusOf } from './measures';
import { projectionOf } from './projection';
import { layRoads, type Course } from './roads';
import { sitesOf } from './sites';
import { smooth } from './strokes';

/** Where everything on a board lies. The sheet reaches from 0, 0 to `width`, `height`. */
export interface Chart extends Size {
  board: Board;
  look?: Look;
  spaces: Spaces;
  /** For each space, as `spaces` numbers them. */
  points: Point[];
  pointOf(id: string): Point;
  /** Path data for each road. */
  roads: string[];
  /** The position, in the board's own terms, that puts a place at this point. */
  locationAt(point: Point): Location;
  courses: Course[];
  labels: Label[];
  /** What is drawn where, for ornaments to keep clear of. */
  clutter: Clutter;
  /** The map inside the sheet's frame. */
  field: Box;
  framing: Framing;
  geography?: Geography;
}

/** The part of a board's plane that a sheet shows, and how large. */
export interface Framing {
  onEarth: boolean;
  scale: number;
  origin: Point;
  field: Box;
}

const frame = 16;
const margin = 66;

export interface Lettering {
  look?: Look;
  /** Where a sheet of this size will be cut, which names keep clear of. */
  seams?(sheet: Size): Box[];
}

/**
 * The same board always gives the same chart. A layout, and coasts beyond central Europe, load when first needed.
 * An editor gives a `framing` with the places' sites in it, so that the map stands still while it changes.
 */
export async function chartOf(
  board: Board,
  { look, seams }: Lettering = {},
  framing?: Framing & { sites: Point[] },
): Promise<Chart> {
  const spaces = spacesOf(board);
  const ends = spaces.chains.map((chain) => [chain[0], chain.at(-1)!]);
  const projection = projectionOf(board.places);
  const given = board.places.map(({ at }) => projection.project(at));
  const laid = framing ? { points: [], scale: framing.scale } : await sitesOf(board, ends, given);
  const { scale } = laid;

  // Roads bend to avoid the sea, so the sheet comes first. If they then swing off it, they get a larger one.
  for (let extent = laid.points, again = !framing; ; again = false) {
    const { origin, field } = framing ?? sheetAround(extent);
    const sites = framing?.sites ?? laid.points.map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }));
    const geography = projection.onEarth ? await geographyOf(field, origin, scale) : undefined;
    const clutter = new Clutter();
    sites.forEach((site, place) => clutter.add(around(site, radiusOf(board.places[place]) - 1)));
    const courses = layRoads(board, ends, sites, clutter, geography);
    const drawn = courses.flatMap(({ line }) => line);
    if (again && drawn.some((point) => !contains(field, around(point, frame)))) {
      extent = [...extent, ...drawn.map(({ x, y }) => ({ x: x + origin.x, y: y + origin.y }))];
      continue;
    }
    const points = [...sites, ...courses.flatMap((course) => course.spaces.map(({ x, y }) => ({ x, y })))];
    const sheet = { width: field.width + 2 * frame, height: field.height + 2 * frame };
    for (const seam of seams?.(sheet) ?? []) clutter.add(seam, 500);
    return {
      ...sheet,
      board,
      look,
      spaces,
      points,
      pointOf: (id) => points[spaces.indexOf.get(id)!],
      roads: courses.map(({ line }) => smooth(line)),
      locationAt: ({ x, y }) => projection.invert({ x: (x + origin.x) / scale, y: (y + origin.y) / scale }),
      courses,
      labels: placeLabels(
        board,
        sites,
        courses,
        clutter,
        field,
        (name) => (look?.name(name) ?? name) + (look?.note?.(name) ?? ''),
      ),
      clutter,
      field,
      framing: { onEarth: projection.onEarth, scale, origin, field },
      geography,
    };
  }
}

/** A margin all round, and more where the sheet would be a mere strip. */
function sheetAround(extent: Point[]) {
  const { x, y, width, height } = boundsOf(extent);
  const [across, down] = [Math.max(margin, (height * 0.7 - width) / 2), Math.max(margin, (width * 0.4 - height) / 2)];
  return {
    origin: { x: x - across - frame, y: y - down - frame },
    field: { x: frame, y: frame, width: Math.ceil(width + 2 * across), height: Math.ceil(height + 2 * down) },
  };
}
