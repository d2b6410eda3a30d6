import type { Cell } from '@roadbook/ruleset';
import type { Child } from '../svg';
import { scatter, times } from './geometry';
import { black, box, cream, d, disc, edged, line, moved, shade, shape, soft } from './shapes';

/* What is left lying on a kitchen table, seen from above and centred on the origin. */

const mug = (): Child => [
  disc(0, 0, 43, cream, edged('#3d7fa8', 2)),
  line('M24 0H40', '#2f688c', 11, soft),
  disc(0, 0, 29, '#3d7fa8'),
  disc(0, 0, 24, '#4a2a15', edged(cream, 3.5)),
  line('M-14-6A15 15 0 0 1-2-15', '#b98a5c', 3, soft),
];

const plant = (): Child => [
  disc(0, 0, 39, '#4b3524', edged('#c8643c', 8)),
  ['#2f6f4f', '#4c9566', '#86c58b'].map((green, ring) =>
    times(7, (i) =>
      moved(
        d`rotate(${(i + ring / 2) * (360 / 7)}) scale(${1 - ring * 0.3})`,
        shape('M0 0Q19-22 0-42-19-22 0 0Z', green, edged('#24523b', 0.8)),
      ),
    ),
  ),
];

const biscuits = (): Child => [
  disc(0, 0, 43, cream, edged('#c1272d', 2)),
  disc(0, 0, 33, 'none', edged('#e6dcc6', 1.5)),
  times(2, (i) =>
    moved(
      d`translate(${i * 22 - 11} ${i * 14 - 7})`,
      disc(0, 0, 20, '#dba35c', edged('#b47a37', 1.5)),
      line('M-9-6h.1M3-11h.1M10 2h.1M-1 1h.1M-7 10h.1M5 12h.1', '#4a2a15', 4.6, soft),
    ),
  ),
];

const things = [mug, plant, biscuits];

/** What stands on a blocked cell, filling one cell from the origin. */
export function drawObstacle({ row, column }: Cell): Child {
  const random = scatter(`${row},${column}`);
  return [
    box(0, 0, 100, 100, black, { opacity: 0.12 }),
    disc(54, 55, 43, black, shade),
    moved(d`translate(50 50) rotate(${random() * 360})`, things[(row + column * 2) % things.length]()),
  ];
}
