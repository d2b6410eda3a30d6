import { actionsOf, ownCardsOf, type Ruleset } from '@roadbook/ruleset';
import { haulage } from './haulage/subject';
import { race } from './race/subject';

export type DeckName = 'contracts' | 'events' | 'trailers' | 'tiles' | 'cards' | 'actions' | 'rules';

export interface Card {
  id: string;
  /** That its holders win is no finding: the rules make it so. */
  essential?: boolean;
}

/** Cards, actions or house rules, in the Ruleset's order. */
export interface Deck {
  name: DeckName;
  /** The name of one of the designer's own. Those are all `cards`, and share a ledger in which this begins at `first`. */
  own?: string;
  first?: number;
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

const named = ({ name }: { name: string }) => ({ id: name });

export const decksOf = (ruleset: Ruleset): Deck[] => [
  ...subjectOf(ruleset).decks(ruleset),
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
