import { Haulage, HeldContract, Trucker } from '@roadbook/core/haulage';
import { Held } from '@roadbook/core/shared';
import type { OwnPlayer, Table } from '../codec';
import { playersIn, upTo } from '../codes';
import { NONE, type Address } from '../core';
import type { Lookup } from './catalogue';
import type { HaulagePosition } from './types';

export const tallyAt = (at: Address, player: number, { rules }: Lookup) =>
  at + rules.tallyAt + 4 * player * rules.kindCount;

export function readTrucker(at: Address, player: number, lookup: Lookup): OwnPlayer<'haulage'> {
  const { core, call, rules, ruleset, spaces, contracts, trailers, decks } = lookup;
  const { money, space, load, delivered } = core.struct(Trucker, at + rules.truckersAt, player);
  const events = decks.held(at, player).filter(({ deck }) => deck === 'events');
  const shown = ruleset.settings.open_hands ? [] : events.flatMap(({ open }, i) => (open ? i : []));
  const tally = core.ints(tallyAt(at, player, lookup), rules.kindCount);
  const kinds = ruleset.kinds?.flatMap(({ name, of }, kind) => (of === 'contract' ? [[name, tally[kind]]] : []));
  return {
    money,
    space: spaces.nameOrNull(space),
    load,
    capacity: call.capacityOf(at, player),
    contracts: core.hand(HeldContract, at + rules.heldContractsAt, player).map(({ card, loadedIn, open }) => ({
      id: contracts.nameOrNull(card),
      loadedIn: loadedIn || null,
      open: !!open,
    })),
    events: events.map(({ card }) => card),
    ...(shown.length > 0 && { shownEvents: shown }),
    trailers: core.hand(Held, at + rules.heldTrailersAt, player).map(({ card }) => trailers.name(card)),
    delivered,
    ...(!!kinds?.length && { deliveredKinds: Object.fromEntries(kinds) }),
  };
}

export function readTable(at: Address, lookup: Lookup): Table<'haulage'> {
  const { core, rules, spaces, subjects, contracts, trailers, decks } = lookup;
  const game = core.struct(Haulage, at);
  const list = (offset: number) => core.list(at + offset);
  const seats = upTo(game.players);
  return {
    engine: 'haulage',
    dice: list(rules.diceAt),
    sides: game.sides,
    driven: !!game.driven,
    bought: !!game.bought,
    newTrailers: game.bought,
    auctionOwed: !!game.auctionOwed,
    roadWorks: spaces.nameOrNull(game.roadWorks),
    jams: seats.flatMap((player) =>
      core.hand(Held, at + rules.jamsAt, player).map(({ card }) => ({ space: spaces.name(card), player: player + 1 })),
    ),
    display: list(rules.displayAt).map(contracts.name),
    auction:
      game.lot === NONE
        ? null
        : {
            contract: contracts.name(game.lot),
            by: game.auctioneer + 1,
            bid: game.bid,
            holder: game.holder + 1 || null,
            passed: playersIn(game.passed),
          },
    range: game.range,
    drive: game.die
      ? {
          die: game.die,
          stop: spaces.name(game.stop),
          exact: !!game.exact,
          moved: !!game.moved,
          passing: list(rules.passingAt).map(subjects.name),
        }
      : null,
    atHand: game.atHand === NONE ? null : { id: contracts.name(game.atHand), age: game.age, amount: game.amount },
    pile: list(rules.pileAt).length,
    eventDeck: decks.list(at, 0, 'pileAt').length,
    supply: core.ints(at + rules.supplyAt, trailers.ids.length),
    spent: {
      contracts: list(rules.spentContractsAt).map(contracts.name),
      events: decks.list(at, 0, 'spentAt'),
    },
  };
}

export function readSecrets(
  at: Address,
  { core, rules, contracts, decks }: Lookup,
): Omit<HaulagePosition['secrets'], 'chance' | 'decks'> {
  const topFirst = (offset: number) => core.list(at + offset).reverse();
  return {
    pile: topFirst(rules.pileAt).map(contracts.name),
    unused: topFirst(rules.unusedAt).map(contracts.name),
    events: decks.list(at, 0, 'pileAt').reverse(),
  };
}
