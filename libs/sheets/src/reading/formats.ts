import { decode } from '@roadbook/ruleset/encoding';
import { sheetLimits } from '../limits';
import { refuse } from '../prose';
import { readDelimited, type Grid } from './delimited';
import { readDot } from './dot';
import type { Graph } from './graph';
import { readGraphml } from './graphml';

export interface SheetFile {
  name: string;
  bytes: Uint8Array;
}

const signatures: [string, string][] = [
  ['PK\x03\x04', 'This is a workbook or an archive. In your spreadsheet, save the sheet as CSV.'],
  ['\xd0\xcf\x11\xe0', 'This is an old Excel workbook. Save the sheet as CSV.'],
  ['%PDF', 'This is a PDF. Save the table as CSV.'],
  ['\x1f\x8b', 'This file is compressed. Unpack it first.'],
];

function textOf(bytes: Uint8Array): string {
  if (bytes.length > sheetLimits.fileBytes) refuse(`A file may have ${sheetLimits.fileBytes / 2 ** 20} MB at most.`);
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  for (const [signature, reason] of signatures) if (start.startsWith(signature)) refuse(reason);
  const text = decode(bytes).text.replace(/\r\n?/g, '\n');
  // eslint-disable-next-line no-control-regex
  if (/[\x01-\x08\x0e-\x19]/.test(text.slice(0, 2000)))
    refuse('This is not text. It must be CSV, TSV, GraphML or DOT.');
  if (!text.trim()) refuse('The file is empty.');
  return text
    .replace(/^\s*```\w*[ \t]*(?=\n)/, '')
    .trimEnd()
    .replace(/\n```$/, '');
}

/** The format is told from the content, or failing that from the name. */
export function readFile({ name, bytes }: SheetFile): Grid | Graph {
  const text = textOf(bytes);
  const opening = text
    .slice(0, 10_000)
    .replace(/\/\*[^]*?\*\/|^[ \t]*(\/\/|#).*/gm, '')
    .trimStart();
  try {
    if (/^<(\?xml|!|graphml)/.test(opening) || /\.(graphml|xml)$/i.test(name)) return readGraphml(text);
    if (/^(strict\s+)?(di)?graph\b[^\n,;]*\s*\{/i.test(opening) || /\.(dot|gv)$/i.test(name)) return readDot(text);
  } catch (error) {
    // The parsers recurse. Firefox calls an overflow of the stack an InternalError.
    if (/^(Range|Internal)Error$/.test((error as Error).name))
      refuse('This file is nested or chained too deeply to read.');
    throw error;
  }
  if (/^(\{\s*"|\[\s*[{[])/.test(opening)) refuse('This is JSON. It must be CSV, TSV, GraphML or DOT.');
  return readDelimited(text);
}
