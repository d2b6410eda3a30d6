import { shippedRuleset } from '@roadbook/shipped';
import { rulesFrom } from '@roadbook/testing';
import { scene } from '@roadbook/testing/race-scene';
import { describe, expect, test } from 'vitest';
import { playOut, Rulebook } from '..';

const counts = [2, 3, 4, 5, 6];
const results = (rulebook, players, games) =>
  Array.from(
    { length: games },
    (_, game) => playOut(rulebook, { bots: Array(players).fill('greedy'), seed: `${game}` }).result,
  );

describe.each(['short', 'long'])('greedy on the %s course', (course) => {
  const open = async () => Rulebook.open(await rulesFrom('variant "Course" of "halfway"', { course }));

  test.each(counts)('brings a car to a Finish in 99 of 100 games of %i players', async (players) => {
    expect(results(await open(), players, 500).filter(({ hitLimit }) => hitLimit).length).toBeLessThanOrEqual(5);
  });

  test('beats random in 95 games of 100', async () => {
    const rulebook = await open();
    const won = Array.from({ length: 100 }, (_, game) => {
      const bots = game % 2 ? ['random', 'greedy'] : ['greedy', 'random'];
      const { winners, seats } = playOut(rulebook, { bots, seed: `${game}` }).result;
      return bots[seats[winners[0] - 1].player - 1] === 'greedy';
    });
    expect(won.filter(Boolean).length).toBeGreaterThanOrEqual(95);
  });
});

test.each(counts)('no seat of halfway-balanced is 8 points off its fair share with %i players', async (players) => {
  const played = results(await Rulebook.open(await shippedRuleset('halfway-balanced')), players, 1500);
  for (let seat = 1; seat <= players; seat++) {
    const share = played.filter(({ winners }) => winners.includes(seat)).length / played.length;
    expect(Math.abs(share - 1 / players), `seat ${seat}`).toBeLessThanOrEqual(0.08);
  }
});

test('where surfaces must match, greedy sheds a tile that can never fit before one that can', async () => {
  const hand = ['Highway straight', 'Paved curve', 'Paved fork', 'Paved straight'];
  const discarded = async (rules) => {
    const game = await scene({ rules, decision: 'discard', players: [{ hand }] });
    return game.rulebook.think(game.view(1), { bot: 'greedy', seed: '' });
  };
  expect(await discarded('settings { surfaces_must_match: yes }')).toBe('discard Highway straight from hand');
  expect(await discarded('')).not.toBe('discard Highway straight from hand');
});

test.each([2, 3, 4])('where surfaces must match, %i greedy bots finish 99 games in 100', async (players) => {
  const rulebook = await Rulebook.open(await rulesFrom('variant "Match" of "halfway"', { surfaces_must_match: 'yes' }));
  expect(results(rulebook, players, 300).filter(({ hitLimit }) => hitLimit).length).toBeLessThanOrEqual(3);
});
