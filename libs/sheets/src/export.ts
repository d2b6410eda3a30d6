import type { Ruleset } from '@roadbook/ruleset';
import Papa from 'papaparse';
import { decks } from './decks';
import { quoted, refuse, some } from './prose';
import { guard } from './reading/cells';

/** A deck as CSV, which `importFiles` reads back the same. */
export function exportDeck(ruleset: Ruleset, name: string): string {
  const held = new Map(Object.entries(decks).map(([name, deck]) => [name, deck.rows(ruleset)]));
  const names = [...held.keys()].filter((name) => held.get(name));
  const rows =
    held.get(name.toLowerCase()) ??
    refuse(`${ruleset.title} has no deck called ${quoted(name)}. It has ${some(names)}.`);
  if (!rows.length) refuse(`${ruleset.title} has no ${name}.`);
  const cells = rows.map((row) => Object.values(row).map((cell) => (typeof cell === 'string' ? guard(cell) : cell)));
  // Quoting every other separator too keeps a cell whole in a spreadsheet that is set to split at semicolons.
  const quotes = (cell: unknown) => typeof cell === 'string' && /[;|\t]/.test(cell);
  const csv = Papa.unparse([Object.keys(rows[0]), ...cells], { newline: '\n', quotes });
  // Without a byte order mark, Excel garbles accents.
  return `${/^[ -~\n]*$/.test(csv) ? '' : '\ufeff'}${csv}\n`;
}
