/* Gas and speed, and the points that go with them. */
import { maxGasOf, maxSpeedOf } from '../../generated/primitives/race';
import { MAX_TRACKER } from '../../generated/primitives/shared';
import { action, addAction } from '../kernel/actions';
import { note } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { clamp, sum } from '../kernel/numbers';
import { SharedStage } from '../script/codes';
import { Decision, Event, Kind, Refusal, Tracker } from './codes';
import { Race, Racer } from './state';

function topOf(game: Race, player: i32, tracker: Tracker): i32 {
  return tracker == Tracker.Gas ? maxGasOf(game, player) : maxSpeedOf(game, player);
}

export function trackerOf(game: Race, player: i32, tracker: Tracker): i32 {
  return tracker == Tracker.Gas ? game.player(player).gas : game.player(player).speed;
}

/** Moves a tracker as far as it goes, and says how far that was. What is above a top that has fallen stays. */
function shift(game: Race, player: i32, tracker: Tracker, amount: i32): i32 {
  const before = trackerOf(game, player, tracker);
  const after = clamp(sum(before, amount), 0, max(before, topOf(game, player, tracker)));
  if (tracker == Tracker.Gas) game.player(player).gas = after;
  else game.player(player).speed = after;
  return after - before;
}

/** By a rule. */
export function changeTracker(game: Race, player: i32, tracker: Tracker, amount: i32): void {
  const moved = shift(game, player, tracker, amount);
  if (moved) note(moved > 0 ? Event.Gained : Event.Lost, player, tracker, abs(moved));
}

export function listTrackers(kind: Kind): void {
  addAction(action(kind, Tracker.Gas));
  addAction(action(kind, Tracker.Speed));
}

export function askForScore(game: Race, amount: i32): void {
  game.amount = amount;
  if (amount) game.ask(game.active, Decision.Score);
}

export function score(game: Race, tracker: Tracker): void {
  shift(game, game.active, tracker, game.amount);
  game.racer.points = sum(game.racer.points, game.amount);
  note(Event.Scored, game.active, tracker, game.amount);
  game.amount = 0;
}

export function fill(game: Race, tracker: Tracker): void {
  shift(game, game.active, tracker, MAX_TRACKER);
  note(Event.Filled, game.active, tracker);
}

/** As much of the penalty as the trackers reach. */
function payable(game: Race, payer: Racer): i32 {
  return min(game.amount, payer.gas + payer.speed);
}

function leastGas(game: Race, payer: Racer): i32 {
  return max(0, payable(game, payer) - payer.speed);
}

function mostGas(game: Race, payer: Racer): i32 {
  return min(payable(game, payer), payer.gas);
}

export function penalise(game: Race, player: i32, amount: i32): void {
  const payer = game.player(player);
  game.amount = amount;
  const gas = leastGas(game, payer);
  if (gas < mostGas(game, payer)) game.ask(player, Decision.Penalty);
  else if (amount) payPenalty(game, player, gas, payable(game, payer) - gas);
}

export function listPayments(game: Race): void {
  const payer = game.player(game.deciding);
  for (let gas = leastGas(game, payer); gas <= mostGas(game, payer); gas++)
    addAction(action(Kind.Pay, gas, payable(game, payer) - gas));
}

export function whyNotPay(game: Race, gas: i32, speed: i32): Refusal {
  const payer = game.player(game.deciding);
  return gas > payer.gas || speed > payer.speed ? Refusal.CannotPay : Refusal.OutOfRange;
}

export function payPenalty(game: Race, player: i32, gas: i32, speed: i32): void {
  const payer = game.player(player);
  payer.gas -= gas;
  payer.speed -= speed;
  payer.penalties = sum(payer.penalties, game.amount);
  note(Event.Penalised, player, game.amount, gas, speed);
  game.amount = 0;
}

export function whyNotPitStop(game: Race): Refusal {
  if (!game.rules.pitStop) return Refusal.NoPitStops;
  return game.racer.idle ? NONE : Refusal.NotIdle;
}

export function listPitStops(game: Race): void {
  if (whyNotPitStop(game) != NONE) return;
  for (let gas = 0; gas <= game.rules.pitStop; gas++) addAction(action(Kind.PitStop, gas, game.rules.pitStop - gas));
}

export function makePitStop(game: Race, gas: i32, speed: i32): void {
  shift(game, game.active, Tracker.Gas, gas);
  shift(game, game.active, Tracker.Speed, speed);
  note(Event.PitStop, game.active, gas, speed);
  game.stage = SharedStage.End;
}
