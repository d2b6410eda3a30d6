/* Counters, the engine's own units, and the owners of places. */
import { note } from '../kernel/log';
import { Ints, NONE } from '../kernel/memory';
import { clamp, sum } from '../kernel/numbers';
import { SharedEvent } from './codes';
import { engine } from './engine';
import { Counter, CounterScope, Program, Resets } from './program';
import { itemAtHand, placeAtHand } from './scope';
import { Scripted, UNANSWERED } from './state';
import { Sort, deckOf, isHidden } from './things';

/** In the log, the place or card of a counter stands this far above its unit. */
export const SUBJECT_SHIFT = 8;

// prettier-ignore
function sizeOf(rules: Program, counter: Counter): i32 {
  switch (counter.scope) {
    case CounterScope.Native: return 0;
    case CounterScope.Player: return rules.mostPlayers;
    case CounterScope.Table: return 1;
    case CounterScope.Place: return rules.placeCount;
    case CounterScope.PlayerAndPlace: return rules.placeCount * rules.mostPlayers;
    case CounterScope.Card: return counter.deck == NONE ? rules.stockKinds : rules.cardCount;
  }
  return unreachable();
}

export function layOutCounters(rules: Program): void {
  for (let unit = 0; unit < rules.unitCount; unit++) {
    const counter = rules.units[unit];
    counter.size = sizeOf(rules, counter);
    counter.at = rules.reserveInts(counter.size, counter.starts);
    if (counter.resets != Resets.Never) rules.resets |= 1 << counter.resets;
  }
  rules.ownersAt = rules.reserveInts(rules.hasClaims ? rules.placeCount : 0, NONE);
  rules.answersAt = rules.reserveInts(rules.hasSecretAnswers ? rules.unitCount * rules.mostPlayers : 0, UNANSWERED);
}

/**
 * The place or card whose counter is meant: 0 for a counter that has none, NONE if none is at hand. Here and below, a `card`
 * is meant in place of the one at hand.
 */
function subjectOf(game: Scripted, counter: Counter, card: i32): i32 {
  if (counter.scope == CounterScope.Place || counter.scope == CounterScope.PlayerAndPlace) return placeAtHand(game);
  if (counter.scope != CounterScope.Card) return 0;
  if (card != NONE) return game.program.cards[card].deck == counter.deck ? card : NONE;
  return deckOf(game.scope.item) == counter.deck
    ? itemAtHand(game, counter.deck == NONE ? Sort.Stock : Sort.Card)
    : NONE;
}

function slotOf(game: Scripted, counter: Counter, player: i32, card: i32): i32 {
  const subject = subjectOf(game, counter, card);
  if (counter.scope != CounterScope.Player && counter.scope != CounterScope.PlayerAndPlace) return subject;
  return subject == NONE || player == NONE ? NONE : subject * game.program.mostPlayers + player;
}

export function amountOf(game: Scripted, player: i32, unit: i32, card: i32 = NONE): i32 {
  const counter = game.program.units[unit];
  if (counter.scope == CounterScope.Native) return player == NONE ? 0 : engine.amountOf(game, player, unit);
  const slot = slotOf(game, counter, player, card);
  return slot == NONE ? 0 : game.part<Ints>(counter.at)[slot];
}

/** How much the player can give up. */
export function spareOf(game: Scripted, player: i32, unit: i32, card: i32 = NONE): i32 {
  const counter = game.program.units[unit];
  if (counter.scope != CounterScope.Native && slotOf(game, counter, player, card) == NONE) return 0;
  return max(amountOf(game, player, unit, card) - counter.least, 0);
}

/** A card's counters change only while it lies open. */
export function isFrozen(game: Scripted, unit: i32, card: i32): bool {
  return card == NONE && game.program.units[unit].scope == CounterScope.Card && isHidden(game.scope.item);
}

export function change(game: Scripted, player: i32, unit: i32, amount: i32, card: i32 = NONE): void {
  const counter = game.program.units[unit];
  if (counter.scope == CounterScope.Native) {
    if (player != NONE) engine.change(game, player, unit, amount);
    return;
  }
  if (isFrozen(game, unit, card)) return;
  const slot = slotOf(game, counter, player, card);
  if (slot == NONE) return;
  const cells = game.part<Ints>(counter.at);
  const before = cells[slot];
  const after = (cells[slot] = clamp(sum(before, amount), counter.least, counter.most));
  if (after == before) return;
  note(
    SharedEvent.CounterChanged,
    player,
    unit | (subjectOf(game, counter, card) << SUBJECT_SHIFT),
    after - before,
    after,
  );
}

export function transfer(game: Scripted, from: i32, to: i32, unit: i32, amount: i32): void {
  if (from == to) return;
  if (game.program.units[unit].scope != CounterScope.Native || !engine.goesIntoDebt())
    amount = min(amount, spareOf(game, from, unit));
  change(game, from, unit, -amount);
  change(game, to, unit, amount);
}

function restart(game: Scripted, counter: Counter, from: i32, count: i32): void {
  for (let slot = from; slot < from + count; slot++) game.part<Ints>(counter.at)[slot] = counter.starts;
}

export function resetCounters(game: Scripted, period: Resets): void {
  const rules = game.program;
  if (!((rules.resets >> period) & 1)) return;
  for (let unit = 0; unit < rules.unitCount; unit++) {
    if (rules.units[unit].resets == period) restart(game, rules.units[unit], 0, rules.units[unit].size);
  }
}

export function forgetPlace(game: Scripted, place: i32): void {
  const rules = game.program;
  if (rules.hasClaims) game.owners[place] = NONE;
  for (let unit = 0; unit < rules.unitCount; unit++) {
    const counter = rules.units[unit];
    if (counter.scope == CounterScope.Place) restart(game, counter, place, 1);
    if (counter.scope == CounterScope.PlayerAndPlace)
      restart(game, counter, place * rules.mostPlayers, rules.mostPlayers);
  }
}

export function forgetCard(game: Scripted, deck: i32, card: i32): void {
  for (let unit = 0; unit < game.program.unitCount; unit++) {
    const counter = game.program.units[unit];
    if (counter.scope == CounterScope.Card && counter.deck == deck) restart(game, counter, card, 1);
  }
}

export function ownerAtHand(game: Scripted): i32 {
  const place = game.program.hasClaims ? placeAtHand(game) : NONE;
  return place == NONE ? NONE : game.owners[place];
}

export function claimsOf(game: Scripted, player: i32): i32 {
  const rules = game.program;
  let claims = 0;
  const owners = game.owners;
  for (let place = rules.hasClaims ? rules.placeCount : 0; place > 0;) claims += i32(owners[--place] == player);
  return claims;
}

/** With NONE for `owner`, it is released. */
export function claim(game: Scripted, owner: i32): void {
  const place = game.program.hasClaims ? placeAtHand(game) : NONE;
  if (place == NONE || game.owners[place] == owner) return;
  game.owners[place] = owner;
  note(owner == NONE ? SharedEvent.Released : SharedEvent.Claimed, game.scope.player, place);
}

export function revealAnswers(game: Scripted, unit: i32): void {
  for (let seat = 0; seat < game.players && game.program.hasSecretAnswers; seat++) {
    const player = (game.first + seat) % game.players;
    const answer = game.answersOf(player)[unit];
    if (answer == UNANSWERED) continue;
    const counter = game.program.units[unit];
    game.answersOf(player)[unit] = UNANSWERED;
    game.final = true;
    if (counter.scope != CounterScope.Player) continue;
    game.part<Ints>(counter.at)[player] = clamp(answer, counter.least, counter.most);
    note(SharedEvent.RevealedAnswer, player, unit, answer);
  }
}
