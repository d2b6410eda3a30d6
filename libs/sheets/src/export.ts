import { nameKey } from '@roadbook/lang/text';
import { InputError, type Ruleset } from '@roadbook/ruleset';
import Papa from 'papaparse';
import type { Rows } from './deck';
import { decks } from './decks';
import { contractRows } from './haulage/contracts';
import { placeRows } from './haulage/places';
import { roadRows } from './haulage/roads';
import { cardRows } from './own-cards';
import { guard } from './reading/cells';
import { quoted, some } from './words/en';

/** These columns are left out where they would be empty throughout. */
const optional = ['kinds', 'shows', 'latitude', 'longitude', 'x', 'y', 'road_name', 'event_spaces'];

function csvOf(rows: Rows): string {
  const headings = Object.keys(rows[0]).filter(
    (heading) => !optional.includes(heading) || rows.some((row) => row[heading] !== undefined),
  );
  const cells = rows.map((row) =>
    headings.map((heading) => row[heading]).map((cell) => (typeof cell === 'string' ? guard(cell) : cell)),
  );
  // Quoting every other separator too keeps a cell whole in a spreadsheet that is set to split at semicolons.
  const quotes = (cell: unknown) => typeof cell === 'string' && /[;|\t]/.test(cell);
  const csv = Papa.unparse([headings, ...cells], { newline: '\n', quotes });
  // Without a byte order mark, Excel garbles accents.
  return `${/^[ -~\n]*$/.test(csv) ? '' : '\ufeff'}${csv}\n`;
}

/** A deck, or a map's `places` or `roads`, as CSV, which an import reads back the same. */
export function exportDeck(ruleset: Ruleset, name: string): string {
  const held = [
    { name: 'contracts', rows: contractRows(ruleset) },
    ...Object.entries(decks).map(([name, deck]) => ({ name, rows: deck.rows(ruleset) })),
    ...(ruleset.decks ?? []).map((deck) => ({ name: deck.name, rows: cardRows(deck) })),
  ].filter(({ rows }) => rows);
  const ofMap =
    ruleset.engine === 'haulage'
      ? Object.entries({ places: placeRows, roads: roadRows }).map(([name, rows]) => ({
          name,
          rows: rows(ruleset.board),
        }))
      : [];
  const rows = [...held, ...ofMap].find((table) => nameKey(table.name) === nameKey(name))?.rows;
  if (rows?.length) return csvOf(rows);
  const lack = rows ? name : `deck called ${quoted(name)}. It has ${some(held.map(({ name }) => name))}`;
  throw new InputError(`${ruleset.title} has no ${lack}.`);
}
