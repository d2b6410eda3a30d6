import { drawEmblem, livery } from '../palette';
import { el, type SvgNode } from '../svg';
import { drawText, font } from '../text';
import { times } from './geometry';
import { black, box, cream, d, disc, edged, ink, line, moved, shape, soft } from './shapes';

const body = 'M0-29C8-29 12-26 12-17Q10.5-4 12.5 12C13 24 9 28 0 28S-13 24-12.5 12Q-10.5-4-12-17C-12-26-8-29 0-29Z';

/** A car seen from above, nose up and centred on the origin, with its player's shape on the roof. */
export function drawCar(player: number): SvgNode {
  const { colour, ink: trim } = livery(player);
  return el(
    'g',
    {},
    shape(body, black, { ...edged(black, 11), opacity: 0.2 }),
    line('M-12-20v8M12-20v8M-12.5 12v8M12.5 12v8', '#17171a', 6, soft),
    shape(body, 'none', edged('#ffffff', 3)),
    shape(body, colour),
    line('M-2.2-29V28M2.2-29V28', trim, 2.2, { opacity: 0.9 }),
    shape('M-9.5-11Q0-16 9.5-11L8.5 17Q0 21-8.5 17Z', '#1f2c38'),
    line('M-6.5-10.5Q-3-12.2 1-12', '#a9d3ee', 1.4, soft),
    box(-8.5, -6, 17, 19, colour, { rx: 4 }),
    moved('translate(0 3.5) scale(1.2)', drawEmblem(player, trim)),
    line('M-9-23.5l2.5-2M9-23.5l-2.5-2', '#fff3b8', 2.8, soft),
    line('M-12 26H12', ink, 3.6, soft),
  );
}

const ruler = { fill: '#f7d66b', ...edged('#6b4e0e', 1.5) };

/** Lies against an open road end at its foot; the ring is the cell that is `cells` ahead. One cell wide. */
export function drawMeasure(cells: number): SvgNode {
  const length = cells * 100;
  const ticks = times(cells * 10 - 8, (i) => d`M36 ${length - i * 10}h${i % 10 ? (i % 5 ? 5 : 8) : 28}`);
  return el(
    'g',
    { 'font-family': font, 'text-anchor': 'middle' },
    el('path', { d: d`M36 ${length}V76H64V${length}Z`, ...ruler }),
    line(ticks.join(''), '#6b4e0e', 1.2),
    times(cells - 1, (i) =>
      drawText(String(i + 1), { x: 54, y: length - i * 100 - 44, size: 17, width: 17, bold: true, fill: ink }),
    ),
    disc(50, 50, 30, 'none', edged('#6b4e0e', 12)),
    disc(50, 50, 30, 'none', edged(ruler.fill, 9)),
    disc(50, 81, 11, ruler.fill, edged('#6b4e0e', 1.5)),
    drawText(String(cells), { x: 50, y: 87, size: 17, width: 18, bold: true, fill: ink }),
  );
}

/** Keeps two Starts one cell apart. Fills one cell from the origin. */
export const drawSpacer = (): SvgNode =>
  el(
    'g',
    {},
    box(0, 0, 100, 100, cream),
    box(8, 8, 84, 84, 'none', { rx: 6, ...edged('#6d6046', 2), 'stroke-dasharray': '7 5' }),
    line('M22 50H78M33 39 22 50 33 61M67 39 78 50 67 61', '#6d6046', 4, soft),
  );
