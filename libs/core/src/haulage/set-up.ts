import { StartOn } from '../../generated/primitives/haulage';
import { MAX_DICE, MAX_DIE_SIDES, MAX_PLAYERS } from '../../generated/primitives/shared';
import { Listed, action, addAction } from '../kernel/actions';
import { note, noteCard } from '../kernel/log';
import { Held, NONE, Numbers, Row } from '../kernel/memory';
import { sum } from '../kernel/numbers';
import { copiesOf, gather, setUpDecks } from '../script/decks';
import { refillDisplay } from './auction';
import { Decision, Event, Kind, Refusal } from './codes';
import { prepareDistances } from './distances';
import { takeContract } from './freight';
import { hasRoom } from './markers';
import { HaulageRules } from './rules';
import { Haulage, HeldContract, Trucker } from './state';

export function layOutHaulage(rules: HaulageRules): void {
  const contracts = copiesOf(rules.contracts, 0, rules.contractKinds);
  rules.placeCount = rules.subjectCount;
  rules.stockKinds = rules.contractKinds;
  rules.lastRound = rules.roundLimit;
  rules.truckersAt = rules.reserve(<i32>offsetof<Trucker>() * MAX_PLAYERS);
  rules.diceAt = rules.reserveList(MAX_DICE);
  rules.displayAt = rules.reserveList(rules.display);
  rules.jamsAt = rules.reserveHands<Held>(rules.mostJams);
  rules.supplyAt = rules.reserve(4 * rules.trailerKinds);
  rules.heldContractsAt = rules.reserveHands<HeldContract>(contracts);
  rules.tallyAt = rules.reserveInts(rules.kindCount * rules.mostPlayers);
  rules.heldTrailersAt = rules.reserveHands<Held>(copiesOf(rules.trailers, 0, rules.trailerKinds));
  rules.passingAt = rules.reserveList(2 * MAX_DIE_SIDES);
  rules.pileAt = rules.reserveList(contracts);
  rules.unusedAt = rules.reserveList(contracts);
  rules.spentContractsAt = rules.reserveList(contracts);
  const empty = changetype<Haulage>(rules.empty);
  empty.sides = rules.dieSides;
  empty.roadWorks = empty.stop = empty.atHand = empty.lot = empty.auctioneer = empty.holder = NONE;

  rules.boardSize = rules.spaceCount;
  rules.obstacles = rules.ints(rules.spaceCount);
  rules.newest = rules.ints(rules.spaceCount);
  rules.openReach = rules.allot<Numbers<usize>>(4 * rules.spaceCount);
  rules.sites = rules.allot<Row<Listed>>(offsetof<Listed>() * rules.spaceCount);
  rules.siteOf = rules.ints(rules.spaceCount);
  for (let space = 0; space < rules.spaceCount; space++) {
    rules.siteOf[space] = rules.isCity(space) ? NONE : rules.siteCount;
    if (!rules.isCity(space)) rules.sites[rules.siteCount++].action = action(Kind.RoadWorks, 0, space);
  }
  rules.closed = rules.ints(rules.subjectCount);
  prepareDistances(rules);
}

export function setUpHaulage(game: Haulage): void {
  const rules = game.rules;
  const unused = game.unused;
  gather(rules.contracts, 0, rules.contractKinds, unused);
  game.chance.shuffle(unused);
  setUpDecks(game);

  for (let player = 0; player < game.players; player++) {
    game.player(player).money = rules.startingMoney;
    game.player(player).space = NONE;
    for (let i = 0; i < rules.privateContracts && unused.length; i++) {
      const card = unused.pop();
      takeContract(game, player, card, rules.openHands != 0);
      noteCard(Event.Dealt, player, card, !rules.openHands);
    }
  }
  for (let i = 0; i < rules.publicContracts[game.players - rules.fewestPlayers] && unused.length; i++)
    game.pile.push(unused.pop());
  refillDisplay(game);
  recountHaulage(game);
  game.ask(game.first, Decision.Start);
}

/** Loads, capacities and the supply follow from what the players hold. */
export function recountHaulage(game: Haulage): void {
  const rules = game.rules;
  for (let kind = 0; kind < rules.trailerKinds; kind++) game.supply[kind] = rules.trailers[kind].count;
  for (let player = 0; player < game.players; player++) {
    const trucker = game.player(player);
    trucker.load = trucker.towed = 0;
    for (let i = game.trailers.from(player); i < game.trailers.to(player); i++) {
      game.supply[game.trailers[i].card]--;
      trucker.towed = sum(trucker.towed, rules.trailers[game.trailers[i].card].carries);
    }
    for (let i = game.contracts.from(player); i < game.contracts.to(player); i++) {
      if (game.contracts[i].loadedIn) trucker.load = sum(trucker.load, rules.contracts[game.contracts[i].card].goods);
    }
  }
}

export function whyNotStart(game: Haulage, space: i32): Refusal {
  if (game.rules.startOn == StartOn.Cities && !game.rules.isCity(space)) return Refusal.OnlyInCity;
  return hasRoom(game, space) ? NONE : Refusal.SpaceFull;
}

export function listStarts(game: Haulage): void {
  for (let space = 0; space < game.rules.spaceCount; space++) {
    if (whyNotStart(game, space) == NONE) addAction(action(Kind.Start, 0, space));
  }
}

export function startAt(game: Haulage, space: i32): void {
  game.trucker.space = space;
  note(Event.Started, game.active, space);
  game.active = game.leftOf(game.active);
  if (game.active != game.first) game.ask(game.active, Decision.Start);
}
