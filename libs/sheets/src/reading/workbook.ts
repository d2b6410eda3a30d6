import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { sheetLimits } from '../limits';
import { Refusal, refuse } from '../prose';
import { checkCells, checkSize, gridOf, type Grid } from './grid';
import { isAmbiguous } from './numbers';

/** Deflate packs a thousandfold at best, so one slice unpacks to 4 MB at most. */
const slice = 4096;
const lastRowInExcel = 2 ** 20;

/** The workbook's XML files. What they unpack to is counted as it comes, since an archive may misstate it. */
function unpack(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let size = 0;
  const archive = new Unzip((file) => {
    if (!/^xl\/.*\.(xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    let xml = '';
    file.ondata = (error, data, final) => {
      if (error) throw error;
      if ((size += data.length) > sheetLimits.unpackedBytes)
        refuse((say) => say.unpacksTooFar(sheetLimits.unpackedBytes / 2 ** 20));
      xml += decoder.decode(data, { stream: !final });
      if (final) parts.set(file.name, xml);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += slice)
    archive.push(bytes.subarray(at, at + slice), at + slice >= bytes.length);
  return parts;
}

/** The reader fills a sheet's whole rectangle, so one stray cell in a far corner would take gigabytes. */
function cellsIn(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters, row, rest] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["']([^<>]{0,200})/g)) {
    if (Number(row) > lastRowInExcel) checkSize(Number(row), 0);
    if (!letters || rest.endsWith('/')) continue;
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((column, letter) => column * 26 + parseInt(letter, 36) - 9, 0),
    );
  }
  checkSize(rows, columns);
  return rows * columns;
}

/** A cell as CSV would have it. The number 1.234 gets another digit, so that nobody is asked what its point means. */
function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  if (typeof cell !== 'number') return String(cell ?? '');
  const digits = String(Number(cell.toPrecision(15)));
  return isAmbiguous(digits) ? `${digits}0` : digits;
}

/** The sheets that hold anything. */
export async function readSheets(bytes: Uint8Array): Promise<{ name: string; grid: Grid }[]> {
  try {
    const parts = unpack(bytes);
    if (!parts.has('xl/workbook.xml')) refuse((say) => (parts.size ? say.badWorkbook : say.otherArchive));
    checkCells([...parts].reduce((sum, [name, xml]) => sum + (/sheets\//.test(name) ? cellsIn(xml) : 0), 0));
    // As text, a formula's #REF! is reported. The reader would leave its cell empty.
    const files = [...parts].map(([name, xml]) => [name, strToU8(xml.replace(/(<c [^<>]*\bt=)"e"/g, '$1"str"'))]);
    const sheets = await readWorkbook(new Blob([zipSync(Object.fromEntries(files), { level: 0 }).slice()]));
    const rowsOf = (data: unknown[][]) => data.map((cells) => cells.map(textOf));
    return sheets
      .map(({ sheet, data }) => ({ name: sheet, grid: gridOf(rowsOf(data ?? []), '') }))
      .filter(({ grid }) => grid.lines.length);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal((say) => say.badWorkbook);
  }
}
