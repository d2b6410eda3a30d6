/* What TypeScript asks of this engine alone: all that a table shows of a legal action, once the actions are listed. */
import { RaceStrategy } from '../bots/race/strategy';
import { plugInStrategy } from '../bots/strategy';
import { Listed, joined, legalActions } from '../kernel/actions';
import { NONE, Row, Scratch } from '../kernel/memory';
import { Ground } from '../race/cell';
import { TileKind } from '../race/codes';
import { lastLegOf } from '../race/driving';
import { RaceEngine } from '../race/engine';
import { coveredAt, coveringPenalty } from '../race/placing';
import { Leg, legs } from '../race/routes';
import { listTemplates, sideMeasuredFrom } from '../race/sites';
import { Race } from '../race/state';
import { plugIn } from '../script/engine';

export { penaltyIfTakenBy } from '../race/discarding';
export { fills } from '../race/driving';
export { scoreFor } from '../race/placing';
export { cellAtEnd } from '../race/starts';

export { tileOn } from '../race/table';

plugIn(new RaceEngine());
plugInStrategy(new RaceStrategy());

export function isFinish(game: Race, cell: i32): bool {
  return game.grid[cell].is(Ground.Finish);
}

export function penaltyFor(game: Race, tile: i32, cell: i32): i32 {
  return coveringPenalty(game, tile, coveredAt(game, cell));
}

/** The cell whose road end a station or a new site is measured from; NONE for any other placement. */
export function measuredFrom(game: Race, tile: i32, cell: i32): i32 {
  const kind = game.tile(tile).kind;
  if (!game.grid[cell].isEmpty || (kind != TileKind.Station && kind != TileKind.Monument)) return NONE;
  return cell + game.rules.lookAhead * game.rules.strides[sideMeasuredFrom(game, cell)];
}

export function templatesFor(game: Race, tile: i32, cell: i32): Scratch<Listed> {
  legalActions.length = 0;
  if (game.tile(tile).kind == TileKind.Monument) listTemplates(game, tile, cell);
  return legalActions;
}

export function allLegs(): Row<Leg> {
  return legs.row;
}

export function lastLeg(game: Race, low: u32, high: u32): i32 {
  return lastLegOf(game, joined(low, high));
}
