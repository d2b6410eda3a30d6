import { drawText, type SvgNode } from '@roadbook/art';
import { drawChip, drawFlag, drawNeutralPiece } from '@roadbook/art/mechanics';
import { placeNameOf, type Counter } from '@roadbook/ruleset';
import { pieceOf, type Piece } from '../kit';
import { colours } from '../prose';
import { callsOf, cardCount, effectsOf, markAt, placeCount, type Printing } from './printing';

const side = 9;

/** A small square to cut out. */
export const marker = (mark: SvgNode): Piece =>
  pieceOf({ width: side, height: side }, 1, markAt(side / 2, side / 2, 0.46, mark));

const captioned = (mark: SvgNode, scale: number, text: string, width: number, height: number) =>
  pieceOf(
    { width, height },
    1,
    markAt(width / 2, (height - 3.6) / 2, scale, mark),
    drawText(text, {
      x: width / 2,
      y: height - 1,
      size: 3.2,
      bold: true,
      width: width - 1,
      fill: colours.ink,
      'text-anchor': 'middle',
    }),
  );

/** No more of one marker than fill two pages. */
const mostMarkers = 1000;

/** One for each place that a player could claim. */
export function flags({ ruleset, players }: Printing): Piece[] {
  const count = Math.min(placeCount(ruleset), Math.floor(mostMarkers / players.length));
  return players.flatMap((player) => Array<Piece>(count).fill(marker(drawFlag(player))));
}

/** A slip for each place that a rule may pick at random, to draw from a bowl. */
export function lots({ ruleset, rules, words }: Printing): Piece[] {
  if (ruleset.engine === 'race') return [];
  const drawn = effectsOf(ruleset).flatMap((effect) =>
    'for' in effect && 'kind' in effect.for && effect.for.how === 'random' ? effect.for.kind : [],
  );
  const { places, roads } = ruleset.board;
  const things = [
    ...places.map(({ name, kind, is = [] }) => ({ name, kinds: [kind, ...is] })),
    ...roads.map((road) => ({ name: placeNameOf(road)!, kinds: road.is ?? [] })),
  ];
  const line = { x: 15.5, width: 29, 'text-anchor': 'middle' };
  return [...new Set(drawn)].flatMap((kind) =>
    things
      .filter(({ kinds }) => kinds.includes(kind))
      .map(({ name }) =>
        pieceOf(
          { width: 31, height: 12 },
          1,
          drawText(words.lot(kind === 'city' ? words.city : kind), { ...line, y: 4, size: 2.4, fill: colours.faint }),
          drawText(rules.place(name), { ...line, y: 9.2, size: 4, bold: true, fill: colours.ink }),
        ),
      ),
  );
}

export const neutralPieces = ({ ruleset, rules }: Printing): Piece[] =>
  (ruleset.pieces ?? []).map(({ name }) => ({
    ...captioned(drawNeutralPiece(ruleset, name), 0.45, rules.name(name), 18, 20),
    name,
  }));

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : Math.abs(a));

/**
 * Chips to lay on places or cards, worth 1, 5 and 25 times the step in which the counter moves. They are enough for all
 * of those to hold any amount at once. If that would take too many, there are none.
 */
export function chips(counter: Counter, { ruleset, rules }: Printing): Piece[] {
  const { name, max } = counter;
  const amounts = callsOf(ruleset).flatMap(({ unit, amount }) =>
    unit !== name ? [] : typeof amount === 'number' ? amount : 1,
  );
  const step = amounts.reduce(gcd, max) || 1;
  const holders = counter.for === 'card' ? cardCount(ruleset, counter.deck) : placeCount(ruleset);
  const counts = [1, 5, 25].map((worth) => ({
    worth: worth * step,
    count: holders * Math.min(worth < 25 ? 4 : Infinity, Math.floor(max / step / worth)),
  }));
  if (counts.reduce((sum, { count }) => sum + count, 0) > mostMarkers) return [];
  return counts.flatMap(({ worth, count }) =>
    Array<Piece>(count).fill(captioned(drawChip(ruleset, name), 0.42, rules.number(worth), side, 11.5)),
  );
}
