/* What each form compiles to. */
import { readFileSync } from 'node:fs';
import { primitives, roles, scriptsOf } from '@roadbook/ruleset';
import { parseRuleset } from '@roadbook/ruleset/schema';
import { compile } from '@roadbook/shipped/compile';
import { rulesFrom, smallGames } from '@roadbook/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeEffects } from '.';
import { spellingsOf } from './text/forms';

const sample = (name) => readFileSync(new URL(`../samples/${name}.rules`, import.meta.url), 'utf8');

const common = `counter fuel; counter glut for each place
deck gear shows 2 { card "Turbo" is fast stays { adds 1 to ADDED } }; kind fast
`;
const games = {
  haulage: `${smallGames.haulage}${common.replace('ADDED', 'dice')}kind port: Bern; kind cold: contract Bern; piece Patrol starts at Bern\n`,
  race: `${smallGames.race}${common.replace('ADDED', 'max_gas')}kind port: Bern; piece Patrol starts at 2, 2
board { tile Bern at 3, 3 value 0 { paved N-S } }\n`,
};
const game = async (lines, engine = 'haulage') => parseRuleset(await rulesFrom(games[engine] + lines));
const effectsOf = async (effects, more = '') =>
  (await game(`${more}\nrule "A" on delivery { ${effects} }`)).rules[0].effects;
const counter = (unit) => ({ value: 'counter', unit });

describe.each(Object.keys(primitives))('in %s', (engine) => {
  const { effects, shorthands, values, triggers } = primitives[engine];
  const fillers = {
    N: '2',
    M: '3',
    STEP: '1',
    VALUE: 'fuel',
    WHO: 'the last',
    COUNTER: 'fuel',
    CITY: 'Bern',
    PLACE: 'Bern',
  };
  const written = (row, items) => {
    const kind = !row.sorts ? 'port' : row.sorts.includes('card') ? 'fast' : 'cold';
    const unit = items.includes('PLACE') ? 'glut' : 'fuel';
    const all = {
      ...fillers,
      UNIT: unit,
      KIND: kind,
      DECK: 'gear',
      CARD: '"Turbo"',
      PIECE: 'Patrol',
      TARGET: 'Patrol',
    };
    return items.map((item) => all[item] ?? item).join(' ');
  };
  /** Each way to write each row. A race has no amount without a unit. */
  const spellings = (rows) =>
    Object.entries(rows).flatMap(([key, row]) =>
      [row.form ?? key, ...(row.also ?? [])]
        .flatMap(spellingsOf)
        .filter((items) => !row.money || items.includes('UNIT') || (engine === 'haulage' && !items.includes('PLACE')))
        .map((items) => [written(row, items), key, row]),
    );
  /** The effects in a rule of a card, where all that a row needs is at hand. */
  const within = async ({ needs = [] }, text) => {
    const on = Object.keys(triggers).find((key) =>
      needs.every((need) => /card|holder|die/.test(need) || triggers[key].gives.includes(need)),
    );
    const loop = needs.includes('die') ? 'a die' : needs.includes('card') ? 'a held card from gear' : 'me';
    const { decks } = await game(`deck powers { card "P" stays { on ${on} { for ${loop} { ${text} } } } }`, engine);
    return decks[1].cards[0].rules[0].effects[0].effects;
  };

  test.each(spellings({ ...effects, ...shorthands }))(
    'the effect `%s` is its row, and is written back',
    async (text, key, row) => {
      const compiled = await within(row, text);
      if (key in effects) expect(compiled).toMatchObject([{ do: key }]);
      expect(await within(row, writeEffects(compiled))).toEqual(compiled);
    },
  );

  test.each(spellings(values))('the value `%s` is its row, and is written back', async (text, key, row) => {
    const compiled = await within(row, `if ${text} {}`);
    expect(compiled[0].if.value ?? compiled[0].if).toBe(key);
    expect(writeEffects(compiled)).toBe(`if ${text} {}`);
  });

  test.each(spellings(roles))('`for %s` is its role', async (text, key) => {
    expect(await within({}, `for ${text} {}`)).toEqual([
      { for: { who: key === 'seat N' ? { seat: 2 } : key }, effects: [] },
    ]);
  });
});

// prettier-ignore
test.each([
  ['gain delivered cold', '', { do: 'gain', amount: { value: 'deliveredKind', kind: 'cold' } }],
  ['gain delivered fuel', '', { do: 'gainUnit', amount: 'delivered', unit: 'fuel' }],
  ['gain total fuel', '', { do: 'gain', amount: { value: 'total', amount: counter('fuel') } }],
  ['miss total turns', 'let total = 2', { do: 'missTurns', amount: 2 }],
  ['gain die - 1', 'let die = 5', { do: 'gain', amount: { op: '-', args: [5, 1] } }],
  ['gain load + 1', 'counter load', { do: 'gain', amount: { op: '+', args: [counter('load'), 1] } }],
  ['gain city', 'kind city: Brenner', { do: 'gain', amount: { value: 'kind', kind: 'city' } }],
  ['gain city', 'let city = 4', { do: 'gain', amount: 4 }],
  ['for a city {}', 'let city = 4', { for: { how: 'a', kind: 'city' }, effects: [] }],
  ['for a rival {}', 'board { junction A }', { for: { who: 'a rival' }, effects: [] }],
  ['for a rival {}', 'kind rival: Graz', { for: { how: 'a', kind: 'rival' }, effects: [] }],
  ['pay 1 to each', '', { do: 'payToEach', amount: 1 }],
  ['pay 1 to each rival', '', { do: 'payTo', amount: 1, who: 'each rival' }],
  ['pay 2 FUEL', '', { do: 'loseUnit', amount: 2, unit: 'fuel' }],
  ['pay fuel money', '', { do: 'loseUnit', amount: counter('fuel'), unit: 'money' }],
  ['gain 2 * money of me', '', { do: 'gain', amount: { op: '*', args: [2, { value: 'of', amount: 'money', who: 'me' }] } }],
  ['gain most glut at Graz', '', { do: 'gain', amount: { value: 'most', amount: { value: 'at', amount: counter('glut'), place: 'Graz' } } }],
  ['set die 1 to die 1 + roll 6', '', { do: 'setDie', amount: 1, second: { op: '+', args: [{ value: 'die', amount: 1 }, { op: 'roll', args: [6] }] } }],
  ['draw 3 contracts keep 1', '', { do: 'drawCards', amount: 3, second: 1, deck: 'contracts' }],
  ['move Patrol 2 towards a rival', '', { do: 'movePiece', piece: 'Patrol', amount: 2, who: 'a rival' }],
  ['move Patrol 2 towards graz', '', { do: 'movePiece', piece: 'Patrol', amount: 2, place: 'Graz' }],
  ['may pay 2 fuel and 50 {} else { win }', '', { may: [{ amount: 2, unit: 'fuel' }, { amount: 50, unit: 'money' }], effects: [], otherwise: [{ do: 'win' }] }],
  ['choose { A if fuel costs 5 {} }', '', { choose: [{ label: 'A', costs: [{ amount: 5, unit: 'money' }], where: counter('fuel'), effects: [] }] }],
  ['for each loaded contract if cold {}', '', { for: { how: 'each', zone: 'loaded', deck: 'contracts' }, where: { value: 'kind', kind: 'cold' }, effects: [] }],
])('`%s` with "%s"', async (text, more, effect) => expect(await effectsOf(text, more)).toStrictEqual([effect]));

test("an action's parts come in any order", async () => {
  const parts = [
    'at any port',
    'costs 2 fuel and 50',
    'if fuel < 3 and (glut at Graz)',
    '3 times a game',
    'says "Go."',
  ];
  const where = {
    op: 'and',
    args: [
      { op: '<', args: [counter('fuel'), 3] },
      { value: 'at', amount: counter('glut'), place: 'Graz' },
    ],
  };
  const costs = [
    { amount: 2, unit: 'fuel' },
    { amount: 50, unit: 'money' },
  ];
  const property = fc.asyncProperty(fc.shuffledSubarray(parts, { minLength: parts.length }), async (order) => {
    expect((await game(`action "A" ${order.join(' ')} {}`)).actions).toStrictEqual([
      { name: 'A', says: 'Go.', atAny: 'port', costs, where, times: 3, per: 'game', effects: [] },
    ]);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("in an action's head, `at` is its place; in a rule's, it reads a value", async () => {
  const { actions, prohibitions } = await game(
    'action "A" if glut at Graz, Bern {}\nrule "B" forbids stop if glut at Graz',
  );
  expect(actions).toMatchObject([{ where: counter('glut'), at: ['Graz', 'Bern'], times: 1, per: 'turn' }]);
  expect(prohibitions).toStrictEqual([
    { name: 'B', forbids: 'stop', where: { value: 'at', amount: counter('glut'), place: 'Graz' } },
  ]);
});

test.each([
  ['', { for: 'player', starts: 0, min: 0, max: 1e9 }],
  ['max (n * 2) starts n for the table', { for: 'table', starts: 3, min: 0, max: 6 }],
  ['min -3 max 3 resets each round', { for: 'player', starts: 0, min: -3, max: 3, resets: 'round' }],
  ['min 2 for each player and place', { for: 'playerAndPlace', starts: 2, min: 2, max: 1e9 }],
  ['for each card from GEAR', { for: 'card', deck: 'gear', starts: 0, min: 0, max: 1e9 }],
])('counter x %s', async (head, fields) =>
  expect((await game(`let n = 3\ncounter x ${head}`)).counters.at(-1)).toStrictEqual({ name: 'x', ...fields }),
);

test('cards with counters are one entry for each copy', async () => {
  const { contracts, decks } = await game(`counter tip for each contract; counter wear for each card from tools
    deck tools { 2x card "Jack" stays { on turn { gain 1 } } }`);
  expect([contracts.length, contracts[41]]).toMatchObject([42, { id: 'Bern -> Graz (42)', count: 1, is: ['cold'] }]);
  expect(decks[1].cards).toMatchObject([
    { id: 'Jack', count: 1 },
    { id: 'Jack (2)', title: 'Jack', count: 1 },
  ]);
});

test('a kind gathers its members from its list and from `is`', async () => {
  const { board, kinds, trailers } = await game(`kind alpine: Brenner,
      road "Pass", road Bern - Brenner
    kind reefer: trailer carries 2
    board { city Linz at 1, 2 is alpine, port; road Linz - Graz: 2 is alpine }
    deck trailers { trailer carries 2 costs 1 sells 1; trailer carries 3 costs 1 sells 1 }`);
  expect(kinds.map(({ of }) => of)).toEqual(['card', 'place', 'contract', 'place', 'trailer']);
  expect(board.places.map(({ is }) => is)).toEqual([['port'], undefined, ['alpine'], ['port', 'alpine']]);
  expect(board.roads.map(({ is }) => is)).toEqual([['alpine'], ['alpine'], ['alpine']]);
  expect(trailers.map(({ is }) => is)).toEqual([['reefer'], undefined]);
});

test('arithmetic in brackets stands wherever a number does', async () => {
  const { settings, board, contracts } = await game(`let n = 2
    settings { players: (n + 1)..(n * 2) }
    board { road Bern - Graz: (n * 2) }
    deck contracts { (n * 3)x contract Graz -> Bern goods (n + 1) pays (n * 500) bids n% (n + 5)% 100 200 300; (n - 2)x contract Graz -> Bern goods 1 }`);
  expect([settings.players, board.roads[2].spaces]).toEqual([{ min: 3, max: 4 }, '....']);
  expect(contracts.slice(1)).toMatchObject([{ count: 6, goods: 3, payout: 1000, bids: [20, 70, 100, 200, 300] }]);
});

test("a race's board holds tiles of the deck, and tiles of its own", async () => {
  const { board, tiles, market, pieces } = await game(
    'board { tile "Straight" at 4, 4 turned 90; tile "Straight" at 4, 5 is port }\ndeck tiles shows 4',
    'race',
  );
  expect(board.tiles).toEqual([
    { row: 3, column: 3, tile: 'Bern', turn: 0 },
    { row: 4, column: 4, tile: 'Straight', turn: 1 },
    { row: 4, column: 5, tile: 'Straight (2)', turn: 0 },
  ]);
  expect(tiles.map(({ count, is }) => [count, is])).toEqual([
    [8, undefined],
    [2, undefined],
    [0, ['port']],
    [0, ['port']],
  ]);
  expect([market, pieces]).toEqual([4, [{ name: 'Patrol', starts: { row: 2, column: 2 } }]]);
});

describe('a variant', () => {
  const base = `${games.haulage}let n = 1\nscore: money + fuel\naction "Rest" { gain 1 fuel }\nrule "Slow" adds -1 to dice
    deck goals { (n)x card "Far" secret {}; card "Near" secret {} }`;
  const variant = async (lines, set?) =>
    (await compile(`variant "V" of "./base"\n${lines}`, { read: () => base, set })).ruleset;

  // prettier-ignore
  test.each([
    ['counter fuel max 3', { parts: ['counters'] }, (game) => game.counters[0].max, 3],
    ['kind port: Graz', { parts: ['board'] }, (game) => game.board.places.map(({ is }) => is), [undefined, ['port'], undefined]],
    ['remove kind cold; remove counter glut', { parts: ['contracts', 'counters', 'kinds'] }, (game) => game.contracts[0].is, undefined],
    ['action "rest" { win }', { rules: ['rest'] }, (game) => game.actions[0].effects, [{ do: 'win' }]],
    ['remove action "Rest"; remove rule "Slow"', { removedRules: ['Slow', 'Rest'] }, (game) => [game.actions, game.modifiers], [undefined, undefined]],
    ['piece Patrol starts at Graz', { parts: ['pieces'] }, (game) => game.pieces[0].starts, 'Graz'],
    ['remove piece Patrol; remove score', { parts: ['pieces', 'score'] }, (game) => [game.pieces, game.score], [undefined, undefined]],
    ['score: 0', { parts: ['score'] }, (game) => game.score, 0],
    ['remove card "Far"', { parts: ['decks'] }, (game) => game.decks[1].cards.length, 1],
    ['remove deck goals; deck gear shows 0', { parts: ['decks'] }, (game) => game.decks.map(({ shows }) => shows), [undefined]],
    ['replace deck goals { card "New" now {} }', { parts: ['decks'] }, (game) => game.decks[1].cards.map(({ id }) => id), ['New']],
  ])('%s', async (lines, changes, read, value) => {
    const game = await variant(lines);
    expect(game.changes).toEqual({ base: 'Small', settings: {}, rules: [], removedRules: [], parts: [], ...changes });
    expect(read(game)).toEqual(value);
  });

  test('and --set change a count of copies', async () => {
    expect((await variant('', { n: '4' })).decks[1].cards[0].count).toBe(4);
  });
});

test.each(['every-form', 'every-form-race'])('%s has no fault, and its effects are written back', async (name) => {
  const { ruleset, diagnostics } = await compile(sample(name));
  expect(diagnostics).toEqual([]);
  const scripts = [...ruleset.rules, ...ruleset.actions];
  const again = scripts.map(({ on, effects }, i) =>
    on
      ? `rule "R${i}" on ${on.replace('turnEnd', 'turn end')} { ${writeEffects(effects)} }`
      : `action "R${i}" { ${writeEffects(effects)} }`,
  );
  const written = scriptsOf(parseRuleset(await rulesFrom(sample(name) + again.join('\n')))).filter(({ name }) =>
    /^R\d/.test(name),
  );
  expect(written.map(({ effects }) => effects)).toEqual(scripts.map(({ effects }) => effects));
});

test('any value is written so that it is read the same', async () => {
  const { term } = fc.letrec((tie) => ({
    who: fc.oneof(fc.constantFrom('me', 'the leader'), fc.record({ seat: tie('term') })),
    term: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(-2, 3, 'seat', 'delivered', 'startsHere', counter('fuel'), {
        value: 'deliveredKind',
        kind: 'cold',
      }),
      fc.record({ value: fc.constantFrom('most', 'die'), amount: tie('term') }),
      fc.record({ value: fc.constant('of'), amount: tie('term'), who: tie('who') }),
      fc.record({ value: fc.constant('at'), amount: tie('term'), place: fc.constant('Graz') }),
      fc.record({ value: fc.constant('awayFrom'), who: tie('who') }),
      fc.record({ op: fc.constantFrom('negate', 'not'), args: fc.tuple(tie('term')) }),
      fc.record({ op: fc.constantFrom('-', 'mod', 'and'), args: fc.tuple(tie('term'), tie('term')) }),
    ),
  }));
  const property = fc.asyncProperty(term, term, async (amount, price) => {
    const costs = [
      { amount: { op: '+', args: ['seat', price] }, unit: 'money' },
      { amount: 1, unit: 'fuel' },
    ];
    const effects = [{ may: costs, effects: [{ do: 'setUnit', unit: 'glut', place: 'Graz', amount }], otherwise: [] }];
    expect(await effectsOf(writeEffects(effects))).toEqual(effects);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test('an `if` in the head of a rule stands round its effects', async () => {
  const rulesOf = async (rule) => (await game(`rule "A" on stop ${rule}`)).rules;
  expect(await rulesOf('at Bern if fuel > 1 { gain 5 }')).toEqual(await rulesOf('at Bern { if fuel > 1 { gain 5 } }'));
});
