/* For the tests of the shipped games that are rule files alone. */
import { rulesFrom } from './rules';
import { playOut, Rulebook, type Bot, type Game, type HaulagePosition } from '@roadbook/runtime';
import { tuningOf } from '@roadbook/runtime/learning';

export const open = async (name: string, set?: Record<string, string>) =>
  Rulebook.open(await rulesFrom<'haulage'>(`variant "Test" of "${name}"`, set));

/** The first turn, with the first answer to everything before it. */
export function firstTurn(rulebook: Rulebook<'haulage'>, players: number): Game<'haulage'> {
  let game = rulebook.start({ players, seed: 'test' });
  while (game.position().decision !== 'turn') game = game.apply(game.actions()[0]);
  return game;
}

/** The first turn of two players who hold nothing, with no counter on any place, as `change` leaves it. */
export function situation(rulebook: Rulebook<'haulage'>, change: (position: HaulagePosition) => void) {
  const position = firstTurn(rulebook, 2).position();
  for (const player of position.players) Object.assign(player, { cards: [], contracts: [] });
  for (const { counters } of Object.values(position.places)) for (const name in counters) counters[name] = 0;
  change(position);
  return rulebook.resume(position);
}

export const held = (deck: string, card: string, open = true) => ({ deck, card, open });
export const aboard = (id: string) => ({ id, loadedIn: 1, open: true });

export const results = (rulebook: Rulebook, bots: Bot[], games: number) =>
  Array.from(
    { length: games },
    (_, game) => playOut(rulebook, { bots, seed: `${game}`, tuning: tuningOf(rulebook, bots.length) }).result,
  );
