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
