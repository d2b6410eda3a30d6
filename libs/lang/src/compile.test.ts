import { readFileSync } from 'node:fs';
import { spacesOf, shortestRoute } from '@roadbook/ruleset';
import { parseRuleset } from '@roadbook/ruleset/schema';
import { shippedGames, shippedRuleset } from '@roadbook/shipped';
import { shippedSource } from '@roadbook/shipped/sources';
import { rulesFrom, smallGames } from '@roadbook/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compile } from '@roadbook/shipped/compile';
import { writeEffects } from '.';
import { FileParser } from './syntax/parser';
import { keyword } from './syntax/tokens';

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');
const small = (lines, set?) => rulesFrom(smallGames.haulage + lines, set);
const effectsOf = async (effects, on = 'turn') => (await small(`rule "A" on ${on} { ${effects} }`)).rules[0].effects;
const constant = async (expression) =>
  (await small(`let n = ${expression}\nrule "A" on turn { if n {} }`)).rules[0].effects[0].if;

test("the grammar passes Chevrotain's own checks", () => expect(() => new FileParser(true)).not.toThrow());

test.each(['islands', 'islands-storm', 'sprint'])('the frozen sample %s compiles as it always did', async (name) => {
  const { ruleset, diagnostics } = await compile(sample(`${name}.rules`), { file: `${name}.rules`, read: sample });
  expect(diagnostics).toEqual([]);
  // Revision 2 corrects when a Finish may be laid.
  if (ruleset.engine === 'race') ruleset.settings.early_finish = true;
  expect(ruleset).toStrictEqual(parseRuleset(JSON.parse(sample(`${name}.json`))));
});

test.each(shippedGames)('$name has no fault, and was built from its source', async ({ name }) => {
  const { ruleset, diagnostics } = await compile(await shippedSource(name), {
    file: `${name}.rules`,
    read: shippedSource,
  });
  expect(diagnostics).toEqual([]);
  // Its translations are shipped apart.
  expect(parseRuleset(await shippedRuleset(name))).toEqual({ ...ruleset, look: undefined });
});

describe('text as people save it', () => {
  const plain = (sample('islands.rules').replace(/^include.*/m, '') + sample('islands-cards.rules')).replaceAll(
    '東京',
    'Århus',
  );
  const json = async (content) => {
    const { ruleset, diagnostics } = await compile(content);
    expect(diagnostics).toEqual([]);
    return JSON.stringify(ruleset);
  };
  const curly = (open, close) =>
    plain.replace(/"((?:\\"|[^"\n])*)"/g, (_, text) => open + text.replaceAll('"', close) + close);

  test.each(
    Object.entries({
      'UTF-8 with a mark': Buffer.from(`\ufeff${plain}`),
      'a mark left in the text': `\ufeff${plain}`,
      'UTF-16': Buffer.from(`\ufeff${plain}`, 'utf16le'),
      'UTF-16, high byte first': Buffer.from(`\ufeff${plain}`, 'utf16le').swap16(),
      'UTF-16 with no mark': Buffer.from(plain, 'utf16le'),
      CRLF: plain.replaceAll('\n', '\r\n'),
      CR: plain.replaceAll('\n', '\r'),
      'an end-of-file mark': `${plain}\x1a`,
      tabs: plain.replaceAll(' ', '\t'),
      'no-break spaces': plain.replaceAll(' ', '\u00a0'),
      'curly quotes': curly('“', '”'),
      'German quotes': curly('„', '“'),
      'French quotes': curly('« ', ' »').replaceAll('\\ »', '\\"'),
      'mixed quotes': curly('“', '"'),
      'dashes and arrows': plain.replaceAll('->', '→').replaceAll(' - ', ' – ').replace('-money', '−money'),
      'a dash before >': plain.replaceAll('->', '–>'),
      signs: plain
        .replace(/(\d)x/g, '$1×')
        .replaceAll('*', '×')
        .replace('<=', '≤')
        .replace('>=', '≥')
        .replace('!=', '≠'),
      'decomposed accents': plain.normalize('NFD'),
      capitals: plain.replace(
        /\b(game|plays|haulage|board|city|deck|contracts?|goods|pay|if|else|money|players|no|now|fare)\b/g,
        (word) => word.toUpperCase(),
      ),
      'other spellings of a name': plain
        .replace('road Buoy - Tórshavn', 'road "BUOY" - TO\u0301RSHAVN')
        .replace(`road "Saint Mary's"`, 'road "saint mary’s"'),
      money: plain
        .replace('pays 3000', 'pays €3,000')
        .replace('1200 1500', '1,200 1_500')
        .replace('costs 2000', 'costs 2000 €'),
      commas: plain.replace('goods 4 pays 3000 bids 300 600 900', 'goods: 4, pays: 3000, bids 300, 600, 900'),
      'no spaces': plain.replace(/ ?([-+*/{};]|->|<=) ?(?=[^>])/g, '$1').replace('6.77 W', '6.77°W'),
      'braces on their own lines': plain.replace(/ \{ ?/g, '\n{\n').replace(/ \}/g, '\n}'),
      'semicolons for line breaks': plain.replace(/#.*/, '').replace(/\n(?! +else)/g, ';'),
      'blocks and parts in another order': plain
        .replace(/^(game.*\n)([^]*?)(deck contracts[^]*)/m, '$3$2$1')
        .replace('carries 4 costs 2000 sells 500', 'sells 500 carries 4 costs 2000')
        .replace(
          '"Fair wind" keep { drive up to 3; take another turn }',
          '"Fair wind" { drive up to 3; take another turn } keep',
        ),
      'copies written out': plain.replace(/2x (contract .*)/, '$1\n$1'),
    }),
  )('%s', async (_, content) => {
    expect(content).not.toBe(plain);
    expect(await json(content)).toBe(await json(plain));
  });

  test('Windows-1252, with a warning that another code page would look the same', async () => {
    const saved = plain.replaceAll('€', '\x80').replaceAll('…', '\x85').replaceAll(' - ', ' \x96 ');
    const { ruleset, diagnostics } = await compile(Buffer.from(saved, 'latin1'));
    expect(JSON.stringify(ruleset)).toBe(await json(plain));
    expect(diagnostics).toMatchObject([{ severity: 'warning', message: expect.stringContaining('Save it as UTF-8') }]);
  });

  test('a quote inside a name', async () => {
    const titles = ['"The \\"Big\\" Ring"', '“The \\”Big\\” Ring”', '"The “Big” Ring"', '"a # b; c"', '"C:\\games"'];
    const { rules } = await small(
      titles.map((title, i) => `rule ${title.replace(/.$/, `${i}$&`)} on turn {}`).join('\n'),
    );
    expect(rules.map(({ name }) => name)).toEqual([
      'The "Big" Ring0',
      'The "Big" Ring1',
      'The “Big” Ring2',
      'a # b; c3',
      'C:\\games4',
    ]);
  });
});

describe('names', () => {
  const words = [
    ...Object.keys(keyword),
    'any',
    'goods',
    'each',
    'delivery',
    'N',
    'Roadside',
    'Atlanta',
    'Toledo',
    'Zürich',
    '東京',
    'القاهرة',
    'दिल्ली',
    "L'Aquila",
    '__proto__',
    'constructor',
  ];

  test.each(words)('a city may be called %s', async (name) => {
    const game = await small(`board { city ${name} at 1, 2; road ${name} - Bern: 1; road Graz -> ${name} }
      deck contracts { contract ${name} -> Graz goods 1 pays 9 bids 1 2 3 4 5; contract Bern -> ${name} goods 1 pays 9 bids 1 2 3 4 5 }
      deck events { event ${name} keep { go to ${name} } }
      rule ${name} on pass at ${name} { win }`);
    expect(game.contracts.map(({ id }) => id)).toEqual(['Bern -> Graz', `${name} -> Graz`, `Bern -> ${name}`]);
    expect(game.events).toMatchObject([{ title: name, effects: [{ city: name }] }]);
    expect(game.rules).toMatchObject([{ name, at: name }]);
  });

  test.each([...words, 'money', 'dice', 'and', 'or', 'not', 'roll', 'min', 'mod', 'city'])(
    'a let may be called %s',
    async (name) => {
      const { rules } = await small(`let ${name} = 7\nrule "A" on turn { pay ${name}; gain 2 * ${name} }`);
      expect(rules[0].effects).toMatchObject([{ amount: 7 }, { amount: { args: [2, 7] } }]);
    },
  );

  test('ignore case in any script, and are shown as declared', async () => {
    const { board } = await small(
      'board { junction Gießen; junction İzmir; junction ΑΘΗΝΑΣ; road GIESSEN - izmir; road αθηνας - bern }',
    );
    expect(board.roads.slice(2)).toMatchObject([
      { from: 'Gießen', to: 'İzmir' },
      { from: 'ΑΘΗΝΑΣ', to: 'Bern' },
    ]);
  });
});

describe('boards', () => {
  test.each([
    ['46.95 N 7.45 E', { latitude: 46.95, longitude: 7.45 }],
    ['70.6° W, 33.450° s', { latitude: -33.45, longitude: -70.6 }],
    ['120, 80', { x: 120, y: 80 }],
    ['120,800', { x: 120, y: 800 }],
    ['-120,800', { x: -120, y: 800 }],
    ['1,200, -0.5', { x: 1200, y: -0.5 }],
  ])('at %s', async (position, at) =>
    expect((await small(`board { junction A at ${position} }`)).board.places[3].at).toEqual(at),
  );

  test.each([
    ['', ''],
    [': 0', ''],
    [': 3', '...'],
    [': . . ! .', '..!.'],
    [':..!.', '..!.'],
    [': …!…', '...!...'],
    [': !!', '!!'],
  ])('road Bern - Graz%s', async (rest, spaces) =>
    expect((await small(`board { road Bern - Graz${rest} }`)).board.roads[2].spaces).toBe(spaces),
  );

  test('two one-way roads in opposite directions need no names', async () => {
    const { board } = await small('board { road Bern -> Graz: 1; road Graz -> Bern: 1 }');
    expect(
      spacesOf(board)
        .list.slice(-2)
        .map(({ id }) => id),
    ).toEqual(['Bern~Graz~1', 'Graz~Bern~1']);
  });

  test('distance is the fewest steps, on any board', async () => {
    const road = fc.tuple(fc.nat(7), fc.nat(7), fc.boolean(), fc.nat(9));
    const property = fc.asyncProperty(fc.array(road, { maxLength: 14 }), async (roads) => {
      const cities = [0, 1, 2, 3, 4, 5, 6, 7];
      const game = await rulesFrom(`game "A" plays haulage
        board {
          ${cities.map((i) => `city C${i}; road C${i} -> C${(i + 1) % 8}: 12`).join('\n')}
          ${roads.map(([a, b, oneWay, n], i) => `road "R${i}" C${a} ${oneWay ? '->' : '-'} C${b}: ${a === b ? 2 : n}`).join('\n')}
        }
        deck contracts { pays: distance; bids: 1 2 3 4 5
          ${cities.flatMap((a) => cities.map((b) => (a === b || (a * b) % 5 === 1 ? '' : `2x contract C${a} -> C${b} goods 1`))).join('\n')}
        }`);
      const spaces = spacesOf(game.board);
      const plain = ({ from, to }) =>
        shortestRoute(spaces, spaces.indexOf.get(from), spaces.indexOf.get(to)).length - 1;
      expect(game.contracts.map(({ payout }) => payout)).toEqual(game.contracts.map(plain));
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe('decks', () => {
  const contract = async (lines) => (await small(`deck contracts { ${lines} }`)).contracts[1];

  test('formulas round halves up, the payout before its bids', async () => {
    expect(
      await contract(
        'pays: 150 * distance + 100 * goods; bids: 10% 25% 40% 55% 62.5%; round to 100; contract Graz -> Bern goods 2',
      ),
    ).toMatchObject({ distance: 5, payout: 1000, bids: [100, 300, 400, 600, 600] });
  });

  test('written numbers are not rounded', async () => {
    expect(
      await contract('bids: 11 25% 40% 55% 70%; round to 100; contract Graz -> Bern goods 2 pays 1234'),
    ).toMatchObject({ payout: 1234, bids: [11, 300, 500, 700, 900] });
  });

  test('with no step, bids are whole numbers', async () => {
    expect((await contract('contract Graz -> Bern goods 2 pays 15 bids 10% 20% 30% 49% 70%')).bids).toEqual([
      2, 3, 5, 7, 11,
    ]);
  });

  test('cards that differ get ids of their own', async () => {
    const { events } = await small(
      'deck events { event "A" now { pay 1 }; event "A (2)" now {}; event "A" now { pay 2 }; 2x event "A" now { pay 1 }; event "a" keep {} }',
    );
    expect(events.map(({ id, count }) => [id, count])).toEqual([
      ['A', 3],
      ['A (2)', 1],
      ['A (3)', 1],
      ['a (4)', 1],
    ]);
  });

  test('a let stands wherever a number does', async () => {
    const game = await small(
      'let n = 3\nsettings { dice: n }\nboard { road Bern - Graz: n }\ndeck trailers { trailer carries n costs n sells n }',
    );
    expect([game.settings.dice, game.board.roads[2].spaces, game.trailers[0].carries]).toEqual([3, '...', 3]);
  });

  test('a monument has a piece for each cell, unless it says; a station is not in a set', async () => {
    const { tiles } = await rulesFrom(
      `${smallGames.race}deck tiles { monument "Lake" size 2x2 value 1 bonus 2; 2x monument "Alp" pieces 3 size 2 × 3 value 1; station { paved S-N } }`,
    );
    expect(tiles.slice(2)).toMatchObject([
      { count: 4 },
      { count: 6, monument: { bonus: 0 } },
      { count: 0, roads: [{ sides: ['N', 'S'] }] },
    ]);
  });
});

describe('expressions', () => {
  test.each([
    ['1 + 2 * 3', 7],
    ['(1 + 2) * 3', 9],
    ['10 - 3 - 2', 5],
    ['24 / 4 / 2', 3],
    ['2 -3', -1],
    ['- -3', 3],
    ['-7 / 2', -3],
    ['7 / 0', 0],
    ['1 + 7 mod 4 * 2', 7],
    ['-7 mod 4', 1],
    ['7 mod -4', -1],
    ['7 mod 0', 0],
    ['1 + 1 = 2', 1],
    ['not 1 = 2', 1],
    ['not 0 and 0', 0],
    ['1 or 1 and 0', 1],
    ['2 and 3', 1],
    ['min(4, 2) + max(4, 2)', 6],
    ['2147483647 + 1', 2147483647],
    ['2000000000 * 2000000000 / 2', 1073741823],
    ['0 - 2147483647 - 9', -2147483648],
    ['-2147483648 / -1', 2147483647],
  ])('%s is %i', async (expression, value) => expect(await constant(expression)).toBe(value));

  test('roll binds tightest', async () => {
    expect(await effectsOf('gain -roll 6 * 100')).toMatchObject([
      { amount: { op: '*', args: [{ op: 'negate', args: [{ op: 'roll', args: [6] }] }, 100] } },
    ]);
  });

  test('singular and plural are alike', async () => {
    expect(await effectsOf('miss 1 turns; miss 2 turn; draw contracts')).toEqual(
      await effectsOf('miss 1 turn; miss 2 turns; draw contract'),
    );
  });

  test('written effects compile to the same effects', async () => {
    const { term } = fc.letrec((tie) => ({
      term: fc.oneof(
        { maxDepth: 4 },
        fc.oneof(fc.integer({ min: -9, max: 9 }), fc.constant('money')),
        fc.record({ op: fc.constantFrom('negate', 'not'), args: fc.tuple(tie('term')) }),
        fc.record({
          op: fc.constantFrom('+', '-', '*', '/', 'mod', '<', '=', 'and', 'or', 'min'),
          args: fc.tuple(tie('term'), tie('term')),
        }),
      ),
    }));
    const property = fc.asyncProperty(term, term, async (condition, amount) => {
      const effects = [{ if: condition, effects: [], otherwise: [{ do: 'setUnit', unit: 'money', amount }] }];
      expect(await effectsOf(writeEffects(effects))).toEqual(effects);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
