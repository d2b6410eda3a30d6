/* What every card is made of. */
import { palette } from './palette';
import { el, picture, type Child, type SvgNode } from './svg';
import { drawParagraph, drawText, font } from './text';

/** Two units to the millimetre: a standard card of 63 x 88. */
export const cardSize = { width: 126, height: 176 };

const { ink, faint, white } = palette;
export const [middle, end] = [{ 'text-anchor': 'middle' }, { 'text-anchor': 'end' }];

export const card = (label: string, fill: string, ...face: Child[]) =>
  picture(
    cardSize,
    label,
    el(
      'g',
      { 'font-family': font, fill: ink, 'stroke-linejoin': 'round' },
      el('rect', { x: 0.3, y: 0.3, width: 125.4, height: 175.4, rx: 7, fill, stroke: '#a79d8a', 'stroke-width': 0.6 }),
      face,
    ),
  );

export const line = (d: string, stroke = faint, width = 0.5, dashes?: string) =>
  el('path', { d, fill: 'none', stroke, 'stroke-width': width, 'stroke-dasharray': dashes });

export const band = (fill: string, height: number) =>
  el('path', { d: `M0 ${height}V7a7 7 0 0 1 7-7H119a7 7 0 0 1 7 7V${height}z`, fill });

export const caption = (text: string, x: number, y: number, more = {}) =>
  drawText(text.toUpperCase(), { x, y, size: 5.8, bold: true, fill: faint, ...more });

export const placed = (x: number, y: number, scale: number, ...children: Child[]) =>
  el('g', { transform: `translate(${x} ${y}) scale(${scale})` }, children);

/** A card's title, text and line of flavour, from `top` down to its foot. */
export function drawWording(
  { title, text, says }: { title: string; text: string; says?: string },
  colour: string,
  top: number,
): Child {
  const column = { x: 9, width: 108 };
  return [
    drawParagraph(title, { ...column, y: top, height: 25, size: 14, bold: true }),
    line(`M53 ${top + 26}h20`, colour, 1.2),
    drawParagraph(text, { ...column, y: top + 30, height: (says ? 117 : 139) - top, size: 10.5 }),
    says && drawParagraph(says, { ...column, y: 149, height: 21, size: 7.5, fill: faint, 'font-style': 'italic' }),
  ];
}

export function cardBack(name: string, colour: string, symbol: Child): SvgNode {
  const road = 'M24 168C24 120 102 150 102 88S34 40 46 8';
  return card(
    name,
    colour,
    el('g', { opacity: 0.22 }, line(road, white, 13), line('M8 52C50 30 70 160 118 128', white, 7)),
    line(road, white, 1, '5 5'),
    el('rect', { x: 7, y: 7, width: 112, height: 162, rx: 3, fill: 'none', stroke: palette.card, 'stroke-width': 1.5 }),
    el('circle', { cx: 63, cy: 78, r: 35, fill: palette.card, stroke: colour, 'stroke-width': 3 }),
    symbol,
    el('rect', {
      x: 20,
      y: 121,
      width: 86,
      height: 20,
      rx: 3,
      fill: palette.card,
      stroke: colour,
      'stroke-width': 2,
    }),
    caption(name, 63, 134.8, { size: 10.5, width: 76, fill: colour, ...middle }),
  );
}
