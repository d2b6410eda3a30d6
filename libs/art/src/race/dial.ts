import { el, type SvgNode } from '../svg';
import { drawText, font } from '../text';
import { times } from './geometry';
import { cream, d, disc, edged, line, moved, shape, soft } from './shapes';
import { pump } from './tile';

export interface Dial {
  kind: 'gas' | 'speed';
  max: number;
  label: string;
  /** Without one it is a tracker to print, with every number on it. */
  value?: number;
  /** Where a move that is being weighed would leave the needle. */
  after?: number;
}

export const dialColour = { gas: '#f5a623', speed: '#4cc3f0' };

/** In degrees clockwise from straight up. */
export const needleAngle = (value: number, max: number) => -120 + (240 * value) / max;

/** A gauge that fills one cell from the origin. Its needle has the class `needle`, for a page to swing. */
export function drawDial({ kind, max, label, value, after = value }: Dial): SvgNode {
  const colour = dialColour[kind];
  const point = (mark: number, radius: number) => {
    const angle = (needleAngle(mark, max) * Math.PI) / 180;
    return { x: Math.sin(angle) * radius, y: -Math.cos(angle) * radius };
  };
  const to = (mark: number, radius: number) => d`${point(mark, radius).x} ${point(mark, radius).y}`;
  const arc = (from: number, until: number) =>
    `M${to(from, 41)}A41 41 0 ${+((until - from) / max > 0.75)} 1 ${to(until, 41)}`;
  const printed = value === undefined;
  const every = printed ? 1 : Math.ceil(max / 4);
  const size = printed ? Math.min(8, 100 / max) : 9.5;
  const numbers = times(max + 1, (mark) => {
    const { x, y } = point(mark, printed ? 31 : 28);
    const shown = mark === max || (mark % every === 0 && max - mark >= every / 2);
    return shown && drawText(String(mark), { x, y: y + size * 0.35, size, fill: '#d9dde3' });
  });
  return el(
    'g',
    { transform: 'translate(50 50)', 'font-family': font, 'text-anchor': 'middle' },
    disc(0, 0, 48, '#1d2026', edged('#aeb4bd', 3)),
    line(arc(0, max), '#3c424d', 6),
    !printed && line(arc(0, Math.min(value, after!)), colour, 6),
    !printed &&
      after !== value &&
      line(arc(Math.min(value, after!), Math.max(value, after!)), cream, 6, { opacity: 0.75 }),
    line(times(max + 1, (mark) => `M${to(mark, 37.5)}L${to(mark, 44.5)}`).join(''), printed ? colour : '#1d2026', 1.3),
    numbers,
    moved(
      'translate(0 -13) scale(.5)',
      kind === 'gas' ? pump(colour) : line('M-11-8-3 0-11 8M1-8 9 0 1 8', colour, 3.6, soft),
    ),
    !printed &&
      el(
        'g',
        { class: 'needle', transform: d`rotate(${needleAngle(value, max)})` },
        shape('M-2.4 4 0-40 2.4 4Z', '#ff5a48', edged('#ff5a48', 0.8)),
      ),
    disc(0, 0, 4.5, '#aeb4bd'),
    !printed &&
      drawText(after === value ? String(value) : `${value}→${after}`, {
        y: 29,
        size: 20,
        width: 40,
        bold: true,
        fill: cream,
      }),
    drawText(label, { y: printed ? 34 : 40, size: 9.5, width: 42, bold: true, fill: colour }),
  );
}
