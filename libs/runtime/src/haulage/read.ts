import { Haulage, Held, HeldContract, Trucker, type HaulageRules } from '@roadbook/core/haulage';
import type { HaulageRuleset } from '@roadbook/ruleset';
import type { Table } from '../codec';
import { playersIn } from '../codes';
import { NONE, type Address, type Core, type Struct } from '../core';
import type { Catalogue } from './catalogue';
import type { HaulagePosition } from './types';

/** What it takes to find the parts of a position, and to name them. */
export interface Legend extends Catalogue {
  core: Core;
  rules: Struct<typeof HaulageRules>;
  ruleset: HaulageRuleset;
}

export function readTrucker(
  at: Address,
  player: number,
  { core, rules, spaces, contracts, trailers, events }: Legend,
): Table<'haulage'>['players'][number] {
  const cards = (offset: number) => core.hand(Held, at + offset, player).map(({ card }) => card);
  const { money, space, load, capacity, delivered, misses } = core.struct(Trucker, at + rules.truckersAt, player);
  return {
    money,
    space: spaces.nameOrNull(space),
    load,
    capacity,
    contracts: core.hand(HeldContract, at + rules.heldContractsAt, player).map(({ card, loadedIn, open }) => ({
      id: contracts.nameOrNull(card),
      loadedIn: loadedIn || null,
      open: !!open,
    })),
    events: cards(rules.heldEventsAt).map(events.nameOrNull),
    trailers: cards(rules.heldTrailersAt).map(trailers.name),
    delivered,
    misses,
  };
}

export function readTable(at: Address, legend: Legend): Table<'haulage'> {
  const { core, rules, spaces, subjects, contracts, trailers, events } = legend;
  const game = core.struct(Haulage, at);
  const list = (offset: number) => core.list(at + offset);
  const seats = [0, 1, 2, 3, 4, 5, 6, 7].slice(0, game.players);
  return {
    engine: 'haulage',
    players: seats.map((player) => readTrucker(at, player, legend)),
    dice: list(rules.diceAt),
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
    atHand: game.atHand === NONE ? null : { id: contracts.name(game.atHand), age: game.age },
    pile: list(rules.pileAt).length,
    eventDeck: list(rules.eventDeckAt).length,
    supply: core.ints(at + rules.supplyAt, trailers.ids.length),
    spent: {
      contracts: list(rules.spentContractsAt).map(contracts.name),
      events: list(rules.spentEventsAt).map(events.name),
    },
  };
}

export function readSecrets(
  at: Address,
  { core, rules, contracts, events }: Legend,
): Omit<HaulagePosition['secrets'], 'chance'> {
  const topFirst = (offset: number) => core.list(at + offset).reverse();
  return {
    pile: topFirst(rules.pileAt).map(contracts.name),
    unused: topFirst(rules.unusedAt).map(contracts.name),
    events: topFirst(rules.eventDeckAt).map(events.name),
  };
}
