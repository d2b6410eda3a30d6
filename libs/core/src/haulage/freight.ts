import { action, offer } from '../actions';
import { sum } from '../expressions';
import { note } from '../log';
import { NONE } from '../memory';
import { fire } from '../script';
import { Event, Kind, Refusal, Stage, Trigger } from './codes';
import { Haulage, HeldContract } from './state';

export function takeContract(game: Haulage, player: i32, card: i32, open: bool): void {
  const held = game.contracts.add(player);
  held.card = card;
  held.open = open;
}

/** Whether one of the active player's unfinished contracts starts or ends in this city. */
export function hasBusinessIn(game: Haulage, city: i32): bool {
  for (let i = game.contracts.from(game.active); i < game.contracts.to(game.active); i++) {
    const contract = game.rules.contracts[game.contracts[i].card];
    if (contract.from == city || contract.to == city) return true;
  }
  return false;
}

/** Of equal cards, one that all have seen is loaded first, and the one loaded first is unloaded first. */
function goesFirst(held: HeldContract, other: HeldContract): bool {
  return held.loadedIn ? held.loadedIn < other.loadedIn : held.open > other.open;
}

/** The active player's copy of a card that is next to be unloaded, or to be loaded. */
function copyOf(game: Haulage, card: i32, loaded: bool): i32 {
  const hands = game.contracts;
  let found = NONE;
  for (let i = hands.from(game.active); i < hands.to(game.active); i++) {
    if (hands[i].card != card || (hands[i].loadedIn != 0) != loaded) continue;
    if (found == NONE || goesFirst(hands[i], hands[found])) found = i;
  }
  return found;
}

export function whyNotLoad(game: Haulage, card: i32): Refusal {
  const contract = game.rules.contracts[card];
  const trucker = game.trucker;
  if (copyOf(game, card, false) == NONE) {
    return copyOf(game, card, true) == NONE ? Refusal.NotYourContract : Refusal.AlreadyLoaded;
  }
  if (trucker.space != contract.from) return Refusal.NotAtStart;
  return contract.goods > trucker.capacity - trucker.load ? Refusal.NoCapacity : NONE;
}

export function whyNotUnload(game: Haulage, card: i32): Refusal {
  if (copyOf(game, card, true) == NONE) {
    return copyOf(game, card, false) == NONE ? Refusal.NotYourContract : Refusal.NotLoaded;
  }
  return game.trucker.space == game.rules.contracts[card].to ? NONE : Refusal.NotAtDestination;
}

export function offerFreight(game: Haulage): void {
  const space = game.trucker.space;
  if (!game.rules.isCity(space)) return;
  const hands = game.contracts;
  for (let i = hands.from(game.active); i < hands.to(game.active); i++) {
    const card = hands[i].card;
    const contract = game.rules.contracts[card];
    const loaded = hands[i].loadedIn != 0;
    if ((loaded ? contract.to : contract.from) != space || copyOf(game, card, loaded) != i) continue;
    if (loaded) offer(action(Kind.Unload, 0, card));
    else if (whyNotLoad(game, card) == NONE) offer(action(Kind.Load, 0, card));
  }
}

export function loadGoods(game: Haulage, card: i32): void {
  const held = game.contracts[copyOf(game, card, false)];
  held.loadedIn = game.round;
  held.open = true;
  game.trucker.load += game.rules.contracts[card].goods;
  game.atHand = card;
  note(Event.Loaded, game.active, card);
  fire(game, Trigger.Load, game.trucker.space);
}

export function deliver(game: Haulage, card: i32): void {
  const index = copyOf(game, card, true);
  const contract = game.rules.contracts[card];
  const trucker = game.trucker;
  game.atHand = card;
  game.age = game.round - game.contracts[index].loadedIn;
  game.contracts.remove(game.active, index);
  game.spentContracts.push(card);
  trucker.load -= contract.goods;
  trucker.money = sum(trucker.money, contract.payout);
  trucker.delivered++;
  note(Event.Delivered, game.active, card, contract.payout);
  game.stage = Stage.Delivered;
  fire(game, Trigger.Delivery, trucker.space);
}
