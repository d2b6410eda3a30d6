import type { Ruleset, spoken } from '@roadbook/ruleset';
import { shippedGames } from '.';
import { names } from '../generated/names';

type Language = (typeof spoken)[number];
type Pairs = [text: string, translation: string][];

async function namesIn(name: string | undefined, language: Language): Promise<Pairs> {
  const game = shippedGames.find((game) => game.name === name);
  if (!game) return [];
  const [inherited, { default: own }] = await Promise.all([namesIn(game.base, language), names[game.name]()]);
  return [...inherited, ...(own?.[language] ?? [])];
}

/**
 * The translations of the shipped game that has these rules' title, or their base's. They are kept out of compiled rules,
 * so a page loads them only if it needs them, and a game that was stored without them gets them too.
 */
export function shippedNamesOf({ title, changes }: Ruleset, language: Language): Promise<Pairs> {
  const called = (title?: string) => shippedGames.find((game) => game.title === title)?.name;
  return namesIn(called(title) ?? called(changes?.base), language);
}
