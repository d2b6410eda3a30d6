import { el, type Child, type Point } from '../../svg';
import type { Chart } from './chart';
import { around, contains, type Clutter } from './clutter';
import type { Geography } from './geography';
import { distance, noise } from './measures';
import { along } from './roads';
import { inks, smooth, stamped, stroke, traced } from './strokes';

/** Washes over the paper, one for each group of countries. */
const tints = ['', '#7fae5a', '#e58f6a', '#e8bf3c', '#9a86c4'];

/** What lies under the roads: sea and land where the board has them, and otherwise plain paper. */
export function drawBackdrop({ field, geography, clutter }: Chart, ornaments: Clutter): Child {
  if (!geography) return el('rect', { ...field, fill: inks.land });
  const lands = geography.lands.map((rings) => rings.map((ring) => `${traced(ring)}Z`).join(''));
  const coast = lands.join('');
  const borders = geography.borders.map(traced).join('');
  const isFree = (peak: Point) => {
    const free =
      contains(field, around(peak, 12)) && !clutter.cost(around(peak, 6)) && !ornaments.cost(around(peak, 6));
    if (free) ornaments.add(around(peak, 1));
    return free;
  };
  return [
    el('rect', { ...field, fill: inks.sea }),
    // The land covers the inner half of these, which leaves shallows along the coast.
    stroke(coast, inks.shore, 18, { opacity: 0.1 }),
    stroke(coast, inks.shore, 8, { opacity: 0.16 }),
    stroke(coast, inks.shore, 1.8),
    coast && el('path', { d: coast, fill: inks.land, stroke: inks.land, 'stroke-width': 0.4 }),
    lands.map((d, i) => i > 0 && d && el('path', { d, fill: tints[i], opacity: 0.13 })),
    stroke(borders, inks.border, 4.5, { opacity: 0.14 }),
    stroke(borders, inks.border, 0.7, { opacity: 0.75, 'stroke-dasharray': '4 2.2 0.2 2.2' }),
    stroke(geography.rivers.map((river) => smooth(meandering(river))).join(''), inks.shore, 1.1, { opacity: 0.8 }),
    drawPeaks(peaksOf(geography).filter(isFree)),
  ];
}

/** Points every `step` along a line, each strayed by up to `stray`. */
function strewn(line: Point[], step: number, stray: number): Point[] {
  const length = line.reduce((sum, point, i) => sum + (i && distance(point, line[i - 1])), 0);
  return along(line, Math.ceil(length / step) + 1).map(({ x, y }, i) => ({
    x: x + stray * noise(`x${i * line.length}`),
    y: y + stray * noise(`${i + line.length}y`),
  }));
}

const meandering = (river: Point[]) => [...strewn(river, 7, 2).slice(0, -1), river.at(-1)!];

const peaksOf = ({ ranges, isLand }: Geography) =>
  ranges
    .flatMap((range) => strewn(range, 6, 9))
    .filter(isLand)
    .sort((a, b) => a.y - b.y);

/** From the back to the front, each with its shaded side. */
const drawPeaks = (peaks: Point[]) =>
  peaks.map((peak) => [
    el('path', { d: stamped([peak], 'm-8 5l8-12 8 12'), fill: inks.land, stroke: inks.relief, 'stroke-width': 0.8 }),
    el('path', { d: stamped([peak], 'm0-7l8 12h-6l-2.5-4 1.5-3z'), fill: inks.relief, opacity: 0.5 }),
  ]);
