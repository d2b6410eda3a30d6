/* The shipped games, held to what must hold in every game. */
import { shippedGames, shippedRuleset } from '@roadbook/shipped';
import { checks, leaks, momentsOf, playMatch } from '@roadbook/testing/harness';
import { beforeAll, describe, expect, test } from 'vitest';
import { Rulebook } from './index';

describe.each(shippedGames)('$name', ({ name }) => {
  let played;

  beforeAll(async () => {
    const rulebook = await Rulebook.open(await shippedRuleset(name));
    const { min, max } = rulebook.ruleset.settings.players;
    const bots = ['greedy', 'greedy', 'greedy', 'greedy', 'random'];
    const matches = [min, max].map((players) => playMatch(rulebook, players, `${name} ${players}`, bots));
    played = { rulebook, matches, moments: momentsOf(matches, 6) };
  });

  test.each(Object.keys(checks))('%s', (check) => checks[check](played));

  test('some actions can be undone', () => {
    expect(played.matches.some(({ games }) => games.some(({ undone }) => undone))).toBe(true);
  });
});

test('the check for leaks fails on an event that it does not know', async () => {
  const ruleset = await shippedRuleset('auf-achse');
  expect(() => leaks({ type: 'peeked', player: 1 }, 2, ruleset)).toThrow(
    'No auditor says who may see the event "peeked"',
  );
  expect(leaks({ type: 'answered', player: 1, secret: true, value: 3 }, 2, ruleset)).toBe(true);
});
