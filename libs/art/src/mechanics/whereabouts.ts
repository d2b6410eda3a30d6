import type { Contract } from '@roadbook/ruleset';
import { line } from '../card';
import type { Chart } from '../haulage/map/chart';
import { boundsOf } from '../haulage/map/measures';
import { disc, stamped } from '../haulage/map/strokes';
import { palette } from '../palette';
import { el, through, type Box, type Point, type SvgNode } from '../svg';

/** More roads than this are a blot at such a size. */
const mostRoads = 400;

/** Gives a small map for each contract, with its two cities marked as they are beside their names. */
export function whereabouts({ spaces, points, board, pointOf }: Chart, box: Box): (contract: Contract) => SvgNode {
  const bounds = boundsOf(points.slice(0, board.places.length));
  const scale = Math.min((box.width - 8) / (bounds.width || 1), (box.height - 10) / (bounds.height || 1));
  const small = ({ x, y }: Point) => ({
    x: box.x + box.width / 2 + (x - bounds.x - bounds.width / 2) * scale,
    y: box.y + box.height / 2 + (y - bounds.y - bounds.height / 2) * scale,
  });
  const ends = spaces.chains.length > mostRoads ? [] : spaces.chains.map((chain) => [chain[0], chain.at(-1)!]);
  const roads = ends.map((pair) => through(pair.map((space) => small(points[space])))).join('');
  const sheet = [el('rect', { ...box, rx: 3, fill: '#f7eed6' }), roads && line(roads, '#c9a878', 0.6)];
  return (contract) => {
    const [from, to] = [contract.from, contract.to].map((city) => small(pointOf(city)));
    return el(
      'g',
      {},
      sheet,
      line(through([from, to]), palette.ink, 1, '2 1.6'),
      el('path', { d: stamped([from], disc(2.2)), fill: palette.white, stroke: palette.ink, 'stroke-width': 1.1 }),
      el('path', { d: stamped([to], 'm-3.4-3h6.8l-3.4 6z'), fill: palette.red }),
    );
  };
}
