import { layers as europeanLayers } from '../../../generated/europe';
import type { Box, Point } from '../../svg';
import { boundsOf, clamp, distance } from './measures';
import { bordersOf, decodeLine, europe, type Line } from './outlines';
import { latitudeAt, mercator } from './projection';
import { ranges, rivers } from './scenery';

/** The real world behind a board, in board units and cut to its sheet. */
export interface Geography {
  /** The countries' outlines, in groups that share a tint. */
  lands: Point[][][];
  borders: Point[][];
  rivers: Point[][];
  ranges: Point[][];
  isLand(point: Point): boolean;
}

/** Closer up than this many units a degree, the outlines are too coarse to be true, and the sheet stays blank. */
const closest = 1500;
const band = 16;
const decoded = new Map<string[], Line[][]>();

/** The borders, and then the countries of each tint. */
function linesIn(layers: string[]): Line[][] {
  if (!decoded.has(layers)) {
    const lands = layers.map((layer) => layer.split(' ').map(decodeLine));
    decoded.set(layers, [bordersOf(lands.flat()), ...lands]);
  }
  return decoded.get(layers)!;
}

export async function geographyOf(sheet: Box, origin: Point, scale: number): Promise<Geography | undefined> {
  if (scale > closest) return undefined;
  const [right, bottom] = [sheet.x + sheet.width, sheet.y + sheet.height];
  const [west, east] = [sheet.x, right].map((x) => (x + origin.x) / scale);
  const [north, south] = [sheet.y, bottom].map((y) => latitudeAt((y + origin.y) / scale));
  const inEurope = west >= europe.west && east <= europe.east && north <= europe.north && south >= europe.south;
  const layers = inEurope ? europeanLayers : (await import('../../../generated/world')).layers;
  const laps = [0, ...(west < -180 ? [-360] : []), ...(east > 180 ? [360] : [])];

  // Pressing what lies outside against the sheet's edge keeps every shape inside it, and the frame hides the seam.
  const cut = (line: number[][], lap: number) => {
    const beyond = [
      ([x]) => x + lap < west,
      ([x]) => x + lap > east,
      ([, y]) => y < south,
      ([, y]) => y > north,
    ] satisfies ((point: number[]) => boolean)[];
    if (beyond.some((side) => line.every(side))) return [];
    const points: Point[] = [];
    for (const [longitude, latitude] of line) {
      const { x, y } = mercator(longitude + lap, latitude);
      const point = { x: clamp(x * scale - origin.x, sheet.x, right), y: clamp(y * scale - origin.y, sheet.y, bottom) };
      const [before, last] = [points.at(-2), points.at(-1)];
      const inLine = (axis: 'x' | 'y') => before?.[axis] === point[axis] && last![axis] === point[axis];
      if (inLine('x') || inLine('y')) points.pop();
      else if (last && distance(last, point) < 1) continue;
      points.push(point);
    }
    const { width, height } = boundsOf(points);
    return width || height ? [points] : [];
  };
  const linesOf = (lines: number[][][]) => lines.flatMap((line) => laps.flatMap((lap) => cut(line, lap)));
  const [borders, ...lands] = linesIn(layers).map(linesOf);
  // Rivers and ranges are sketched for Europe alone, and would look odd as the only ones in the world.
  const sketched = (lines: number[][][]) => (scale > 30 && scale < 160 ? linesOf(lines) : []);
  return { lands, borders, rivers: sketched(rivers), ranges: sketched(ranges), isLand: inside(lands.flat(), sheet) };
}

/** Counts the edges to the left of a point. They are sorted into bands first, so that few need a look. */
function inside(rings: Point[][], sheet: Box) {
  const bandOf = (y: number) => Math.floor((y - sheet.y) / Math.max(band, sheet.height / 400));
  const bands: Point[][][] = [];
  for (const ring of rings) {
    ring.forEach((a, i) => {
      const b = ring.at(i - 1)!;
      for (let n = bandOf(Math.min(a.y, b.y)); n <= bandOf(Math.max(a.y, b.y)); n++) (bands[n] ??= []).push([a, b]);
    });
  }
  return ({ x, y }: Point) =>
    (bands[bandOf(y)] ?? []).reduce(
      (land, [a, b]) => land !== (a.y > y !== b.y > y && a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x) < x),
      false,
    );
}
