import { shippedRuleset } from '@roadbook/shipped';
import { smallGames } from '@roadbook/testing';
import { describe, expect, test } from 'vitest';
import { compile } from '@roadbook/shipped/compile';

const base = `${smallGames.haulage}
let toll = 200
let twice = toll * 2
deck contracts { 3x contract Graz -> Bern goods 1; contract Graz -> Bern goods 2; pays: toll * distance; bids: 1% 2% 3% 4% 5% }
deck trailers { 4x trailer carries 4 costs 20 sells 5; 4x trailer carries 6 costs 30 sells 5 }
deck events { 2x event "Fog" now { miss 1 turn }; event "Sun" keep { gain 1 } }
rule "Toll" on pass at Brenner { pay twice }
rule "Diesel" on drive { pay steps }
`;

/** Compiles the last of a chain, in which each text is a variant of the one before. */
function chain(texts, set?) {
  const files = texts.map((text, i) => (i ? `variant "V${i}" of "./${i - 1}.rules"\n${text}` : text));
  return compile(files.at(-1), { read: (path) => files[parseInt(path)], set });
}
async function variant(...texts) {
  const { ruleset, diagnostics } = await chain([base, ...texts]);
  // Some of them remove the only road with an event space.
  expect(diagnostics.filter(({ message }) => !message.includes('no event space'))).toEqual([]);
  return ruleset;
}
const counts = (cards) => Object.fromEntries(cards.map(({ id, count }) => [id, count]));

describe('a variant', () => {
  test('of a shipped game needs no files, and changes only what it says', async () => {
    const { ruleset, base } = await compile('variant "Rich" of "Auf-Achse"\nsettings { starting_money: 8000 }');
    const shipped = await shippedRuleset('auf-achse');
    expect(base).toEqual(shipped);
    expect(ruleset).toEqual({
      ...shipped,
      title: 'Rich',
      settings: { ...shipped.settings, starting_money: 8000 },
      changes: { base: 'Auf Achse', settings: { starting_money: 5000 }, rules: [], removedRules: [], parts: [] },
    });
  });

  test.each([
    ['remove contract Graz -> Bern', { 'Bern -> Graz': 42 }],
    ['remove contract graz', { 'Bern -> Graz': 42 }],
    ['remove contract Graz -> Bern goods 1', { 'Bern -> Graz': 42, 'Graz -> Bern': 1 }],
    ['remove 2x contract Graz -> Bern', { 'Bern -> Graz': 42, 'Graz -> Bern': 1, 'Graz -> Bern (2)': 1 }],
    ['remove 4x contract Graz -> Bern', { 'Bern -> Graz': 42 }],
  ])('%s', async (line, left) => expect(counts((await variant(`deck contracts { ${line} }`)).contracts)).toEqual(left));

  test('removes by the words that begin a thing', async () => {
    const game =
      await variant(`deck trailers { remove trailer carries 4 }; deck events { remove 1x event "fog"; remove event Sun }
      board { remove road Brenner - Bern; remove road "Pass"; remove junction Brenner; road Bern - Graz }
      remove rule "Toll"; remove let twice`);
    expect([counts(game.trailers), counts(game.events)]).toEqual([{ 6: 4 }, { Fog: 1 }]);
    expect(game.board).toMatchObject({ places: [{ name: 'Bern' }, { name: 'Graz' }], roads: [{ from: 'Bern' }] });
    expect(game.changes).toMatchObject({ removedRules: ['Toll'], parts: ['board', 'contracts', 'trailers', 'events'] });
  });

  test('removes a named road by its ends only if there is no other', async () => {
    const names = async (...texts) => (await variant(...texts)).board.roads.map(({ name }) => name);
    expect(await names('board { remove road Brenner - Graz; road "New" Brenner - Graz }')).toEqual([undefined, 'New']);
    expect(await names('board { road Brenner - Graz }', 'board { remove road Brenner - Graz }')).toEqual([
      undefined,
      'Pass',
    ]);
  });

  test('removes in a race', async () => {
    const { ruleset } = await chain([
      `${smallGames.race}board { blocked 3, 3; blocked 4, 4 }; deck tiles { station { paved N-S }; monument "M" size 1 x 2 value 1 }`,
      'board { remove blocked 3, 3; table 9 x 15 }; deck tiles { remove station; remove monument "M"; remove start_finish; 3x start_finish { gravel S } }',
    ]);
    expect(ruleset.board).toEqual({ rows: 9, columns: 15, blocked: [{ row: 4, column: 4 }] });
    expect(counts(ruleset.tiles)).toEqual({ Straight: 8, 'Start/Finish': 3 });
  });

  test('removes before it adds, wherever the lines stand', async () => {
    const game = await variant(
      'deck events { event "Fog" keep {}; remove event "Fog" }\nboard { city Bern at 1, 2; remove city Bern }',
    );
    expect(game.events).toMatchObject([{ id: 'Sun' }, { id: 'Fog', timing: 'keep', count: 1 }]);
    expect(game.board.places.at(-1)).toEqual({ name: 'Bern', kind: 'city', at: { x: 1, y: 2 } });
  });

  test('replaces a block whole', async () => {
    const game = await variant(
      'settings { dice: 1; die_sides: 8; display: 2 }',
      'settings { remove display }',
      'deck trailers { trailer carries 1 costs 1 sells 1 }\nreplace deck trailers { 6x trailer carries 2 costs 8 sells 4 }\nreplace settings { dice: 3 }\nremove deck events',
    );
    expect([counts(game.trailers), game.events]).toEqual([{ 1: 1, 2: 6 }, []]);
    expect(game.settings).toMatchObject({ dice: 3, die_sides: 6, display: 4 });
  });

  test('a replaced deck loses its formulas', async () => {
    const { diagnostics } = await chain([base, 'replace deck contracts { 42x contract Bern -> Graz goods 1 pays 9 }']);
    expect(diagnostics).toMatchObject([{ message: expect.stringContaining('has no `bids`') }]);
  });

  test("overrides a let, a formula or a rule, and the base's lines follow", async () => {
    const game = await variant(
      'let toll = 300\nrule "New" on turn {}\nrule "diesel" on stop { pay 1 }',
      'deck contracts { bids: 10% 20% 30% 40% 50% }',
    );
    expect(game.contracts[1]).toMatchObject({ payout: 1500, bids: [150, 300, 450, 600, 750] });
    expect(game.rules).toMatchObject([
      { name: 'Toll', effects: [{ amount: 600 }] },
      { name: 'diesel', on: 'stop' },
      { name: 'New' },
    ]);
    expect(game.changes).toEqual({ base: 'V1', settings: {}, rules: [], removedRules: [], parts: ['contracts'] });
  });

  test('lists the rules that are new or different', async () => {
    expect((await variant('let toll = 100\nrule "New" on turn {}')).changes.rules).toEqual(['Toll', 'New']);
  });

  test('cannot remove a let that is still used', async () => {
    const { diagnostics } = await chain([base, 'remove let toll']);
    expect(diagnostics).toMatchObject([
      { line: 2, message: expect.stringContaining('still used by let twice and pays') },
    ]);
  });

  test('may mend its base', async () => {
    const { ruleset, base: broken } = await chain([
      `${base}settings { private_contracts: 9 }`,
      'settings { private_contracts: 1 }',
    ]);
    expect([ruleset.changes.settings, broken]).toEqual([{ private_contracts: 9 }, undefined]);
  });
});

describe('a list for each player count', () => {
  test.each([
    [['players: 2..4; public_contracts: 12 16 20'], [12, 16, 20]],
    [['public_contracts: 5 6; players: 3-4'], [5, 6]],
    [['players: 3'], [16]],
    [['players: 1..7; private_contracts: 1'], [12, 12, 16, 20, 24, 24, 24]],
    [
      ['players: 2..3; public_contracts: 7', 'players: 1..4'],
      [7, 7, 7, 7],
    ],
    [
      ['players: 2..5; public_contracts: 5 6 7 8', 'players: 3..4'],
      [6, 7],
    ],
    [
      ['players: 2..5; public_contracts: 5 6 7 8', 'players: 4..5', 'players: 2..3'],
      [5, 6],
    ],
    [
      ['players: 3..5', 'public_contracts: 5 6 7', 'players: 4..5'],
      [6, 7],
    ],
  ])('%j gives %j', async (layers, list) => {
    expect((await variant(...layers.map((layer) => `settings { ${layer} }`))).settings.public_contracts).toEqual(list);
  });

  test('that a variant outgrows is an error in the variant', async () => {
    const { diagnostics } = await chain([
      `${base}settings { players: 3..4; public_contracts: 5 6 }`,
      'settings { players: 2..5 }',
    ]);
    expect(diagnostics).toMatchObject([
      { file: 'game.rules', line: 2, message: expect.stringContaining('no number for 2 or 5 players') },
    ]);
  });

  test('is not changed by having fewer counts', async () => {
    expect(Object.keys((await variant('settings { players: 3..4 }')).changes.settings)).toEqual(['players']);
  });
});

describe('set', () => {
  test('changes settings and lets as a last variant would', async () => {
    const { ruleset } = await chain([base], {
      TOLL: '€1,000',
      players: '3..4',
      public_contracts: '5 6',
      auctions: 'no',
    });
    expect(ruleset.settings).toMatchObject({ players: { min: 3, max: 4 }, public_contracts: [5, 6], auctions: false });
    expect(ruleset.rules[0].effects).toEqual([{ do: 'pay', amount: 2000 }]);
  });

  test.each([
    [{ tol: '1' }, 'Did you mean toll?'],
    [{ dice: '9' }, 'out of range'],
    [{ dice: '' }, 'Expected a number'],
    [{ dice: '1; display: 2' }, 'not one value'],
    [{ toll: 'many' }, 'called many'],
    [{ private_contracts: '9' }, 'too few contracts'],
  ])('refuses %j', async (set, words) => {
    expect((await chain([base], set)).diagnostics).toMatchObject([
      { file: '--set', message: expect.stringContaining(words) },
    ]);
  });
});

describe('files', () => {
  const rule = (name) => `rule "${name}" on turn {}\n`;
  const project = (file, files) => compile(files[file], { file, read: async (path) => files[path] });

  test.each(['games/', '/home/ann/games/', 'C:/games/', '../', 'https://example.org/games/'])(
    'are found from %s',
    async (folder) => {
      const { ruleset, files } = await project(`${folder}v.rules`, {
        [`${folder}v.rules`]: `variant "V" of "./base/game.rules"\n${rule('d')}`,
        [`${folder}base/game.rules`]: `${smallGames.haulage}${rule('a')}include "..\\more\\b.rules"\n${rule('c')}`,
        [`${folder}more/b.rules`]: new TextEncoder().encode(rule('b')),
      });
      expect(ruleset.rules.map(({ name }) => name)).toEqual(['a', 'b', 'c', 'd']);
      expect(files).toEqual([`${folder}base/game.rules`, `${folder}more/b.rules`]);
    },
  );

  test('a fault in an include names that file', async () => {
    const { diagnostics } = await project('a', { a: `${smallGames.haulage}include "b"`, b: '\n\nlet = 1' });
    expect(diagnostics).toMatchObject([{ file: 'b', line: 3, column: 5 }]);
  });

  test('an include cycle is an error, however the paths are spelled', async () => {
    const { diagnostics } = await project('./a', {
      './a': `${smallGames.haulage}include "x/b"`,
      'x/b': 'include "./../a"',
    });
    expect(diagnostics).toMatchObject([{ file: 'x/b', message: 'This include makes a cycle: ./a -> x/b -> a.' }]);
  });

  test('a file included twice counts once', async () => {
    const { ruleset, diagnostics } = await project('a', {
      a: `${smallGames.haulage}include "b"; include "./b"`,
      b: rule('b'),
    });
    expect([ruleset.rules.length, diagnostics.map(({ severity }) => severity)]).toEqual([1, ['warning']]);
  });

  test('a missing include is one error, not one for each name that it held', async () => {
    const { diagnostics } = await project('a', {
      a: smallGames.haulage.replace(/^board.*/m, 'include "board"') + 'rule "A" on pass at Bern {}',
    });
    expect(diagnostics).toMatchObject([{ line: 2 }]);
  });

  test('a file that cannot be read says why', async () => {
    const read = () => Promise.reject(new Error('it is a folder.'));
    const { diagnostics } = await compile(`${smallGames.haulage}include "b"`, { read });
    expect(diagnostics).toMatchObject([{ message: 'The file "b" cannot be read: it is a folder.' }]);
  });

  test.each([
    'variant "V" of "../package.json"',
    'variant "V" of "__proto__"',
    `${smallGames.race}include "halfway.rules"`,
  ])('without a reader, nothing but a shipped game is reached: %s', async (text) =>
    expect((await compile(text)).diagnostics).toMatchObject([
      { message: expect.stringContaining('cannot be read here') },
    ]),
  );

  test.each([['{\\rtf1\\ansi game'], ['PK\x03\x04 word/document.xml'], [Uint8Array.of(0x7f, 69, 76, 70, 0, 0, 0, 0)]])(
    'what is not plain text is one error',
    async (content) =>
      expect((await compile(content)).diagnostics).toMatchObject([
        { message: expect.stringContaining('not plain text') },
      ]),
  );
});
