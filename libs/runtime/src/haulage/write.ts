import { Haulage, Held, HeldContract, Trucker } from '@roadbook/core/haulage';
import { InputError, limits, type Card } from '@roadbook/ruleset';
import { maskOf, whole, type Names } from '../codes';
import { NONE, UNKNOWN, checkRoom, type Address } from '../core';
import type { Legend } from './read';
import type { HaulagePosition, HaulageView } from './types';

type Written = HaulageView | HaulagePosition;

function checkFit(table: Written): void {
  const { decision, stage, auction, drive, round, players, result } = table;
  const fits =
    (decision === 'bid') === (auction !== null) &&
    (decision === 'bid' || table.deciding === table.active) &&
    (decision !== 'turn' || !table.auctionOwed || table.display.length > 0) &&
    (decision === 'start') === (round === 0) &&
    (auction === null || (auction.bid === 0) === (auction.holder === null)) &&
    (drive !== null || !['pass', 'roadWorks', 'arrive'].includes(stage)) &&
    (round === 0 ? table.first === 1 && stage === 'setUp' : players.every(({ space }) => space !== null)) &&
    (round > 0 || players.slice(0, table.active - 1).every(({ space }) => space !== null));
  if (!result && !fits) throw new InputError(`The rest of this position does not fit its decision, "${decision}".`);
}

function writePlayers(at: Address, table: Written, { core, rules, spaces, contracts, trailers, events }: Legend): void {
  const cardIn = (deck: Names, player: number) =>
    'secrets' in table || table.viewer === player + 1 ? deck.index : deck.indexOrUnknown;
  table.players.forEach(({ money, space, delivered, misses }, player) =>
    Object.assign(core.struct(Trucker, at + rules.truckersAt, player), {
      money: whole(money, 'Money', -(2 ** 31)),
      space: spaces.indexOrNone(space),
      delivered: whole(delivered, 'The number of deliveries'),
      misses: whole(misses, 'The number of missed turns'),
    }),
  );
  const held = table.players.map((trucker, player) =>
    trucker.contracts.map(({ id, loadedIn, open }) => ({
      card: loadedIn || open ? contracts.index(id) : cardIn(contracts, player)(id),
      loadedIn: whole(loadedIn ?? 0, 'The round of loading', 0, limits.rounds),
      open: Number(!!open),
    })),
  );
  core.setHands(HeldContract, at + rules.heldContractsAt, held, 'contracts');
  const setHands = (offset: number, hands: number[][], what: string) =>
    core.setHands(
      Held,
      at + offset,
      hands.map((hand) => hand.map((card) => ({ card }))),
      what,
    );
  setHands(
    rules.heldEventsAt,
    table.players.map((trucker, player) => trucker.events.map(cardIn(events, player))),
    'event cards',
  );
  setHands(
    rules.heldTrailersAt,
    table.players.map((trucker) => trucker.trailers.map(trailers.index)),
    'trailers',
  );
  const jamsOf = (player: number) =>
    table.jams.filter((jam) => whole(jam.player, 'A player', 1, table.players.length) === player + 1);
  setHands(
    rules.jamsAt,
    table.players.map((_, player) => jamsOf(player).map(({ space }) => spaces.index(space))),
    'jams',
  );
}

function writePiles(at: Address, table: Written, { core, rules, ruleset, contracts, events }: Legend): void {
  const secrets = 'secrets' in table ? table.secrets : undefined;
  const faceDown = (cards: string[] | undefined, deck: Names, count: number) =>
    cards?.map(deck.index).reverse() ??
    Array<number>(whole(count, 'The size of a pile', 0, limits.cards)).fill(UNKNOWN);
  const setLists = (lists: [number, number[]][], held: number, deck: Card[], what: string) => {
    const copies = deck.reduce((sum, { count }) => sum + count, 0);
    checkRoom(
      lists.reduce((sum, [, cards]) => sum + cards.length, held),
      copies,
      what,
    );
    for (const [offset, cards] of lists) core.setList(at + offset, cards, what);
  };
  setLists(
    [
      [rules.displayAt, table.display.map(contracts.index)],
      [rules.pileAt, faceDown(secrets?.pile, contracts, table.pile)],
      [rules.unusedAt, faceDown(secrets?.unused, contracts, 0)],
      [rules.spentContractsAt, table.spent.contracts.map(contracts.index)],
    ],
    table.players.flatMap((trucker) => trucker.contracts).length + Number(!!table.auction),
    ruleset.contracts,
    'contracts',
  );
  setLists(
    [
      [rules.eventDeckAt, faceDown(secrets?.events, events, table.eventDeck)],
      [rules.spentEventsAt, table.spent.events.map(events.index)],
    ],
    table.players.flatMap((trucker) => trucker.events).length,
    ruleset.events,
    'event cards',
  );
}

export function write(at: Address, table: Written, legend: Legend): void {
  const { core, rules, ruleset, spaces, subjects, contracts } = legend;
  const { auction, drive, atHand } = table;
  const player = (number: number) => whole(number, 'A player', 1, table.players.length);
  const die = (number: number) => whole(number, 'A die', 1, ruleset.settings.die_sides);
  checkFit(table);
  writePlayers(at, table, legend);
  writePiles(at, table, legend);
  core.setList(at + rules.diceAt, table.dice.map(die), 'dice');
  core.setList(at + rules.passingAt, drive?.passing.map(subjects.index) ?? [], 'places passed');
  Object.assign(core.struct(Haulage, at), {
    driven: !!table.driven,
    bought: whole(table.newTrailers, 'The number of new trailers', 0, table.players[table.active - 1].trailers.length),
    auctionOwed: !!table.auctionOwed,
    roadWorks: spaces.indexOrNone(table.roadWorks),
    range: whole(table.range, 'The range', 0, limits.dieSides),
    ...(drive && { die: die(drive.die), stop: spaces.index(drive.stop), exact: !!drive.exact, moved: !!drive.moved }),
    ...(atHand && { atHand: contracts.index(atHand.id), age: whole(atHand.age, 'The age') }),
    ...(auction && {
      lot: contracts.index(auction.contract),
      bid: whole(auction.bid, 'The bid', 0, 5),
      holder: auction.holder === null ? NONE : player(auction.holder) - 1,
      passed: maskOf(auction.passed.map(player)),
    }),
  });
}
