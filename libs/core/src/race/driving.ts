import { Action, action, largeOf, mediumOf, offer, smallOf } from '../actions';
import { note } from '../log';
import { NONE } from '../memory';
import { endGame } from '../turns';
import { Ground } from './cell';
import { Decision, Event, Kind, Refusal, Stage, Winner } from './codes';
import { tilesHeld } from './hands';
import { legs, searchRoutes } from './routes';
import { Race } from './state';
import { park, pullOut } from './table';

export function gasOf(drive: Action): i32 {
  return largeOf(drive) & 0xff;
}

export function speedOf(drive: Action): i32 {
  return largeOf(drive) >> 8;
}

function whyNotFinish(game: Race): Refusal {
  if (game.racer.finish == NONE) return Refusal.FinishNotLaid;
  return tilesHeld(game, game.active) ? Refusal.HoldsTiles : NONE;
}

/** The drive that ends with a leg, or 0 if none may. */
function driveTo(game: Race, index: i32): Action {
  const leg = legs[index];
  if (!index || leg.passing || leg.beaten) return 0;
  return action(Kind.Drive, leg.from, leg.cell, (leg.steps * game.rules.gasPerTile) | (leg.speed << 8));
}

/** Of a legal drive, once the routes have been searched. */
export function lastLegOf(game: Race, drive: Action): i32 {
  let index = game.rules.newestLeg[mediumOf(drive) * 4 + smallOf(drive)];
  while (driveTo(game, index) != drive) index = legs[index].rival;
  return index;
}

export function offerDrives(game: Race): void {
  searchRoutes(game, whyNotFinish(game) == NONE);
  for (let i = 1; i < legs.length; i++) if (driveTo(game, i)) offer(driveTo(game, i));
}

export function whyNotDrive(game: Race, drive: Action): Refusal {
  const stop = mediumOf(drive);
  if (stop >= game.rules.cellCount) return Refusal.OutOfReach;
  if (game.grid[stop].is(Ground.Finish) && whyNotFinish(game) != NONE) return whyNotFinish(game);
  return gasOf(drive) > game.racer.gas || speedOf(drive) > game.racer.speed ? Refusal.CannotPay : Refusal.OutOfReach;
}

export function fills(game: Race, stop: i32): bool {
  return game.grid[stop].is(Ground.Station) && stop != game.racer.cell;
}

function noteRoute(game: Race, index: i32): void {
  const leg = legs[index];
  if (leg.previous == NONE) return;
  noteRoute(game, leg.previous);
  game.visit(game.rules.numberOf(leg.cell));
  note(Event.Entered, game.active, game.rules.numberOf(leg.cell), leg.from, leg.reversed | (leg.passing << 1));
}

function finish(game: Race): void {
  let arrived = 1;
  for (let player = 0; player < game.players; player++) arrived += i32(game.player(player).arrived != 0);
  game.racer.arrived = arrived;
  note(Event.Finished, game.active);
  if (game.rules.winner == Winner.FirstToFinish) endGame(game, 1 << game.active);
}

export function drive(game: Race, drive: Action): void {
  const racer = game.racer;
  const stop = mediumOf(drive);
  searchRoutes(game, true);
  const last = lastLegOf(game, drive);
  noteRoute(game, last);
  note(Event.Drove, game.active, gasOf(drive), speedOf(drive));

  if (fills(game, stop)) game.ask(game.active, Decision.Fill);
  pullOut(game, racer);
  racer.cell = stop;
  racer.from = smallOf(drive);
  racer.gas -= gasOf(drive);
  racer.speed -= speedOf(drive);
  park(game, racer);
  game.steps = legs[last].steps;
  game.stage = Stage.Driven;
  if (game.grid[stop].is(Ground.Finish)) finish(game);
}
