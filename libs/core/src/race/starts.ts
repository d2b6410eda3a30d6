/* The row of Starts. */
import { action, addAction } from '../kernel/actions';
import { note } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { Ground } from './cell';
import { Decision, End, Event, Kind, Side } from './codes';
import { deal } from './drawing';
import { Race } from './state';
import { lay, park } from './table';

/** The turn that points a Start/Finish tile's one end to a side. */
export function turnTowards(game: Race, side: Side): i32 {
  return (side - ctz(game.tile(game.rules.startFinish).road)) & 3;
}

function hasRoom(game: Race, column: i32): bool {
  if (column < 0 || column >= game.rules.columns) return false;
  const cell = game.grid[game.rules.cellAt(0, column)];
  return cell.isEmpty && !(cell.blanks & (1 << Side.North));
}

/** The cell one spacer out from that end of the row, or NONE if the table has no room there. */
export function cellAtEnd(game: Race, end: End): i32 {
  const outward = end == End.Left ? -1 : 1;
  let column = end == End.Left ? 0 : game.rules.columns - 1;
  while (<u32>column < <u32>game.rules.columns && !game.grid[game.rules.cellAt(0, column)].is(Ground.Start))
    column -= outward;
  return hasRoom(game, column + 2 * outward) ? game.rules.cellAt(0, column + 2 * outward) : NONE;
}

/** The middle, or on a table too cramped for the rules the nearest cell with room. */
function middleCell(game: Race): i32 {
  const middle = game.rules.columns >> 1;
  for (let far = 0; far <= middle; far++) {
    if (hasRoom(game, middle - far)) return game.rules.cellAt(0, middle - far);
    if (hasRoom(game, middle + far)) return game.rules.cellAt(0, middle + far);
  }
  return game.active != game.first ? game.player(game.first).cell : game.rules.cellAt(0, middle);
}

function layStart(game: Race, cell: i32, extra: bool): void {
  if (game.grid[cell].is(Ground.Start)) game.retired++;
  else lay(game, game.rules.startFinish, cell, turnTowards(game, Side.North));
  note(Event.Started, game.active, game.rules.numberOf(cell), i32(extra));
}

function layExtraStart(game: Race, lastEnd: End): void {
  let cell = cellAtEnd(game, lastEnd == End.Left ? End.Right : End.Left);
  if (cell == NONE) cell = cellAtEnd(game, lastEnd);
  if (cell == NONE) game.retired++;
  else layStart(game, cell, true);
}

function startOn(game: Race, cell: i32, end: End): void {
  layStart(game, cell, false);
  game.racer.cell = cell;
  park(game, game.racer);
  if (game.leftOf(game.active) == game.first) {
    layExtraStart(game, end);
    deal(game);
    return;
  }
  game.active = game.leftOf(game.active);
  if (cellAtEnd(game, End.Left) == NONE && cellAtEnd(game, End.Right) == NONE) startOn(game, middleCell(game), end);
  else game.ask(game.active, Decision.Start);
}

export function beginStarts(game: Race): void {
  startOn(game, middleCell(game), End.Left);
}

export function listStarts(game: Race): void {
  for (let end = End.Left; end <= End.Right; end++)
    if (cellAtEnd(game, end) != NONE) addAction(action(Kind.Start, end));
}

export function startAt(game: Race, end: End): void {
  startOn(game, cellAtEnd(game, end), end);
}
