import { el, rounded, type Attributes, type Child } from '../svg';

/** Path data, with its numbers rounded. */
export const d = (parts: TemplateStringsArray, ...numbers: number[]) => String.raw(parts, ...numbers.map(rounded));

export const shape = (d: string, fill: string, more?: Attributes) => el('path', { d, fill, ...more });

export const line = (d: string, stroke: string, width: number, more?: Attributes) =>
  shape(d, 'none', { stroke, 'stroke-width': width, ...more });

export const disc = (cx: number, cy: number, r: number, fill: string, more?: Attributes) =>
  el('circle', { cx, cy, r, fill, ...more });

export const box = (x: number, y: number, width: number, height: number, fill: string, more?: Attributes) =>
  el('rect', { x, y, width, height, fill, ...more });

export const moved = (transform: string, ...children: Child[]) => el('g', { transform }, children);

export const soft = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
export const edged = (stroke: string, width: number) => ({ stroke, 'stroke-width': width, ...soft });

/** Shadows are black laid on thinly, since a PDF has no blur. The light comes from the top left. */
export const black = '#000000';
export const shade = { opacity: 0.22 };
export const cream = '#fffaf0';
export const ink = '#26221c';

/** A chequered flag of `across` by `down` squares. */
export function chequer(x: number, y: number, across: number, down: number, size: number) {
  let squares = '';
  for (let i = 0; i < across; i++)
    for (let j = i % 2; j < down; j += 2) squares += d`M${x + i * size} ${y + j * size}h${size}v${size}h${-size}z`;
  return [box(x, y, across * size, down * size, cream), shape(squares, ink)];
}

/** A tree seen from above. */
export const tree = (x: number, y: number, r: number, [dark, light] = ['#3f7d3c', '#62a14b']) => [
  disc(x + r * 0.25, y + r * 0.3, r, black, shade),
  disc(x, y, r, dark),
  disc(x - r * 0.22, y - r * 0.24, r * 0.64, light),
];

/** A fir seen from the side, standing on the point. */
export const fir = (x: number, y: number, size: number) =>
  moved(
    d`translate(${x} ${y}) scale(${size / 20})`,
    shape('M-1 0v-4h2v4z', '#5b4027'),
    shape('M0-21l5 8h-2.5l5 9h-15l5-9h-2.5z', '#3c7a48'),
    shape('M0-21l5 8h-2.5l5 9h-7.5z', '#285c38'),
  );
