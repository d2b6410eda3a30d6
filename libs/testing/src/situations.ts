import { Rulebook, type Game, type GameRecord } from '@roadbook/runtime';
import type { Ruleset } from '@roadbook/ruleset';

/** The record of a game between `greedy` bots, up to the first moment that is as wanted, for these players to carry on. */
export async function recordUntil(
  ruleset: Ruleset,
  players: GameRecord['players'],
  wanted: (game: Game) => unknown,
): Promise<GameRecord> {
  const rulebook = await Rulebook.open(ruleset);
  for (let seed = 1; seed <= 50; seed++) {
    for (let game = rulebook.start({ players: players.length, seed: `${seed}` }); ;) {
      if (wanted(game)) return game.record(players);
      if (game.result) break;
      game = game.apply(rulebook.think(game.view(game.deciding), { bot: 'greedy', seed: `${game.length}` }));
    }
  }
  throw new Error('No game came to such a moment.');
}
