import { note } from '../log';
import { NONE } from '../memory';
import { Effect, Event, Tracker, Value } from './codes';
import { drawTiles } from './drawing';
import { Race } from './state';
import { penalise, shift } from './trackers';
import { tileUnderCar } from './turn';
import { rowOf } from './winning';

const MOST_DRAWN = 20;

function change(game: Race, tracker: Tracker, amount: i32): void {
  const moved = shift(game, tracker, amount);
  if (moved) note(moved > 0 ? Event.Gained : Event.Lost, game.active, tracker, abs(moved));
}

// prettier-ignore
export function perform(game: Race, effect: Effect, amount: i32, _city: i32): void {
  switch (effect) {
    case Effect.GainGas: return change(game, Tracker.Gas, amount);
    case Effect.GainSpeed: return change(game, Tracker.Speed, amount);
    case Effect.LoseGas: return change(game, Tracker.Gas, -amount);
    case Effect.LoseSpeed: return change(game, Tracker.Speed, -amount);
    case Effect.Penalty: return penalise(game, amount);
    case Effect.DrawTiles: drawTiles(game, game.active, min(amount, MOST_DRAWN));
  }
}

// prettier-ignore
export function valueOf(game: Race, value: Value): i32 {
  switch (value) {
    case Value.Gas: return game.racer.gas;
    case Value.Speed: return game.racer.speed;
    case Value.Hand: return game.hands.count(game.active);
    case Value.Row: return rowOf(game, game.active);
    default: return game.tile(game.atHand == NONE ? tileUnderCar(game) : game.atHand).value;
  }
}
