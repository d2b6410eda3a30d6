import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { importSources, readFiles, sheetLimits } from '.';
import { importFiles } from './test-files';

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');
const read = (content, options = {}, name = 'table.csv') =>
  importFiles([{ name, bytes: Buffer.from(content) }], options);
const statements = (content, options?) =>
  read(content, options)
    .text.split('\n')
    .filter((line) => line.startsWith('  '))
    .map((line) => line.trim());
const roads = (content, options?) => statements(content, options).filter((line) => line.startsWith('road'));
const notes = (content, options?) => read(content, options).notes.join('\n');

const clean = sample('roads.csv');
const rows = clean
  .trim()
  .split('\n')
  .map((line) => line.split(','));
const joined = (separator, change = (cell) => cell) =>
  rows.map((cells) => cells.map(change).join(separator)).join('\n');

describe('a list of roads', () => {
  it('becomes cities, and roads of distance ÷ scale steps', () => {
    expect(read(clean, { scale: 20 }).text).toBe(`board {
  city Ålby
  city Brück
  city "Castel Novo"
  city Düne
  city Éze

  road Ålby - Brück: 5
  road Brück - "Castel Novo": 3
  road "Castel Novo" - Düne: 61
  road Düne - Ålby: 2
  road Brück - Düne: 7
  road Düne - Éze: 1
}
`);
  });

  it.each(
    Object.entries({
      'a byte order mark and CRLF': `\ufeff${clean.replaceAll('\n', '\r\n')}`,
      'old Mac line ends': clean.replaceAll('\n', '\r'),
      'UTF-16 with tabs': Buffer.from(`\ufeff${joined('\t')}`, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${clean}`, 'utf16le').swap16(),
      'Windows-1252': Buffer.from(clean, 'latin1'),
      'separate accents': clean.normalize('NFD'),
      'semicolons and decimal commas': joined(';', (cell) => cell.replace('.', ',').replace('1240', '1.240')),
      'a separator line': `sep=;\n${joined(';')}`,
      'quotes after spaces': joined(', ', (cell) => `"${cell}"`),
      'grouped thousands': clean.replace('1240', '"1,240"'),
      'units and exponents': clean.replace('120', '120 km').replace('1240', '1.24E+03'),
      'a title, units, blank rows and a total': `My map\n\n${clean.replace('\n', '\n,,(km),\n').replace('Brück,Düne', ',,,\nBrück,Düne')}Total,,1708,\n`,
      'a code fence': `\`\`\`csv\n${clean}\`\`\`\n`,
      'the columns reversed': rows.map((cells) => cells.toReversed().join(',')).join('\n'),
      'other headings': clean.replace(/.*/, 'CITY_A , city b,length_km,notes'),
      'German headings': clean.replace(/.*/, 'Von,Nach,Entfernung,Belag'),
      'no headings': clean.replace(/.*\n/, ''),
      'a name in another case and spacing': clean.replace('Castel Novo,Düne', ' castel\u00a0 NOVO,Düne'),
    }),
  )('reads the same with %s', (_, saved) => {
    expect(read(saved, { scale: 20 }).text).toBe(read(clean, { scale: 20 }).text);
  });

  it('says what it guessed, merged and skipped', () => {
    const table = 'Source,Target,Weight,Colour\nA,B,3,red\nB,A,2,blue\nC,C,1,red\nB,C,0,red';
    expect(roads(table)).toEqual(['road A - B: 1', 'road B - C']);
    expect(read(table).notes).toEqual([
      'table.csv: Read it as roads.',
      'table.csv: Took "Source" as from, "Target" as to and "Weight" as distance.',
      'table.csv: Left out "Colour".',
      'table.csv: Merged 1 duplicate: a pair of places that is listed again keeps one road.',
      'table.csv: Kept the shorter distance for A - B.',
      'table.csv: Skipped 1 road from a place to itself: "C".',
      'table.csv: 1 distance came to 0 steps, and became 1 step.',
      'The board has 3 cities, 2 roads and 4 spaces.',
      'No place has a position, so the board is laid out from its roads.',
    ]);
  });

  it('keeps one-way roads, even if the way back is listed too', () => {
    expect(roads('from,to,one way\nB,C,yes\nC,B,yes\nC,A,')).toEqual(['road B -> C', 'road C -> B', 'road C - A']);
  });

  it("takes a column of directions under any heading, such as Gephi's", () => {
    expect(roads('Source,Target,Type\nA,B,Directed\nB,C,Directed\nC,B,Directed\nC,A,Undirected')).toEqual([
      'road A -> B',
      'road B - C',
      'road C - A',
    ]);
  });

  it.each(['A B 2\nB  "C D"  3', '# mine\nfrom to length\nA B 2\n B "C D" 3'])(
    'may have spaces between: %j',
    (table) => {
      expect(roads(table)).toEqual(['road A - B: 1', 'road B - "C D": 2']);
    },
  );

  it('takes a quote inside a cell as a letter, and leaves later cells alone', () => {
    expect(roads('from,to\nA 5" Rd,B\n"Bern, ""Old Town""", B')[1]).toBe('road "Bern, \\"Old Town\\"" - B');
  });

  it.each([
    ['km\nA,B,210\nB,C,420\nC,A,860', [1, 3, 8]],
    ['km\nA,B,0.2\nB,C,0.4\nC,A,0.9', [1, 3, 8]],
    ['km\nA,B,2\nB,C,12\nC,A,30', [1, 11, 29]],
    ['steps\nA,B,20\nB,C,40\nC,A,90', [19, 39, 89]],
  ])('gets a scale that makes it playable: %j', (table, spaces) => {
    expect(roads(`from,to,${table}`).map((road) => Number(road.split(': ')[1]))).toEqual(spaces);
  });

  it('says which scale it took, and what to do about long roads', () => {
    expect(notes(clean)).toContain('Took a distance of 50 as one step.');
    expect(notes(clean, { scale: 1 })).toContain('Try --scale 50.');
    expect(notes('from,to,km\nA,B,4\nB,C,120\nC,A,3', { scale: 1 })).toContain('The road "B" - "C" takes 120 steps');
    expect(() => read('from,to,distance\nA,B,90000', { scale: 1 })).toThrow(
      '90,001 spaces, and a board has 20,000 at most. Try --scale 20000.',
    );
  });

  it('shows what a guessed encoding gives, and takes the name of another', async () => {
    const files = [{ name: 'ru.csv', bytes: Buffer.from('name\n\xcc\xee\xf1\xea\xe2\xe0', 'latin1') }];
    expect(importFiles(files).notes[0]).toMatch(/windows-1252, which gives "Ìîñêâà".*--encoding/);
    expect(importSources(await readFiles(files, 'cp1251')).text).toContain('city Москва');
    await expect(readFiles(files, 'utf-8')).rejects.toThrow('ru.csv: This is not text in the encoding utf-8.');
    await expect(readFiles(files, 'elvish')).rejects.toThrow('No encoding is called "elvish".');
  });
});

describe('several files', () => {
  const files = (...tables) => tables.map((text, i) => ({ name: `${i}.csv`, bytes: Buffer.from(text) }));

  it.each(['Wagons', '3'])('each take the named column %s only if it is meant for them', (distance) => {
    const tables = files('From,To,Wagons\nA,B,2\nB,C,3', 'From,To,Points,Copies\nA,C,7,20\nB,A,5,20');
    expect(importFiles(tables, { columns: { distance } }).notes).toEqual(
      expect.arrayContaining(['The board has 3 cities, 2 roads and 6 spaces.', 'The deck has 40 contracts.']),
    );
  });

  it('find places by their ids, in any order', () => {
    const tables = files('Source,Target\n1,2', 'from,to,goods,count\n2,1,1,30', 'Id,Label\n1,Aby\n2,Bree');
    expect(importFiles(tables).text).toMatch(
      /city Aby\n {2}city Bree\n\n {2}road Aby - Bree\n[^]*contract Bree -> Aby/,
    );
  });
});

describe('where it cannot tell, it names the column and a flag that works', () => {
  it.each([
    [
      'Here,There,distance\nA,B,3',
      'no column is known to hold "from" and "to". Say which, as in --columns from=Here,to=There.',
      { columns: { from: 'Here', to: 'There' } },
    ],
    [
      'from,to,Drive time\nA,B,3',
      'Is column "Drive time" the distance? If so, add --columns distance=3.',
      { columns: { distance: '3' } },
    ],
    [
      'from,to,Line,Minutes\nA,B,1,3',
      '"Line" and "Minutes" could each be the distance.',
      { columns: { distance: 'Minutes' } },
    ],
    [
      'from,to,Distance (mi),Distance (km)\nA,B,3,5',
      'could each hold "distance". Say which, as in --columns distance=3.',
      { columns: { distance: '3' } },
    ],
    [
      'from,to,length,points\nA,B,3,4',
      'could be roads or contracts. Add --as board or --as contracts.',
      { readings: [{ as: 'board' }] },
    ],
    [
      'from;to;distance\nA;B;3.000',
      'In row 2, column "distance", "3.000" could be read two ways. Add --decimal comma if it is 3000',
      { decimal: 'point' },
    ],
  ])('%j', (table, message, flags) => {
    expect(() => read(table)).toThrow(message);
    expect(roads(table, flags)).toEqual(['road A - B: 2']);
  });
});

describe('a distance table', () => {
  const expected = ['road A - B: 1', 'road A - C: 3', 'road B - C: 2'];

  it.each([
    ['full', 'km,A,B,C\nA,0,2,4\nB,2,0,3\nC,4,3,0'],
    ['its upper half', ';A;B;C\nA;-;2,0;4\nB;;-;3\nC;;;-'],
    ['its lower half', ',A,B,C\nA\nB,2\nC,4,3'],
    ['without its corner', 'A\tB\tC\nA\t0\t2\t4\nB\t2\t0\t3\nC\t4\t3\t0'],
    ['with a title, remarks and totals', 'Distances\n,A,B,C,Remark\nA,,2,4,flat\nB,2,,3,hilly\nC,4,3,,\nTotal,6,5,7'],
    ['without names down its side', 'A;B;C\n0;2;4\n2;0;3\n4;3;0'],
    ['behind a column of numbers', 'Rank;Town;A;B;C\n1;A;0;;\n2;B;2;0;\n3;C;4;3;0'],
    ['a half before a column of numbers', ';A;B;C;Inhabitants\nA;0;2;4;52000\nB;;0;3;31000\nC;;;0;18000'],
    ['full before a column of numbers', ',A,B,C,Rank\nA,0,2,4,1\nB,2,0,3,2\nC,4,3,0,3'],
    ['a half without its last row', ',A,B,C\nA,0,2,4\nB,,0,3'],
    ['with its names on the right', 'C,B,A,\n4,2,0,A\n3,0,2,B\n0,3,4,C'],
  ])('reads when it is %s', (_, table) => {
    const ordered = roads(table).map((road) => road.replace(/(\w) - (\w)/, (_, a, b) => [a, b].sort().join(' - ')));
    expect(ordered).toEqual(expected);
  });

  it('has no road where a cell is empty', () => {
    expect(notes(sample('distances.csv'), { scale: 20 })).toContain('5 cities, 6 roads and 84 spaces');
  });

  it('is not seen in a list of roads between numbered places', () => {
    expect(roads('1,2,3\n2,3,1\n3,1,2\n1,4,2')).toEqual([
      'road "1" - "2": 2',
      'road "2" - "3"',
      'road "3" - "1": 1',
      'road "1" - "4": 1',
    ]);
  });
});

describe('places', () => {
  it('take degrees however they are written', () => {
    expect(statements('Stadt;Breite;Länge;Typ\nA;46,95;-7,5;\nB;33° 30′ S;7 O;Kreuzung\nC;;;event')).toEqual([
      'city A at 46.95 N 7.5 W',
      'junction B at 33.5 S 7 E',
      'junction C !',
    ]);
  });

  it('keep the decimals that tell them apart', () => {
    expect(statements('name,x,y\nA,0.101,0\nB,0.104,0.9')).toEqual(['city A at 0.101, 0', 'city B at 0.104, 0.9']);
  });

  it('take points on a sheet, moved so that none is negative', () => {
    expect(statements('name,x,y\nA,-10,5.5\nB,30,80')).toEqual(['city A at 0, 5.5', 'city B at 40, 80']);
  });
});

describe('contracts', () => {
  it('take grouped money and a list of bids', () => {
    expect(statements('From;To;Load;Pays;Bids\nA;B;2;3.000 €;100 200 300 400 500')).toEqual([
      'contract A -> B goods 2 pays 3000 bids 100 200 300 400 500',
    ]);
  });

  it('get what they lack from defaults and formulas, and say so', () => {
    const table = 'City A,City B,Points\nA,B,20\nB,C,6\nC,A,';
    expect(statements(table)).toEqual([
      'contract A -> B goods 1 pays 20 bids 2 5 8 11 14',
      'contract B -> C goods 1 pays 6 bids 1 2 3 4 5',
      'contract C -> A goods 1',
      'pays: 150 * distance + 200 * goods',
      'bids: 10% 25% 40% 55% 70%',
    ]);
    expect(notes(table)).toMatch(/"Points" as payout[^]*3 contracts gave no goods[^]*1 contract gave no payout/);
  });
});

describe('a refusal names the file and the cause', () => {
  it.each([
    ['', 'The file is empty.'],
    ['from,to,distance\n', 'The table has no rows under its headings.'],
    ['kind,value,roads\nroad,2,gravel N-S', 'Among "kind", "value" and "roads", no column is known to hold "title".'],
    ['Name,Qty\nFog,3\nTailwind,1', 'Column "Qty" counts copies, as in a deck'],
    ['Creator "yFiles"\ngraph\n[\n node [ id 0 ]\n]', 'This is GML. Open it in yEd, and save it as GraphML.'],
    ['<gexf version="1.2"><graph/></gexf>', 'This is GEXF. Open it in Gephi'],
    ['<?xml version="1.0"?>\n<mxfile><diagram/></mxfile>', 'This is a draw.io drawing.'],
    ['{"roads": []}', 'This is JSON.'],
    ['from,to,distance\nA,"B,3\nC,D,4', 'In row 2, a cell opens with a quote'],
    ['from,to,distance\nA,B,12,5', 'In row 2, there are 4 cells under 3 headings.'],
    ['from,to,distance\nA,B,-3', 'In row 2, column "distance", "-3" must be from 0 to'],
    ['from,to,distance\nA,B,3 km\nB,C,2 miles', 'Column "distance" mixes km and miles.'],
    [
      'from,to,distance\nA,,3\nB,C,far',
      'In row 2, column "to" is empty, but needs a name.\ntable.csv: In row 3, column "distance", "far" is not a number.',
    ],
    ['from,to,goods\nA,B,2.5', 'In row 2, column "goods", "2.5" must be a whole number.'],
    ['name,lat,lon\nA,95,0', 'In row 2, column "lat", "95" must be from -90 to 90.'],
    [
      `from,to\n${'A'.repeat(81)},B`,
      `In row 2, column "from", "${'A'.repeat(40)}…" is longer than the 80 characters of a name.`,
    ],
    [
      'title,effects\nSly,"win } event Other now { win"',
      'In row 2, column "effects", "win } event Other now { win" has a #, or a brace',
    ],
  ])('%j', (content, message) => {
    expect(() => read(content)).toThrow(`table.csv: ${message}`);
  });

  it('holds at each limit', () => {
    expect(() => read(Buffer.alloc(sheetLimits.fileBytes + 1, 'a'))).toThrow('A file may have 5 MB at most.');
    expect(() => read(`from,to\n${'A,B\n'.repeat(sheetLimits.rows + 5)}`)).toThrow(
      'A table may have 50,000 rows at most.',
    );
    expect(() => read('a,'.repeat(sheetLimits.columns + 1))).toThrow('A table may have 500 columns at most.');
    expect(() => read(`from,to,goods,count\n${'A,B,1,5000\n'.repeat(2)}`)).toThrow('5000 cards at most');
  });
});
