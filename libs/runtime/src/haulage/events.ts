import type { Event } from '@roadbook/core/haulage';
import type { Entry } from '../codec';
import type { Fact } from '../types';
import type { Lookup } from './catalogue';
import type { HaulageEvent } from './types';

type Type = (typeof Event)[number];

export const facts: Partial<Record<Type, Fact>> = {
  dealt: 'contractDealt',
  drewContract: 'contractDealt',
  displayed: 'contractDisplayed',
  discarded: 'contractDiscarded',
  took: 'contractWon',
  delivered: 'contractDelivered',
  bought: 'trailerBought',
  sold: 'trailerSold',
  gained: 'moneyGained',
  paid: 'moneyPaid',
  fined: 'fined',
};

/** `route` has the spaces entered since the last event. */
function eventOf(
  entry: Entry,
  route: string[],
  { spaces, contracts, trailers, decks }: Lookup,
): HaulageEvent | undefined {
  const { player, item, amount } = entry;
  const type = entry.type as Type;
  switch (type) {
    case 'rolled':
      return { type, player, dice: [0, 8, 16, 24].map((shift) => (item >> shift) & 0xff).filter(Boolean) };
    case 'drove':
      return { type, player, die: item, exact: !!amount, route: route.splice(0) };
    case 'moved':
      return { type, player, route: route.splice(0) };
    case 'started':
    case 'roadWorksMoved':
    case 'jamPlaced':
    case 'jamCleared':
      return { type, player, space: spaces.name(item) };
    case 'dealt':
    case 'drewContract':
      return { type, player, contract: contracts.nameOrNull(item) };
    case 'loaded':
    case 'displayed':
    case 'discarded':
    case 'auctioned':
      return { type, player, contract: contracts.name(item) };
    case 'delivered':
    case 'took':
      return { type, player, contract: contracts.name(item), amount };
    case 'bought':
    case 'sold':
      return { type, player, trailer: trailers.name(item), amount };
    // `amount` is the deck, and the events are the first.
    case 'drewCard':
      return amount ? undefined : { type: 'drewEvent', player, card: decks.id(item) };
    case 'usedCard':
      return amount ? undefined : { type: 'usedEvent', player, card: decks.id(item)! };
    case 'dieSet':
      return { type, player, die: item + 1, value: amount };
    case 'bid':
    case 'gained':
    case 'paid':
    case 'fined':
      return { type, player, amount };
    case 'passed':
    case 'roadWorksCleared':
      return { type, player };
    default: // The rest are shared by both engines.
  }
}

export function eventsOf(entries: Entry[], shared: (entry: Entry) => HaulageEvent, lookup: Lookup): HaulageEvent[] {
  const route: string[] = [];
  const events: HaulageEvent[] = [];
  for (const entry of entries) {
    if (entry.type === 'entered') route.push(lookup.spaces.name(entry.item));
    else events.push(eventOf(entry, route, lookup) ?? shared(entry));
  }
  return events;
}
