import { action, offer } from '../actions';
import { note, noteCard } from '../log';
import { NONE } from '../memory';
import { queueCard } from '../script';
import { Event, Kind, Refusal, Timing } from './codes';
import { Haulage } from './state';

function use(game: Haulage, card: i32): void {
  game.spentEvents.push(card);
  note(Event.UsedEvent, game.active, card);
  queueCard(game, game.rules.events[card].firstStep);
}

function useHeld(game: Haulage, index: i32): void {
  const card = game.events[index].card;
  game.events.remove(game.active, index);
  use(game, card);
}

function oldestCopy(game: Haulage, card: i32): i32 {
  for (let i = game.events.from(game.active); i < game.events.to(game.active); i++)
    if (game.events[i].card == card) return i;
  return NONE;
}

export function drawEvent(game: Haulage): void {
  if (!game.eventDeck.length) return;
  const card = game.eventDeck.pop();
  const now = game.rules.events[card].timing == Timing.Now;
  game.final = true;
  noteCard(Event.DrewEvent, game.active, card, !now && !game.rules.openHands);
  if (now) use(game, card);
  else game.events.add(game.active).card = card;
}

export function whyNotPlay(game: Haulage, card: i32): Refusal {
  if (oldestCopy(game, card) == NONE) return Refusal.NotYourCard;
  return game.rules.events[card].timing == Timing.Keep ? NONE : Refusal.PlaysItself;
}

export function offerKeptCards(game: Haulage): void {
  for (let i = game.events.from(game.active); i < game.events.to(game.active); i++) {
    const card = game.events[i].card;
    if (game.rules.events[card].timing == Timing.Keep && oldestCopy(game, card) == i) offer(action(Kind.Play, 0, card));
  }
}

export function playKeptCard(game: Haulage, card: i32): void {
  useHeld(game, oldestCopy(game, card));
}

/** Uses the oldest card that waits for a delivery. False if there is none. */
export function useDeliveryCard(game: Haulage): bool {
  for (let i = game.events.from(game.active); i < game.events.to(game.active); i++) {
    if (game.rules.events[game.events[i].card].timing != Timing.Delivery) continue;
    useHeld(game, i);
    return true;
  }
  return false;
}
