import type { Contract, EventCard, Trailer } from '@roadbook/ruleset';
import { band, caption, card, cardBack, drawWording, end, line, middle, placed } from '../card';
import { palette, themed } from '../palette';
import { at, el, type Child, type SvgNode } from '../svg';
import { drawText } from '../text';
import type { Look } from './look';

const { ink, faint, red, white } = palette;
const colours = { contracts: '#2d3e50', events: '#b3262c', trailers: '#2c6a4f' };
const timingColours = { now: colours.events, delivery: '#22639b', keep: colours.trailers };
const kraft = '#dcb878';
const drawCrate = (x: number, y: number, scale = 1) =>
  placed(
    x,
    y,
    scale,
    el('path', { d: 'M-5-5H5V5H-5z', fill: kraft }),
    line('M-5-5H5V5H-5zM-5-3H5M-5 3H5L-5-3', '#6b4a1e', 0.7),
  );

const drawWarning = (x: number, y: number, scale: number) =>
  placed(
    x,
    y,
    scale,
    el('path', { d: 'M0-9.5l9 15.5h-18z', fill: white, stroke: white, 'stroke-width': 4.6 }),
    line('M0-9.5l9 15.5h-18z', red, 2.6),
    line('M0-4v5m0 1v1.6', ink, 1.6),
  );

/** A waybill: white once its goods are aboard, grey and with an empty crate while they are `waiting`. `width` is its cities'. */
export function drawContract(contract: Contract, look: Look, { waiting = false, width = 98 } = {}): SvgNode {
  const { from, to, goods, payout, bids, distance } = contract;
  const { cards, money } = look;
  const city = (name: string, label: string, trigger: string, y: number) => [
    caption(label + (look.note?.(name, trigger) ?? ''), 21, y - 13, { width }),
    drawText(look.name(name), { x: 21, y, size: 14.5, bold: true, width }),
  ];
  return card(
    look.contract(contract),
    waiting ? themed('card-waiting', '#dedcd6') : palette.card,
    band(colours.contracts, 17),
    caption(cards.waybill, 8, 11.5, { size: 7, fill: white, 'letter-spacing': 1 }),
    drawText(cards.spaces(distance), { x: 118, y: 11.5, size: 7, width: 44, fill: white, ...end }),

    el('circle', { cx: 12, cy: 34, r: 3, fill: 'none', stroke: ink, 'stroke-width': 1.4 }),
    line('M12 39v14', ink, 1.2, '2 1.6'),
    el('path', { d: 'M7.5 54.5h9L12 62z', fill: red }),
    city(from, cards.from, 'load', 39),
    city(to, cards.to, 'delivery', 62.5),

    line('M6 68.5H120V97H6zM47 68.5V97'),
    caption(cards.goods, 9.5, 76),
    waiting ? line('M11 82h10v10H11z', faint, 0.9, '2 1.3') : drawCrate(16, 87),
    drawText(look.number(goods), { x: 34, y: 92.5, size: 15, bold: true, width: 21, ...middle }),
    caption(cards.payout, 50.5, 76),
    drawText(money(payout), { x: 116.5, y: 92.5, size: 16, bold: true, width: 66, ...end }),

    line('M0 102H126', faint, 0.6, '1.5 2'),
    bids.length > 0 && [caption(cards.price, 62, 111, { fill: red, ...end }), caption(cards.profit, 116.5, 111, end)],
    bids.map((price, i) =>
      at(
        { x: 0, y: 113.5 + i * 11.5 },
        i % 2 === 0 && el('rect', { x: 6, width: 114, height: 11.5, fill: ink, opacity: 0.055 }),
        drawText(`${i + 1}`, { x: 9.5, y: 8.2, size: 6.5, fill: faint }),
        drawText(money(price), { x: 62, y: 9.2, size: 10, bold: true, width: 45, fill: red, ...end }),
        drawText(money(payout - price), { x: 116.5, y: 9.2, size: 10, bold: true, width: 50, ...end }),
      ),
    ),
  );
}

const drawCoins = () =>
  [
    [-9, 0],
    [-9, 1],
    [8, 0],
    [8, 1],
    [8, 2],
    [8, 3],
    [8, 4],
    [-9, 2],
  ].map(([x, height]) =>
    el('rect', {
      x: 55 + x,
      y: 52 - height * 4.5,
      width: 16,
      height: 4.5,
      rx: 2,
      fill: '#f2c230',
      stroke: '#6b4a1e',
      'stroke-width': 0.8,
    }),
  );

/** A picture of the first thing that the card does. */
function drawScene({ timing, effects }: EventCard, colour: string, look: Look): Child {
  if (timing === 'delivery') return [drawCrate(55.5, 49, 1.4), drawCrate(70.5, 49, 1.4), drawCrate(63, 34.5, 1.4)];
  const deed = effects[0] && 'do' in effects[0] ? effects[0].do : '';
  if (deed === 'placeJam') return placed(63, 39, 1.25, look.drawJam());
  if (/RoadWorks/.test(deed)) return placed(63, 39, 1.25, look.drawRoadWorks());
  if (/gain|collect/.test(deed)) return drawCoins();
  if (timing === 'now' && !/drive|go|take/.test(deed)) return drawWarning(63, 45, 1.6);
  return [line('M25 35h13m-18 6h18m-11 6h11', colour), placed(63, 42.5, 1.35, look.drawLorry(colour))];
}

export function drawEvent(event: EventCard, look: Look): SvgNode {
  const { timing, effects, says } = event;
  const title = look.name(event.title);
  const colour = timingColours[timing];
  const sentences = effects.map((effect) => look.effects([effect]));
  return card(
    `${title}. ${look.event(event)}`,
    palette.card,
    el('rect', { x: 0.6, y: 17, width: 124.8, height: 39.5, fill: colour, opacity: 0.12 }),
    el('path', {
      d: 'M.6 56.5V45l15-13 12 11 8-6 20 19.5zm72 0L96 38l8 6 9-9 12.4 11v10.5z',
      fill: colour,
      opacity: 0.16,
    }),
    band(colour, 17),
    drawText(look.timings[timing], { x: 63, y: 11.5, size: 7.5, bold: true, width: 114, fill: white, ...middle }),
    line('M.6 59H125.4', look.ground, 5),
    line('M4 59H125', white, 0.7, '6 5'),
    drawScene(event, colour, look),
    drawWording({ title, text: sentences.join('\n') || look.effects([]), says: says && look.name(says) }, colour, 65),
  );
}

export function drawTrailer(trailer: Trailer, look: Look): SvgNode {
  const { cards, money } = look;
  const price = (name: string, amount: number, y: number, fill: string) => [
    caption(name, 10, y - 1.5, { size: 6.5 }),
    drawText(money(amount), { x: 116, y, size: 14, bold: true, width: 62, fill, ...end }),
  ];
  return card(
    look.trailer(trailer),
    palette.card,
    el('rect', { x: 0.6, y: 17, width: 124.8, height: 75, fill: colours.trailers, opacity: 0.12 }),
    band(colours.trailers, 17),
    caption(cards.trailer, 63, 11.5, { size: 7, fill: white, 'letter-spacing': 1, ...middle }),
    line('M.6 93H125.4', look.ground, 3),
    placed(61, 55.5, 3.5, look.drawWagon(colours.trailers)),
    el('rect', { x: 41, y: 36.5, width: 40, height: 26, rx: 3, fill: palette.card }),
    drawText(`+${look.number(trailer.carries)}`, { x: 61, y: 57, size: 21, bold: true, width: 36, ...middle }),
    Array.from({ length: Math.min(trailer.carries, 8) }, (_, i) =>
      drawCrate(63 + (i - (Math.min(trailer.carries, 8) - 1) / 2) * 13, 108),
    ),
    line('M6 121H120V169H6zM6 145H120'),
    price(cards.costs, trailer.costs, 138, red),
    price(cards.sells, trailer.sells, 162, ink),
  );
}

export function drawBack(deck: keyof typeof colours, look: Look): SvgNode {
  const symbols = {
    contracts: () => placed(63, 78, 1.7, look.drawLorry(kraft)),
    events: () => drawWarning(63, 82, 2.1),
    trailers: () => placed(62, 76, 2, look.drawWagon(kraft)),
  };
  return cardBack(look.cards[deck], colours[deck], symbols[deck]());
}
