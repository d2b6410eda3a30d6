import type { Board } from '@roadbook/ruleset';
import type { Box, Point } from '../../svg';
import { textWidth, type Type } from '../../text';
import { contains, type Clutter } from './clutter';
import { clamp, isVast, radiusOf, spaceRadius } from './measures';
import type { Course } from './roads';

export interface Label extends Type {
  text: string;
  /** The place that it names, or else the road. */
  place?: number;
  road?: number;
  box: Box;
  /** What it names, if that is so far off that a line must point to it. */
  leader?: Point;
}

const widest = 190;
// The sides first, then the corners, then what lies between.
const directions = [0, 8, 12, 4, 14, 2, 10, 6, 15, 1, 9, 7, 13, 3, 11, 5].map((n) => (n * Math.PI) / 8);

/**
 * Gives each name the cheapest spot near its place or road: cities first, then junctions, then roads. A name never
 * covers another or a place. It moves off or shrinks instead, and where even that fails it is left out.
 */
export function placeLabels(
  { places, roads }: Board,
  sites: Point[],
  courses: Course[],
  clutter: Clutter,
  sheet: Box,
  labelOf: (name: string) => string,
) {
  const labels: Label[] = [];
  const [gaps, shares, angles] = isVast(places.length + roads.length)
    ? [[2], [1], directions.slice(0, 4)]
    : [[2, 7, 15, 28, 46, 70], [1, 0.85, 0.7], directions];

  function put(name: Omit<Label, 'box'>, anchors: Point[], radius: number) {
    const natural = textWidth(name.text, name);
    const fitted = name.size * Math.min(1, widest / natural);
    let best: { cost: number; label?: Label } = { cost: Infinity };
    for (const gap of gaps) {
      for (const share of shares) {
        const size = fitted * share;
        const effort = gap * 1.5 + 70 * (1 - share);
        if (best.cost <= effort) continue;
        const width = (natural * size) / name.size + (name.road === undefined ? 0 : 6);
        const height = size * 1.15;
        for (const anchor of anchors) {
          angles.forEach((angle, rank) => {
            const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
            // Places are square to the clutter, so a name at a corner stands a little farther out.
            const reach = radius / Math.max(Math.abs(dx), Math.abs(dy)) ** 0.4 + gap;
            const x = anchor.x + dx * reach + ((clamp(dx * 1.5, -1, 1) - 1) * width) / 2;
            const y = anchor.y + dy * reach + ((clamp(dy * 1.5, -1, 1) - 1) * height) / 2;
            const box = { x, y, width, height };
            if (best.cost <= effort + rank * 0.05 || !contains(sheet, box)) return;
            const cost = effort + rank * 0.05 + clutter.cost(box);
            if (cost < best.cost) best = { cost, label: { ...name, size, box, leader: gap > 10 ? anchor : undefined } };
          });
        }
      }
    }
    if (!best.label) return;
    const { x, y, width, height } = best.label.box;
    clutter.add({ x: x - 3, y, width: width + 6, height });
    labels.push(best.label);
  }

  for (const bold of [true, false]) {
    places.forEach((site, place) => {
      if ((site.kind === 'city') !== bold) return;
      put({ text: labelOf(site.name), place, size: bold ? 13.5 : 10.5, bold }, [sites[place]], radiusOf(site));
    });
  }
  roads.forEach(({ name }, road) => {
    const { gaps } = courses[road];
    const middle = gaps.length >> 1;
    if (name)
      put(
        { text: labelOf(name), road, size: 8.5, bold: true },
        gaps.slice(Math.max(0, middle - 1), middle + 2),
        spaceRadius,
      );
  });
  return labels;
}
