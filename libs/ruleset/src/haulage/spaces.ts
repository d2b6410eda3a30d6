import type { Board, Place, Road } from './types';

export interface Space {
  id: string;
  kind: Place['kind'] | 'plain';
  /** The index of the road that it lies on; none for a place. */
  road?: number;
}

/** A board as numbered spaces: the places in order, then the spaces of each road. */
export interface Spaces {
  list: Space[];
  indexOf: Map<string, number>;
  /** For each road, its spaces from end to end, both ends included. */
  chains: number[][];
  /** For each space, the spaces one step on. */
  exits: number[][];
}

export function spacesOf({ places, roads }: Board): Spaces {
  const list: Space[] = places.map(({ name, kind }) => ({ id: name, kind }));
  const between = roads.map(({ name, from, to, spaces }, road) =>
    Array.from(spaces, (mark, i) => {
      const id = `${name ?? `${from}~${to}`}~${i + 1}`;
      return list.push({ id, kind: mark === '!' ? 'event' : 'plain', road }) - 1;
    }),
  );
  const indexOf = new Map(list.map(({ id }, index) => [id, index]));
  const chains = roads.map(({ from, to }, road) => [indexOf.get(from)!, ...between[road], indexOf.get(to)!]);
  const exits = list.map((): number[] => []);
  chains.forEach((chain, road) => {
    for (let i = 1; i < chain.length; i++) {
      exits[chain[i - 1]].push(chain[i]);
      if (!roads[road].oneWay) exits[chain[i]].push(chain[i - 1]);
    }
  });
  return { list, indexOf, chains, exits };
}

/** What rules and views call a road: its name, or for one that has only a kind `Bern~Milan`. Others are no places. */
export const placeNameOf = ({ name, from, to, is }: Road) => name ?? (is?.length ? `${from}~${to}` : undefined);

/** The spaces of a shortest way over an empty board, both ends included; none if there is no way. */
export function shortestRoute({ exits }: Spaces, from: number, to: number): number[] | undefined {
  const before = new Map([[from, from]]);
  for (const space of before.keys()) {
    if (space === to) break;
    for (const next of exits[space]) if (!before.has(next)) before.set(next, space);
  }
  if (!before.has(to)) return undefined;
  const route = [to];
  for (let space = to; space !== from; route.push(space)) space = before.get(space)!;
  return route.reverse();
}
