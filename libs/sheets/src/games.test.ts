import { readFileSync } from 'node:fs';
import { playOut, Rulebook } from '@roadbook/runtime';
import { compile } from '@roadbook/shipped/compile';
import { quote } from '@roadbook/lang/text';
import { InputError } from '@roadbook/ruleset';
import { shippedGames, shippedRuleset } from '@roadbook/shipped';
import { rulesFrom } from '@roadbook/testing';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { exportDeck } from '.';
import { importFiles } from './test-files';

const sample = (name) => ({ name, bytes: readFileSync(new URL(`../samples/${name}`, import.meta.url)) });
const file = (text) => ({ name: 'deck.csv', bytes: Buffer.from(text) });

describe('a whole game', () => {
  it.each([
    [['roads.csv', 'contracts.csv', 'places.csv'], {}],
    [['distances.csv'], { game: 'Five towns' }],
    [['roads.dot', 'contracts.csv'], { readings: [{ as: 'board' }, { as: 'contracts' }] }],
  ])('from %j has no fault, and plays to its end with the fewest and the most players', async (names, options) => {
    const { text, whole } = importFiles(names.map(sample), { scale: 100, ...options });
    const { ruleset, diagnostics } = await compile(text);
    expect({ whole, diagnostics }).toEqual({ whole: true, diagnostics: [] });
    const rulebook = await Rulebook.open(ruleset);
    for (const players of Object.values(ruleset.settings.players)) {
      expect(playOut(rulebook, { bots: Array(players).fill('greedy'), seed: 'sheets' }).result.hitLimit).toBe(false);
    }
  });

  it.each([
    ['Pays', '£3000', '£'],
    ['Pays (GBP)', '3000', '£'],
    ['Pays', '3000 usd', '$'],
    ['Pays', '3 000 crowns', 'crowns'],
    ['Pays', '3000 €', undefined],
    ['Pays', '3000 points', undefined],
  ])('keeps the currency of a column "%s" that holds %s', async (heading, pay, currency) => {
    const { text } = importFiles([file('from,to\nA,B'), file(`from,to,goods,${heading},copies\nA,B,2,${pay},40`)]);
    const { look, contracts } = (await compile(text)).ruleset;
    expect([look?.currency, contracts[0].payout]).toEqual([currency, 3000]);
  });

  it('takes no word for a currency that only some payouts have, and asks what a point in one means', () => {
    const deck = (...pays) => [file(`from,to,goods,pays\n${pays.map((pay) => `A,B,2,${pay}`).join('\n')}`)];
    expect(() => importFiles(deck('3 thousand', '500'))).toThrow('"3 thousand" is not a number');
    expect(() => importFiles(deck('3.000 crowns'))).toThrow('--decimal');
  });

  it('gets made-up contracts only between cities that can be driven to and fro', async () => {
    const { text } = importFiles([file('from,to,one way\nIsle,Islet,\nA,B,\nB,C,\nC,Trap,yes')], { game: 'G' });
    const { contracts } = (await compile(text)).ruleset;
    expect(new Set(contracts.flatMap(({ from, to }) => [from, to]))).toEqual(new Set(['A', 'B', 'C']));
  });
});

describe('what is added to a game', () => {
  const head = 'variant "V" of "auf-achse"\nkind port: Hamburg\n';
  async function added(tables, to = head) {
    const into = await compile(to);
    const { text, notes } = importFiles(tables.map(file), { into });
    const { ruleset, diagnostics } = await compile(to + text);
    expect(diagnostics).toEqual([]);
    return { before: into.ruleset, after: ruleset, text, notes: notes.join('\n') };
  }

  it('declares only the places, roads and kinds that it lacks', async () => {
    const { text, notes, after } = await added([
      'from,to,steps\nhamburg,Kiel,2\nMilan,Bern,9',
      'name,x,y,kinds\nKiel,5,5,Port\nBern,1,1,',
      'from,to,goods\nKiel,Bern,2',
    ]);
    expect(text).toBe(
      'board {\n  city Kiel is port\n\n  road Hamburg - Kiel: 1\n}\n\ndeck contracts {\n  contract Kiel -> Bern goods 2\n}\n',
    );
    expect(notes).toMatch(/a road for already: Milan - Bern[^]*has "Bern" already/);
    expect(after.board.places.filter(({ is }) => is).map(({ name }) => name)).toEqual(['Hamburg', 'Kiel']);
  });

  it.each([
    ['with formulas', head],
    ['without', `${head}replace deck contracts { 60x contract Bern -> Graz goods 1 pays 900 bids 1 2 3 4 5 }\n`],
  ])('leaves the prices of a game %s alone', async (_, game) => {
    const { before, after } = await added(['from,to,goods,pays\nBern,Warsaw,2,\nWarsaw,Bern,1,3000'], game);
    expect(after.contracts.slice(0, -2)).toEqual(before.contracts);
    expect(after.contracts.at(-1).payout).toBe(3000);
  });

  it.each([
    ['from,to\nBern,Milan', 'auf-achse', 'The game has all of this already.'],
    ['from,to\nBern,Milan', 'halfway', 'Tiles belong to a race'],
  ])('is refused for %j into %s', async (table, name, reason) => {
    const into = { ruleset: await shippedRuleset(name), formulas: [] };
    expect(() => importFiles([file(table)], { into })).toThrow(reason);
  });
});

describe('an exported deck reads back the same', () => {
  const decksOf = { haulage: ['contracts', 'trailers', 'events'], race: ['tiles'] };

  it.each(shippedGames)('for $name', async ({ name, engine }) => {
    const ruleset = await shippedRuleset(name);
    for (const deck of decksOf[engine].filter((deck) => ruleset[deck].length)) {
      const { text } = importFiles([file(exportDeck(ruleset, deck))]);
      expect((await rulesFrom(`variant "Again" of "${name}"\nreplace ${text}`))[deck]).toEqual(ruleset[deck]);
    }
  });

  it('with its columns in another order', async () => {
    const csv = exportDeck(await shippedRuleset('halfway'), 'tiles');
    const reversed = Papa.unparse(Papa.parse(csv.trim()).data.map((cells) => cells.toReversed()));
    expect(importFiles([file(reversed)]).text).toBe(importFiles([file(csv)]).text);
  });

  it('whatever its cities are called, and no cell is a formula', async () => {
    const awkward = [
      '=A1',
      "'=A1",
      '+49',
      '-x',
      '@home',
      "'s-Hertogenbosch",
      'a,b',
      'a;b',
      'say "hi"',
      '__proto__',
      'from',
      'Total',
      '007',
      '東京',
      '#1',
      'a\\b',
    ];
    const names = fc.uniqueArray(fc.constantFrom(...awkward), { minLength: 2, maxLength: 2 });
    const property = fc.asyncProperty(names, async (pair) => {
      const [a, b] = pair.map(quote);
      const head = `game "G" plays haulage; settings { players: 2..2; public_contracts: 1 }; board { city ${a}; city ${b}; road ${a} - ${b} }\n`;
      const ruleset = await rulesFrom(
        `${head}deck contracts { 9x contract ${a} -> ${b} goods 1 pays 900 bids 1 2 3 4 5 }`,
      );
      const csv = exportDeck(ruleset, 'contracts');
      expect(
        Papa.parse(csv)
          .data.flat()
          .filter((cell) => /^[=+\-@]/.test(cell)),
      ).toEqual([]);
      expect(await rulesFrom(head + importFiles([file(csv)]).text)).toEqual(ruleset);
    });
    await fc.assert(property, { seed: 1, numRuns: 120 });
  });

  it('and a deck that the game lacks is refused', async () => {
    const ruleset = await shippedRuleset('auf-achse');
    expect(() => exportDeck(ruleset, 'tiles')).toThrow(
      'Auf Achse has no deck called "tiles". It has contracts, trailers and events.',
    );
  });
});

/** A block as part of a variant, whose board has a road to every place that the block's contracts name. */
function withPlacesOf(block) {
  const ends = [...block.matchAll(/contract (.+) -> (.+?) goods/g)].flatMap(([, from, to]) => [from, to]);
  const names = new Map(ends.map((name) => [name.toLowerCase(), name]));
  const places = [...names.values()].map((name) => `city ${name}; road ${name} - Bern`);
  return `variant "V" of "auf-achse"\nboard { ${places.join('; ')} }\n${block}`;
}

it('a damaged file is refused in words, or gives text without an error', async () => {
  const names = ['roads.csv', 'contracts.csv', 'places.csv', 'distances.csv', 'roads.dot', 'roads.graphml'];
  const outcomes = new Set();
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(12),
    fc.constantFrom('', ',', ';', '"', '\n', '{', '}', '<', '0', '-', '1e99', '~', '\0', '[', '=', '#'),
  );
  const property = fc.asyncProperty(
    fc.constantFrom(...names),
    fc.array(edit, { minLength: 1, maxLength: 4 }),
    async (name, edits) => {
      let content = String(sample(name).bytes);
      for (const [at, length, piece] of edits)
        content = content.slice(0, at % content.length) + piece + content.slice((at % content.length) + length);
      let text;
      try {
        ({ text } = importFiles([{ name, bytes: Buffer.from(content) }], {
          scale: 50,
          game: /roads|distances/.test(name) ? 'G' : undefined,
        }));
      } catch (error) {
        outcomes.add(`${name} refused`);
        return void expect(error).toBeInstanceOf(InputError);
      }
      outcomes.add(`${name} read`);
      const { diagnostics } = await compile(text.startsWith('game') ? text : withPlacesOf(text));
      expect(
        // Only a whole game chooses its own trucks.
        diagnostics.filter(
          ({ severity, message }) =>
            severity === 'error' && (text.startsWith('game') || !message.startsWith('No truck')),
        ),
        text,
      ).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
  expect(outcomes).toEqual(new Set(names.flatMap((name) => [`${name} read`, `${name} refused`])));
});
