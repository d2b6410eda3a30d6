/* What TypeScript asks of this engine alone: all that a table shows of a legal action, once the actions are listed. */
import { Offer, action, offers } from '../actions';
import { NONE, Row, Scratch } from '../memory';
import { Ground } from './cell';
import { Kind, TileKind } from './codes';
import { lastLegOf } from './driving';
import { coveredAt, coveringPenalty } from './placing';
import { Leg, legs } from './routes';
import { offerTemplates, sideMeasuredFrom } from './sites';
import { Race } from './state';

export { penaltyIfTakenBy } from './discarding';
export { fills } from './driving';
export { scoreFor } from './placing';
export { cellAtEnd } from './starts';

export function tileOn(game: Race, cell: i32): i32 {
  return game.grid[cell].tile;
}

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

export function templatesFor(game: Race, tile: i32, cell: i32): Scratch<Offer> {
  offers.length = 0;
  if (game.tile(tile).kind == TileKind.Monument) offerTemplates(game, tile, cell);
  return offers;
}

export function allLegs(): Row<Leg> {
  return legs.row;
}

export function lastLeg(game: Race, from: i32, cell: i32, cost: i32): i32 {
  return lastLegOf(game, action(Kind.Drive, from, cell, cost));
}
