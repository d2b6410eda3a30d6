// Writes the tables of docs/language again from the table of primitives. Run it by hand after changing a row.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { manualTables } from '../../libs/lang/src/editor/manual-tables';

for (const { page, heading, rows } of manualTables) {
  const file = `docs/language/${page}.md`;
  const table = new RegExp(String.raw`(^#+ ${heading}\n[^]*?^\|.*\n\|.*\n)(\|.*\n)*`, 'm');
  const body = rows.map((cells) => `| ${cells.join(' | ')} |\n`).join('');
  const text = readFileSync(file, 'utf8').replace(table, (_, head: string) => head + body);
  writeFileSync(file, await format(text, { ...(await resolveConfig(file)), filepath: file }));
}
