import { Rulebook } from '@roadbook/runtime';
import { applyPatch } from '@roadbook/protocol';
import { shippedRuleset } from '@roadbook/shipped';
import { expect, test } from 'vitest';
import { Patches } from './patches';

test.each(['auf-achse', 'halfway'])('in %s, a patch turns each view into the next', async (name) => {
  const rulebook = await Rulebook.open(await shippedRuleset(name));
  const patches = new Patches();
  let game = rulebook.start({ players: 3, seed: 'patches' });
  for (let step = 0; step < 600 && game.deciding; step++) {
    const before = game;
    const bot = step % 2 ? 'greedy' : 'random';
    const undone = step % 7 === 0 && game.undone;
    game = undone || game.apply(rulebook.think(game.view(game.deciding), { bot, seed: `${step}` }));
    // Nobody was in the room for this one.
    if (step % 11 === 0) continue;
    const patchFor = patches.between(before, game);
    for (const viewer of [null, 1, 2, 3]) {
      const sent = JSON.parse(JSON.stringify(patchFor(viewer)));
      expect(applyPatch(before.view(viewer), sent)).toEqual(game.view(viewer));
    }
  }
  expect(game.length).toBeGreaterThan(100);
});
