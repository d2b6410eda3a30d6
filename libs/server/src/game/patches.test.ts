import { Rulebook } from '@roadbook/runtime';
import { applyPatch } from '@roadbook/protocol';
import { shippedRuleset } from '@roadbook/shipped';
import { expect, test } from 'vitest';
import { bytesOf, Patches } from './patches';

test.each(['auf-achse', 'halfway', 'night-freight'])('in %s, a patch turns each view into the next', async (name) => {
  const rulebook = await Rulebook.open(await shippedRuleset(name));
  const patcher = new Patches();
  let game = rulebook.start({ players: 3, seed: 'patches' });
  const viewBytes = bytesOf(game.view(null)) + 500;
  for (let step = 0; step < 400 && game.deciding; step++) {
    const before = game;
    const bot = step % 2 ? 'greedy' : 'random';
    const undone = step % 7 === 0 && game.undone;
    game = undone || game.apply(rulebook.think(game.view(game.deciding), { bot, seed: `${step}` }));
    // Another thread took this one.
    if (step % 11 === 0) continue;
    const { patches, isTooLarge } = patcher.between(rulebook, before.words, game.words, viewBytes);
    for (const viewer of [null, 1, 2, 3]) {
      const view = game.view(viewer);
      expect(applyPatch(before.view(viewer), JSON.parse(patches[viewer ?? 0] ?? patches[0]))).toEqual(view);
      expect(isTooLarge || bytesOf(view) <= viewBytes).toBe(true);
    }
  }
  expect(game.length).toBeGreaterThan(100);
});
