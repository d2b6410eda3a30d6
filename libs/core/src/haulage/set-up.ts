import { Offer, action, offer } from '../actions';
import { sum } from '../expressions';
import { note, noteCard } from '../log';
import { Held, List, MAX_PLAYERS, NONE, Numbers, Row } from '../memory';
import { beginFirstRound } from '../turns';
import { refillDisplay } from './auction';
import { drawAtlas } from './bots/atlas';
import { Decision, Event, Kind, Refusal, Stage, StartOn } from './codes';
import { takeContract } from './freight';
import { hasRoom } from './markers';
import { OpenReach } from './open-reach';
import { MOST_STEPS } from './routes';
import { Card, HaulageRules } from './rules';
import { Haulage, HeldContract, Trucker } from './state';

function copiesOf<T extends Card>(deck: Row<T>, kinds: i32): i32 {
  let copies = 0;
  for (let kind = 0; kind < kinds; kind++) copies += deck[kind].count;
  return copies;
}

export function gather<T extends Card>(deck: Row<T>, kinds: i32, cards: List): void {
  cards.length = 0;
  for (let kind = 0; kind < kinds; kind++) for (let i = 0; i < deck[kind].count; i++) cards.push(kind);
}

export function layOut(rules: HaulageRules): void {
  const contracts = copiesOf(rules.contracts, rules.contractKinds);
  const events = copiesOf(rules.events, rules.eventKinds);
  rules.truckersAt = rules.reserve(<i32>offsetof<Trucker>() * MAX_PLAYERS);
  rules.diceAt = rules.reserveList(rules.dice);
  rules.displayAt = rules.reserveList(rules.display);
  rules.jamsAt = rules.reserveHands<Held>(rules.mostJams);
  rules.supplyAt = rules.reserve(4 * rules.trailerKinds);
  rules.heldContractsAt = rules.reserveHands<HeldContract>(contracts);
  rules.heldEventsAt = rules.reserveHands<Held>(events);
  rules.heldTrailersAt = rules.reserveHands<Held>(copiesOf(rules.trailers, rules.trailerKinds));
  rules.passingAt = rules.reserveList(2 * MOST_STEPS);
  rules.pileAt = rules.reserveList(contracts);
  rules.unusedAt = rules.reserveList(contracts);
  rules.eventDeckAt = rules.reserveList(events);
  rules.spentContractsAt = rules.reserveList(contracts);
  rules.spentEventsAt = rules.reserveList(events);
  const empty = rules.empty;
  empty.roadWorks = empty.stop = empty.atHand = empty.lot = empty.holder = NONE;

  rules.boardSize = rules.spaceCount;
  rules.obstacles = rules.ints(rules.spaceCount);
  rules.newest = rules.ints(rules.spaceCount);
  rules.openReach = rules.allot<Numbers<OpenReach | null>>(4 * rules.spaceCount);
  rules.sites = rules.allot<Row<Offer>>(offsetof<Offer>() * rules.spaceCount);
  rules.siteOf = rules.ints(rules.spaceCount);
  for (let space = 0; space < rules.spaceCount; space++) {
    rules.siteOf[space] = rules.isCity(space) ? NONE : rules.siteCount;
    if (!rules.isCity(space)) rules.sites[rules.siteCount++].action = action(Kind.RoadWorks, 0, space);
  }
  rules.atlas = drawAtlas(rules);
}

export function setUp(game: Haulage): void {
  const rules = game.rules;
  const unused = game.unused;
  gather(rules.contracts, rules.contractKinds, unused);
  game.chance.shuffle(unused);
  gather(rules.events, rules.eventKinds, game.eventDeck);
  game.chance.shuffle(game.eventDeck);

  for (let player = 0; player < game.players; player++) {
    game.player(player).money = rules.startingMoney;
    game.player(player).space = NONE;
    for (let i = 0; i < rules.privateContracts && unused.length; i++) {
      const card = unused.pop();
      takeContract(game, player, card, rules.openHands != 0);
      noteCard(Event.Dealt, player, card, !rules.openHands);
    }
  }
  for (let i = 0; i < rules.publicContracts[game.players] && unused.length; i++) game.pile.push(unused.pop());
  refillDisplay(game);
  recount(game);
  game.ask(game.first, Decision.Start);
}

/** Loads, capacities and the supply follow from what the players hold. */
export function recount(game: Haulage): void {
  const rules = game.rules;
  for (let kind = 0; kind < rules.trailerKinds; kind++) game.supply[kind] = rules.trailers[kind].count;
  for (let player = 0; player < game.players; player++) {
    const trucker = game.player(player);
    trucker.load = 0;
    trucker.capacity = rules.truckCapacity;
    for (let i = game.trailers.from(player); i < game.trailers.to(player); i++) {
      game.supply[game.trailers[i].card]--;
      trucker.capacity = sum(trucker.capacity, rules.trailers[game.trailers[i].card].carries);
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

export function offerStarts(game: Haulage): void {
  for (let space = 0; space < game.rules.spaceCount; space++) {
    if (whyNotStart(game, space) == NONE) offer(action(Kind.Start, 0, space));
  }
}

export function startAt(game: Haulage, space: i32): void {
  game.trucker.space = space;
  note(Event.Started, game.active, space);
  game.active = game.leftOf(game.active);
  if (game.active != game.first) return game.ask(game.active, Decision.Start);
  beginFirstRound(game);
  game.stage = Stage.Begin;
}
