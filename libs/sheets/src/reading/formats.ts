import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { decode } from '@roadbook/ruleset/encoding';
import { sheetLimits } from '../limits';
import { blame, refuse, type Text } from '../prose';
import { tidy } from './cells';
import { readDelimited } from './delimited';
import { readDot } from './dot';
import { Graph } from './graph';
import { readGraphml } from './graphml';
import { checkCells, type Grid } from './grid';

export interface SheetFile {
  name: string;
  bytes: Uint8Array;
}

/** A table or a graph: a file, or a sheet of a workbook. */
export interface Source {
  name: string;
  content: Grid | Graph;
  /** Whether it is one of a workbook's several sheets, which may hold mere notes. */
  amongSheets?: boolean;
  /** Of a text file. `doubt` is a word that would be spelt otherwise if the encoding were guessed wrong. */
  encoding?: { name: string; doubt?: string };
}

const signatures: [string, Text][] = [
  ['\xd0\xcf\x11\xe0', (say) => say.otherWorkbook],
  ['%PDF', (say) => say.otherFormat('PDF')],
  ['\x1f\x8b', (say) => say.compressed],
];

const otherFormats: [RegExp, Text][] = [
  [/^(\{\s*"|\[\s*[{[])/, (say) => say.otherFormat('JSON')],
  [/^((creator|version) .*\s+)*graph\s*\[/i, (say) => say.otherGraph('GML', 'yEd')],
  [/^\*(vertices|network)\b/i, (say) => say.otherGraph('Pajek', 'Gephi')],
  [/^(<[?!][^>]*>\s*)*<gexf\b/, (say) => say.otherGraph('GEXF', 'Gephi')],
  [/^(<[?!][^>]*>\s*)*<(mxfile|mxGraphModel)\b/, (say) => say.drawing],
  [/^(<[?!][^>]*>\s*)*<(html|table)\b/i, (say) => say.otherFormat('HTML')],
];

const startOf = (bytes: Uint8Array) => String.fromCharCode(...bytes.subarray(0, 100));

function decodeAs(bytes: Uint8Array, label: string) {
  const name = normalizeEncoding(label) ?? refuse((say) => say.unknownEncoding(label));
  try {
    return { text: new TextDecoder(name, { fatal: true }).decode(bytes), encoding: { name } };
  } catch {
    refuse((say) => say.notInEncoding(name));
  }
}

function decoded(bytes: Uint8Array, named?: string): Pick<Source, 'encoding'> & { text: string } {
  // An editor that saves XML in another way leaves its "UTF-8" standing, so only a code page is taken at its word.
  const label = named ?? /^<\?xml[^>]* encoding=["'](?!utf)([\w-]+)/i.exec(startOf(bytes))?.[1];
  if (label) return decodeAs(bytes, label);
  const { text, encoding: name } = decode(bytes);
  const at = text.search(name.startsWith('utf') ? /\ufffd/ : /\P{ASCII}/u);
  if (at < 0) return { text, encoding: { name } };
  const [before] = /\w*$/.exec(text.slice(Math.max(0, at - 20), at))!;
  const [after] = /^[\w\P{ASCII}]*/u.exec(text.slice(at, at + 20))!;
  return { text, encoding: { name, doubt: tidy(before + after) } };
}

/** The format is told from the content, or failing that from the name. */
function contentOf(name: string, whole: string): Grid | Graph {
  // eslint-disable-next-line no-control-regex
  if (/[\x01-\x08\x0e-\x19]/.test(whole.slice(0, 2000))) refuse((say) => say.notText);
  if (!whole.trim()) refuse((say) => say.emptyFile);
  const text = whole
    .replace(/\r\n?/g, '\n')
    .replace(/^\s*```\w*[ \t]*(?=\n)/, '')
    .trimEnd()
    .replace(/\n```$/, '');
  const opening = text
    .slice(0, 10_000)
    .replace(/\/\*[^]*?\*\/|^[ \t]*(\/\/|#).*/gm, '')
    .trimStart();
  for (const [form, reason] of otherFormats) if (form.test(opening)) refuse(reason);
  if (/^<(\?xml|!|graphml|\w+ xmlns)/.test(opening) || /\.(graphml|xml)$/i.test(name)) return readGraphml(text);
  if (/^(strict\s+)?(di)?graph\b[^\n,;]*\s*\{/i.test(opening) || /\.(dot|gv)$/i.test(name)) return readDot(text);
  return readDelimited(text);
}

/** A file that is no workbook. */
export function readText({ name, bytes }: SheetFile, named?: string): Source {
  try {
    if (bytes.length > sheetLimits.fileBytes) refuse((say) => say.tooLarge(sheetLimits.fileBytes / 2 ** 20));
    for (const [signature, reason] of signatures) if (startOf(bytes).startsWith(signature)) refuse(reason);
    const { text, encoding } = decoded(bytes, named);
    return { name, content: contentOf(name, text), encoding };
  } catch (error) {
    blame(name, error);
  }
}

async function readFile(file: SheetFile, encoding?: string): Promise<Source[]> {
  if (!startOf(file.bytes).startsWith('PK\x03\x04') || file.bytes.length > sheetLimits.fileBytes)
    return [readText(file, encoding)];
  const { readSheets } = await import('./workbook');
  try {
    const sheets = await readSheets(file.bytes);
    if (!sheets.length) refuse((say) => say.emptyFile);
    const amongSheets = sheets.length > 1;
    return sheets.map(({ name, grid }) => ({ name: `${file.name}, ${tidy(name)}`, content: grid, amongSheets }));
  } catch (error) {
    blame(file.name, error);
  }
}

const cellsOf = ({ content }: Source) =>
  content instanceof Graph
    ? content.cells
    : content.lines.length * content.lines.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);

/** The tables and graphs in some files. Without an `encoding`, that of each text file is guessed. */
export async function readFiles(files: SheetFile[], encoding?: string): Promise<Source[]> {
  const sources: Source[] = [];
  for (const file of files) {
    sources.push(...(await readFile(file, encoding)));
    if (Math.max(files.length, sources.length) > sheetLimits.files)
      refuse((say) => say.tooManyFiles(sheetLimits.files));
    checkCells(sources.reduce((sum, source) => sum + cellsOf(source), 0));
  }
  return sources;
}
