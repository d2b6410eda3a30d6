import type { HaulageRules } from '@roadbook/core/haulage';
import { placeNameOf, rulesOn, spacesOf, type HaulageRuleset, type Spaces } from '@roadbook/ruleset';
import { Names } from '../codes';
import type { Address, Core, Struct } from '../core';
import type { Decks } from '../script/decks';

/** How the core numbers a game's spaces and cards. */
export interface Catalogue {
  board: Spaces;
  spaces: Names;
  /** What `at` can name: the places, then the roads that have a name or a kind. */
  subjects: Names;
  /** Those that `pass` rules name, one for each bit of a route's `passes`. */
  passed: Names;
  contracts: Names;
  trailers: Names;
}

export function catalogueOf(ruleset: HaulageRuleset): Catalogue {
  const { board, contracts, trailers } = ruleset;
  const spaces = spacesOf(board);
  const ids = (things: { id: string }[]) => things.map(({ id }) => id);
  return {
    board: spaces,
    spaces: new Names(ids(spaces.list), 'space'),
    subjects: new Names(
      [...board.places.map(({ name }) => name), ...board.roads.flatMap((road) => placeNameOf(road) ?? [])],
      'place or road',
    ),
    passed: new Names([...new Set(rulesOn(ruleset, 'pass').flatMap(({ at }) => at ?? []))], 'place or road'),
    contracts: new Names(ids(contracts), 'contract'),
    trailers: new Names(ids(trailers), 'trailer'),
  };
}

/** See `libs/core/src/exports/haulage.ts`. */
export interface HaulageExports {
  capacityOf(game: Address, player: number): number;
  tellingPlaces(game: Address, low: number, high: number): Address;
  obstruct(game: Address, space: number, blocked: number): void;
  reachFrom(game: Address, origin: number, die: number): Address;
}

/** What it takes to find the parts of a position, and to name them. */
export interface Lookup extends Catalogue {
  core: Core;
  call: HaulageExports;
  rules: Struct<typeof HaulageRules>;
  ruleset: HaulageRuleset;
  /** The events are the first of them. */
  decks: Decks;
}
