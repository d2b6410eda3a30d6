import type { RaceRuleset } from '@roadbook/ruleset';
import type { GameNarrator } from '../game-narrator';
import { section, type Language } from '../section';
import { en } from './en';

export type RaceWords = typeof en;

export const raceWords = section(en, () => import('./de'));

export async function narrate({ tiles, settings }: RaceRuleset, language: Language): Promise<GameNarrator<'race'>> {
  const words = await raceWords.in(language);
  const titles = new Map<unknown, string>(tiles.map((tile) => [tile.id, words.title(tile)]));
  /** The same event or action, with its tiles' titles in place of their ids. */
  const titled = (it: { type: string; tile?: string | null; covered?: string | null }) =>
    ({ ...it, tile: titles.get(it.tile), covered: titles.get(it.covered) }) as never;
  const refusals = words.refusals(settings);
  return {
    event: (event, nameOf) => words.events[event.type](nameOf(event.player), titled(event)),
    refusal: (code) => refusals[code],
    action: (choice) => words.actions[choice.type](titled(choice)),
    score: words.points,
  };
}
