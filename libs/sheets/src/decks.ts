import type { Deck } from './deck';
import { contracts } from './haulage/contracts';
import { events } from './haulage/events';
import { trailers } from './haulage/trailers';
import { tiles } from './race/tiles';

export const decks: Record<'contracts' | 'trailers' | 'events' | 'tiles', Deck> = {
  contracts,
  trailers,
  events,
  tiles,
};
export type DeckName = keyof typeof decks;
