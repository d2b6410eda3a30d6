import type { Auditor } from './auditor';
import { rotate, slots } from './places';

export const haulageAuditor: Auditor<'haulage'> = {
  pieces: ({ players, display, auction, spent, secrets, supply }, ruleset) =>
    [
      ...[display, secrets.pile, secrets.unused, spent.contracts, auction ? [auction.contract] : []].flat(),
      ...[secrets.events, spent.events].flat(),
      ...ruleset.trailers.flatMap(({ id }, kind) => Array<string>(supply[kind]).fill(id)),
      ...players.flatMap(
        ({ contracts, events, trailers }) => [...contracts.map(({ id }) => id), ...events, ...trailers] as string[],
      ),
    ].sort(),

  faults({ players, roadWorks, jams }, { settings, board, contracts }) {
    const cities = new Set(board.places.filter(({ kind }) => kind === 'city').map(({ name }) => name));
    const markers = [roadWorks ?? [], jams.map(({ space }) => space)].flat();
    const goodsOf = (id: string | null) => contracts.find((contract) => contract.id === id)!.goods;
    return players.flatMap(({ space, load, capacity, contracts: held }) =>
      Object.entries({
        'a truck stands on a marker': space !== null && markers.includes(space),
        'a space is overfull':
          space !== null &&
          !cities.has(space) &&
          players.filter((other) => other.space === space).length > settings.trucks_per_space,
        'a truck is overloaded': load > capacity,
        'a load is miscounted': load !== held.reduce((sum, { id, loadedIn }) => sum + (loadedIn ? goodsOf(id) : 0), 0),
        'the road works are in a city': cities.has(roadWorks ?? ''),
        'two markers share a space': new Set(markers).size < markers.length,
      }).flatMap(([fault, found]) => (found ? fault : [])),
    );
  },

  otherSecrets(original, viewer, { settings }) {
    const position = structuredClone(original);
    const { secrets } = position;
    const others = settings.open_hands ? [] : position.players.filter((_, i) => i + 1 !== viewer);
    const unseen = others.flatMap(({ contracts }) => contracts.filter(({ open }) => !open));
    rotate([
      ...slots(secrets.pile),
      ...slots(secrets.unused),
      ...unseen.map((held) => ({ get: () => held.id!, set: (id: string) => void (held.id = id) })),
    ]);
    rotate([...slots(secrets.events), ...others.flatMap(({ events }) => slots(events as string[]))]);
    return position;
  },

  leaks(event, { settings, events }) {
    if (settings.open_hands) return false;
    if (event.type === 'dealt' || event.type === 'drewContract') return event.contract !== null;
    return event.type === 'drewEvent' && events.some(({ id, timing }) => id === event.card && timing !== 'now');
  },
};
