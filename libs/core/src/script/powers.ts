/* What a player may do in their own turn besides the engine's moves: use an action, or play a kept card. */
import { action, addAction } from '../kernel/actions';
import { note, setCause } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { SharedEvent, SharedKind, SharedRefusal } from './codes';
import { timingOf, useCard } from './decks';
import { engine } from './engine';
import { holds } from './expressions';
import { canPay, pay } from './prices';
import { Timing } from './program';
import { Scripted } from './state';
import { Thing } from './things';

function whyNotHere(game: Scripted, index: i32): i32 {
  const power = game.program.actions[index];
  const copies = game.copiesHeld(game.active, power.card);
  if (!copies) return SharedRefusal.NotYourAction;
  if (game.usesOf(game.active)[index] >= copies * power.times) return SharedRefusal.UsedUp;
  if (power.at != NONE) {
    const place = engine.placeOf(game, game.active);
    if (place == NONE || !game.program.sets[power.at].has(engine.subjectOf(game, place))) return SharedRefusal.NotHere;
  }
  if (!holds(game, power.where)) return SharedRefusal.ConditionFails;
  return canPay(game, power.price, power.costs) ? NONE : SharedRefusal.CannotAfford;
}

/** No script may be under way. */
export function whyNotUse(game: Scripted, index: i32): i32 {
  game.scope.set(game.active, NONE, NONE);
  const reason = whyNotHere(game, index);
  game.scope.set(NONE, NONE, NONE);
  return reason;
}

export function useAction(game: Scripted, index: i32): void {
  const power = game.program.actions[index];
  game.usesOf(game.active)[index]++;
  note(SharedEvent.UsedAction, game.active, index);
  game.scope.set(game.active, NONE, NONE);
  setCause(power.source);
  pay(game, power.price, power.costs);
  game.running = true;
  game.step = power.firstStep;
}

export function resetUses(game: Scripted): void {
  const rules = game.program;
  for (let i = 0; i < rules.actionCount; i++) if (!rules.actions[i].perGame) game.usesOf(game.active)[i] = 0;
}

/** The active player's copy that is played first: one that all have seen, or else the oldest. */
function copyOf(game: Scripted, card: i32): i32 {
  let found = NONE;
  for (let i = game.cards.to(game.active) - 1; i >= game.cards.from(game.active); i--) {
    if (game.cards[i].card == card && (found == NONE || game.cards[i].open >= game.cards[found].open)) found = i;
  }
  return found;
}

export function whyNotPlay(game: Scripted, card: i32): i32 {
  if (copyOf(game, card) == NONE) return SharedRefusal.NotYourCard;
  return timingOf(game, card) == Timing.Keep ? NONE : SharedRefusal.PlaysItself;
}

export function listPowers(game: Scripted): void {
  const cards = game.cards;
  for (let i = cards.from(game.active); i < cards.to(game.active); i++) {
    const card = cards[i].card;
    if (card >= 0 && game.program.cards[card].timing == Timing.Keep && copyOf(game, card) == i)
      addAction(action(SharedKind.Play, 0, card));
  }
  for (let i = 0; i < game.program.actionCount; i++)
    if (whyNotUse(game, i) == NONE) addAction(action(SharedKind.Use, 0, i));
}

export function playCard(game: Scripted, card: i32): void {
  game.cards.remove(game.active, copyOf(game, card));
  useCard(game, game.program.cards[card].deck, card, game.active);
}

/** Uses the active player's oldest card of this timing, with `item` at hand. False if there is none. */
export function useWaitingCard(game: Scripted, timing: Timing, item: Thing): bool {
  for (let i = game.cards.from(game.active); i < game.cards.to(game.active); i++) {
    if (timingOf(game, game.cards[i].card) != timing) continue;
    playCard(game, game.cards[i].card);
    game.triggerItem = item;
    return true;
  }
  return false;
}
