import { drawEmblem, drawText, el, livery } from '@roadbook/art';
import type { PrintWords } from './words';
import { pieceOf, times, type Piece } from './kit';
import { colours, rule } from './prose';

const size = { width: 186, height: 250 };
const [top, rowHeight, rows] = [16, 8, 27];

/** A column of balances for each player. Effects pay any amount, which no set of banknotes could. */
export function ledger(title: string, players: number[], opening: string, words: PrintWords): Piece {
  const width = size.width / players.length;
  const columns = players.map((player, i) => {
    const { colour, ink } = livery(player);
    const x = i * width + 0.5;
    return [
      el('rect', {
        x,
        y: top,
        width: width - 1,
        height: 14 + rows * rowHeight,
        rx: 1.5,
        fill: 'none',
        stroke: colour,
        'stroke-width': 0.4,
      }),
      el('rect', { x, y: top, width: width - 1, height: 14, rx: 1.5, fill: colour }),
      el('g', { transform: `translate(${x + 4} ${top + 7}) scale(.42)` }, drawEmblem(player, ink)),
      el('rect', { x: x + 8, y: top + 2.5, width: width - 11, height: 9, rx: 1, fill: '#ffffff' }),
      times(rows - 1, (row) => rule(x + 1.5, top + 14 + (row + 1) * rowHeight, width - 4)),
      drawText(opening, {
        x: x + width - 3,
        y: top + 20,
        size: 4.2,
        width: width - 5,
        fill: colours.ink,
        'text-anchor': 'end',
      }),
    ];
  });
  return pieceOf(
    size,
    1,
    drawText(title, { y: 10, size: 8, bold: true, fill: colours.ink }),
    drawText(words.ledgerHelp, { x: size.width, y: 10, size: 3.5, fill: colours.faint, 'text-anchor': 'end' }),
    columns,
  );
}
