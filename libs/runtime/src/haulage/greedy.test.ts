import { playOut } from '..';
import { shippedRuleset } from '@roadbook/shipped';
import { describe, expect, test } from 'vitest';
import { Rulebook } from '../index';

describe.each(['auf-achse', 'auf-achse-classic'])('greedy in %s', (name) => {
  test.each([2, 3, 4, 5, 6])('ends 1,000 games of %i players before the round limit', async (players) => {
    const rulebook = await Rulebook.open(await shippedRuleset(name));
    const seeds = Array.from({ length: 1000 }, (_, game) => `${players}/${game}`);
    const bots = Array(players).fill('greedy');
    expect(seeds.filter((seed) => playOut(rulebook, { bots, seed }).result.hitLimit)).toEqual([]);
  });

  test('beats random in 95 games of 100, from either seat', async () => {
    const rulebook = await Rulebook.open(await shippedRuleset(name));
    const won = Array.from({ length: 100 }, (_, game) => {
      const bots = game % 2 ? ['random', 'greedy'] : ['greedy', 'random'];
      return `${playOut(rulebook, { bots, seed: `${game}` }).result.winners}` === `${1 + (game % 2)}`;
    });
    expect(won.filter(Boolean).length).toBeGreaterThanOrEqual(95);
  });
});

test.each([2, 3, 4, 5, 6])(
  'Auf Achse for %i lasts 15 to 45 rounds, and no seat is 5 points off its share',
  async (players) => {
    const rulebook = await Rulebook.open(await shippedRuleset('auf-achse'));
    const games = 3000;
    const shares = Array(players).fill(0);
    let rounds = 0;
    for (let game = 0; game < games; game++) {
      const { result } = playOut(rulebook, { bots: Array(players).fill('greedy'), seed: `${game}` });
      rounds += result.rounds / games;
      for (const seat of result.winners) shares[seat - 1] += 1 / result.winners.length / games;
    }
    expect(rounds).toBeGreaterThanOrEqual(15);
    expect(rounds).toBeLessThanOrEqual(45);
    expect(shares.filter((share) => Math.abs(share - 1 / players) > 0.05)).toEqual([]);
  },
);
