/* New contracts that suit a game. */
import type { Design, Fields } from '@roadbook/lang/editor';
import { shortestRoute, spacesOf, type HaulageRuleset } from '@roadbook/ruleset';

/** For a deck that has no formula of its own. Being shares, they follow the pay. */
const usualBids = '10% 25% 40% 55% 70%';

/** What a step or a good earns in a deck that is still empty. */
const usualRate = 200;

/** Routes between cities that a truck can drive, those that the deck has least of first. It never ends, if there is one. */
function* routesOf({ board, contracts }: HaulageRuleset) {
  const spaces = spacesOf(board);
  const cities = board.places.flatMap(({ name, kind }) => (kind === 'city' ? name : []));
  const dealt = new Set(contracts.map(({ from, to }) => `${from}~${to}`));
  for (let pass = 0, found = false; pass < 2 || found; pass++) {
    // Each gap gives every city one contract out and one in, and the wide gaps come first.
    for (let turn = 1; turn < cities.length; turn++) {
      const gap = ((turn + (cities.length >> 1) - 2 + cities.length - 1) % (cities.length - 1)) + 1;
      for (const [i, from] of cities.entries()) {
        const to = cities[(i + gap) % cities.length];
        if (pass === 0 && dealt.has(`${from}~${to}`)) continue;
        const route = shortestRoute(spaces, spaces.indexOf.get(from)!, spaces.indexOf.get(to)!);
        if (route) yield ((found = true), { from, to, distance: route.length - 1 });
      }
    }
  }
}

/** The pay and the bids that the deck's formulas do not give, like those of its other contracts. */
function prices(design: Design, distance: number, goods: number): Fields {
  const { contracts } = design.game as HaulageRuleset;
  const has = (name: string) => design.lines('formula').some(({ fields }) => fields.name.toLowerCase() === name);
  const rates = contracts.map((it) => it.payout / (it.distance + it.goods)).sort((a, b) => a - b);
  const pays = Math.max(1, Number(((rates[rates.length >> 1] ?? usualRate) * (distance + goods)).toPrecision(2)));
  return { pays: has('pays') ? '' : String(Math.round(pays)), bids: has('bids') ? '' : usualBids };
}

/** As many as asked for, or none if no two cities are joined. */
export function freshContracts(design: Design, count: number): Fields[] {
  const game = design.game as HaulageRuleset;
  const most = Math.max(1, game.settings.truck_capacity);
  const made: Fields[] = [];
  for (const { from, to, distance } of routesOf(game)) {
    const goods = Math.max(1, Math.round((most * [2, 4, 3, 5, 1][(game.contracts.length + made.length) % 5]) / 6));
    if (made.push({ from, to, goods: String(goods), ...prices(design, distance, goods) }) >= count) break;
  }
  return made;
}

/** With what was not given filled in. */
export function freshContract(design: Design, given: Fields = {}): Fields {
  if (!given.from || !given.to) return { ...freshContracts(design, 1)[0], ...given };
  const spaces = spacesOf((design.game as HaulageRuleset).board);
  const route = shortestRoute(spaces, spaces.indexOf.get(given.from)!, spaces.indexOf.get(given.to)!) ?? [];
  return { goods: '2', ...prices(design, Math.max(1, route.length - 1), Number(given.goods ?? 2)), ...given };
}
