import { shippedRuleset } from '@roadbook/shipped';
import { expect, test } from 'vitest';
import { playOut, Rulebook } from '../index';
import { tuningOf } from '../learning';

const GAMES = 1500;

async function played(name, watch) {
  const rulebook = await Rulebook.open(await shippedRuleset(name));
  const options = { bots: Array(4).fill('greedy'), tuning: tuningOf(rulebook, 4) };
  const results = Array.from(
    { length: GAMES },
    (_, game) => playOut(rulebook, { ...options, seed: `${game}` }, watch).result,
  );
  const shareOf = (seat) =>
    results.reduce((sum, { winners }) => sum + (winners.includes(seat) ? 1 / winners.length : 0), 0) / GAMES;
  return { results, unfairness: Math.max(...[1, 2, 3, 4].map((seat) => Math.abs(shareOf(seat) - 0.25))) };
}

test('Auf Achse Brisk lasts 22 rounds, most contracts go for a price, and the seats are fair', async () => {
  const left = { discarded: 0, free: 0, paid: 0 };
  const { results, unfairness } = await played('auf-achse-brisk', (fact, _player, _item, price) => {
    if (fact === 'contractDiscarded') left.discarded++;
    if (fact === 'contractWon') left[price ? 'paid' : 'free']++;
  });
  const all = left.discarded + left.free + left.paid;
  expect(left.discarded / all).toBeLessThanOrEqual(0.35);
  expect(left.paid / all).toBeGreaterThanOrEqual(0.4);
  expect(unfairness).toBeLessThanOrEqual(0.05);
  expect(results.filter(({ rounds }) => rounds !== 22)).toEqual([]);
});

test('Halfway Grand Tour lasts 8 to 16 rounds, never reaches the limit, and the seats are fair', async () => {
  const { results, unfairness } = await played('halfway-grand-tour');
  const rounds = results.reduce((sum, { rounds }) => sum + rounds, 0) / GAMES;
  expect(rounds).toBeGreaterThanOrEqual(8);
  expect(rounds).toBeLessThanOrEqual(16);
  expect(unfairness).toBeLessThanOrEqual(0.06);
  expect(results.filter(({ hitLimit }) => hitLimit)).toEqual([]);
});

test.each(['auf-achse', 'auf-achse-junior'])(
  'in %s, a player who takes no contract wins at most 3 points over a fair share',
  async (name) => {
    const rulebook = await Rulebook.open(await shippedRuleset(name));
    const options = { bots: Array(4).fill('greedy'), tuning: tuningOf(rulebook, 4) };
    let wins = 0;
    for (let game = 0; game < 4 * GAMES; game++) {
      const habits = Object.assign([], { [game % 4]: { option: 'move:contract', always: false } });
      const { winners, seats } = playOut(rulebook, { ...options, habits, seed: `${game}` }).result;
      if (winners.some((seat) => seats[seat - 1].player === (game % 4) + 1)) wins += 1 / winners.length;
    }
    expect(wins / (4 * GAMES)).toBeLessThanOrEqual(0.28);
  },
);
