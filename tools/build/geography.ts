// Cuts Natural Earth's countries (public domain, from `world-atlas`) down to what a board needs:
// central Europe, small enough to come with every page, and the whole world, which loads on demand.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { geoArea, geoEquirectangular, geoPath, type GeoContext } from 'd3-geo';
import { feature, neighbors } from 'topojson-client';
import { encodeLine, europe, type Line, type Region } from '../../libs/art/src/haulage/map/outlines';

type Topology = Parameters<typeof feature>[0];
type Countries = Extract<Parameters<typeof neighbors>[0][number], { type: 'GeometryCollection' }>;

const file = createRequire(import.meta.url).resolve('world-atlas/countries-50m.json');
const source = JSON.parse(readFileSync(file, 'utf8')) as Topology;
const countries = source.objects.countries as Countries;

/** Drops points that lie closer than `gap` degrees. Done on the shared arcs, so that neighbours still meet. */
function thinned(gap: number): Topology {
  const [across, up] = source.transform!.scale;
  const arcs = source.arcs.map(([first, ...steps]) => {
    const kept = [first];
    let [x, y] = [0, 0];
    steps.forEach(([dx, dy], i) => {
      [x, y] = [x + dx, y + dy];
      if (Math.hypot(x * across * 0.7, y * up) < gap && i < steps.length - 1) return;
      kept.push([x, y]);
      [x, y] = [0, 0];
    });
    return kept;
  });
  return { ...source, arcs };
}

/** A tint for each country that none of its neighbours has. */
function tints(): number[] {
  const next = neighbors(countries.geometries);
  const chosen: number[] = [];
  for (const country of [...next.keys()].sort((a, b) => next[b].length - next[a].length)) {
    chosen[country] =
      [0, 1, 2, 3, 4]
        .map((n) => (n + country) % 5)
        .find((tint) => next[country].every((other) => chosen[other] !== tint)) ?? 0;
  }
  return chosen;
}

function write(name: string, { west, east, south, north }: Region, gap: number) {
  const topology = thinned(gap);
  const degrees = geoEquirectangular()
    .scale(180 / Math.PI)
    .translate([0, 0])
    .precision(0);
  degrees.clipExtent([
    [west, -north],
    [east, -south],
  ]);
  const linesOf = (shape: Parameters<ReturnType<typeof geoPath>>[0]) => {
    const lines: Line[] = [];
    const pen = {
      moveTo: (x: number, y: number) => lines.push([[x, -y]]),
      lineTo: (x: number, y: number) => lines.at(-1)!.push([x, -y]),
      closePath() {},
    };
    geoPath(degrees, pen as unknown as GeoContext)(shape);
    return lines;
  };
  const isSpeck = (ring: Line) => ring.every(([x, y]) => Math.hypot(x - ring[0][0], y - ring[0][1]) < 2.2 * gap);
  const shapes = feature(topology, countries).features.map(({ geometry }) => {
    const polygons =
      geometry.type === 'MultiPolygon'
        ? geometry.coordinates
        : geometry.type === 'Polygon'
          ? [geometry.coordinates]
          : [];
    // An islet thinned to a sliver can turn inside out, and would then cover the globe.
    const sound = polygons.filter((coordinates) => geoArea({ type: 'Polygon', coordinates }) < Math.PI);
    return { type: 'MultiPolygon' as const, coordinates: sound };
  });
  const tint = tints();
  const land = [0, 1, 2, 3, 4].map((wanted) =>
    shapes.flatMap((shape, i) => (tint[i] === wanted ? linesOf(shape) : [])).filter((ring) => !isSpeck(ring)),
  );
  const layers = land.map((lines) => lines.map(encodeLine).join(' '));
  writeFileSync(`libs/art/generated/${name}.ts`, `export const layers: string[] = ${JSON.stringify(layers)};\n`);
}

mkdirSync('libs/art/generated', { recursive: true });
write('europe', europe, 0.12);
write('world', { west: -180, east: 180, south: -85, north: 85 }, 0.06);
