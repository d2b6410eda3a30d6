import { Modifiable, Trigger } from '../../generated/primitives/haulage';
import { MAX_AMOUNT } from '../../generated/primitives/shared';
import { action, addAction } from '../kernel/actions';
import { note } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { sum } from '../kernel/numbers';
import { modified, prohibitionOf } from '../script/expressions';
import { fireHere } from '../script/frames';
import { Sort, Zone, cardThing } from '../script/things';
import { Event, Kind, Refusal, Stage } from './codes';
import { Haulage, HeldContract, capacityOf } from './state';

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

/** The player's copy of a card that is next to be unloaded, or to be loaded. */
export function copyOf(game: Haulage, player: i32, card: i32, loaded: bool): i32 {
  const hands = game.contracts;
  let found = NONE;
  for (let i = hands.from(player); i < hands.to(player); i++) {
    if (hands[i].card != card || (hands[i].loadedIn != 0) != loaded) continue;
    if (found == NONE || goesFirst(hands[i], hands[found])) found = i;
  }
  return found;
}

export function whyNotLoad(game: Haulage, card: i32): Refusal {
  const contract = game.rules.contracts[card];
  const trucker = game.trucker;
  if (copyOf(game, game.active, card, false) == NONE) {
    return copyOf(game, game.active, card, true) == NONE ? Refusal.NotYourContract : Refusal.AlreadyLoaded;
  }
  if (trucker.space != contract.from) return Refusal.NotAtStart;
  return contract.goods > capacityOf(game, game.active) - trucker.load ? Refusal.NoCapacity : NONE;
}

export function whyNotUnload(game: Haulage, card: i32): Refusal {
  if (copyOf(game, game.active, card, true) == NONE) {
    return copyOf(game, game.active, card, false) == NONE ? Refusal.NotYourContract : Refusal.NotLoaded;
  }
  return game.trucker.space == game.rules.contracts[card].to ? NONE : Refusal.NotAtDestination;
}

/** `trigger` is a load or a delivery. What the rules read of the active player's own card is shown to them alone. */
export function prohibitionOfFreight(game: Haulage, trigger: Trigger, card: i32): i32 {
  const item = cardThing(NONE, card, trigger == Trigger.Load ? Zone.Held : Zone.Loaded, game.active);
  return prohibitionOf(game, trigger, game.active, game.trucker.space, NONE, item);
}

function isAllowed(game: Haulage, trigger: Trigger, card: i32): bool {
  return !game.rules.forbids(trigger) || prohibitionOfFreight(game, trigger, card) == NONE;
}

export function listFreight(game: Haulage): void {
  const space = game.trucker.space;
  if (!game.rules.isCity(space)) return;
  const hands = game.contracts;
  for (let i = hands.from(game.active); i < hands.to(game.active); i++) {
    const card = hands[i].card;
    const contract = game.rules.contracts[card];
    const loaded = hands[i].loadedIn != 0;
    if ((loaded ? contract.to : contract.from) != space || copyOf(game, game.active, card, loaded) != i) continue;
    if ((!loaded && whyNotLoad(game, card) != NONE) || !isAllowed(game, loaded ? Trigger.Delivery : Trigger.Load, card))
      continue;
    addAction(action(loaded ? Kind.Unload : Kind.Load, 0, card));
  }
}

export function loadGoods(game: Haulage, card: i32): void {
  const held = game.contracts[copyOf(game, game.active, card, false)];
  held.loadedIn = game.round;
  held.open = true;
  game.trucker.load += game.rules.contracts[card].goods;
  game.atHand = card;
  note(Event.Loaded, game.active, card);
  fireHere(game, Trigger.Load, game.active, cardThing(NONE, card, Zone.Loaded, game.active));
}

/** With what rules add, were the player to deliver it now. */
export function payoutOf(game: Haulage, player: i32, card: i32): i32 {
  const payout = game.rules.contracts[card].payout;
  return modified(
    game,
    player,
    Modifiable.Payout,
    payout,
    0,
    max(payout, MAX_AMOUNT),
    cardThing(NONE, card, Zone.Loaded, player),
  );
}

export function deliver(game: Haulage, card: i32): void {
  const index = copyOf(game, game.active, card, true);
  const contract = game.rules.contracts[card];
  const trucker = game.trucker;
  game.atHand = card;
  game.age = game.round - game.contracts[index].loadedIn;
  game.amount = payoutOf(game, game.active, card);
  game.contracts.remove(game.active, index);
  game.spentContracts.push(card);
  trucker.load -= contract.goods;
  trucker.money = sum(trucker.money, game.amount);
  trucker.delivered++;
  for (let kind = 0; kind < game.rules.kindCount; kind++) {
    const set = game.rules.sets[kind];
    if (set.sort == Sort.Stock && set.has(card)) game.tallyOf(game.active)[kind]++;
  }
  note(Event.Delivered, game.active, card, game.amount);
  game.stage = Stage.Delivered;
  fireHere(game, Trigger.Delivery, game.active, cardThing(NONE, card, Zone.Gone));
}
