/* Gas and speed, and the points that go with them. */
import { action, offer } from '../actions';
import { sum } from '../expressions';
import { note } from '../log';
import { NONE } from '../memory';
import { Decision, Event, Kind, Refusal, Stage, Tracker } from './codes';
import { Race } from './state';

function topOf(game: Race, tracker: Tracker): i32 {
  return tracker == Tracker.Gas ? game.rules.maxGas : game.rules.maxSpeed;
}

/** Moves one of the active player's trackers as far as it goes, and says how far that was. */
export function shift(game: Race, tracker: Tracker, amount: i32): i32 {
  const before = tracker == Tracker.Gas ? game.racer.gas : game.racer.speed;
  const after = max(0, min(sum(before, amount), topOf(game, tracker)));
  if (tracker == Tracker.Gas) game.racer.gas = after;
  else game.racer.speed = after;
  return after - before;
}

export function offerTrackers(kind: Kind): void {
  offer(action(kind, Tracker.Gas));
  offer(action(kind, Tracker.Speed));
}

export function askForScore(game: Race, amount: i32): void {
  game.amount = amount;
  if (amount) game.ask(game.active, Decision.Score);
}

export function score(game: Race, tracker: Tracker): void {
  shift(game, tracker, game.amount);
  game.racer.points = sum(game.racer.points, game.amount);
  note(Event.Scored, game.active, tracker, game.amount);
  game.amount = 0;
}

export function fill(game: Race, tracker: Tracker): void {
  shift(game, tracker, topOf(game, tracker));
  note(Event.Filled, game.active, tracker);
}

/** As much of the penalty as the trackers reach. */
function payable(game: Race): i32 {
  return min(game.amount, game.racer.gas + game.racer.speed);
}

function leastGas(game: Race): i32 {
  return max(0, payable(game) - game.racer.speed);
}

function mostGas(game: Race): i32 {
  return min(payable(game), game.racer.gas);
}

export function penalise(game: Race, amount: i32): void {
  game.amount = amount;
  if (leastGas(game) < mostGas(game)) game.ask(game.active, Decision.Penalty);
  else if (amount) pay(game, leastGas(game), payable(game) - leastGas(game));
}

export function offerPayments(game: Race): void {
  for (let gas = leastGas(game); gas <= mostGas(game); gas++) offer(action(Kind.Pay, gas, payable(game) - gas));
}

export function whyNotPay(game: Race, gas: i32, speed: i32): Refusal {
  return gas > game.racer.gas || speed > game.racer.speed ? Refusal.CannotPay : Refusal.OutOfRange;
}

export function pay(game: Race, gas: i32, speed: i32): void {
  game.racer.gas -= gas;
  game.racer.speed -= speed;
  game.racer.penalties = sum(game.racer.penalties, game.amount);
  note(Event.Penalised, game.active, game.amount, gas, speed);
  game.amount = 0;
}

export function whyNotPitStop(game: Race): Refusal {
  if (!game.rules.pitStop) return Refusal.NoPitStops;
  return game.racer.idle ? NONE : Refusal.NotIdle;
}

export function offerPitStops(game: Race): void {
  if (whyNotPitStop(game) != NONE) return;
  for (let gas = 0; gas <= game.rules.pitStop; gas++) offer(action(Kind.PitStop, gas, game.rules.pitStop - gas));
}

export function makePitStop(game: Race, gas: i32, speed: i32): void {
  shift(game, Tracker.Gas, gas);
  shift(game, Tracker.Speed, speed);
  note(Event.PitStop, game.active, gas, speed);
  game.stage = Stage.End;
}
