/* Rows from a spreadsheet's clipboard, as the fields of cards. */
import type { Fields } from '@roadbook/lang/editor';
import { nameKey } from '@roadbook/lang/text';
import { InputError, limits } from '@roadbook/ruleset';
import Papa from 'papaparse';
import { handDe } from '../words/hand-de';
import { handEn } from '../words/hand-en';

export interface Pasting {
  /** The grid's, from the one that the first pasted column falls into. */
  columns: string[];
  /** All of the grid's, for rows that come with their own heads. */
  all: string[];
  cities: string[];
  say: typeof handEn.paste;
}

/** A whole number as a spreadsheet shows it, with any grouping and any currency. */
function wholeNumber(cell: string): string | undefined {
  const digits = /^[^\d(−-]*(\d{1,3}(?:([.,'’\s])\d{3})(?:\2\d{3})*|\d+)(?:[.,](?:00?|-))?[^\d%]*$/u.exec(cell)?.[1];
  // `3k` and `2 million` are not 3 and 2.
  return /\d\s*(k|m|mio|tsd|thousand|millions?|millionen)\b/i.test(cell) ? undefined : digits?.replace(/\D/g, '');
}

const eitherLanguage = (table: 'columns' | 'timings', key: string) =>
  [key, ...[handEn, handDe].map((words) => (words[table] as Fields)[key] ?? key)].map(nameKey);

function valueOf(column: string, cell: string, cities: string[]): string | undefined {
  if (column === 'name' || column === 'says') return cell;
  if (column === 'from' || column === 'to') return cities.find((city) => nameKey(city) === nameKey(cell));
  if (column === 'timing')
    return Object.keys(handEn.timings).find((key) => eitherLanguage('timings', key).includes(nameKey(cell)));
  if (column === 'body') return /^\{.*\}$/s.test(cell) ? cell : `{ ${cell} }`;
  if (column !== 'bids') return wholeNumber(cell);
  const bids = cell.split(/\s*[;/]\s*|,?\s+(?!%)/).map((bid) => (/^\d+\s*%$/.test(bid) ? bid : wholeNumber(bid)));
  return bids.length === 5 && !bids.includes(undefined) ? bids.join(' ') : undefined;
}

/** `headed` says that the first row named the columns. An empty cell gives no field. */
export function pastedRows(text: string, { columns, all, cities, say }: Pasting): { rows: Fields[]; headed: boolean } {
  const parsed = Papa.parse<string[]>(text, { skipEmptyLines: 'greedy', delimiter: '\t' }).data;
  const table = parsed.map((row) => row.map((cell) => cell.trim()));
  const heads = (table[0] ?? []).map((cell) =>
    all.find((column) => eitherLanguage('columns', column).includes(nameKey(cell))),
  );
  const headed = heads.filter(Boolean).length * 2 >= Math.max(1, heads.length);
  if (table.length - +headed > limits.cards) throw new InputError(say.tooMany(limits.cards));
  const rows = table.slice(+headed).map((cells, i) => {
    const fields = cells.flatMap((cell, at) => {
      const column = (headed ? heads : columns)[at];
      if (!cell) return [];
      if (!column) throw new InputError(headed ? say.unknownHead(table[0][at] ?? cell) : say.tooWide(i + 1, cell));
      const value = valueOf(column, cell, cities);
      const wanted =
        column === 'from' || column === 'to' ? 'city' : column === 'timing' || column === 'bids' ? column : 'number';
      if (value === undefined) throw new InputError(say.wrong(i + 1 + +headed, cell, say.wanted[wanted]));
      return [[column, value]];
    });
    return Object.fromEntries(fields) as Fields;
  });
  return { rows, headed };
}
