import { nameKey } from '@roadbook/lang/text';
import { isNumber } from '../columns';
import { markOf, type Notation } from '../notation';
import { counted, type Note } from '../prose';
import type { Line } from '../reading/delimited';
import { Sheet } from '../sheet';
import { headingRows } from '../table';
import type { Link } from './board';

const noRoad = /^(|[-–—x×./\\]|--+|n\/?a|inf(inity)?|∞)$/i;

/** The row of a distance table that names the places across its top, as the first column does down its side. */
export function topOfDistances(lines: Line[]): number {
  return lines.slice(0, headingRows).findIndex(({ cells }, top) => {
    const across = new Set(cells.slice(1).filter(Boolean).map(nameKey));
    const below = lines.slice(top + 1, top + 1 + 2 * cells.length);
    const named = new Set(below.map((line) => nameKey(line.cells[0])).filter((key) => across.has(key)));
    const numeric = below.filter((line) => line.cells.slice(1).every((cell) => isNumber(cell) || noRoad.test(cell)));
    return across.size > 1 && named.size >= Math.max(1, across.size / 2) && numeric.length > below.length / 2;
  });
}

/** A table with places down the side and across the top. An empty cell, a dash or 0 is no road. */
export function readDistances(
  all: Line[],
  top: number,
  notation: Notation,
  note: Note,
): { names: string[]; links: Link[] } {
  const below = all.slice(top + 1).filter(({ cells }) => !/^(total|sum|summe)$/i.test(cells[0]));
  // Some tools write no corner cell, and so every row is one longer than the top.
  const cornerless = below.every(({ cells }) => cells.length === all[top].cells.length + 1);
  const headings = cornerless ? ['', ...all[top].cells] : all[top].cells;
  const across = [...headings.keys()].filter(
    (index) => index && headings[index] && !/^(total|sum|summe)$/i.test(headings[index]),
  );
  const lines = below.map(({ place, cells }) => ({
    place,
    cells: cells.map((cell, i) => (i && noRoad.test(cell) ? '' : cell)),
  }));
  const everyCell = lines.flatMap(({ place, cells }) =>
    cells
      .slice(1)
      .filter(Boolean)
      .map((cell) => ({ place, cells: [cell] })),
  );
  const mark = markOf(everyCell, 0, 'distances', 'number', notation);
  const sheet = new Sheet(
    Object.fromEntries(headings.map((_, index) => [index, { names: '', type: 'number' } as const])),
    new Map(
      headings.map((heading, index) => [String(index), { index, heading: heading || `column ${index + 1}`, mark }]),
    ),
    lines,
  );
  const rows = sheet.map((row) => {
    const from = row.name('0');
    const cells = across.map((index) => ({
      from,
      to: headings[index],
      distance: row.number(String(index)),
      oneWay: false,
    }));
    return { from, links: cells.filter(({ to, distance }) => distance && nameKey(to) !== nameKey(from)) };
  });

  // A full table gives every road twice, which is no duplicate worth a word.
  const seen = new Set<string>();
  const links = rows
    .flatMap((row) => row.links)
    .filter(({ from, to, distance }) => {
      const key = [...[from, to].map(nameKey).sort(), distance].join('\n');
      return !seen.has(key) && seen.add(key);
    });
  note(`Read it as a distance table: each of its ${counted(links.length, 'distance')} is a two-way road.`);
  if (rows.length > 6 && links.length > rows.length * 3)
    note('That is a dense board. Empty the cells where no road should run.');
  return { names: rows.map(({ from }) => from), links };
}
