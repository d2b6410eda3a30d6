import { nameKey } from '@roadbook/lang/text';
import { isNumber } from '../columns';
import { markOf, type Notation } from '../notation';
import type { Note } from '../prose';
import type { Line } from '../reading/grid';
import { Sheet } from '../sheet';
import { headingRows, totalWord } from '../table';
import type { Link } from './board';

const noRoad = /^(|[-–—x×./\\]|--+|n\/?a|inf(inity)?|∞)$/i;

/** A table with the same places across its top and down one side. */
export interface DistanceTable {
  headings: string[];
  lines: Line[];
  /** The column that names each row's place. */
  side: number;
}

/** Without names down its side, a table of distances has a row for each heading, and no road from a place to itself. */
function withRowNames(headings: string[], lines: Line[]): DistanceTable | undefined {
  const fits = ({ cells }: Line, row: number) =>
    cells.length <= headings.length &&
    cells.every((cell) => isNumber(cell) || noRoad.test(cell)) &&
    (/^0([.,]0+)?$/.test(cells[row]) || noRoad.test(cells[row] ?? ''));
  if (lines.length !== headings.length || headings.some((cell) => !cell || isNumber(cell)) || !lines.every(fits))
    return;
  const named = lines.map(({ place, cells }, row) => ({ place, cells: [headings[row], ...cells] }));
  return { headings: ['', ...headings], lines: named, side: 0 };
}

export function findDistances(all: Line[]): DistanceTable | undefined {
  for (const [top, { cells }] of all.slice(0, headingRows).entries()) {
    const across = new Set(cells.filter((cell) => cell && !noRoad.test(cell)).map(nameKey));
    const sample = all.slice(top + 1, top + 1 + 2 * cells.length);
    // Some tools write no corner cell, and so every row is one longer than the top.
    const cornerless =
      cells[0] && sample.every((line) => line.cells.length === cells.length + 1 && !isNumber(line.cells[0]));
    const headings = cornerless ? ['', ...cells] : cells;
    const side = [0, 1, headings.length - 1, headings.length].find((side) => {
      const named = new Set(sample.map((line) => nameKey(line.cells[side] ?? '')).filter((key) => across.has(key)));
      const columns = [...headings.keys()].filter((index) => index !== side && named.has(nameKey(headings[index])));
      const numeric = sample.filter((line) =>
        columns.every((index) => isNumber(line.cells[index]) || noRoad.test(line.cells[index] ?? '')),
      );
      const corner = headings[side] ?? '';
      const enough = columns.length >= Math.max(2, across.size / 2);
      const distinct = new Set(sample.map((line) => line.cells[side]).filter(Boolean)).size > sample.length / 2;
      return (
        enough && distinct && numeric.length > sample.length / 2 && !named.has(nameKey(corner)) && !isNumber(corner)
      );
    });
    if (side !== undefined) return { headings, lines: all.slice(top + 1), side };
    const unnamed = cells.length > 1 && withRowNames(cells, all.slice(top + 1));
    if (unnamed) return unnamed;
  }
}

/**
 * Half a table lacks the row of its first or last place. But a column of remarks, totals or inhabitants is no place:
 * it stands apart from the others, or beside a full table, or its numbers are of another size.
 */
function placesWithoutRow({ headings, lines, side }: DistanceTable, rowOf: (index: number) => number): number[] {
  const others = [...headings.keys()].filter((index) => index !== side && headings[index]);
  const places = others.filter((index) => rowOf(index) < Infinity);
  const sizesIn = (index: number) => lines.map(({ cells }) => Number(cells[index]?.replace(/[.,]\d\d?$|\D/g, '') ?? 0));
  const longest = places.reduce((most, index) => Math.max(most, ...sizesIn(index)), 0);
  const isFilled = (half: number) =>
    places.some((index) => sizesIn(index).some((size, row) => size && Math.sign(row - rowOf(index)) === half));
  if (isFilled(1) && isFilled(-1)) return [];
  return others.filter(
    (index) =>
      !places.includes(index) &&
      index > side === places[0] > side &&
      !totalWord.test(headings[index]) &&
      lines.every(({ cells }) => !cells[index] || isNumber(cells[index])) &&
      (!longest || Math.max(...sizesIn(index)) <= 10 * longest),
  );
}

/** An empty cell, a dash or 0 is no road. */
export function readDistances(
  { headings, side, ...table }: DistanceTable,
  notation: Notation,
  note: Note,
): { names: string[]; links: Link[] } {
  const lines = table.lines
    .filter(({ cells }) => !totalWord.test(cells[side] ?? '') && (cells[side] || cells.some(isNumber)))
    .map(({ place, cells }) => ({
      place,
      cells: cells.map((cell, index) => (index !== side && noRoad.test(cell) ? '' : cell)),
    }));
  const order = new Map(lines.map(({ cells }, row) => [nameKey(cells[side] ?? ''), row]));
  const rowOf = (index: number) => order.get(nameKey(headings[index])) ?? Infinity;
  const headed = [...headings.keys()].filter((index) => index !== side && headings[index]);
  const rowless = placesWithoutRow({ headings, lines, side }, rowOf);
  const across = headed
    .filter((index) => rowOf(index) < Infinity || rowless.includes(index))
    .sort((a, b) => rowOf(a) - rowOf(b) || a - b);
  const named = (indices: number[]) => indices.map((index) => headings[index]);

  const everyCell = lines.flatMap(({ place, cells }) =>
    across.flatMap((index) => (cells[index] ? [{ place, cells: [cells[index]] }] : [])),
  );
  const mark = markOf(everyCell, 0, 'distances', 'number', notation);
  const used = [side, ...across];
  const sheet = new Sheet(
    Object.fromEntries(used.map((index) => [index, { names: '', type: 'number' } as const])),
    new Map(used.map((index) => [String(index), { index, heading: headings[index] || String(index + 1), mark }])),
    lines,
  );
  const rows = sheet.map((row) => {
    const from = row.name(String(side));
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
  note((say) => say.distanceTable(links.length));
  if (rowless.length) note((say) => say.rowless(named(rowless)));
  if (across.length < headed.length)
    note((say) => say.leftOut(named(headed.filter((index) => !across.includes(index)))));
  if (rows.length > 6 && links.length > rows.length * 3) note((say) => say.dense);
  return { names: rows.map(({ from }) => from), links };
}
