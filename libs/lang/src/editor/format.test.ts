import { readFileSync } from 'node:fs';
import { shippedFiles, shippedSource } from '@roadbook/shipped/sources';
import { mutationsOf } from '@roadbook/testing/mutations';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '@roadbook/shipped/compile';
import { format, highlight } from '.';

const sample = (name) => readFileSync(new URL(`../../samples/${name}`, import.meta.url), 'utf8');

// prettier-ignore
test.each([
  ['', ''],
  ['\ufeff\n\nGAME  “Ring” Plays HAULAGE', 'game "Ring" plays haulage\n'],
  ['board{\n\n\tCITY Road at 47n 7.5° e\n\n\n\n      road Road–Bern :..!…\n\n}', 'board {\n  city Road at 47 N 7.5° E\n\n  road Road - Bern: . . ! . . .\n}\n'],
  ['settings{Players:2…4;starting_money : €5,000;auctions:NO}', 'settings { players: 2..4; starting_money: €5,000; auctions: no }\n'],
  ['deck contracts { 2 × contract A→B bids 10 % ,20% }', 'deck contracts { 2x contract A -> B bids 10%, 20% }\n'],
  ['deck tiles { monument "M" size 2×3;tile "T" {Paved n - s} }\nboard{table 13X21;blocked 1 ,2}', 'deck tiles { monument "M" size 2 x 3; tile "T" { paved N-S } }\nboard { table 13 x 21; blocked 1, 2 }\n'],
  ['rule "A" on turn {\nif ( Money≥- 1 ){ pay min ( 2×3 ,- seat-1 ) }\nelse { }\n  }', 'rule "A" on turn {\n  if (Money >= -1) { pay min(2 * 3, -seat - 1) }\n  else {}\n}\n'],
  ['board { # why  \n# “so”\ncity A# one\n}', 'board { # why\n  # “so”\n  city A # one\n}\n'],
  ['let a = 1   # one\nlet long = 2 # two\n\nlet b = 3 # three', 'let a = 1     # one\nlet long = 2  # two\n\nlet b = 3 # three\n'],
  ['COUNTER Fuel MIN - 3 max(n*2)\nKIND Port:Bern ,ROAD "A"', 'counter Fuel min -3 max (n * 2)\nkind Port: Bern, road "A"\n'],
  ['deck Gear SHOWS 3{( n+1 ) x CARD "A" COSTS 2 Fuel AND 5 STAYS{ADDS - 1 TO dice}}', 'deck Gear shows 3 { (n + 1)x card "A" costs 2 Fuel and 5 stays { adds -1 to dice } }\n'],
  ['action "A" ONCE A GAME{FOR A RIVAL IF Fuel MOD 2{PAY 1 TO ME}}', 'action "A" once a game { for a rival if Fuel mod 2 { pay 1 to me } }\n'],
  ['let a=1\r\nlet b=2\n', 'let a = 1\r\nlet b = 2\r\n'],
])('formats %j', (text, tidy) => expect(format(text)).toBe(tidy));

test.each(['board { city A', 'city Sankt Gallen', 'let a = "1', '}'])('leaves %j alone', (text) => {
  expect(format(text)).toBeUndefined();
});

test.each(shippedFiles)('%s is tidy', async (name) => {
  const text = await shippedSource(name);
  expect(format(text)).toBe(text);
});

/** The same tokens, typed carelessly and with comments among them. */
const retyped = (text) =>
  fc.infiniteStream(fc.noBias(fc.nat(59))).map((rolls) => {
    const oneOf = (...ways) => ways[rolls.next().value % ways.length];
    return text.replace(/"[^"\n\\]*"|"(?:\\.|[^"\n])*"|->| - |\n| |[a-z]+|[{}:,*]/g, (piece) => {
      if (piece === '\n') return oneOf('\n', '\r\n', '\n\n\n', ' # a "note" {\n', '   #\n\t', '\n # alone \n');
      if (piece === ' ') return oneOf(' ', ' ', '  ', '\t', '\u00a0');
      if (piece === '->') return oneOf('->', '→', '–>');
      if (piece === ' - ') return oneOf(' - ', '-', ' – ');
      if (piece[0] === '"') return oneOf(piece, `“${piece.slice(1, -1)}”`);
      return /[a-z]/.test(piece) ? oneOf(piece, piece, piece.toUpperCase()) : oneOf(piece, ` ${piece} `);
    });
  });

test.each([
  'islands.rules',
  'islands-storm.rules',
  'islands-cards.rules',
  'sprint.rules',
  'every-form.rules',
  'every-form-race.rules',
])('keeps the meaning and the comments of any %s, and a second run changes nothing', async (file) => {
  const comments = (text) =>
    highlight(text).flatMap(({ kind, start, end }) => (kind === 'comment' ? text.slice(start, end).trimEnd() : []));
  const meaning = async (text) => {
    const main = file.replace('-cards', '');
    const read = (path) => (path === file ? text : /^islands(-cards)?\.rules$/.test(path) ? sample(path) : undefined);
    const { ruleset, diagnostics } = await compile(main === file ? text : sample(main), { file: main, read });
    return ruleset ?? diagnostics.length;
  };
  let games = 0;
  const numRuns = Number(process.env.MUTATIONS ?? (file.startsWith('every') ? 20 : 80));
  const texts = fc.oneof(fc.constant(sample(file)), mutationsOf(sample(file))).chain(retyped);
  const property = fc.asyncProperty(texts, async (text) => {
    const tidy = format(text);
    if (tidy === undefined) return;
    const meant = await meaning(text);
    games += Number(typeof meant === 'object');
    expect(await meaning(tidy)).toEqual(meant);
    expect(comments(tidy)).toEqual(comments(text));
    expect(format(tidy)).toBe(tidy);
  });
  await fc.assert(property, {
    seed: Number(process.env.SEED ?? 1),
    numRuns,
    endOnFailure: true,
  });
  expect(games).toBeGreaterThan(numRuns / 4);
});
