import type { Ruleset } from '@roadbook/ruleset';
import type { Definition } from './measures/definition';
import type { GameSums, Observer } from './play/sums';

export type DeckName = 'contracts' | 'events' | 'trailers' | 'tiles' | 'cards' | 'actions' | 'rules';

export interface Card {
  id: string;
  /** That its holders win is no finding: the rules make it so. */
  essential?: boolean;
  /** The money printed on it. */
  payout?: number;
  costs?: number;
}

/** Cards, actions or house rules, in the Ruleset's order. */
export interface Deck {
  name: DeckName;
  /** The name of one of the designer's own. Those are all `cards`, and share one `DeckCounts`, in which this begins at `first`. */
  own?: string;
  first?: number;
  cards: Card[];
}

/** What a playtest must know of an engine. */
export interface EngineAdapter<Rules extends Ruleset = Ruleset> {
  decks(ruleset: Rules): Deck[];
  /** Its own figures, and what gathers them. `sources` are the runtime's `sourcesOf`. */
  measures(ruleset: Rules, players: number): Definition[];
  observer(ruleset: Rules, sums: GameSums, sources: string[]): Observer;
  /** How many spaces or cells there are. */
  boardSize(ruleset: Rules): number;
  /** The named places, by space. */
  places(ruleset: Rules): string[];
  /** The board's traffic for a terminal, if the board can be drawn in letters. */
  heatLines?(ruleset: Rules, counts: Float64Array, edges: { start: string; finish: string }): string[];
}
