import { hasMechanics, type Effect, type EventCard, type HaulageRuleset } from '@roadbook/ruleset';
import { section, type Language } from '../section';
import { sentences } from './clauses';
import { en } from './en';
import { releasedScope } from './released';

/** Numbers, money, and what is printed on every card. */
export type CardWords = typeof en;

export const cardWords = section(en, () => import('./de'));

export interface RuleWords extends CardWords {
  /** One sentence for each effect. */
  effects(effects: readonly Effect[]): string;
  /** When the card takes effect, and what it does. */
  event(card: EventCard): string;
}

/** The words for a game's cards. German, and whatever the first release lacks, load only if they are needed. */
export async function ruleWords(ruleset: HaulageRuleset, language: Language): Promise<RuleWords> {
  const cards = await cardWords.in(language);
  const { effects } =
    language === 'en' && !hasMechanics(ruleset)
      ? { effects: (all: readonly Effect[]) => sentences(all, releasedScope) }
      : await (await import('./mechanics')).mechanicsWords(ruleset, language);
  return { ...cards, effects, event: (card) => `${cards.timings[card.timing]}: ${effects(card.effects)}` };
}
