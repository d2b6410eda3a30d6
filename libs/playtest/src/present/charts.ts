import { el, type SvgNode } from '@roadbook/art';
import { scaleLinear } from 'd3-scale';
import type { Formatter } from '../analysis/formatter';
import type { Estimate } from '../statistics/estimates';
import type { Distribution } from './tables';

/* Across, everything is in per cent, so a chart fits any width while its letters keep their size. */

const across = (from: number, to: number) => {
  const scale = scaleLinear([from, to], [0, 100]).clamp(true);
  return (value: number) => `${scale(value).toFixed(2)}%`;
};

/** A bar with its interval as a whisker, on a scale from 0 to `most`. Its figures stand beside it. */
export function gauge({ value, low, high, fair }: Estimate & { fair?: number }, most: number, height: number): SvgNode {
  const x = across(0, most || 1);
  const middle = height / 2;
  const tone = fair === undefined ? '' : low > fair ? 'above' : high < fair ? 'below' : '';
  const cap = (at: number) => el('line', { x1: x(at), x2: x(at), y1: middle - height / 6, y2: middle + height / 6 });
  return el(
    'svg',
    { class: 'gauge', width: '100%', height, 'aria-hidden': 'true' },
    el('rect', { class: 'track', y: 2, width: '100%', height: height - 4, rx: 3 }),
    el('rect', { class: `bar ${tone}`, y: 2, width: x(value), height: height - 4, rx: 3 }),
    el('g', { class: 'whisker' }, el('line', { x1: x(low), x2: x(high), y1: middle, y2: middle }), cap(low), cap(high)),
    fair !== undefined && el('line', { class: 'fair', x1: x(fair), x2: x(fair), y1: -2, y2: height + 2 }),
  );
}

const plot = 96;

export function histogram({ title, summary, unit, bins, from, step }: Distribution, formatter: Formatter): SvgNode {
  // Whole numbers stand in the middle of their bars, and a few bars do not swell to fill the chart.
  const start = step === 1 ? from - 0.5 : from;
  const end = start + Math.max(6, bins.length) * step;
  const x = across(start, end);
  const y = scaleLinear([0, Math.max(...bins)], [0, plot]);
  const width = across(0, end - start)(step * 0.86);
  const games = bins.reduce((all, count) => all + count);
  const write = (value: number) => (unit.bare ?? unit.write)(value, 0);
  const bars = bins.map((count, bin) => {
    const [least, height] = [from + bin * step, Math.max(1.5, y(count))];
    const label =
      step === 1 ? unit.write(least, 0) : formatter.words.range(write(least), unit.write(least + step - 1, 0));
    const shape = { class: 'bar', x: x(start + (bin + 0.07) * step), y: plot - height, width, height, rx: 1.5 };
    return count > 0 && el('rect', shape, el('title', {}, `${label}: ${formatter.figure(count / games)}`));
  });
  const ticks = scaleLinear([start, end], [0, 1])
    .ticks(unit.bare ? 5 : 3)
    .filter(Number.isInteger);
  return el(
    'svg',
    { class: 'histogram', width: '100%', height: plot + 24, role: 'img', 'aria-label': `${title}. ${summary}` },
    bars,
    el('line', { class: 'axis', x2: '100%', y1: plot + 0.5, y2: plot + 0.5 }),
    ticks.map((tick) => [
      el('line', { class: 'axis', x1: x(tick), x2: x(tick), y1: plot, y2: plot + 5 }),
      el('text', { x: x(tick), y: plot + 19 }, write(tick)),
    ]),
  );
}
