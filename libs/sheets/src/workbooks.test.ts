import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { de, en, importSources, readFiles, sheetLimits, survey } from '.';

const sample = (name) => ({ name, bytes: readFileSync(new URL(`../samples/${name}`, import.meta.url)) });
const read = async (files, options = {}) => importSources(await readFiles(files), options);

/** The sample with only a sheet of roads, whose second row ends in these cells. */
function workbook(cells, more = '') {
  const text = (at, word) => `<c r="${at}" t="inlineStr"><is><t>${word}</t></is></c>`;
  const rows = `<row r="1">${text('A1', 'from')}${text('B1', 'to')}${text('C1', 'km')}</row><row r="2">${text('A2', 'A')}${text('B2', 'B')}${cells}</row>`;
  const parts = unzipSync(sample('towns.xlsx').bytes);
  for (const name of Object.keys(parts).filter((name) => /sheet\d\.xml$/.test(name))) {
    const data = `<sheetData>${name.endsWith('2.xml') ? rows + more : ''}</sheetData>`;
    parts[name] = strToU8(strFromU8(parts[name]).replace(/<sheetData>.*<\/sheetData>/s, () => data));
  }
  return { name: 'b.xlsx', bytes: Buffer.from(zipSync(parts, { level: 1 })) };
}

describe('a workbook', () => {
  it('gives the same game as its sheets saved as CSV, and leaves out a sheet of notes', async () => {
    const { text, whole, notes } = await read([sample('towns.xlsx')]);
    expect(whole).toBe(true);
    expect(text).toBe((await read(['roads.csv', 'contracts.csv', 'places.csv'].map(sample))).text);
    expect(notes[0]).toMatch(/^towns.xlsx, Read me: Left out/);
  });

  it('leaves no doubt what the point in a number means', async () => {
    expect((await read([workbook('<c r="C2"><v>3.125</v></c>')])).text).toContain('road A - B: 2\n');
  });

  it.each([
    ['<c r="C2" t="e"><v>#REF!</v></c>', '', 'b.xlsx, Roads: In row 2, column "km", "#REF!" is not a number.'],
    ['<c r="XFD2"><v>1</v></c>', '', 'b.xlsx: A table may have 500 columns at most.'],
    ['', '<row r="50002"><c r="A50002"><v>1</v></c></row>', 'A table may have 50,000 rows at most.'],
    ['', '<row r="4000000000"/>', 'A table may have 50,000 rows at most.'],
    ['', '<row r="40000"><c r="ZZ40000"/><c r="ZZZ40000" t="s"><v>9999</v></c></row>', '500 columns at most.'],
    ['', '<row r="40000"><c r="Z40000"><v>1</v></c></row>', 'One import may have 1,000,000 cells at most'],
    ['<c r="C2" t="s"><v>9999</v></c>', '', 'b.xlsx: This workbook is damaged'],
  ])('is refused with %s%s', async (cells, more, reason) => {
    await expect(read([workbook(cells, more)])).rejects.toThrow(reason);
  });

  it('is refused if it unpacks to too much, whatever size it states', async () => {
    const bytes = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(sheetLimits.unpackedBytes + 1) }));
    for (const at of [22, bytes.lastIndexOf('PK\x01\x02') + 24]) bytes.writeUInt32LE(100, at);
    await expect(read([{ name: 'b.xlsx', bytes }])).rejects.toThrow('A workbook may unpack to 30 MB at most.');
  });

  it.each([
    [sample('towns.xlsx').bytes.subarray(0, 3000), 'damaged or cut short'],
    [zipSync({ 'content.xml': strToU8('<office/>') }), 'a workbook of another sort'],
  ])('is told from other archives %#', async (bytes, reason) => {
    await expect(read([{ name: 'b.xlsx', bytes }])).rejects.toThrow(reason);
  });
});

describe('a survey', () => {
  const sourcesOf = (text) => readFiles([{ name: 't.csv', bytes: Buffer.from(text) }]);

  it.each([
    'Here,There,Far\nA,B,3\nB,C,5',
    'from,to,Line,Minutes\nA,B,1,3\nB,C,1,5',
    'from,to,length,points\nA,B,3,1\nB,C,5,1',
    'from,to,Distance (mi),Distance (km)\nA,B,3,5\nB,C,5,8',
    'A,B,3\nB,C,5',
    ',A,B,C\nA,,3,\nB,,,5\nC',
    'graph { A -- B [len=3]; B -- C [len=5] }',
  ])('answers all that the import would ask of %j', async (text) => {
    const sources = await sourcesOf(text);
    const readings = sources.map((source) => survey(source));
    expect(importSources(sources, { readings }).text).toContain('road A - B: 2\n  road B - C: 4\n');
  });

  it('leaves a workbook as the command reads it', async () => {
    const sources = await readFiles([sample('towns.xlsx')]);
    const readings = sources.map((source) => survey(source));
    expect(readings.map(({ as }) => as)).toEqual(['none', 'board', 'contracts', 'places']);
    expect(importSources(sources, { readings }).text).toBe(importSources(sources).text);
  });

  it('goes with words that name no flag', () => {
    for (const words of [en, de]) expect(Object.values(words).join()).not.toMatch(/--[a-z]/);
  });
});
