import { drawText, type SvgNode } from '@roadbook/art';
import { drawChip, drawFlag, drawNeutralPiece } from '@roadbook/art/mechanics';
import { limits, type Counter } from '@roadbook/ruleset';
import { pieceOf, times, type Piece } from '../kit';
import { colours } from '../prose';
import { callsOf, markAt, placesOf, type Printing } from './printing';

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

/** Twenty each, or one for every place of a smaller map. */
export function flags({ ruleset, players }: Printing): Piece[] {
  const count = Math.min(20, placesOf(ruleset).length || Infinity);
  return players.flatMap((player) => Array<Piece>(count).fill(marker(drawFlag(player))));
}

export const neutralPieces = ({ ruleset }: Printing): Piece[] =>
  (ruleset.pieces ?? []).map(({ name }) => ({
    ...captioned(drawNeutralPiece(ruleset, name), 0.45, name, 18, 20),
    name,
  }));

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : Math.abs(a));

/** Chips to lay on places or cards, worth 1, 5 and 25 times the step in which the counter moves. */
export function chips({ name, max }: Counter, { ruleset, rules }: Printing): Piece[] {
  const amounts = callsOf(ruleset).flatMap(({ unit, amount }) =>
    unit !== name ? [] : typeof amount === 'number' ? amount : 1,
  );
  const step = amounts.reduce(gcd, max < limits.amount ? max : 0) || 1;
  return [
    [1, 40],
    [5, 14],
    [25, 6],
  ]
    .filter(([worth]) => worth === 1 || worth * step <= max)
    .flatMap(([worth, count]) => {
      const chip = captioned(drawChip(ruleset, name), 0.42, rules.number(worth * step), side, 11.5);
      return times(count, () => chip);
    });
}
