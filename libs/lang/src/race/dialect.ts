import { racePrimitives } from '@roadbook/ruleset';
import type { Dialect } from '../dialect';
import { blockKinds } from '../syntax/tree';

export const raceDialect: Dialect = {
  name: 'race',
  primitives: racePrimitives,
  blocks: blockKinds.race,
  decks: {
    tiles: {
      noun: 'tile',
      sort: 'tile',
      zones: ['displayed', 'held'],
      gives: ['tile'],
      drawnBy: 'draw N tiles',
      shows: true,
    },
  },
  placeNoun: 'tile',
  placeSort: 'tile',
  placeGives: ['spot', 'tile'],
};
