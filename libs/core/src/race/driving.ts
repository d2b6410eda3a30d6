import { Trigger, Winner } from '../../generated/primitives/race';
import { MAX_ROW } from '../../generated/primitives/shared';
import { Action, action, addAction, detailOf, extraOf, itemOf, kindOf, legalActions } from '../kernel/actions';
import { note } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { Ending } from '../script/codes';
import { endGame } from '../script/ending';
import { prohibitionOf } from '../script/expressions';
import { Zone, cardThing } from '../script/things';
import { Ground } from './cell';
import { Decision, Event, Kind, Refusal, Side, Stage } from './codes';
import { tilesHeld } from './hands';
import { fare, legs, prohibitionOfEntry, searchFreeRoutes, searchRoutes } from './routes';
import { has } from './sides';
import { Race, Racer } from './state';
import { park, pullOut } from './table';

export function gasOf(drive: Action): i32 {
  return extraOf(drive) & 0xff;
}

export function speedOf(drive: Action): i32 {
  return extraOf(drive) >> 8;
}

function whyNotFinish(game: Race): Refusal {
  if (game.racer.finish == NONE) return Refusal.FinishNotLaid;
  return tilesHeld(game, game.active) ? Refusal.HoldsTiles : NONE;
}

/** The drive that ends with a leg, or 0 if none may. */
function driveTo(index: i32): Action {
  const leg = legs[index];
  if (!index || leg.passing || leg.beaten) return 0;
  return action(Kind.Drive, leg.from, leg.cell, (leg.steps * fare.gasPerTile) | (leg.speed << 8));
}

/** Of a legal drive, once the routes have been searched. */
export function lastLegOf(game: Race, drive: Action): i32 {
  let index = game.rules.newestLeg[itemOf(drive) * 4 + detailOf(drive)];
  while (kindOf(drive) == Kind.Drive && driveTo(index) != drive) index = legs[index].rival;
  return index;
}

export function listDrives(game: Race): void {
  searchRoutes(game, whyNotFinish(game) == NONE);
  const restricted = game.rules.forbids(Trigger.Drive) || game.rules.forbids(Trigger.Stop);
  for (let i = 1; i < legs.length; i++) {
    if (driveTo(i) && !(restricted && prohibitionOfStop(game, i) != NONE)) addAction(driveTo(i));
  }
}

/** The rules read the car as it would stand after the drive. */
function prohibitionOfStop(game: Race, leg: i32): i32 {
  const origin = game.racer.cell;
  const steps = game.steps;
  const tile = <i32>game.grid[legs[leg].cell].tile;
  game.steps = legs[leg].steps;
  game.racer.cell = legs[leg].cell;
  let rule = prohibitionOf(game, Trigger.Drive, game.active, tile, NONE, NONE);
  if (rule == NONE) rule = prohibitionOf(game, Trigger.Stop, game.active, tile, NONE, cardThing(NONE, tile, Zone.Gone));
  game.racer.cell = origin;
  game.steps = steps;
  return rule;
}

/** Of a drive or a free drive that was just listed without prohibitions. */
export function prohibitionOfDrive(game: Race, drive: Action): i32 {
  const last = lastLegOf(game, drive);
  let rule = NONE;
  for (let leg = last; leg; leg = legs[leg].previous) {
    const closing = prohibitionOfEntry(game, legs[leg].cell);
    if (closing != NONE) rule = closing;
  }
  return rule != NONE || kindOf(drive) == Kind.Move ? rule : prohibitionOfStop(game, last);
}

export function whyNotDrive(game: Race, drive: Action): Refusal {
  const stop = itemOf(drive);
  if (stop >= game.rules.cellCount) return Refusal.OutOfReach;
  if (game.grid[stop].is(Ground.Finish) && whyNotFinish(game) != NONE) return whyNotFinish(game);
  return gasOf(drive) > game.racer.gas || speedOf(drive) > game.racer.speed ? Refusal.CannotPay : Refusal.OutOfReach;
}

export function fills(game: Race, stop: i32): bool {
  return game.grid[stop].is(Ground.Station) && stop != game.racer.cell;
}

function noteRoute(game: Race, index: i32, passing: bool): void {
  const leg = legs[index];
  if (leg.previous == NONE) return;
  noteRoute(game, leg.previous, passing);
  if (passing && game.passing.indexOf(leg.cell) == NONE) game.passing.push(leg.cell);
  game.visit(game.rules.numberOf(leg.cell));
  note(Event.Entered, fare.player, game.rules.numberOf(leg.cell), leg.from, leg.reversed | (leg.passing << 1));
}

function finish(game: Race): void {
  if (game.racer.arrived) return;
  let arrived = 1;
  for (let player = 0; player < game.players; player++) arrived += i32(game.player(player).arrived != 0);
  game.racer.arrived = arrived;
  note(Event.Finished, game.active);
  if (game.rules.winner == Winner.FirstToFinish && game.rules.usualEnding) endGame(game, Ending.Usual);
}

function moveCar(game: Race, racer: Racer, cell: i32, from: Side): void {
  pullOut(game, racer);
  racer.cell = cell;
  racer.from = from;
  park(game, racer);
}

export function drive(game: Race, drive: Action): void {
  const racer = game.racer;
  const stop = itemOf(drive);
  searchRoutes(game, true);
  const last = lastLegOf(game, drive);
  noteRoute(game, last, game.rules.listensFor(Trigger.Pass));
  note(Event.Drove, game.active, gasOf(drive), speedOf(drive));

  if (fills(game, stop)) game.ask(game.active, Decision.Fill);
  moveCar(game, racer, stop, detailOf(drive));
  racer.gas -= gasOf(drive);
  racer.speed -= speedOf(drive);
  game.steps = legs[last].steps;
  game.stage = Stage.Driven;
  if (game.grid[stop].is(Ground.Finish)) finish(game);
}

export function listFreeDrives(game: Race): void {
  searchFreeRoutes(game);
  for (let i = 1; i < legs.length; i++) if (driveTo(i)) addAction(action(Kind.Move, legs[i].from, legs[i].cell));
  addAction(action(Kind.Stay));
}

/** For the car of the player at hand. */
export function askForFreeDrive(game: Race, driver: i32, range: i32): void {
  const before = legalActions.length;
  game.amount = min(range, MAX_ROW);
  listFreeDrives(game);
  if (driver != NONE && legalActions.length > before + 1) game.ask(driver, Decision.FreeDrive);
  else game.amount = 0;
  legalActions.length = before;
}

export function driveFreely(game: Race, move: Action): void {
  searchFreeRoutes(game);
  noteRoute(game, lastLegOf(game, move), false);
  note(Event.Moved, fare.player);
  moveCar(game, game.player(fare.player), itemOf(move), detailOf(move));
  game.amount = 0;
}

/** The car comes in from the south if a road ends there, and stands on a Start as it does at first. */
export function jumpTo(game: Race, player: i32, cell: i32): void {
  if (cell == NONE || !game.grid[cell].ends || game.grid[cell].taken || game.grid[cell].is(Ground.Finish)) return;
  const from = has(game.grid[cell].ends, Side.South) ? Side.South : ctz(<i32>game.grid[cell].ends);
  moveCar(game, game.player(player), cell, game.grid[cell].is(Ground.Start) ? NONE : from);
  game.visit(game.rules.numberOf(cell));
  note(Event.Entered, player, game.rules.numberOf(cell), from);
  note(Event.Moved, player);
}
