import { palette, themed } from '../../palette';
import { el, through, type SvgNode } from '../../svg';
import type { Chart } from './chart';
import { cityRadius } from './measures';
import { disc, stamped, stroke } from './strokes';

/** A highlighter's trace along these spaces, with a ring round each end. */
export function drawRoute(
  chart: Chart,
  ids: readonly string[],
  colour = themed('route', '#1a66c2', '#6db3ff'),
): SvgNode {
  const points = ids.map(chart.pointOf);
  const rings = stamped([...points.slice(0, 1), ...points.slice(1).slice(-1)], disc(cityRadius + 4));
  return el(
    'g',
    { 'stroke-linecap': 'round', 'stroke-linejoin': 'round', 'pointer-events': 'none' },
    points.length > 1 && stroke(through(points), colour, 17, { opacity: 0.38 }),
    stroke(rings, palette.white, 6),
    stroke(rings, colour, 3.5),
  );
}
