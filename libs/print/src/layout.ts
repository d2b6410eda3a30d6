import type { Box, Point, Size, SvgNode } from '@roadbook/art';
import { chunks, times, type Part, type Piece } from './kit';

export const papers = { a4: { width: 210, height: 297 }, letter: { width: 215.9, height: 279.4 } };
export type Paper = keyof typeof papers;

export interface Placed extends Box {
  picture: SvgNode;
  /** The only part of the page on which it shows. */
  clip?: Box;
  outlined?: boolean;
}

export interface Page extends Size {
  part: Part['name'];
  placed: Placed[];
  /** Cut marks. */
  marks: [Point, Point][];
  side?: 'fronts' | 'backs';
  /** Which sheet of a spread, and of how many. */
  sheet?: readonly [number, number];
}

/** What a home printer can reach, less the cut marks. */
const margin = { x: 10, y: 7.5 };

const bleed = 1.5;

/** Marks outside a block, in line with each of its cuts. */
function cutMarks({ x, y, width, height }: Box, columns: number, rows: number): Page['marks'] {
  const [near, far] = [bleed + 0.3, bleed + 4];
  const along = (start: number, length: number, count: number) => times(count + 1, (i) => start + (i * length) / count);
  return [
    ...along(x, width, columns).flatMap((x): Page['marks'] => [
      [
        { x, y: y - near },
        { x, y: y - far },
      ],
      [
        { x, y: y + height + near },
        { x, y: y + height + far },
      ],
    ]),
    ...along(y, height, rows).flatMap((y): Page['marks'] => [
      [
        { x: x - near, y },
        { x: x - far, y },
      ],
      [
        { x: x + width + near, y },
        { x: x + width + far, y },
      ],
    ]),
  ];
}

/** Fronts, then backs mirrored so that they meet when the sheet is flipped on its long edge. */
function cardPages(part: Part['name'], cards: Piece[], paper: Size): Page[] {
  const { width, height } = cards[0];
  const columns = Math.floor((paper.width - 2 * margin.x) / width);
  const rows = Math.floor((paper.height - 2 * margin.y) / height);
  const [x, y] = [(paper.width - columns * width) / 2, (paper.height - rows * height) / 2];
  return chunks(cards, columns * rows).flatMap((sheet) => {
    const used = Math.ceil(sheet.length / columns);
    const marks = cutMarks({ x, y, width: columns * width, height: used * height }, columns, used);
    const slot = (i: number, column: number) => ({
      x: x + column * width,
      y: y + Math.floor(i / columns) * height,
      width,
      height,
    });
    const fronts = sheet.map((card, i) => ({ ...slot(i, i % columns), picture: card.face }));
    const backs = sheet.map((card, i) => ({ ...slot(i, columns - 1 - (i % columns)), picture: card.back! }));
    // Printers shift the second side a little, so a larger copy of each back lies under it.
    const underlay = backs.map((back) => ({
      ...back,
      x: back.x - bleed,
      y: back.y - bleed,
      width: width + 2 * bleed,
      height: height + 2 * bleed,
    }));
    return [
      { ...paper, part, marks, placed: fronts, side: 'fronts' as const },
      { ...paper, part, marks, placed: [...underlay, ...backs], side: 'backs' as const },
    ];
  });
}

const roomOn = (paper: Size): Size => ({ width: paper.width - 20, height: paper.height - 24 });

export interface Tiling {
  paper: Size;
  columns: number;
  rows: number;
}

/** Upright or sideways, whichever takes fewer sheets. */
export function tilingOf(piece: Size, upright: Size): Tiling {
  const [a, b] = [upright, { width: upright.height, height: upright.width }].map((paper) => ({
    paper,
    columns: Math.ceil(piece.width / roomOn(paper).width),
    rows: Math.ceil(piece.height / roomOn(paper).height),
  }));
  return a.columns * a.rows <= b.columns * b.rows ? a : b;
}

function spreadPages(part: Part['name'], piece: Piece, upright: Size): Page[] {
  const { paper, columns, rows } = tilingOf(piece, upright);
  const room = roomOn(paper);
  const scale = piece.mayGrow ? Math.min((columns * room.width) / piece.width, (rows * room.height) / piece.height) : 1;
  const [width, height] = [(piece.width * scale) / columns, (piece.height * scale) / rows];
  const [x, y] = [(paper.width - width) / 2, (paper.height - height) / 2 - 2];
  const clip = { x: x - bleed, y: y - bleed, width: width + 2 * bleed, height: height + 2 * bleed };
  return times(columns * rows, (i) => {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    const whole = { x: x - column * width, y: y - row * height, width: width * columns, height: height * rows };
    const placed = [{ ...whole, picture: piece.face, clip }];
    if (columns * rows === 1) return { ...paper, part, placed, marks: [] };
    return {
      ...paper,
      part,
      placed,
      marks: cutMarks({ x, y, width, height }, 1, 1),
      sheet: [i + 1, columns * rows] as const,
    };
  });
}

/** Each piece, the tallest first, goes into the first free space that takes it, and splits what is left in two. */
function loosePages(part: Part['name'], pieces: Piece[], paper: Size): Page[] {
  const room = { x: 10, y: 10, ...roomOn(paper) };
  const fits = (piece: Size, space: Size) => piece.width <= space.width && piece.height <= space.height;
  const pages: Page[] = [];
  const free: (Box & { page: Page })[] = [];
  for (const piece of pieces.filter((piece) => fits(piece, room)).sort((a, b) => b.height - a.height)) {
    if (!free.some((space) => fits(piece, space))) {
      pages.push({ ...paper, part, placed: [], marks: [] });
      free.push({ ...room, page: pages.at(-1)! });
    }
    const index = free.findIndex((space) => fits(piece, space));
    const { x, y, width, height, page } = free[index];
    page.placed.push({ x, y, width: piece.width, height: piece.height, picture: piece.face, outlined: true });
    const { width: across, height: down } = piece;
    free.splice(
      index,
      1,
      { x: x + across, y, width: width - across, height: down, page },
      { x, y: y + down, width, height: height - down, page },
    );
  }
  return [
    ...pages,
    ...pieces.filter((piece) => !fits(piece, room)).flatMap((piece) => spreadPages(part, piece, paper)),
  ];
}

export function pagesOf({ name, layout, groups }: Part, paper: Size): Page[] {
  return groups
    .filter((pieces) => pieces.length)
    .flatMap((pieces): Page[] => {
      switch (layout) {
        case 'cards':
          return cardPages(name, pieces, paper);
        case 'loose':
          return loosePages(name, pieces, paper);
        case 'spread':
          return pieces.flatMap((piece) => spreadPages(name, piece, paper));
      }
    });
}
