import type { Tile } from '@roadbook/ruleset';
import { el, type Box, type Child, type SvgNode } from '../svg';
import { drawText, font, textWidth } from '../text';
import { cellSize, times } from './geometry';
import { drawScene } from './scenes';
import { box, cream, d, edged, ink, line } from './shapes';

interface Extent {
  rows: number;
  columns: number;
}

/** Shows one part of a drawing in a frame. Unlike a clip path it needs no id, so pictures can share a page. */
const cutOut = (part: Box, frame: Box, drawing: Child) =>
  el(
    'svg',
    {
      ...frame,
      viewBox: d`${part.x} ${part.y} ${part.width} ${part.height}`,
      preserveAspectRatio: 'xMidYMid slice',
      overflow: 'hidden',
    },
    drawing,
  );

const whole = ({ rows, columns }: Extent): Box => ({ x: 0, y: 0, width: columns * cellSize, height: rows * cellSize });
const oneCell = whole({ rows: 1, columns: 1 });
/** By its id, since its title may be translated. */
const sceneOf = ({ id }: Tile, extent: Extent) => drawScene(id, whole(extent).width, whole(extent).height);

/** Pieces count from the top left, as text is read. */
const cellOf = (piece: number, { rows, columns }: Extent): Box => ({
  ...oneCell,
  x: (piece % columns) * cellSize,
  y: (Math.floor(piece / columns) % rows) * cellSize,
});

export function nameplate(title: string, x: number, y: number) {
  const type = { size: 13, bold: true };
  const width = Math.min(88, textWidth(title, type) + 12);
  return [
    box(x - width / 2, y - 13, width, 18, cream, { rx: 4, ...edged(ink, 0.8) }),
    drawText(title, { x, y, ...type, width: width - 8, fill: ink, 'text-anchor': 'middle', 'font-family': font }),
  ];
}

/** One slice of the picture, or all of it in small, with the monument's name. */
export function drawPiece(tile: Tile, piece?: number): Child {
  const extent = tile.monument!;
  const part = piece === undefined ? whole(extent) : cellOf(piece, extent);
  return [cutOut(part, oneCell, sceneOf(tile, extent)), nameplate(tile.title, 50, 90)];
}

/** A monument's footprint: its picture, with the pieces that are not `built` yet as a pale plan. */
export function drawTemplate(tile: Tile, extent: Extent = tile.monument!, built: number[] = []): SvgNode {
  const { width, height } = whole(extent);
  const cells = times(extent.rows * extent.columns, (piece) => cellOf(piece, extent));
  const missing = cells.filter((_, piece) => !built.includes(piece));
  const outline = (list: Box[], inset: number) =>
    list
      .map(({ x, y }) => d`M${x + inset} ${y + inset}h${100 - 2 * inset}v${100 - 2 * inset}h${2 * inset - 100}z`)
      .join('');
  return el(
    'g',
    {},
    cutOut(whole(extent), whole(extent), sceneOf(tile, extent)),
    line(outline(cells, 0), ink, 0.8, { opacity: 0.25 }),
    missing.length > 0 && [
      el('path', { d: outline(missing, 0), fill: '#f6efdd', opacity: 0.78 }),
      line(outline(missing, 7), '#6d6046', 2, { 'stroke-dasharray': '7 5' }),
      nameplate(tile.title, missing[0].x + 50, missing[0].y + 54),
    ],
    box(1, 1, width - 2, height - 2, 'none', edged('#5d4a2b', 2)),
  );
}
