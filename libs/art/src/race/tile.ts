import { sides, type Tile, type TileRoad } from '@roadbook/ruleset';
import { drawEmblem, livery } from '../palette';
import { el, picture, type Child, type Point, type SvgNode } from '../svg';
import { drawText, font } from '../text';
import { cellSize, outward, roadsOf, scatter, times, turned } from './geometry';
import { drawPiece, nameplate } from './monument';
import { drawRoads, roadWidth } from './roads';
import { black, box, chequer, cream, d, disc, edged, ink, line, moved, shade, shape, soft, tree } from './shapes';

export interface TileOptions {
  /** Quarter turns clockwise. The value stays upright. */
  rotation?: number;
  /** Which slice of a monument; without it, the whole picture in small. */
  piece?: number;
  /** Whose Start or Finish it is. */
  player?: number;
  /** Written across its foot. */
  caption?: string;
}

/** The corners, as signs from the centre, that no bend hugs; the top left first. */
export function freeCorners(roads: TileRoad[]): Point[] {
  const bends = roads.filter((road) => road.sides.length === 2);
  return (['W', 'N', 'S', 'E'] as const)
    .filter((side) => !bends.some((road) => road.sides.includes(side) && road.sides.includes(turned(side, 1))))
    .map((side) => {
      const [a, b] = [outward[side], outward[turned(side, 1)]];
      return { x: a.x + b.x, y: a.y + b.y };
    });
}

const valueBadge = (value: number, { x, y }: Point) =>
  moved(
    d`translate(${x * 36.5} ${y * 36.5})`,
    disc(0, 0, 10.5, cream, edged(ink, 1.2)),
    drawText(String(value), {
      y: 5.3,
      size: 15,
      bold: true,
      width: 18,
      fill: ink,
      'text-anchor': 'middle',
      'font-family': font,
    }),
  );

function meadow(random: () => number, corners: Point[]): Child {
  const tuft = () => d`M${random() * 84 - 44} ${random() * 84 - 40}l-2-3m4 3v-4.5m2 4.5l2-3`;
  return [
    box(-50, -50, 100, 100, '#a5c978'),
    line(times(9, tuft).join(''), '#7fab58', 1.1, soft),
    corners.map(
      ({ x, y }) => random() < 0.55 && tree(x * (36 + random() * 2), y * (36 + random() * 2), 6 + random() * 3),
    ),
  ];
}

/** A fuel pump, about 20 units high and centred on the origin. */
export const pump = (fill: string) => [
  shape('M-8 10V-8q0-2 2-2h8q2 0 2 2V10ZM-5.5-7.5v6h7v-6Z', fill, { 'fill-rule': 'evenodd' }),
  line('M-10 10H6M4 1h2v5a2 2 0 0 0 4 0V-4L7-7', fill, 1.7, soft),
];

function station(roads: TileRoad[], [sign, ...others]: Point[]): Child {
  return [
    box(-50, -50, 100, 100, '#e7e0cf'),
    line('M-50-25H50M-50 0H50M-50 25H50M-25-50V50M0-50V50M25-50V50', '#cfc6b0', 1),
    drawRoads(roads),
    others.map(({ x, y }) =>
      moved(
        d`translate(${x * 35} ${y * 35})`,
        box(-9, -8, 22, 22, black, shade),
        box(-11, -11, 22, 22, cream),
        shape('M-11-11h4.4v22H-11zM-2.2-11h4.4v22h-4.4zM6.6-11H11v22H6.6z', '#d3372c'),
      ),
    ),
    moved(
      d`translate(${sign.x * 31} ${sign.y * 31})`,
      disc(1.5, 2, 16, black, shade),
      disc(0, 0, 15.5, '#d3372c', edged(cream, 2)),
      pump(cream),
    ),
  ];
}

/** The end of the road: a chequered line between two stands, and a wall of tyres behind. */
function terminus([road]: TileRoad[], player?: number): Child {
  const half = roadWidth[road.surface] / 2;
  const colour = player ? livery(player).colour : '#d3372c';
  const crowd = ['#d3372c', '#1a66c2', '#f2b705', ink];
  const stand = (x: number) => [
    box(x - 6, -23, 18, 56, black, shade),
    box(x - 9, -26, 18, 56, cream),
    box(x + (x < 0 ? -9 : 3), -26, 6, 56, colour),
    times(12, (i) => disc(x + Math.sign(x) * (i % 2 ? -1 : -5.5), -21 + i * 4.2, 1.9, crowd[(i * 3 + (i >> 2)) % 4])),
  ];
  return moved(
    `rotate(${sides.indexOf(road.sides[0]) * 90})`,
    box(-50, -50, 100, 100, '#a5c978'),
    drawRoads([{ ...road, sides: ['N'] }]),
    chequer(-half, -42, 6, 3, half / 3),
    line(d`M${-half + 4} 18v11H${half - 4}v-11`, cream, 1.8),
    times(5, (i) => disc((i - 2) * 9, 39, 3.3, i % 2 ? cream : colour, edged(ink, 2.4))),
    stand(-36),
    stand(36),
  );
}

const rim = [
  line('M.8 99V.8H99', '#ffffff', 1.6, { opacity: 0.35 }),
  box(0.4, 0.4, 99.2, 99.2, 'none', { stroke: black, 'stroke-width': 0.8, opacity: 0.3 }),
];

/** A tile's face, filling one cell from the origin. */
export function drawTile(tile: Tile, { rotation = 0, piece, player, caption }: TileOptions = {}): SvgNode {
  const roads = roadsOf(tile, rotation);
  const corners = freeCorners(roads);
  const faces = {
    road: () => [meadow(scatter(tile.id + rotation), corners.slice(1)), drawRoads(roads)],
    station: () => station(roads, corners),
    start_finish: () => terminus(roads, player),
    monument: () => moved('translate(-50 -50)', drawPiece(tile, piece)),
  };
  const valued = tile.kind === 'road' || tile.kind === 'monument';
  return el(
    'g',
    {},
    moved('translate(50 50)', faces[tile.kind](), valued && valueBadge(tile.value, corners[0])),
    caption && nameplate(caption, 50, 90),
    rim,
  );
}

/** A tile's roads alone, without the land about them. */
export const drawLayout = (tile: Tile, rotation = 0): SvgNode =>
  moved('translate(50 50)', drawRoads(roadsOf(tile, rotation)));

/** The back of a tile: in a player's colour and shape for their printed set, or plain for the deck. */
export function drawTileBack(player?: number): SvgNode {
  const { colour, ink: sign } = player ? livery(player) : { colour: '#28504a', ink: cream };
  return el(
    'g',
    {},
    box(0, 0, 100, 100, colour),
    box(8, 8, 84, 84, 'none', { rx: 14, ...edged(sign, 2), 'stroke-dasharray': '7 7' }),
    player
      ? moved('translate(50 50) scale(3.6)', drawEmblem(player, sign))
      : moved('rotate(-12 50 50)', line('M32 29V76', sign, 3, soft), chequer(35, 30, 5, 3, 8)),
    rim,
  );
}

export const cellPicture = (drawing: Child, label?: string) =>
  picture({ width: cellSize, height: cellSize }, label, drawing);

export const tilePicture = (tile: Tile, label?: string, options?: TileOptions) =>
  cellPicture(drawTile(tile, options), label);
