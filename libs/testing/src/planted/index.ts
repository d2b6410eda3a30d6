import { playOut, Rulebook } from '@roadbook/runtime';
import { learn } from '@roadbook/runtime/learning';
import { rulesFrom } from '../rules';
import type { Planted, Played } from './variants';

export * from './variants';

const [GAMES, PLAYERS] = [20, 4];

/** Greedy learns a variant, and plays it in every seat. */
export async function playPlanted({ base, rules }: Planted): Promise<Played> {
  const rulebook = await Rulebook.open(await rulesFrom(`variant "Planted" of "${base}"\n${rules}`));
  const tuning = learn(rulebook, PLAYERS);
  const taken: { text: string; round: number }[] = [];
  const ends = Array.from({ length: GAMES }, (_, i) => {
    const seed = `planted ${i}`;
    const { actions } = playOut(rulebook, { bots: Array(PLAYERS).fill('greedy'), seed, tuning, record: true });
    let game = rulebook.start({ players: PLAYERS, seed });
    for (const text of actions!) {
      taken.push({ text, round: text.startsWith('use') ? game.view(null).round : 1 });
      game = game.apply(text);
    }
    return game.view(null);
  });
  rulebook.close();
  return {
    taken: (pattern, from = 0, to = Infinity) =>
      taken.filter(({ text, round }) => pattern.test(text) && round >= from && round <= to).length / GAMES,
    table: (counter) => ends.reduce((sum, { counters }) => sum + counters[counter], 0) / GAMES,
    ended: (by) => ends.filter(({ result }) => (result!.rule ?? result!.ending) === by).length / GAMES,
  };
}
