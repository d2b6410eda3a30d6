import { shippedGames, shippedRuleset } from '@roadbook/shipped';
import { shippedSource } from '@roadbook/shipped/sources';
import { marked, readPage, smallGames } from '@roadbook/testing';
import { mutationsOf } from '@roadbook/testing/mutations';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compile } from '@roadbook/shipped/compile';
import { analyze } from '@roadbook/shipped/analyze';
import { format, highlight, starter } from '.';

const base = `${smallGames.haulage}board { junction "Old Mill" ! }\nlet toll = 200\nrule "Diesel" on drive { pay steps }\ndeck events { event "Fog" now {} }\n`;
const read = (path) => ({ base, race: smallGames.race })[path];

/** A variant of `base`, analysed, with the ranges marked in it. */
async function open(snippet, of = 'base') {
  const { text, ranges } = marked(snippet.startsWith('!') ? snippet.slice(1) : `variant "V" of "./${of}"\n${snippet}`);
  return { text, ranges, cursor: ranges[0]?.start, analysis: await analyze(text, { read }) };
}

test('highlighting follows the meaning of a word, not its spelling', () => {
  const text =
    'board { road Road -> "To": . ! } # note\nsettings { dice: 2 }\nrule x on load { pay load * €2 to each }\noops road';
  const words = (kind) =>
    highlight(text)
      .flatMap((token) => (token.kind === kind ? text.slice(token.start, token.end) : []))
      .join(' ');
  expect(['keyword', 'name', 'string', 'space', 'comment', 'property', 'variable', 'number'].map(words)).toEqual([
    'board road settings rule on load pay to each road',
    'Road x oops',
    '"To"',
    '. !',
    '# note',
    'dice',
    'load',
    '2 € 2',
  ]);
});

test('highlighting tells the words of a form from the names in its slots', () => {
  const text = 'counter total\nrule x on turn end { for a rival { pay 1 total to me; move Patrol 2 towards Bern } }';
  const words = (kind) =>
    highlight(text).flatMap((token) => (token.kind === kind ? text.slice(token.start, token.end) : []));
  expect(['variable', 'name'].map(words)).toEqual([
    ['total', 'total'],
    ['x', 'Patrol', 'Bern'],
  ]);
});

// prettier-ignore
describe('completion', () => {
  const offers = (of) => async (snippet, wanted, unwanted = []) => {
    const { analysis, cursor } = await open(snippet, of);
    const labels = analysis.complete(cursor).options.map(({ label }) => label);
    if (wanted.length === 0) expect(labels).toEqual([]);
    expect(labels).toEqual(expect.arrayContaining(wanted));
    expect(labels.filter((label) => unwanted.includes(label))).toEqual([]);
  };

  test.each([
    ['!⟦⟧', ['game', 'variant']],
    ['!game "A" plays ⟦⟧', ['haulage', 'race']],
    ['!variant "A" of "auf⟦⟧', ['"auf-achse"', '"halfway"']],
    ['ru⟦⟧', ['rule', 'deck', 'replace'], ['city']],
    ['deck ⟦⟧', ['contracts', 'events'], ['tiles', 'board']],
    ['settings {\n  star⟦⟧\n}', ['starting_money: '], ['max_gas: ']],
    ['settings { star⟦⟧: 5 }', ['starting_money'], ['starting_money: ']],
    ['settings { stop_short: ⟦⟧ }', ['cities', 'anywhere']],
    ['settings\n{ auctions: ⟦⟧', ['yes', 'no']],
    ['board { ⟦⟧ }', ['city', 'road', 'remove'], ['contract', 'table']],
    ['board { city Linz; road Bern - ⟦⟧ }', ['Linz', 'Brenner', '"Old Mill"'], ['"Pass"']],
    ['board { remove road ⟦⟧ }', ['"Pass"', 'Bern']],
    ['board { city ⟦⟧ }', []],
    ['deck contracts { 2x contract Bern -> ⟦⟧ }', ['Graz'], ['Brenner']],
    ['deck contracts { contract Bern -> Graz goods 2 ⟦⟧ }', ['pays', 'bids'], ['goods']],
    ['deck contracts { pays: 2 * ⟦⟧ }', ['distance', 'goods', 'toll'], ['money', 'roll']],
    ['deck events { remove event ⟦⟧ }', ['"Fog"']],
    ['deck events { event "A" ⟦⟧ }', ['now', 'keep', 'on']],
    ['deck events { event "A" on delivery { gain ⟦⟧ } }', ['payout', 'money'], ['steps']],
    ['remove rule ⟦⟧', ['"Diesel"']],
    ['rule "A" on ⟦⟧', ['pass', 'delivery'], ['cover']],
    ['rule "A" on pass at ⟦⟧', ['"Pass"', 'Brenner']],
    ['rule "A" on turn { ⟦⟧ }', ['pay N', 'go to CITY', 'if'], ['gain N gas']],
    ['rule "A" on stop {\n if money > 1 {\n pay 2 * s⟦⟧', ['steps', 'toll', 'roll'], ['payout']],
    ['rule "A" on turn { go to ⟦⟧ }', ['Bern'], ['Brenner']],
    ['rule "A" on turn { drive ⟦⟧ }', ['up to'], ['money']],
    ['rule "A" on turn { collect 5 ⟦⟧ }', ['from each']],
    ['rule "A" on turn { if 1 { win } ⟦⟧ }', ['else']],
    ['# a comm⟦⟧', []],
    ['cou⟦⟧', ['counter', 'kind', 'action', 'piece', 'score']],
    ['counter fuel max 3 ⟦⟧', ['starts', 'for each place', 'resets each turn'], ['max']],
    ['kind port: Bern, ⟦⟧', ['Graz', '"Pass"']],
    ['kind port\nboard { city Linz is ⟦⟧ }', ['port'], ['toll']],
    ['rule "A" ⟦⟧', ['on', 'forbids', 'adds', 'at any']],
    ['rule "A" adds 1 to ⟦⟧', ['dice', 'payout'], ['max_gas']],
    ['kind port: Bern\naction "A" at any ⟦⟧', ['port', 'city'], ['Bern']],
    ['counter fuel\naction "A" costs 2 ⟦⟧', ['fuel', 'money', 'once a game', 'if'], ['costs']],
    ['counter fuel\nrule "A" on turn { gain 2 ⟦⟧ }', ['fuel'], ['toll']],
    ['rule "A" on round { ⟦⟧ }', ['for', 'end the game'], ['pay N', 'claim']],
    ['rule "A" on round { for everyone { ⟦⟧ } }', ['pay N', 'claim'], ['take it']],
    ['rule "A" on turn { for ⟦⟧ }', ['a rival', 'each displayed contract', 'a die', 'Bern']],
    ['rule "A" on turn { for a held contract { if ⟦⟧ } }', ['payout', 'starts here'], ['steps']],
    ['rule "A" on turn { pay 5 to ⟦⟧ }', ['each', 'the leader']],
    ['rule "A" on turn { gain money ⟦⟧ }', ['of', 'at']],
    ['rule "A" on turn { choose { "B" ⟦⟧ } }', ['costs', 'if']],
    ['deck gear { ⟦⟧ }', ['card'], ['event']],
    ['deck gear { card "A" ⟦⟧ }', ['stays', 'secret', 'costs']],
    ['deck gear { card "A" stays { ⟦⟧ } }', ['on', 'action', 'adds'], ['pay N']],
    ['deck gear { card "A" stays { on turn { ⟦⟧ } } }', ['discard this card']],
    ['deck gear { card "A" now {} }\nrule "A" on turn { draw 1 from ⟦⟧ }', ['gear', 'events']],
  ])('%s', offers('base'));

  test.each([
    ['deck tiles { ⟦⟧ }', ['tile', 'monument', 'station']],
    ['deck tiles { tile "A" value 1 { ⟦⟧ } }', ['gravel', 'highway']],
    ['deck tiles { tile "A" value 1 { paved N-⟦⟧ } }', ['S']],
    ['rule "A" on place at ⟦⟧', ['"Straight"']],
    ['rule "A" on place { gain value ⟦⟧ }', ['gas', 'speed']],
  ])('in a race: %s', offers('race'));

  test.each(['board { road ⟦Brenn⟧ - Graz }', 'board { road ⟦"Old M"⟧ - Graz }', 'board { road ⟦⟧ }'])('replaces the whole word in %s', async (snippet) => {
    const { analysis, ranges: [range] } = await open(snippet);
    expect(analysis.complete(Math.min(range.start + 2, range.end))).toMatchObject(range);
  });
});

// prettier-ignore
test.each([
  ['settings { ⟦dice⟧: 1 }', 'Allowed: 1 to 4. Default: 2.'],
  ['rule "A" on ⟦load⟧ { pay load }', 'have been loaded'],
  ['rule "A" on load { pay ⟦load⟧ }', 'The goods aboard'],
  ['rule "A" on turn { pay 1 to ⟦each⟧ }', 'pay N to each: '],
  ['let more = toll * 10\nrule "A" on turn { pay ⟦MORE⟧ }', 'let more = 2,000'],
  ['board { road ⟦Bern⟧ - Graz: 2 }', 'A city on 2 roads. It is the start of 42 contracts and the destination of 0.'],
  ['board { ⟦road⟧ Bern - Graz: 2 }', '3 steps from Bern to Graz. Its spaces are Bern~Graz~1 to Bern~Graz~2.'],
  ['oops\ndeck contracts { pays: toll * distance; ⟦contract⟧ Graz -> Bern goods 2 bids 10% 20% 30% 40% 50% }', '2 goods over 5 steps pay 1,000.\nBids: 100 200'],
  ['counter fuel starts 3 max 9\nrule "A" on turn { gain 1 ⟦fuel⟧ }', 'A counter for each player. It starts at 3, and runs from 0 to 9.'],
  ['kind port: Bern, Graz\nrule "A" on stop at any ⟦port⟧ {}', 'A kind of places, given by 2 lines.'],
  ['rule "A" on turn { pay 1 to the ⟦leader⟧ }', 'the leader: The player of the best'],
  ['rule "A" on turn { pay ⟦away⟧ from Bern }', 'away from TARGET: The fewest steps'],
  ['action "A" ⟦once⟧ a game {}', 'once in a game'],
  ['deck gear { card "A" ⟦stays⟧ {} }', 'lies open'],
  ['⟦replace⟧ deck events {}', 'begins afresh'],
  ['!⟦deck⟧ events {}', 'Example: deck trailers'],
])('hover explains %s', async (snippet, words) => {
  const { analysis, ranges: [range] } = await open(snippet);
  expect(analysis.hover(range.start + 1)).toEqual({ ...range, text: expect.stringContaining(words) });
});

describe('definition', () => {
  test.each([
    'rule "A" on turn { go to ⟦linz⟧ }\nboard { city ⟦Linz⟧ }',
    'action "A" costs 2 ⟦fuel⟧ {}\ncounter ⟦fuel⟧',
    'board { city Linz is ⟦port⟧ }\nkind ⟦port⟧',
    'rule "A" on turn { buy from ⟦gear⟧ }\ndeck ⟦gear⟧ shows 1 { card "B" now {} }',
    'rule "A" on turn { gain holding ⟦"B"⟧ }\ndeck gear { card ⟦"B"⟧ stays {} }',
    'rule "A" on turn { move ⟦Patrol⟧ there }\npiece ⟦Patrol⟧ starts at Bern',
  ])('is in the same file: %s', async (snippet) => {
    const { analysis, cursor, ranges } = await open(snippet);
    expect(analysis.definition(cursor)).toEqual({ file: 'game.rules', ...ranges[1] });
  });

  test.each([
    ['rule "A" on turn { pay ⟦toll⟧ }', 'toll'],
    ['rule "A" on pass at ⟦pass⟧ {}', '"Pass"'],
    ['deck events { remove event ⟦"fog"⟧ }', 'event "Fog"'],
  ])('of %s is in the base', async (snippet, words) => {
    const { analysis, cursor } = await open(snippet);
    const { file, start, end } = analysis.definition(cursor);
    expect([file, base.slice(start, end)]).toEqual(['base', words]);
  });

  test('of a shipped base is its top', async () => {
    const { analysis, cursor } = await open('!variant "V" of ⟦"halfway"⟧');
    expect(analysis.definition(cursor)).toEqual({ file: 'halfway', start: 0, end: 0, shipped: true });
  });

  test('can be asked for in another file', async () => {
    const { analysis } = await open('');
    expect(analysis.definition(base.indexOf('Graz goods'), 'base')).toMatchObject({
      file: 'base',
      start: base.indexOf('Graz'),
    });
  });
});

test('each part of the game knows its statement', async () => {
  const { analysis, ranges } = await open(
    'board { ⟦city Linz at 1, 2⟧; ⟦road Linz - Graz: . .⟧ }\ndeck events { ⟦2x event "Fog" keep { win }⟧ }\n⟦rule "A" on turn {\n}⟧\nsettings { ⟦dice: 1⟧ }',
  );
  const subjects = [
    { place: 'Linz' },
    { road: 2 },
    { deck: 'events', id: 'Fog (2)' },
    { rule: 'A' },
    { setting: 'dice' },
  ];
  expect(subjects.map(analysis.spanOf)).toMatchObject(ranges);
  expect(analysis.spanOf({ place: 'Nowhere' })).toBeUndefined();
});

test.each(shippedGames)('the starter for $name changes nothing, and all its suggestions work', async ({ name }) => {
  const text = starter('My "own"', name, await shippedRuleset(name));
  const [plain, tried] = [await compile(text), await compile(text.replace(/^( *)# (?![A-Z])/gm, '$1'))];
  expect(plain.ruleset).toMatchObject({ title: 'My "own"', changes: { settings: {}, rules: [], parts: [] } });
  expect(tried.diagnostics).toEqual([]);
  expect(tried.ruleset.changes.rules).toHaveLength(3);
  expect(format(text)).toBe(text);
});

test.each(['auf-achse-tolls', 'halfway', 'every-form'])('no service fails anywhere in a damaged %s', async (name) => {
  const texts = mutationsOf((await shippedSource(name)) ?? readPage(`libs/lang/samples/${name}.rules`));
  const answered = { hover: 0, definition: 0 };
  const property = fc.asyncProperty(texts, fc.noBias(fc.array(fc.nat(), { minLength: 5 })), async (whole, rolls) => {
    const text = rolls[0] % 2 ? whole : whole.slice(0, rolls[1] % whole.length);
    const analysis = await analyze(text);
    const names = highlight(text).filter(({ kind }) => kind === 'name' || kind === 'variable');
    const inNames = rolls.flatMap((roll) => names[roll % names.length]?.start ?? []);
    for (const offset of [text.length, ...inNames, ...rolls.map((roll) => roll % (text.length + 1))]) {
      expect(analysis.complete(offset).start).toBeLessThanOrEqual(offset);
      const [help, target] = [analysis.hover(offset), analysis.definition(offset)];
      if (help) {
        answered.hover++;
        expect(help.text).not.toMatch(/^$|undefined|NaN/);
        expect(help.start <= offset && offset <= help.end).toBe(true);
      }
      if (target?.file === 'game.rules') {
        answered.definition++;
        expect(text.slice(target.start, target.end)).toMatch(/^["\p{L}]/u);
      }
    }
    expect(highlight(text).every((token, i, all) => token.start >= (all[i - 1]?.end ?? 0))).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.MUTATIONS ?? 40), endOnFailure: true });
  expect(answered.definition).toBeGreaterThan(0);
  expect(answered.hover).toBeGreaterThan(5);
});
