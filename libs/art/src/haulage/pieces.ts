import { drawEmblem, livery, palette, themed } from '../palette';
import { at, el, picture, type Child, type Point, type SvgNode } from '../svg';

/* Every piece is centred on the origin, in board units. */

export const outlined = { stroke: palette.ink, 'stroke-width': 0.9, 'stroke-linejoin': 'round' };
const glass = '#d8eef5';

const drawWheels = (...xs: number[]) =>
  xs.map((cx) => [
    el('circle', { cx, cy: 7, r: 3, fill: palette.ink }),
    el('circle', { cx, cy: 7, r: 1.2, fill: palette.card, stroke: 'none' }),
  ]);

/** A truck from the side, facing right. */
export const drawLorry = (colour: string): SvgNode =>
  el(
    'g',
    outlined,
    el('path', { d: 'M-14 4h28v3h-28z', fill: palette.ink }),
    el('rect', { x: -15, y: -9.5, width: 19.5, height: 14, rx: 1.3, fill: colour }),
    el('path', { d: 'M5.5 5.5V-6h5.3q1.2 0 1.7 1.2L15 0v5.5z', fill: colour }),
    el('path', { d: 'M7.7-4h3l2 4h-5z', fill: glass, 'stroke-width': 0.6 }),
    el('path', { d: 'M13.4 2H15v1.6h-1.6z', fill: '#ffe27a', 'stroke-width': 0.4 }),
    drawWheels(-9, 9),
  );

export const drawWagon = (colour: string): SvgNode =>
  el(
    'g',
    outlined,
    el('path', { d: 'M-8 5.5H12', 'stroke-width': 1.6 }),
    el('rect', { x: -9, y: -7.5, width: 18, height: 12, rx: 1.3, fill: colour }),
    el('path', { d: 'M-4.5-5v7M0-5v7M4.5-5v7', opacity: 0.3 }),
    drawWheels(-4.5, 4.5),
  );

/** One trailer is drawn however many there are, so that a truck never hides a road. */
export function drawTruck(
  player: number,
  { trailers = 0, facing = 1 } = {},
  lorry = drawLorry,
  wagon = drawWagon,
): SvgNode {
  const { colour, ink } = livery(player);
  const [length, size] = trailers ? [15, 0.85] : [0, 0.95];
  return el(
    'g',
    { transform: `scale(${facing * size} ${size}) translate(${length / 2} 0)` },
    // A pale edge sets it off from the roads, by day and by night.
    el('path', {
      d: `M-15-9.5H4.5V-6h7L15 0v7l-6 3H${-9 - length * 1.15}L${-15 - length} 6V${trailers ? -4 : -9}H-15z`,
      fill: palette.white,
      stroke: palette.white,
      'stroke-width': 3.5,
      'stroke-linejoin': 'round',
    }),
    trailers > 0 && el('g', { transform: 'translate(-23.5 2.2) scale(.78)' }, wagon(colour)),
    lorry(colour),
    el('g', { transform: 'translate(-5.2 -2.7) scale(.85)' }, drawEmblem(player, ink)),
  );
}

/** Where the `index`th of `count` trucks on one space stands, from its centre. Later ones are lower, and so in front. */
export function parkingSpot(index: number, count: number): Point {
  const columns = count > 3 ? 2 : 1;
  const row = Math.floor(index / columns) - (Math.ceil(count / columns) - 1) / 2;
  return { x: columns > 1 ? (index % 2) * 30 - 15 : row * 8, y: row * 15 - 2 };
}

export const drawRoadWorks = (): SvgNode =>
  el(
    'g',
    outlined,
    el('circle', { r: 14, fill: '#ffd23c', stroke: palette.white, 'stroke-width': 1.5 }),
    el('path', { d: 'M-7-6V9M7-6V9M-10 9h6M4 9h6', 'stroke-width': 1.8 }),
    el('path', { d: 'M-13-4h26v8h-26z', fill: palette.white }),
    el('path', { d: 'M-13 4l4-8h4.5l-4 8zm9 0l4-8h4.5l-4 8zm9 0l4-8h4l-3.5 8z', fill: palette.red }),
    [-7, 7].map((cx) => el('circle', { cx, cy: -7.5, r: 2.3, fill: '#f07f1e' })),
  );

/** A queue of cars on a red sign, with the emblem of the player whose turn will clear it. */
export function drawJam(player?: number, sign?: Child): SvgNode {
  const car = (x: number, y: number) =>
    at(
      { x, y },
      el('path', { d: 'M-5.5 4.5V-.5l1.7-4h7.6l1.7 4v5H3V3H-3v1.5z', fill: palette.white, stroke: palette.red }),
      el('path', { d: 'M-3.5-.8l.9-2.2h5.2l.9 2.2zM-4 .5h2v1h-2zM2 .5h2v1H2z', fill: palette.ink }),
    );
  return el(
    'g',
    {},
    el('rect', {
      x: -13,
      y: -13,
      width: 26,
      height: 26,
      rx: 5,
      fill: palette.red,
      stroke: palette.white,
      'stroke-width': 1.5,
    }),
    sign ?? [car(5, -5.5), car(0, -0.5), car(-5, 5)],
    player !== undefined &&
      at(
        { x: 11, y: 11 },
        el('circle', { r: 6, fill: palette.white, ...outlined }),
        el('g', { transform: 'scale(.7)' }, drawEmblem(player)),
      ),
  );
}

/** The usual theme. `ground` is what it travels on, in a card's picture. */
export const trucks = { drawLorry, drawWagon, drawTruck, drawRoadWorks, drawJam, ground: palette.ink };

/** An exact stop is green with a tick, a short one yellow with a bar, and one that can be either is split. */
export function drawStop(kind: 'exact' | 'short' | 'both', radius = 11): SvgNode {
  const [green, yellow] = [themed('exact', '#17843f'), themed('short', '#ffd23c')];
  const sign = (d: string, colour: string): Child =>
    el('path', { d, fill: 'none', stroke: colour, 'stroke-width': 2.2 });
  return el(
    'g',
    { transform: `scale(${radius / 11})`, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
    el('circle', { r: 12.5, fill: palette.white }),
    el('circle', { r: 11, fill: kind === 'exact' ? green : yellow }),
    kind === 'both' && el('path', { d: 'M0 11A11 11 0 0 1 0-11Z', fill: green }),
    el('circle', { r: 11, fill: 'none', ...outlined }),
    kind !== 'short' && sign(kind === 'both' ? 'M-8 .5l2 2.5 3-6' : 'M-5 .5l3.5 3.5L5-4', palette.white),
    kind !== 'exact' && sign(kind === 'both' ? 'M3.5 0h4' : 'M-4.5 0h9', palette.ink),
  );
}

/** A piece as a picture of its own, for a button or a legend. */
export const icon = (piece: SvgNode, label?: string): SvgNode =>
  picture({ x: -18, y: -18, width: 36, height: 36 }, label, piece);
