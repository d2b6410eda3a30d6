import { copiesOf, ownDecks, withBuiltIn, type Inventory } from '../ir/inventory';
import * as limits from '../limits';
import { placeNameOf } from './spaces';
import type { HaulageRuleset } from './types';

export function haulageInventory(ruleset: HaulageRuleset): Inventory {
  const { board, contracts, trailers, events } = ruleset;
  const subjects = [
    ...board.places.map((place) => ({ name: place.name, is: withBuiltIn(place, [place.kind], ruleset) })),
    ...board.roads.flatMap((road) => (placeNameOf(road) ? { name: placeNameOf(road)!, is: road.is } : [])),
  ];
  const spaces = board.roads.reduce((sum, { spaces }) => sum + spaces.length, board.places.length);
  return {
    units: ['money'],
    subjects,
    subjectSort: 'place',
    places: subjects.map(({ name }) => name),
    builtInKinds: [{ name: 'city', of: 'place' }],
    stock: { name: 'contracts', cards: contracts, copies: copiesOf(contracts) },
    trailers,
    decks: [{ name: 'events', path: 'events', reshuffles: false, cards: events }, ...ownDecks(ruleset)],
    placeCount: subjects.length,
    mostPassed: Math.min(2 * limits.dieSides, subjects.length),
    mostActions: 8 * spaces,
    boardSize: spaces + board.roads.length,
  };
}
