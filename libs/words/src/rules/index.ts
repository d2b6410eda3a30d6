import { hasMechanics, type Effect, type EventCard, type HaulageRuleset } from '@roadbook/ruleset';
import { section, worded, type Language } from '../section';
import { en } from './en';
import { printed } from './printed';

/** Numbers, money, and what is printed on every card. */
export type CardWords = typeof en;

export const cardWords = section(en, () => import('./de'));

export interface RuleWords extends CardWords {
  /** One sentence for each of these effects of the game's event cards. */
  effects(effects: readonly Effect[]): string;
  /** When the card takes effect, and what it does. */
  event(card: EventCard): string;
}

/** The grammar loads only as far as these cards need it. */
async function effectWords(ruleset: HaulageRuleset, language: Language): Promise<RuleWords['effects']> {
  if (language !== 'en' || hasMechanics(ruleset))
    return (await (await import('./mechanics')).mechanicsWords(ruleset, language)).effects;
  if (ruleset.events.every(({ effects }) => effects.length && effects.every(printed)))
    return (effects) => effects.map(printed).join(' ');
  return (await import('./basic-en')).basicEffects;
}

/** The words for a game's cards. */
export async function ruleWords(ruleset: HaulageRuleset, language: Language): Promise<RuleWords> {
  const cards = await cardWords.in(language);
  const effects = await effectWords(ruleset, language);
  const event = (card: EventCard) => `${cards.timings[card.timing]}: ${effects(card.effects)}`;
  return worded({ ...cards, effects, event }, ruleset, language);
}
