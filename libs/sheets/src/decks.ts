import type { Deck } from './deck';
import { events } from './haulage/events';
import { trailers } from './haulage/trailers';
import { tiles } from './race/tiles';

/** The built-in decks whose rows are each a statement. Contracts are not: they depend on the board. */
export const decks: Record<'trailers' | 'events' | 'tiles', Deck> = { trailers, events, tiles };
