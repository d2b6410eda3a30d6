import { Haulage, HeldContract, Trucker } from '@roadbook/core/haulage';
import { Held } from '@roadbook/core/shared';
import { InputError, limits, type HaulageRuleset } from '@roadbook/ruleset';
import { maskOf, whole } from '../codes';
import { NONE, UNKNOWN, checkRoom, type Address } from '../core';
import type { HeldCard } from '../script/types';
import type { Lookup } from './catalogue';
import { tallyAt } from './read';
import type * as json from './types';

type Written = json.HaulageView | json.HaulagePosition;

function checkFit(table: Written): void {
  const { decision, stage, auction, drive, round, players, result, script } = table;
  const fits =
    (decision === 'bid') === (auction !== null) &&
    (decision === 'bid' || script !== null || table.deciding === table.active) &&
    (decision !== 'freeDrive' || !!script?.player) &&
    (decision !== 'turn' || !table.auctionOwed || table.display.length > 0) &&
    (decision === 'start') === (round === 0) &&
    (auction === null || (auction.bid === 0) === (auction.holder === null)) &&
    (drive !== null || !['pass', 'roadWorks', 'arrive'].includes(stage)) &&
    (round === 0 ? table.first === 1 && stage === 'setUp' : players.every(({ space }) => space !== null)) &&
    (round > 0 || players.slice(0, table.active - 1).every(({ space }) => space !== null));
  if (!result && !fits) throw new InputError(`The rest of this position does not fit its decision, "${decision}".`);
}

export const heldEvents = ({ events, shownEvents = [] }: json.Trucker, { settings }: HaulageRuleset): HeldCard[] =>
  events.map((card, i) => ({ deck: 'events', card, open: settings.open_hands || shownEvents.includes(i) }));

function writePlayers(at: Address, table: Written, lookup: Lookup): void {
  const { core, rules, ruleset, spaces, contracts, trailers } = lookup;
  const cardOf = (player: number) =>
    'secrets' in table || table.viewer === player + 1 ? contracts.index : contracts.indexOrUnknown;
  table.players.forEach(({ deliveredKinds = {} }, player) => {
    const tally =
      ruleset.kinds?.map(({ name }) => (Object.hasOwn(deliveredKinds, name) ? deliveredKinds[name] : 0)) ?? [];
    core.setInts(
      tallyAt(at, player, lookup),
      tally.map((count) => whole(count, 'The number of deliveries')),
    );
  });
  table.players.forEach(({ money, space, delivered }, player) =>
    Object.assign(core.struct(Trucker, at + rules.truckersAt, player), {
      money: whole(money, 'Money', -(2 ** 31)),
      space: spaces.indexOrNone(space),
      delivered: whole(delivered, 'The number of deliveries'),
    }),
  );
  const held = table.players.map((trucker, player) =>
    trucker.contracts.map(({ id, loadedIn, open }) => ({
      card: loadedIn || open ? contracts.index(id) : cardOf(player)(id),
      loadedIn: whole(loadedIn ?? 0, 'The round of loading', 0, limits.rounds),
      open: Number(!!open || !!loadedIn || ruleset.settings.open_hands),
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

function writePiles(at: Address, table: Written, { core, rules, ruleset, contracts, decks }: Lookup): void {
  const secrets = 'secrets' in table ? table.secrets : undefined;
  const drawn = (deck: string) =>
    table.players.flatMap((trucker) => trucker.drawn ?? []).filter((card) => card.deck === deck).length;
  const faceDown = (cards: string[] | undefined, count: number) =>
    cards?.map(contracts.index).reverse() ??
    Array<number>(whole(count, 'The size of a pile', 0, limits.cards)).fill(UNKNOWN);
  const copies = ruleset.contracts.reduce((sum, { count }) => sum + count, 0);
  const held =
    table.players.flatMap((trucker) => trucker.contracts).length + Number(!!table.auction) + drawn('contracts');
  const placed = held + table.display.length + (secrets?.pile.length ?? table.pile) + table.spent.contracts.length;
  checkRoom(placed + (secrets?.unused.length ?? 0), copies, 'contracts');
  core.setList(at + rules.displayAt, table.display.map(contracts.index), 'contracts');
  core.setList(at + rules.pileAt, faceDown(secrets?.pile, table.pile), 'contracts');
  core.setList(at + rules.unusedAt, faceDown(secrets?.unused, copies - placed), 'contracts');
  core.setList(at + rules.spentContractsAt, table.spent.contracts.map(contracts.index), 'contracts');
  const events = { pile: secrets?.events ?? table.eventDeck, refused: 0, row: [], spent: table.spent.events };
  decks.setLists(at, 0, events, table.players.flatMap((trucker) => trucker.events).length + drawn('events'));
}

export function write(at: Address, table: Written, lookup: Lookup): void {
  const { core, rules, spaces, subjects, contracts } = lookup;
  const { auction, drive, atHand } = table;
  const player = (number: number) => whole(number, 'A player', 1, table.players.length);
  const die = (number: number) => whole(number, 'A die', 0, limits.dieSides);
  checkFit(table);
  writePlayers(at, table, lookup);
  writePiles(at, table, lookup);
  core.setList(at + rules.diceAt, table.dice.map(die), 'dice');
  core.setList(at + rules.passingAt, drive?.passing.map(subjects.index) ?? [], 'places passed');
  Object.assign(core.struct(Haulage, at), {
    sides: whole(table.sides, 'The sides of a die', 1, limits.dieSides),
    driven: !!table.driven,
    bought: whole(table.newTrailers, 'The number of new trailers', 0, table.players[table.active - 1].trailers.length),
    auctionOwed: !!table.auctionOwed,
    roadWorks: spaces.indexOrNone(table.roadWorks),
    range: whole(table.range, 'The range', 0, limits.dieSides),
    ...(drive && { die: die(drive.die), stop: spaces.index(drive.stop), exact: !!drive.exact, moved: !!drive.moved }),
    ...(atHand && {
      atHand: contracts.index(atHand.id),
      age: whole(atHand.age, 'The age'),
      amount: whole(atHand.amount, 'The amount'),
    }),
    ...(auction && {
      lot: contracts.index(auction.contract),
      auctioneer: player(auction.by) - 1,
      bid: whole(auction.bid, 'The bid', 0, 5),
      holder: auction.holder === null ? NONE : player(auction.holder) - 1,
      passed: maskOf(auction.passed.map(player)),
    }),
  });
}
