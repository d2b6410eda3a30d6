import type { HaulageRuleset } from '@roadbook/ruleset';
import type { EngineAdapter } from '../adapter';
import { measures, observer } from './measures';

export const haulage: EngineAdapter<HaulageRuleset> = {
  decks: ({ contracts, events, trailers }) => [
    { name: 'contracts', cards: contracts },
    { name: 'events', cards: events },
    { name: 'trailers', cards: trailers },
  ],
  measures,
  observer,
  boardSize: ({ board }) => board.roads.reduce((size, { spaces }) => size + spaces.length, board.places.length),
  places: ({ board }) => board.places.map(({ name }) => name),
};
