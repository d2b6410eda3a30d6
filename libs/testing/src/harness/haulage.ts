import { alwaysPublic, type Auditor } from './auditor';
import { drawnFrom, fields, rotate, slots } from './places';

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

  faults({ players, roadWorks, jams }, { settings, board, contracts, modifiers, decks }) {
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
        // What is aboard stays when a rule lowers the limit.
        'a truck is overloaded': !modifiers && !decks && load > capacity,
        'a load is miscounted': load !== held.reduce((sum, { id, loadedIn }) => sum + (loadedIn ? goodsOf(id) : 0), 0),
        'the road works are in a city': cities.has(roadWorks ?? ''),
        'two markers share a space': new Set(markers).size < markers.length,
      }).flatMap(([fault, found]) => (found ? fault : [])),
    );
  },

  otherSecrets(original, viewer, { settings }) {
    const position = structuredClone(original);
    const { secrets } = position;
    const rivals = position.players.filter((_, i) => i + 1 !== viewer);
    const others = settings.open_hands ? [] : rivals;
    const unseen = others.flatMap(({ contracts }) => contracts.filter(({ open }) => !open));
    rotate([
      ...slots(secrets.pile),
      ...slots(secrets.unused),
      ...fields(unseen, 'id'),
      ...fields(drawnFrom('contracts', rivals), 'card'),
    ]);
    const events = others.flatMap(({ events, shownEvents }) =>
      slots(events).filter((_, i) => !shownEvents?.includes(i)),
    );
    rotate([...slots(secrets.events), ...events, ...fields(drawnFrom('events', rivals), 'card')]);
    return position;
  },

  leaks: {
    dealt: ({ contract }, { settings }) => contract !== null && !settings.open_hands,
    drewContract: ({ contract }, { settings }) => contract !== null && !settings.open_hands,
    drewEvent: ({ card }, { settings, events }) =>
      !settings.open_hands && events.some(({ id, timing }) => id === card && timing !== 'now'),
    ...alwaysPublic('started', 'rolled', 'dieSet', 'drove', 'moved', 'loaded', 'delivered', 'bought', 'sold'),
    ...alwaysPublic('roadWorksMoved', 'roadWorksCleared', 'jamPlaced', 'jamCleared', 'usedEvent', 'gained', 'paid'),
    ...alwaysPublic('displayed', 'discarded', 'auctioned', 'bid', 'passed', 'took', 'fined'),
  },
};
