import type { Ruleset } from '@roadbook/ruleset';
import type { Deck, EngineAdapter } from './adapter';
import { haulage } from './haulage/adapter';
import { race } from './race/adapter';

export const adapterOf = ({ engine }: Ruleset): EngineAdapter => ({ haulage, race })[engine];

export const boardSize = (ruleset: Ruleset) => adapterOf(ruleset).boardSize(ruleset);

export const decksOf = (ruleset: Ruleset): Deck[] => [
  ...adapterOf(ruleset).decks(ruleset),
  { name: 'rules', cards: ruleset.rules.map(({ name }) => ({ id: name })) },
];
