import { haulagePrimitives } from '@roadbook/ruleset';
import type { Dialect } from '../dialect';
import { blockKinds } from '../syntax/tree';

export const haulageDialect: Dialect = {
  name: 'haulage',
  primitives: haulagePrimitives,
  blocks: blockKinds.haulage,
  formulaDeck: 'contracts',
  decks: {
    contracts: {
      noun: 'contract',
      sort: 'contract',
      zones: ['displayed', 'held', 'loaded'],
      gives: ['contract'],
      counters: true,
    },
    events: { sort: 'event', zones: ['held'], gives: [] },
  },
  placeNoun: 'place or road',
  placeSort: 'place',
  placeGives: ['spot'],
};
