/* How reading and writing users' files grows with their size. */
import { playOut } from '@roadbook/runtime';
import { openRecord, parseRecord } from '@roadbook/runtime/record';
import { exportDeck, importSources, readFiles, type SheetFile } from '@roadbook/sheets';
import { strToU8, zipSync } from 'fflate';
import { allocatedMegabytes, count, sideBySide, times, type Row } from './measure';
import { grid, open } from './rules';

const tables = ['places', 'roads', 'contracts', 'events'];

/** No cell of these tables holds a comma or a sign of XML. */
function workbookOf(csvs: string[]): SheetFile {
  const cell = (text: string, at: string) => `<c r="${at}" t="str"><v>${text}</v></c>`;
  const row = (line: string, r: number) =>
    `<row r="${r + 1}">${line
      .split(',')
      .map((text, c) => cell(text, String.fromCharCode(65 + c) + (r + 1)))
      .join('')}</row>`;
  const each = (write: (i: number) => string) => csvs.map((_, i) => write(i)).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
  const parts = [
    ['workbook.xml', `<workbook>${each((i) => `<sheet name="${i}" sheetId="${i}" id="r${i}"/>`)}</workbook>`],
    [
      '_rels/workbook.xml.rels',
      `<Relationships>${each((i) => `<Relationship Id="r${i}" Type="${type}" Target="worksheets/${i}.xml"/>`)}</Relationships>`,
    ],
    ...csvs.map((csv, i) => [`worksheets/${i}.xml`, `<sheetData>${csv.split('\n').map(row).join('')}</sheetData>`]),
  ];
  return {
    name: 'game.xlsx',
    bytes: zipSync(Object.fromEntries(parts.map(([at, xml]) => [`xl/${at}`, strToU8(xml)]))),
  };
}

async function jobsAt(size: number) {
  const { ruleset } = await open(grid(size));
  const exported = () => tables.map((table) => exportDeck(ruleset, table));
  const csvs = exported().map((csv, i) => ({ name: tables[i], bytes: strToU8(csv) }));
  const workbook = workbookOf(exported());

  const rulebook = await open(grid(1));
  const players = ['A', 'B', 'C', 'D'].map((name) => ({ name, bot: 'random' as const }));
  const { actions } = playOut(rulebook, { bots: players.map(({ bot }) => bot), seed: 'files', record: true });
  const part = actions!.slice(0, (actions!.length * size) / 10);
  const record = JSON.stringify(rulebook.replay({ players: 4, seed: 'files', actions: part }).record(players));
  return {
    'importing CSV': async () => importSources(await readFiles(csvs)),
    'importing a workbook': async () => importSources(await readFiles([workbook])),
    exporting: async () => exported(),
    replaying: async () => (await openRecord(parseRecord(record))).history(1),
  };
}

async function cpuMilliseconds(work: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  for (let i = 0; i < 5; i++) await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 5000;
}

export async function* tenTimesTheFiles(): AsyncIterable<Row> {
  const [small, large] = [await jobsAt(1), await jobsAt(10)];
  for (const job of Object.keys(small) as (keyof typeof small)[]) {
    const [time, time1] = await sideBySide(
      () => cpuMilliseconds(large[job]),
      () => cpuMilliseconds(small[job]),
    );
    const [memory, memory1] = [await allocatedMegabytes(large[job]), await allocatedMegabytes(small[job])];
    yield {
      measure: `Ten times the size: ${job}`,
      figure: `${count(time)} ms of CPU, ${count(memory)} MB allocated`,
      ratio: `${times(time / time1)}, ${times(memory / memory1, 'size 1')}`,
      goal: 'at most 12 ×',
    };
  }
}
