import { drawText, el, type Box, type Size } from '@roadbook/art';
import type { PrintWords } from './words';
import { times, type Kit, type Piece } from './kit';
import { tilingOf, type Page, type Placed } from './layout';
import { colours, Column, pagePicture, textMargin } from './prose';

export interface Cover {
  title: string;
  subtitle: string;
  version: string;
  /** The heading of the pages of text. */
  rules: string;
  kit: Kit;
  /** The pages after the text, and the number of the first. */
  pages: Page[];
  first: number;
  paper: Size;
  words: PrintWords;
}

function fitted({ width, height }: Size, room: Box): Box {
  const scale = Math.min(room.width / width, room.height / height);
  return {
    x: room.x + (room.width - width * scale) / 2,
    y: room.y + (room.height - height * scale) / 2,
    width: width * scale,
    height: height * scale,
  };
}

/** How the sheets of a spread lie, over a small picture of it. */
function plan(spread: Piece, paper: Size, box: Box) {
  const { columns, rows } = tilingOf(spread, paper);
  const [width, height] = [box.width / columns, box.height / rows];
  const size = Math.min(3.2, width / 4, height / 4);
  return times(columns * rows > 1 ? columns * rows : 0, (i) => {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    const [x, y] = [box.x + column * width, box.y + row * height];
    return [
      el('rect', {
        x,
        y,
        width,
        height,
        fill: 'none',
        stroke: colours.ink,
        'stroke-width': 0.2,
        'stroke-dasharray': '1.2 1',
      }),
      el('rect', { x, y, width: size * 2.4, height: size * 1.5, fill: colours.ink }),
      drawText(String(i + 1), {
        x: x + size * 1.2,
        y: y + size * 1.1,
        size,
        width: size * 2.1,
        bold: true,
        fill: '#ffffff',
        'text-anchor': 'middle',
      }),
    ];
  });
}

/** Three different faces, from the start, the middle and near the end. */
function showpiecesOf(cards: Piece[]): Piece[] {
  const distinct = [...new Map(cards.map((card) => [card.face, card])).values()];
  return [...new Set([0, 0.7, 0.85].map((share) => distinct[Math.floor(share * distinct.length)]))].filter(Boolean);
}

const ruler = (x: number, y: number) =>
  times(5, (i) =>
    el('rect', {
      x: x + i * 10,
      y,
      width: 10,
      height: 2.5,
      fill: i % 2 ? '#ffffff' : colours.ink,
      stroke: colours.ink,
      'stroke-width': 0.15,
    }),
  );

/** The first page: what is in the file, how to print it, and how the board's sheets lie. */
export function coverOf({ title, subtitle, version, rules, kit, pages, first, paper, words }: Cover): Placed[] {
  const width = paper.width - 2 * textMargin;
  const spread = kit.parts.find(({ name }) => name === 'board' || name === 'table')?.groups[0][0];
  const stage = { x: textMargin, y: 48, width, height: paper.height - 160 };
  const samples = kit.parts.flatMap(({ layout, groups }) => (layout === 'cards' ? groups[0] : []));
  const beside = { ...stage, x: stage.x + width - 34, width: 34 };
  const board = spread && fitted(spread, { ...stage, width: width - 39 });
  const shown = board ?? stage;
  const showpieces = showpiecesOf(samples).map((piece, i, all) => {
    const slot = board
      ? { ...beside, y: shown.y + (i * (shown.height + 3)) / all.length, height: (shown.height + 3) / all.length - 3 }
      : { ...stage, x: stage.x + (i * (width + 4)) / 3, width: (width + 4) / 3 - 4 };
    return { ...fitted(piece, slot), picture: piece.face };
  });

  const top = board || showpieces.length ? stage.y + stage.height + 4 : stage.y;
  const [left, right] = [0, 1].map((i) => new Column(textMargin + i * (width / 2 + 5), top, width / 2 - 5));
  const pagesWhere = (test: (page: Page) => unknown) =>
    [first + pages.findIndex(test), first + pages.findLastIndex(test)] as const;
  left.heading(words.contents);
  left.entry(rules, '2');
  for (const part of new Set(pages.map((page) => page.part)))
    left.entry(words.parts[part], words.range(...pagesWhere((page) => page.part === part)));
  left.y += 5;
  left.heading(words.needs);
  left.paragraph([...kit.needs, words.scissors].join('; '));

  right.heading(words.howTo);
  right.paragraph(words.trueSize);
  right.drawn.push(ruler(right.x, right.y + 1.5));
  right.y += 5.5;
  if (pages.some(({ side }) => side)) {
    const [, last] = pagesWhere(({ side }) => side);
    right.paragraph(words[pages[1]?.side === 'backs' ? 'twoSided' : 'oneSided'](first, last));
  }
  if (pages.some(({ sheet }) => sheet)) right.paragraph(words.joining);

  const text = pagePicture(
    paper,
    drawText(title, { x: textMargin, y: 29, size: 14, bold: true, width }),
    drawText(subtitle, { x: textMargin, y: 37.5, size: 4.6, width, fill: colours.faint }),
    drawText(version, { x: textMargin, y: 43, size: 3, width, fill: colours.faint }),
    board && plan(spread, paper, board),
    left.drawn,
    right.drawn,
  );
  return [
    ...(board ? [{ ...board, picture: spread.face }] : []),
    ...showpieces,
    { x: 0, y: 0, ...paper, picture: text },
  ];
}
