import { at, drawEmblem, el, livery, picture, rounded, type SvgNode } from '@roadbook/art';
import type { Moment, Standings } from './plot';

const size = { width: 420, height: 210 };
const plot = { left: 40, right: 392, top: 24, bottom: 178 };

/** Whole round numbers that span a range in about `count` steps. */
function ticks(low: number, high: number, count: number): number[] {
  const rough = Math.max(1, (high - low) / count);
  const step = [1, 2, 5, 10].map((n) => n * 10 ** Math.floor(Math.log10(rough))).find((n) => n >= rough)!;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(2, Math.ceil(high / step) - first + 1) }, (_, i) => (first + i) * step);
}

export interface Lettering {
  title: string;
  round: string;
  number(value: number): string;
}

/** A line for each player, which ends in their shape, with the turning points numbered. */
export function drawChart(standings: Standings, moments: Moment[], lettering: Lettering): SvgNode {
  const rounds = Math.max(1, standings.length - 1);
  const least = standings.reduce((low, now) => Math.min(low, ...now), 0);
  const most = standings.reduce((high, now) => Math.max(high, ...now), 0);
  const levels = ticks(least, most, 5);
  const x = (round: number) => plot.left + ((plot.right - plot.left) * round) / rounds;
  const y = (value: number) =>
    plot.bottom - ((plot.bottom - plot.top) * (value - levels[0])) / (levels.at(-1)! - levels[0]);
  const label = (text: string, x: number, y: number, anchor = 'middle') =>
    el('text', { x, y, 'text-anchor': anchor }, text);
  const final = standings.at(-1)!;
  const lowestFirst = final.map((_, i) => i).sort((a, b) => final[a] - final[b]);

  // Shapes and numbers that would hide one another step aside.
  const taken: { x: number; y: number }[] = [];
  const clear = (x: number, y: number, dx: number, dy: number): { x: number; y: number } =>
    taken.some((other) => Math.hypot(other.x - x, other.y - y) < 14)
      ? clear(x + dx, y + dy, dx, dy)
      : taken[taken.push({ x, y }) - 1];

  return picture(
    size,
    lettering.title,
    el(
      'g',
      { fill: 'var(--muted)', 'font-size': 12 },
      levels.map((level) => [
        el('path', { d: `M${plot.left} ${rounded(y(level))}H${plot.right}`, stroke: 'var(--line)' }),
        label(lettering.number(level), plot.left - 6, y(level) + 4, 'end'),
      ]),
      ticks(0, rounds, 9).map(
        (round) => round > 0 && round <= rounds && label(String(round), x(round), plot.bottom + 15),
      ),
      label(lettering.round, (plot.left + plot.right) / 2, plot.bottom + 29),
      label(lettering.title, plot.left, 11, 'start'),
    ),
    lowestFirst.map((i) =>
      el('polyline', {
        points: standings.map((now, round) => `${rounded(x(round))},${rounded(y(now[i]))}`).join(' '),
        fill: 'none',
        stroke: livery(i + 1).colour,
        'stroke-width': 2.5,
        'stroke-linejoin': 'round',
        'stroke-linecap': 'round',
      }),
    ),
    lowestFirst.toReversed().map((i) => at(clear(plot.right + 17, y(final[i]), 0, 2), drawEmblem(i + 1))),
    moments.map(({ player, round }, i) =>
      at(
        clear(x(round), y(standings[round][player - 1]), 0, 2),
        el('circle', { r: 7.5, fill: 'var(--card)', stroke: livery(player).colour, 'stroke-width': 2 }),
        el(
          'text',
          { y: 3.5, 'font-size': 10, 'font-weight': 'bold', 'text-anchor': 'middle', fill: 'var(--ink)' },
          `${i + 1}`,
        ),
      ),
    ),
  );
}
