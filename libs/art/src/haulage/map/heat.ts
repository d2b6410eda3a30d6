import { palette } from '../../palette';
import { el, type SvgNode } from '../../svg';
import type { Chart } from './chart';
import { cityRadius, spaceRadius } from './measures';

const heats = ['#fff3b8', '#fdd262', '#f79a36', '#e05a23', '#b3202a', '#6e0f33'];

/** How much each space was used, by colour and by size. A space that was never used keeps its look. */
export function drawHeat({ points, spaces }: Chart, amounts: ArrayLike<number>): SvgNode {
  const most = points.reduce((top, _, space) => Math.max(top, amounts[space] ?? 0), 0);
  return el(
    'g',
    { stroke: palette.ink, 'stroke-width': 0.7 },
    points.map(({ x, y }, space) => {
      const share = amounts[space] / most;
      const r = (spaces.list[space].kind === 'city' ? cityRadius : spaceRadius - 1) + 5 * share;
      return share > 0 && el('circle', { cx: x, cy: y, r, fill: heats[Math.ceil(share * heats.length) - 1] });
    }),
  );
}
