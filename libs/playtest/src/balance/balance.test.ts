import { compile } from '@roadbook/shipped/compile';
import { describe, expect, test } from 'vitest';
import { lakes } from '../fixtures';
import { balance, budgetOf } from './balance';

const range = (min, max) => ({ min, max });

async function requestOf(rules, vary, wishes, more = {}) {
  const { ruleset, lets } = await compile(rules);
  const variables = Object.entries(vary).map(([name, values]) => ({ name, own: String(lets[name]), values }));
  return { ruleset, variables, wishes, compile: async (set) => (await compile(rules, { set })).ruleset, ...more };
}
const balanced = async (...args) => balance(await requestOf(...args));

/** The first seat wins so many games in a thousand, and the second the rest, before anyone moves. */
const gamble = (lets, odds, base = lakes) => `${base}
  ${lets.map((line) => `let ${line}`).join('\n')}
  rule "Gamble" on setup { if seat = 2 or roll 1000 <= ${odds} { win } }`;
const duel = { players: [2], bots: ['random'], games: 24_000 };

describe.each([
  ['haulage', lakes],
  ['race', 'variant "Planted" of "halfway"'],
])('in %s', (_, base) => {
  test('the fair value is found from the side of the designer’s own, and checked on fresh seeds', async () => {
    // 4000 is fair, and so is all from 3700 to 4300.
    const { before, after, played } = await balanced(
      gamble(['help = 0'], '900 - help / 10', base),
      { help: range(0, 8000) },
      ['fair'],
      duel,
    );
    expect([before.met, after.met]).toEqual([false, true]);
    expect(Number(after.set.help)).toBeGreaterThanOrEqual(3700);
    expect(Number(after.set.help)).toBeLessThanOrEqual(4200);
    expect(after.reports[0].plan.seed).toMatch(/^1\/check \d$/);
    expect(played).toBeLessThanOrEqual(duel.games);
  });
});

test('a hopeless range is given up early, with its nearest miss', async () => {
  const { after, played } = await balanced(
    gamble(['help = 0'], '900 - help / 10'),
    { help: range(0, 2000) },
    ['fair'],
    duel,
  );
  expect(after.met).toBe(false);
  expect(Number(after.set.help)).toBeGreaterThanOrEqual(1700);
  expect(played).toBeLessThan(duel.games / 2);
});

test('a game that meets the wish is left alone', async () => {
  const { before, after } = await balanced(gamble(['odds = 500'], 'odds'), { odds: range(0, 1000) }, ['fair'], duel);
  expect(after).toBe(before);
  expect(after).toMatchObject({ met: true, set: { odds: '500' } });
});

test('two wishes are met by the two values that matter, and a third stays near its own', async () => {
  const rules = `${lakes}
    let odds = 900; let length = 2; let colour = 30
    rule "Wait" on setup { miss 10000 turns }
    rule "Gamble" on round { if round = length { if roll 1000 <= odds + 0 * colour { for seat 1 { win } } else { for seat 2 { win } } } }`;
  const vary = { odds: range(0, 1000), length: range(1, 20), colour: range(0, 100) };
  const { after } = await balanced(rules, vary, ['fair', { measure: 'rounds', ...range(7, 12) }], {
    ...duel,
    games: 30_000,
  });
  expect(after).toMatchObject({ met: true, set: { length: '7' } });
  expect(Math.abs(after.set.odds - 500)).toBeLessThanOrEqual(35);
  expect(Math.abs(after.set.colour - 30)).toBeLessThanOrEqual(10);
});

test('a wish holds for each number of players', async () => {
  const rules = `${lakes}\nlet length = 1\nrule "Stop" on round { if round >= length * players { end the game } }`;
  const wish = { measure: 'rounds', ...range(5, Infinity) };
  const { after } = await balanced(rules, { length: ['1', '2', '3', '4'] }, [wish], {
    players: [4, 2],
    bots: ['random'],
    games: 2400,
  });
  expect(after).toMatchObject({ met: true, set: { length: '3' }, reports: [{ players: 4 }, { players: 2 }] });
});

test('values that make no game are passed over', async () => {
  const rules = `${gamble(['a = 0'], '900 - 100 * a')}\nrule "Gift" on setup { gain (a - 2) * (a - 2) - 1 }`;
  expect((await balanced(rules, { a: range(0, 8) }, ['fair'], duel)).after).toMatchObject({
    met: true,
    set: { a: '4' },
  });
});

test('the answer is the same for any number of threads', async () => {
  const request = await requestOf(gamble(['odds = 900'], 'odds'), { odds: range(0, 1000) }, ['fair'], {
    ...duel,
    games: 3000,
  });
  const [one, three] = [await balance(request), await balance(request, { threads: 3 })];
  expect([three.after.set, three.after.readings, three.played]).toEqual([
    one.after.set,
    one.after.readings,
    one.played,
  ]);
});

test.each([
  [{ variables: new Array(7).fill({ name: 'a', values: range(0, 1) }) }, 'At most 6 values can vary at once, not 7.'],
  [{ variables: [{ name: 'a', values: new Array(51).fill('1') }] }, 'A list may have 50 values at most'],
  [{ variables: [{ name: 'players', values: ['2', '3'] }] }, 'A search cannot vary players.'],
  [{ wishes: new Array(13).fill('fair') }, 'There may be 12 wishes at most, not 13.'],
  [{ games: 100 }, 'This search needs at least 1200 games, not 100.'],
  [{ players: [2, 5] }, 'is for 2 to 4 players, not for 5.'],
])('a request past a limit is refused before any game: %#', async (change, message) => {
  const request = await requestOf(gamble(['odds = 900'], 'odds'), { odds: range(0, 1000) }, ['fair'], change);
  expect(() => budgetOf(request)).toThrow(message);
});
