import type { Ruleset } from '@roadbook/ruleset';
import { haulage } from './haulage/subject';
import { race } from './race/subject';

export type DeckName = 'contracts' | 'events' | 'trailers' | 'tiles' | 'rules';

export interface Card {
  id: string;
  /** That its holders win is no finding: the rules make it so. */
  essential?: boolean;
}

/** Cards or house rules, in the Ruleset's order. */
export interface Deck {
  name: DeckName;
  cards: Card[];
}

/** What a playtest must know of an engine. */
export interface Subject<Rules extends Ruleset = Ruleset> {
  decks(ruleset: Rules): Deck[];
  /** How many spaces or cells there are. */
  boardSize(ruleset: Rules): number;
  /** The named places, by space. */
  places(ruleset: Rules): string[];
}

export const subjectOf = ({ engine }: Ruleset): Subject => ({ haulage, race })[engine];

export const boardSize = (ruleset: Ruleset) => subjectOf(ruleset).boardSize(ruleset);

export const decksOf = (ruleset: Ruleset): Deck[] => [
  ...subjectOf(ruleset).decks(ruleset),
  { name: 'rules', cards: ruleset.rules.map(({ name }) => ({ id: name })) },
];
