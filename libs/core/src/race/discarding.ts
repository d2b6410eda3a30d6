/* The planning area, and a discard's way round the table. */
import { action, addAction } from '../kernel/actions';
import { note } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { Decision, Event, Kind, Refusal, Stage } from './codes';
import { FROM_PLAN } from './fitting';
import { find, give, giveUp, holds, isFirstOfKind, sourceOf } from './hands';
import { Race } from './state';
import { discardTile } from './stock';
import { penalise } from './trackers';

function whyNoPlanning(game: Race): Refusal {
  if (game.decision == Decision.Discard) return Refusal.PlanningOver;
  return game.planned.count(game.active) >= game.rules.planningArea ? Refusal.PlanningFull : NONE;
}

export function whyNotPlan(game: Race, tile: i32): Refusal {
  return find(game.hands, game.active, tile) == NONE ? Refusal.NotYourTile : whyNoPlanning(game);
}

export function listPlans(game: Race): void {
  if (whyNoPlanning(game) != NONE) return;
  for (let i = game.hands.from(game.active); i < game.hands.to(game.active); i++) {
    if (isFirstOfKind(game.hands, game.active, i)) addAction(action(Kind.Plan, 0, game.hands[i].card));
  }
}

export function plan(game: Race, tile: i32): void {
  giveUp(game, tile, false);
  give(game.planned, game.active, tile, true);
  note(Event.Planned, game.active, tile);
  game.stage = Stage.Plan;
}

export function whyNotDiscard(game: Race, tile: i32, planned: bool): Refusal {
  return find(sourceOf(game, planned), game.active, tile) == NONE ? Refusal.NotYourTile : Refusal.KeepsFinish;
}

export function listDiscards(game: Race, source: i32): void {
  const held = sourceOf(game, source == FROM_PLAN);
  for (let i = held.from(game.active); i < held.to(game.active); i++) {
    if (held[i].card == game.rules.startFinish || !isFirstOfKind(held, game.active, i)) continue;
    addAction(action(Kind.Discard, source, held[i].card));
  }
}

/** What the active player pays if this one takes their discard; for themselves, if nobody does. */
export function penaltyIfTakenBy(game: Race, taker: i32): i32 {
  return (taker - game.active - 1 + game.players) % game.players;
}

function closeOffer(game: Race, taker: i32): void {
  game.onOffer = NONE;
  penalise(game, game.active, penaltyIfTakenBy(game, taker));
}

function offerTo(game: Race, player: i32): void {
  if (player != game.active) return game.ask(player, Decision.Offer);
  discardTile(game, game.onOffer);
  note(Event.Discarded, game.active, game.onOffer);
  closeOffer(game, game.active);
}

export function discard(game: Race, tile: i32, planned: bool): void {
  giveUp(game, tile, planned);
  game.onOffer = tile;
  game.stage = Stage.Discard;
  note(Event.Offered, game.active, tile);
  offerTo(game, game.leftOf(game.active));
}

export function whyNotTake(game: Race, player: i32): Refusal {
  return game.onOffer == game.rules.station && holds(game, player, game.onOffer) ? Refusal.HoldsStation : NONE;
}

export function take(game: Race, player: i32): void {
  give(game.hands, player, game.onOffer, true);
  note(Event.Took, player, game.onOffer);
  closeOffer(game, player);
}

export function pass(game: Race, player: i32): void {
  note(Event.Passed, player);
  offerTo(game, game.leftOf(player));
}
