import type { Kinded, OwnCard, Ruleset } from '@roadbook/ruleset';
import type { MechanicsWords } from '@roadbook/words/mechanics';
import { band, caption, card, cardBack, drawWording, line, middle, placed } from '../card';
import { palette } from '../palette';
import { times } from '../race/geometry';
import { disc, edged, shape } from '../race/shapes';
import { el, type Child, type SvgNode } from '../svg';
import { drawParagraph, drawText } from '../text';
import { drawBadge, drawPile, hueOf, markSize, nameIn, pilesOf, pileWidth, withNames } from './marks';

const { white } = palette;
const ring = (r: number, colour: string, width: number) => disc(0, 0, r, 'none', edged(colour, width));
const around = (count: number, part: Child) =>
  times(count, (i) => el('g', { transform: `rotate(${(i * 360) / count})` }, part));

/** A steering wheel, a cog, a target, a bolt, a key, a compass, a cone and a horn, each about 24 units across. */
const emblems: ((colour: string) => Child)[] = [
  (colour) => [ring(10.5, colour, 3), line('M-10-1.5Q0-4 10-1.5M0-2V10', colour, 3), disc(0, 0, 4, colour)],
  (colour) => [ring(6.5, colour, 5), around(8, shape('M-2.5-8-1.7-12.3H1.7L2.5-8Z', colour))],
  (colour) => [
    ring(9.5, colour, 2.2),
    ring(5, colour, 2),
    disc(0, 0, 1.8, colour),
    around(4, line('M0-8V-13', colour, 2)),
  ],
  (colour) => shape('M4-13-9 2.5H-1.5L-4 13 9-3H1.5Z', colour),
  (colour) =>
    el(
      'g',
      { transform: 'rotate(-40)' },
      disc(-7, 0, 4.8, 'none', edged(colour, 3)),
      line('M-2 0H13M7 0v5M11.5 0v5', colour, 3),
    ),
  (colour) => [ring(8, colour, 1.2), around(4, shape('M0-13 3.2-3.2 0 0-3.2-3.2Z', colour))],
  (colour) => [
    shape('M-2-13H2L4-6H-4ZM-4.8-3H4.8L6 1.5H-6ZM-6.8 4.5H6.8L8 9H-8Z', colour),
    line('M-11 10H11', colour, 2.6),
  ],
  (colour) => [
    shape('M-6-2Q5-2 12-10V10Q5 2-6 2Z', colour),
    disc(-9, 0, 4.2, colour),
    line('M-2 1v4a3.5 3.5 0 0 0 7 0V3', colour, 1.8),
  ],
];

/** The colour and the emblem of one of the designer's own decks. No two decks of a game share both. */
export function deckLook({ decks = [] }: Ruleset, deck: string) {
  const index = decks.findIndex(({ name }) => name === deck);
  const colour = hueOf(index + 3);
  return { colour, emblem: (fill = colour) => el('g', {}, emblems[index % emblems.length](fill)) };
}

/** Things side by side from `x`, to the right or with a negative `room` to the left, as large as they fit. */
function row(marks: { mark: SvgNode; width: number }[], x: number, y: number, room: number, most: number): Child {
  const scale = Math.min(most, Math.abs(room) / marks.reduce((sum, { width }) => sum + width, 0));
  return marks.map(({ mark, width }) => {
    const step = Math.sign(room) * width * scale;
    return placed((x += step) - step / 2, y, scale, mark);
  });
}

/** Any card's face with the badges of its kinds, and with the chips of the `counters` that lie on it. */
export function withMarks(face: SvgNode, ruleset: Ruleset, card: Kinded, counters?: Record<string, number>): SvgNode {
  const { is = [] } = card;
  const piles = pilesOf(counters);
  if (!is.length && !piles.length) return face;
  const badges = is.map((kind) => ({ mark: drawBadge(ruleset, kind), width: markSize })).reverse();
  const chips = piles.map(([name, value]) => ({ mark: drawPile(ruleset, name, value), width: pileWidth(value) + 1 }));
  // A waybill is full, so its marks lie on its heading.
  const marks =
    'bids' in card
      ? [
          row(badges, 122, 22, -80, 0.74),
          chips.length > 0 && el('rect', { x: 6, y: 3, width: 66, height: 12, fill: '#2d3e50' }),
          row(chips, 4, 8.7, 70, 0.95),
        ]
      : [row(badges, 122, 27, -42, 0.95), row(chips, 122, 44, -42, 0.9)];
  const label = [
    face.attributes['aria-label'],
    ...is.map((kind) => nameIn(ruleset, kind)),
    ...piles.map(([name, value]) => `${nameIn(ruleset, name)} ${value}`),
  ].join(', ');
  return el(face.tag, { ...face.attributes, 'aria-label': label }, face.children, marks);
}

const road = 'M.6 30C30 22 34 40 63 36S100 48 125.4 44';

const drawPriceTag = (price: string, colour: string): Child => [
  shape('M4 23H36L43 34 36 45H4Z', '#f7d66b', edged(colour, 0.8)),
  drawParagraph(price, { x: 5.5, y: 24, width: 32, height: 20, size: 10.5, bold: true }),
];

/** A card of one of the designer's own decks, made from its rules. Its badges are on it. */
export function drawOwnCard(
  ruleset: Ruleset,
  deck: string,
  own: OwnCard,
  words: MechanicsWords,
  counters?: Record<string, number>,
): SvgNode {
  const { colour, emblem } = deckLook(ruleset, deck);
  const { timing, price, lines } = words.cardParts(own);
  const [title, says] = [words.name(own.title), own.says && words.name(own.says)];
  const face = card(
    `${title}. ${words.card(own)}`,
    palette.card,
    el('rect', { x: 0.6, y: 17, width: 124.8, height: 36, fill: colour, opacity: 0.13 }),
    line(road, white, 6),
    line(road, colour, 0.6, '3 3'),
    band(colour, 17),
    drawText(timing, { x: 63, y: 11.5, size: 7.5, bold: true, width: 114, fill: white, ...middle }),
    line('M.6 53H125.4', colour, 1.2),
    placed(63, 35, 1, disc(0, 0, 15, colour, edged(white, 1.4))),
    placed(63, 35, 0.85, emblem(white)),
    price && drawPriceTag(price, colour),
    caption(words.name(deck), 5, 51, { size: 4.8, width: 42, fill: colour }),
    drawWording({ title, text: lines.join(own.effects.length ? '\n' : '\n\n'), says }, colour, 55),
  );
  return withMarks(face, withNames(ruleset, words), own, counters);
}

export function drawOwnBack(ruleset: Ruleset, deck: string, words: MechanicsWords): SvgNode {
  const { colour, emblem } = deckLook(ruleset, deck);
  return cardBack(words.name(deck), colour, placed(63, 78, 2, emblem()));
}
