import type { HaulageRuleset } from '@roadbook/ruleset';
import type { GameNarrator } from '../game-narrator';
import { section, type Language } from '../section';
import { en } from './en';

export type HaulageWords = typeof en;

export const haulageWords = section(en, () => import('./de'));

export async function narrate(_: HaulageRuleset, language: Language): Promise<GameNarrator<'haulage'>> {
  const words = await haulageWords.in(language);
  return {
    event: (event, nameOf) => words.events[event.type](nameOf(event.player), event as never),
    refusal: (code) => words.refusals[code],
    action: (choice) => words.actions[choice.type](choice as never),
    score: words.money,
  };
}
