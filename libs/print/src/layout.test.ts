import { picture } from '@roadbook/art';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pagesOf, papers } from './layout';

const piece = (width, height) => ({
  width,
  height,
  face: picture({ width, height }, 'face'),
  back: picture({ width, height }, 'back'),
});
const overlap = (a, b) =>
  ['x', 'y'].every((axis, i) => {
    const size = i ? 'height' : 'width';
    return a[axis] + a[size] > b[axis] + 1e-6 && b[axis] + b[size] > a[axis] + 1e-6;
  });
const printable = ({ x, y, width, height }, page) =>
  Math.min(x, y, page.width - x - width, page.height - y - height) >= 7;

describe.each(Object.entries(papers))('on %s', (_, paper) => {
  it('each back lies behind its own front once the sheet is flipped on its long edge', () => {
    const cards = Array.from({ length: 13 }, () => piece(63, 88));
    const pages = pagesOf({ name: 'contracts', layout: 'cards', groups: [cards] }, paper);
    expect(pages.map(({ side }) => side)).toEqual(['fronts', 'backs', 'fronts', 'backs']);
    for (const card of cards) {
      const at = pages.findIndex(({ placed }) => placed.some(({ picture }) => picture === card.face));
      const front = pages[at].placed.find(({ picture }) => picture === card.face);
      const back = pages[at + 1].placed.findLast(({ picture }) => picture === card.back);
      expect(front).toMatchObject({ width: 63, height: 88 });
      expect(printable(front, paper)).toBe(true);
      expect(back).toMatchObject({ width: 63, height: 88, y: front.y, x: expect.closeTo(paper.width - front.x - 63) });
    }
  });

  it('a cut mark lines up with every edge of every card, and crosses none', () => {
    const [{ placed, marks }] = pagesOf(
      { name: 'sets', layout: 'cards', groups: [Array(12).fill(piece(38, 38))] },
      paper,
    );
    for (const card of placed) {
      for (const x of [card.x, card.x + 38])
        expect(marks.some(([a, b]) => a.x === b.x && Math.abs(a.x - x) < 1e-6)).toBe(true);
      for (const y of [card.y, card.y + 38])
        expect(marks.some(([a, b]) => a.y === b.y && Math.abs(a.y - y) < 1e-6)).toBe(true);
      expect(
        marks.flat().filter(({ x, y }) => overlap({ x: x - 0.1, y: y - 0.1, width: 0.2, height: 0.2 }, card)),
      ).toEqual([]);
    }
  });

  it('loose pieces are each placed once, at true size, apart and within reach of a printer', () => {
    const sizes = fc.array(fc.tuple(fc.integer({ min: 5, max: 190 }), fc.integer({ min: 5, max: 250 })), {
      maxLength: 30,
    });
    const property = fc.property(sizes, (sizes) => {
      const pieces = sizes.map(([width, height]) => piece(width, height));
      const pages = pagesOf({ name: 'aids', layout: 'loose', groups: [pieces] }, paper);
      expect(pages.flatMap(({ placed }) => placed.map(({ width, height }) => [width, height])).sort()).toEqual(
        sizes.toSorted(),
      );
      for (const { placed } of pages)
        expect(placed.filter((a) => !printable(a, paper) || placed.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    });
    fc.assert(property, { seed: 1 });
  });

  it('the sheets of a board, trimmed at their marks, join into all of it', () => {
    const pages = pagesOf({ name: 'table', layout: 'spread', groups: [[piece(847, 543)]] }, paper);
    const parts = pages.map(({ placed: [whole], marks }) => {
      const [xs, ys] = [
        marks.filter(([a, b]) => a.x === b.x).map(([a]) => a.x),
        marks.filter(([a, b]) => a.y === b.y).map(([a]) => a.y),
      ];
      const [x, y] = [Math.min(...xs), Math.min(...ys)];
      expect([whole.width, whole.height]).toEqual([expect.closeTo(847), expect.closeTo(543)]);
      return { x: x - whole.x, y: y - whole.y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
    });
    expect(parts.reduce((area, { width, height }) => area + width * height, 0)).toBeCloseTo(847 * 543);
    expect(parts.filter((a) => parts.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  });
});
