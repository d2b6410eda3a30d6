import { actionsOf, ownCardsOf, type Ruleset } from '@roadbook/ruleset';
import type { Deck, EngineAdapter } from './adapter';
import { haulage } from './haulage/adapter';
import { race } from './race/adapter';

export const adapterOf = ({ engine }: Ruleset): EngineAdapter => ({ haulage, race })[engine];

export const boardSize = (ruleset: Ruleset) => adapterOf(ruleset).boardSize(ruleset);

const named = ({ name }: { name: string }) => ({ id: name });

export const decksOf = (ruleset: Ruleset): Deck[] => [
  ...adapterOf(ruleset).decks(ruleset),
  ...(ruleset.decks ?? []).map(({ name, cards }): Deck => {
    const first = ownCardsOf(ruleset).indexOf(cards[0]);
    return { name: 'cards', own: name, first, cards: cards.map(({ id }) => ({ id })) };
  }),
  { name: 'actions', cards: actionsOf(ruleset).map(named) },
  { name: 'rules', cards: ruleset.rules.map(named) },
];

/** The names that a result may give as what ended the game. */
export function endersOf(ruleset: Ruleset): string[] {
  const cards = [...('events' in ruleset ? ruleset.events : []), ...ownCardsOf(ruleset)];
  const names = [...ruleset.rules, ...actionsOf(ruleset)].map(({ name }) => name);
  return [...new Set([...names, ...cards.map(({ title }) => title)])];
}
