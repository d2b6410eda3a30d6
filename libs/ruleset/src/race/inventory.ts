import { copiesOf, ownDecks, withBuiltIn, type Inventory } from '../ir/inventory';
import * as limits from '../limits';
import type { RaceRuleset } from './types';

export function raceInventory(ruleset: RaceRuleset): Inventory {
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
