import { playOut } from '.';
import { shippedRuleset } from '@roadbook/shipped';
import { rulesFrom } from '@roadbook/testing';
import { withOtherSecrets } from '@roadbook/testing/harness';
import { beforeAll, describe, expect, test } from 'vitest';
import { Rulebook, bots } from './index';

describe.each(['auf-achse', 'halfway'])('bots and chance in %s', (name) => {
  let rulebook, games;

  beforeAll(async () => {
    rulebook = await Rulebook.open(await shippedRuleset(name));
    const { actions } = playOut(rulebook, { bots: ['greedy', 'greedy', 'greedy'], seed: 'bots', record: true });
    games = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8].map((share) =>
      rulebook.replay({ players: 3, seed: 'bots', actions: actions.slice(0, share * actions.length) }),
    );
  });

  test.each(bots)('the same view and seed give %s the same action, whatever is hidden', (bot) => {
    const { ruleset } = rulebook;
    for (const game of games) {
      const other = rulebook.resume(withOtherSecrets(game.position(), game.deciding, ruleset));
      const [first, second] = [game, other].map((each) =>
        rulebook.think(each.view(game.deciding), { bot, seed: '1', thought: 0.2 }),
      );
      expect(second).toBe(first);
      expect(game.actions()).toContain(first);
    }
  });

  test('successive samples of the hidden cards differ', () => {
    const view = games[0].view(games[0].deciding);
    const samples = ['1', '2', '3', '4', '5'].map((seed) => ({
      ...rulebook.sample(view, seed).position().secrets,
      chance: null,
    }));
    expect(new Set(samples.map((secrets) => JSON.stringify(secrets))).size).toBe(5);
  });

  test('each seed has its own game, and the same game every time', () => {
    const seeds = ['a/1', 'a/2', 'a/10', 'a/1 ', '', 'x'.repeat(199) + '1', 'x'.repeat(199) + '2'];
    const play = (seed) => playOut(rulebook, { bots: ['greedy', 'greedy'], seed, record: true }).actions.join();
    expect(new Set(seeds.map(play)).size).toBe(seeds.length);
    expect(seeds.map(play)).toEqual(seeds.map(play));
  });

  test('thinking changes no die and no deck: the actions alone replay the game', () => {
    for (const thought of [0.01, 0.05]) {
      const { actions, result } = playOut(rulebook, {
        bots: ['search', 'greedy'],
        seed: 'think',
        thought,
        record: true,
      });
      expect(rulebook.replay({ players: 2, seed: 'think', actions }).result).toEqual(result);
    }
  });

  test('search beats greedy, even with little thought', () => {
    const won = Array.from({ length: 100 }, (_, game) => {
      const seated = game % 2 ? ['search', 'greedy'] : ['greedy', 'search'];
      const { winners, seats } = playOut(rulebook, { bots: seated, seed: `${game >> 1}`, thought: 0.05 }).result;
      return seated[seats[winners[0] - 1].player - 1] === 'search';
    });
    // Each seed is played from both sides, so a search that only repeated greedy would win half.
    expect(won.filter(Boolean).length).toBeGreaterThanOrEqual(60);
  });

  test('past its deadline, search answers as greedy does, however much thought it was given', () => {
    for (const game of games) {
      const view = game.view(game.deciding);
      const answer = rulebook.think(view, { bot: 'search', seed: '1', thought: 1000, deadline: 0 });
      expect(answer).toBe(rulebook.think(view, { bot: 'greedy', seed: '1' }));
    }
  });

  test('a bot is refused a view that is not the decider’s, an unknown name, and too much thought', () => {
    const [game] = games;
    const think = (viewer, options) => () => rulebook.think(game.view(viewer), { bot: 'greedy', seed: '', ...options });
    expect(think(null)).toThrow('the player who must decide');
    expect(think(game.deciding, { bot: 'clever' })).toThrow('No bot is called clever');
    expect(think(game.deciding, { thought: 1e9 })).toThrow('at most 1000');
  });
});

test('the dice are the ChaCha8 stream of their key', async () => {
  const rulebook = await Rulebook.open(
    await rulesFrom('variant "Dice" of "auf-achse"\nsettings { dice: 4; die_sides: 16 }'),
  );
  const start = rulebook.start({ players: 2, seed: '' }).apply('start at Bern').position();
  let game = rulebook.resume({ ...start, secrets: { ...start.secrets, chance: { key: '0'.repeat(64), drawn: 0 } } });
  const rolled = ['start at Bern', 'end turn', 'end turn', 'end turn'].flatMap(
    (action) => (game = game.apply(action)).view(null).dice,
  );
  // The published first block for a key and nonce of zeros. A 16-sided die shows a word's top four bits.
  const block = Buffer.from(
    '3e00ef2f895f40d67f5bb8e81f09a5a12c840ec3ce9a7f3b181be188ef711a1e984ce172b9216f419f445367456d5619314a42a3da86b001387bfdb80e0cfe42',
    'hex',
  );
  expect(rolled).toEqual(Array.from({ length: 16 }, (_, word) => (block.readUInt32LE(4 * word) >>> 28) + 1));
});
