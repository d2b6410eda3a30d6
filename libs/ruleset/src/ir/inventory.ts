import { placeNameOf } from '../haulage/spaces';
import type { HaulageRuleset } from '../haulage/types';
import { limits } from '../limits';
import type { Card, Deck, Kind, Kinded, OwnCard } from '../mechanics';
import type { RaceRuleset } from '../race/types';
import type { Ruleset } from '../ruleset';
import type { Sort } from './program';

export type ScriptedCard = Omit<OwnCard, 'timing'> & { timing: string };

/** The things that an engine gives its scripts. */
export interface Inventory {
  units: string[];
  /** What a rule's `at` can name, as the core numbers them, and their sort. */
  subjects: (Kinded & { name: string })[];
  subjectSort: Sort;
  /** The places that an argument can name. */
  places: string[];
  builtInKinds: Kind[];
  stock: { name: string; cards: Card[]; copies: number };
  trailers: Card[];
  /** Each with its cards' path in the ruleset. */
  decks: (Omit<Deck, 'cards'> & { path: string; reshuffles: boolean; cards: ScriptedCard[] })[];
  /** The most places there can be, that one drive can enter, and that one listing of actions must judge. */
  placeCount: number;
  mostPassed: number;
  mostActions: number;
  /** The steps of measuring one distance. */
  boardSize: number;
}

export const copiesOf = (cards: Pick<Card, 'count'>[]) => cards.reduce((sum, { count }) => sum + count, 0);

const ownDecks = ({ decks = [] }: Ruleset) =>
  decks.map((deck, i) => ({ ...deck, path: `decks.${i}.cards`, reshuffles: true }));

/** A kind that the file declares wins over a built-in one of its name. */
const withBuiltIn = ({ is = [] }: Kinded, builtIn: string[], { kinds = [] }: Ruleset) => [
  ...is,
  ...builtIn.filter((kind) => !kinds.some(({ name }) => name === kind)),
];

function haulageInventory(ruleset: HaulageRuleset): Inventory {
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

function raceInventory(ruleset: RaceRuleset): Inventory {
  const { board, tiles, settings, modifiers, decks } = ruleset;
  const cells = board.rows * board.columns;
  const subjects = tiles.map((tile) => ({
    ...tile,
    name: tile.title,
    is: withBuiltIn(tile, ['tile', tile.kind, ...tile.roads.map(({ surface }) => surface)], ruleset),
  }));
  const copies =
    (copiesOf(tiles) + 1) * settings.players.max + settings.extra_stations + (board.tiles?.length ?? 0) + 1;
  const placeCount = Math.min(cells, copies);
  return {
    units: ['gas', 'speed'],
    subjects,
    subjectSort: 'stock',
    places: board.tiles?.flatMap(({ tile }) => tiles.find(({ id }) => id === tile)?.title ?? []) ?? [],
    builtInKinds: ['tile', 'gravel', 'paved', 'highway', 'station'].map((name) => ({ name, of: 'tile' })),
    stock: { name: 'tiles', cards: subjects, copies },
    trailers: [],
    decks: ownDecks(ruleset),
    placeCount,
    mostPassed: settings.gas_per_tile && !modifiers && !decks ? Math.min(limits.tracker, placeCount) : placeCount,
    mostActions: 4 * placeCount * Math.min(tiles.length, limits.row),
    boardSize: 4 * placeCount,
  };
}

export function inventoryOf(ruleset: Ruleset): Inventory {
  switch (ruleset.engine) {
    case 'haulage':
      return haulageInventory(ruleset);
    case 'race':
      return raceInventory(ruleset);
  }
}
