import { courseOf, type Grid, type RaceRuleset } from '@roadbook/ruleset';
import { themed } from '../palette';
import { at, el, picture, type Box, type Child, type SvgNode } from '../svg';
import { drawText, font } from '../text';
import { cellCorner, cellSize, scatter, times } from './geometry';
import { drawObstacle } from './obstacles';
import { black, box, chequer, cream, d, edged, line, shape, soft } from './shapes';

const margin = 64;

const wood = {
  planks: [
    themed('wood', '#d3a56c', '#5d4129'),
    themed('wood-light', '#dab07a', '#664830'),
    themed('wood-dark', '#cc9c62', '#563b25'),
  ],
  grain: themed('wood-grain', '#8a5a2b', '#24150a'),
  rim: themed('wood-rim', '#6e4524', '#33200f'),
  grid: themed('wood-grid', '#5c3a19', '#e8c99b'),
};

/** The course and the rim around it. */
export const tableBox = ({ rows, columns }: Grid): Box => ({
  x: -margin,
  y: -margin,
  width: columns * cellSize + 2 * margin,
  height: rows * cellSize + 2 * margin,
});

/** Planks that run from left to right, with their grain and a knot here and there. */
export function drawWood(width: number, height: number): Child {
  const random = scatter('oak');
  const count = Math.ceil(height / 200);
  return times(count, (plank) => {
    const top = plank * 200;
    const depth = Math.min(200, height - top);
    const fibre = (i: number) => {
      const y = top + ((i + 0.6 + random() * 0.6) * depth) / 12;
      const from = random() * width * 0.4;
      const length = (width - from) * (0.55 + random() * 0.45);
      const swing = () => (random() - 0.5) * depth * 0.14;
      return d`M${from - random() * from} ${y}c${length / 6} ${swing()} ${length / 3} ${swing()} ${length / 2} 0s${length / 3} ${swing()} ${length / 2} 0`;
    };
    const [x, y] = [width * (0.15 + random() * 0.7), top + depth * (0.3 + random() * 0.4)];
    const knot = (r: number) => d`M${x - r * 3} ${y}q${r * 3} ${-r * 1.7} ${r * 6} 0q${-r * 3} ${r * 1.7} ${-r * 6} 0`;
    return [
      box(0, top, width, depth, wood.planks[plank % 3]),
      line(times(11, fibre).join(''), wood.grain, 9, { opacity: 0.05, ...soft }),
      line(times(11, fibre).join('') + [3, 8, 14].map(knot).join(''), wood.grain, 1.4, { opacity: 0.24 }),
      plank > 0 && line(d`M0 ${top}H${width}`, wood.grain, 2.5, { opacity: 0.4 }),
    ];
  });
}

function plaque(text: string, x: number, y: number) {
  return [
    box(x - 90, y - 21, 180, 42, cream, { rx: 8, ...edged('#26221c', 2) }),
    drawText(text, { x, y: y + 10, size: 28, bold: true, width: 160, fill: '#26221c' }),
  ];
}

/** The empty table. Its rows and columns are numbered as a rule file numbers them. */
export function drawTable(course: Grid, labels?: { finish: string }): SvgNode {
  const { rows, columns } = course;
  const [width, height] = [columns * cellSize, rows * cellSize];
  const whole = tableBox(course);
  const number = (value: number, x: number, y: number) => drawText(String(value), { x, y, size: 24, fill: '#f3dfbf' });
  const grid = times(columns - 1, (i) => d`M${(i + 1) * 100} 0V${height}`).concat(
    times(rows - 1, (i) => d`M0 ${(i + 1) * 100}H${width}`),
  );
  return el(
    'g',
    { 'font-family': font, 'text-anchor': 'middle' },
    el('rect', { ...whole, rx: 26, fill: wood.rim }),
    box(5 - margin, 5 - margin, whole.width - 10, whole.height - 10, 'none', {
      rx: 22,
      ...edged(cream, 2),
      opacity: 0.16,
    }),
    drawWood(width, height),
    box(0, 0, width, cellSize, cream, { opacity: 0.16 }),
    line(grid.join(''), wood.grid, 1.2, { opacity: 0.24 }),
    shape(d`M0 0H${width}v7H7V${height}H0Z`, black, { opacity: 0.14 }),
    chequer(0, -45, columns * 5, 2, 20),
    box(0, height, width, 9, cream),
    times(rows, (row) => [-margin / 2, width + margin / 2].map((x) => number(row, x, height - row * 100 - 41))),
    times(columns, (column) => number(column, column * 100 + 50, height + 44)),
    labels && plaque(labels.finish, width / 2, -27),
    course.blocked.map((cell) => at(cellCorner(course, cell), drawObstacle(cell))),
  );
}

export function tablePicture(ruleset: RaceRuleset, label?: string, labels?: { finish: string }): SvgNode {
  const course = courseOf(ruleset);
  return picture(tableBox(course), label, drawTable(course, labels));
}
