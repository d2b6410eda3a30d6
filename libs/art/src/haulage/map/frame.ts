import { palette } from '../../palette';
import { at, el, type Box, type Child, type Size } from '../../svg';
import { drawParagraph, drawText } from '../../text';
import { drawLorry } from '../pieces';
import type { Chart } from './chart';
import type { Clutter } from './clutter';
import { inks, stroke } from './strokes';

const serif = 'Georgia, "Liberation Serif", serif';

/** An atlas page's grid: letters across, numbers down. */
function squaresOf({ field }: Chart) {
  const side = Math.max(130, field.width / 26, field.height / 26);
  const cuts = (start: number, length: number) => {
    const count = Math.max(1, Math.round(length / side));
    return Array.from({ length: count }, (_, i) => ({ edge: start + (i * length) / count, half: length / count / 2 }));
  };
  return { columns: cuts(field.x, field.width), rows: cuts(field.y, field.height) };
}

export function drawGrid(chart: Chart): Child {
  const { columns, rows } = squaresOf(chart);
  const { x, y, width, height } = chart.field;
  const lines = [
    ...columns.map(({ edge }) => `M${edge} ${y}v${height}`),
    ...rows.map(({ edge }) => `M${x} ${edge}h${width}`),
  ];
  return stroke(lines.join(''), inks.shore, 0.5, { opacity: 0.5 });
}

export function drawFrame(chart: Chart): Child {
  const { width, height, field } = chart;
  const { columns, rows } = squaresOf(chart);
  const edge = field.x;
  const mark = (text: string, x: number, y: number) => drawText(text, { x, y: y + 2.6, size: 7.5, bold: true });
  return [
    el('path', {
      d: `M0 0H${width}V${height}H0ZM${edge} ${edge}v${field.height}h${field.width}V${edge}Z`,
      fill: inks.margin,
    }),
    el('rect', { ...field, fill: 'none', stroke: inks.text, 'stroke-width': 1.2 }),
    el(
      'g',
      { fill: inks.text, opacity: 0.6, 'text-anchor': 'middle' },
      columns.map((cut, i) =>
        [edge / 2, height - edge / 2].map((y) => mark(String.fromCharCode(65 + i), cut.edge + cut.half, y)),
      ),
      rows.map((cut, i) => [edge / 2, width - edge / 2].map((x) => mark(`${i + 1}`, x, cut.edge + cut.half))),
    ),
  ];
}

/** The title and the compass rose, each in a corner that the board leaves free. They are added to `ornaments`. */
export function drawOrnaments(
  { field, clutter, geography, look }: Chart,
  title: string | undefined,
  ornaments: Clutter,
): Child {
  function corner(size: Size, order: number[]): Box | undefined {
    const box = order
      .map((n) => ({
        ...size,
        x: n & 1 ? field.x + field.width - size.width - 14 : field.x + 14,
        y: n & 2 ? field.y + field.height - size.height - 14 : field.y + 14,
      }))
      .find((box) => !clutter.cost(box) && !ornaments.cost(box));
    if (box) ornaments.add(box);
    return box;
  }
  const plate = title && corner({ width: 196, height: 92 }, [0, 1, 2, 3]);
  const rose = geography && corner({ width: 76, height: 84 }, [3, 2, 1, 0]);
  return [plate && drawCartouche(title, plate, look?.drawLorry), rose && drawRose(rose)];
}

const drawCartouche = (title: string, { x, y, width, height }: Box, vehicle = drawLorry) =>
  at(
    { x, y },
    el('rect', { width, height, rx: 3, fill: inks.margin, stroke: inks.text, 'stroke-width': 1.2 }),
    el('rect', {
      x: 4,
      y: 4,
      width: width - 8,
      height: height - 8,
      fill: 'none',
      stroke: palette.red,
      'stroke-width': 0.6,
    }),
    drawParagraph(title, {
      x: 12,
      y: 10,
      width: width - 24,
      height: 42,
      size: 29,
      bold: true,
      fill: inks.text,
      'font-family': serif,
    }),
    stroke(`M24 77H${width - 24}`, inks.text, 1),
    stroke('M52 61h20m-28 5h28m-16 5h16', inks.relief, 1),
    at({ x: width / 2 + 4, y: 66.5 }, vehicle(palette.red)),
  );

const drawRose = ({ x, y }: Box) =>
  at(
    { x: x + 38, y: y + 48 },
    [21, 24].map((r) => el('circle', { r, fill: 'none', stroke: inks.relief, 'stroke-width': 0.7 })),
    [45, 135, 225, 315, 90, 180, 270, 0].map((angle) =>
      el(
        'g',
        { transform: `rotate(${angle}) scale(${angle % 90 ? 0.62 : 1})`, stroke: inks.text, 'stroke-width': 0.5 },
        el('path', { d: 'M0 0V-33L-5.5-5.5Z', fill: inks.margin }),
        el('path', { d: 'M0 0V-33L5.5-5.5Z', fill: angle ? inks.text : palette.red }),
      ),
    ),
    drawText('N', { y: -37, size: 11, bold: true, fill: inks.text, 'text-anchor': 'middle', 'font-family': serif }),
  );
