import { el, picture, type Size, type SvgNode } from '@roadbook/art';
import { chunks, type Piece } from '../kit';

export interface Sheet extends Size {
  face: SvgNode;
  columns: number;
  rows: number;
  cards: number;
}

const [mostColumns, mostRows] = [10, 7];

/** A deck as virtual tables take it: a grid with no gaps, of 2 by 2 at least. They show its last slot for a hidden card. */
export function sheetsOf(deck: Piece[]): Sheet[] {
  const [{ width, height, back }] = deck;
  return chunks(deck, mostColumns * mostRows - 1).map((cards) => {
    const slots = cards.length + 1;
    const columns = Math.max(Math.ceil(Math.sqrt(slots)), Math.ceil(slots / mostRows));
    const rows = Math.max(2, Math.ceil(slots / columns));
    const size = { width: columns * width, height: rows * height };
    const inSlot = ({ attributes, children }: SvgNode, slot: number) => {
      const box = { x: (slot % columns) * width, y: Math.floor(slot / columns) * height, width, height };
      return el('svg', { ...attributes, ...box }, children);
    };
    const face = picture(
      size,
      undefined,
      el('rect', { ...size, fill: '#ffffff' }),
      cards.map(({ face }, slot) => inSlot(face, slot)),
      inSlot(back!, columns * rows - 1),
    );
    return { ...size, face, columns, rows, cards: cards.length };
  });
}
