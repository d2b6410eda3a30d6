import { spacesOf, type HaulageRuleset, type Spaces } from '@roadbook/ruleset';
import { Names } from '../codes';

/** How the core numbers a game's spaces and cards. */
export interface Catalogue {
  board: Spaces;
  spaces: Names;
  /** What `at` can name: the places, then the roads that have a name. */
  subjects: Names;
  /** Those that `pass` rules name, one for each bit of a route's `passes`. */
  passed: Names;
  contracts: Names;
  trailers: Names;
  events: Names;
}

export function catalogueOf({ board, rules, contracts, trailers, events }: HaulageRuleset): Catalogue {
  const spaces = spacesOf(board);
  const ids = (things: { id: string }[]) => things.map(({ id }) => id);
  return {
    board: spaces,
    spaces: new Names(ids(spaces.list), 'space'),
    subjects: new Names(
      [...board.places, ...board.roads].flatMap(({ name }) => name ?? []),
      'place or road',
    ),
    passed: new Names([...new Set(rules.flatMap(({ on, at }) => (on === 'pass' && at) || []))], 'place or road'),
    contracts: new Names(ids(contracts), 'contract'),
    trailers: new Names(ids(trailers), 'trailer'),
    events: new Names(ids(events), 'event card'),
  };
}
