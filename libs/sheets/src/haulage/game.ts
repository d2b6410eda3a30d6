import { copiesOf, haulagePrimitives } from '@roadbook/ruleset';
import { refuse, type Note } from '../prose';
import type { BoardDraft } from './board';
import type { ContractDraft } from './contracts';

const { players, private_contracts, public_contracts, truck_capacity, starting_money } = haulagePrimitives.settings;
const fullDeck = 54;

function reachable(from: string, exits: Map<string, string[]>): Set<string> {
  const reached = new Set([from]);
  for (const place of reached) for (const next of exits.get(place) ?? []) reached.add(next);
  return reached;
}

/** The most cities that can all be driven between, there and back. */
function heartland(board: BoardDraft): string[] {
  const names = [...board.places.values()].map(({ name }) => name);
  const [out, back] = [0, 1].map(() => new Map(names.map((name) => [name, [] as string[]])));
  for (const { from, to, oneWay } of board.links) {
    for (const [start, end] of oneWay
      ? [[from, to]]
      : [
          [from, to],
          [to, from],
        ]) {
      out.get(start)!.push(end);
      back.get(end)!.push(start);
    }
  }
  const left = new Set(names.filter((name) => board.place(name).kind === 'city'));
  let largest: string[] = [];
  // A few tries find the main part of any real map, and keep a hopeless one quick.
  for (let tries = 0; tries < 50 && left.size > largest.length; tries++) {
    const [start] = left;
    const there = reachable(start, out);
    const part = [...reachable(start, back)].filter((name) => there.has(name) && left.delete(name));
    if (part.length > largest.length) largest = part;
  }
  return largest;
}

/** Contracts spread evenly over the board, for a designer to replace. */
export function starterContracts(board: BoardDraft, note: Note): ContractDraft[] {
  const cities = heartland(board);
  if (cities.length < 2) refuse((say) => say.needsCities);
  note((say) => say.madeUp(fullDeck));
  const golden = (Math.sqrt(5) - 1) / 2;
  return Array.from({ length: fullDeck }, (_, i) => {
    const from = Math.floor((i * cities.length) / fullDeck);
    const to = (from + 1 + Math.floor((((i + 1) * golden) % 1) * (cities.length - 1))) % cities.length;
    return { count: 1, from: cities[from], to: cities[to], goods: 1 + ((i * 3) % 5) };
  });
}

export function noteStrangers(board: BoardDraft, contracts: ContractDraft[], note: Note): void {
  const strangers = new Set(contracts.flatMap(({ from, to }) => [from, to]).filter((name) => !board.has(name)));
  if (strangers.size) note((say) => say.strangers([...strangers]));
}

/** The settings that must differ from the defaults for this deck to be dealt, carried and bid for. */
export function settingsFor(contracts: ContractDraft[]): string[] {
  const total = copiesOf(contracts);
  const fewest = players.default.min;
  if (total < fewest) refuse((say) => say.needsContracts(total));
  const hand = Math.max(1, Math.min(private_contracts.default, Math.floor(total / (2 * fewest))));
  const most = Math.max(fewest, Math.min(players.default.max, Math.floor(total / (hand + 2))));
  const piles = public_contracts.default
    .slice(0, most - fewest + 1)
    .map((pile, i) => Math.min(pile, total - hand * (fewest + i)));
  const capacity = Math.max(...contracts.map(({ goods }) => goods));
  const purse = contracts.every(({ payout }) => payout !== undefined)
    ? 2 * Math.max(...contracts.map(({ payout }) => payout!))
    : NaN;
  const offScale = purse < starting_money.default / 4 || purse > starting_money.default * 4;
  return [
    most !== players.default.max && `players: ${fewest}..${most}`,
    hand !== private_contracts.default && `private_contracts: ${hand}`,
    String(piles) !== String(public_contracts.default) && `public_contracts: ${piles.join(' ')}`,
    capacity > truck_capacity.default && `truck_capacity: ${capacity}`,
    offScale && `starting_money: ${Math.min(purse, starting_money.max)}`,
  ].filter((setting) => setting !== false);
}
