/* Placing a tile, and what it scores and costs. */
import { Action, detailOf, extraOf, itemOf, legalActions } from '../kernel/actions';
import { note } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { sum } from '../kernel/numbers';
import { Ground } from './cell';
import { Decision, Event, Refusal, Stage, TileKind } from './codes';
import { FROM_PLAN, whyNotFit } from './fitting';
import { find, giveUp, sourceOf } from './hands';
import { listTemplates, piecesMissing, reserveSite } from './sites';
import { Race } from './state';
import { lay } from './table';

/** A house rule can hand out a tile for each one placed. This makes such a turn end. */
const MOST_PLACED = 100;

export function mayPlace(game: Race): bool {
  return game.decision == Decision.Place && game.placed < MOST_PLACED;
}

export function isFromPlan(action: Action): bool {
  return (detailOf(action) & FROM_PLAN) != 0;
}

export function turnOf(placement: Action): i32 {
  return detailOf(placement) & 3;
}

export function whyNotPlace(game: Race, placement: Action): Refusal {
  const tile = itemOf(placement);
  if (find(sourceOf(game, isFromPlan(placement)), game.active, tile) == NONE) return Refusal.NotYourTile;
  return mayPlace(game) ? whyNotFit(game, tile, extraOf(placement), turnOf(placement)) : Refusal.PlacingOver;
}

function wouldComplete(game: Race, tile: i32, cell: i32): bool {
  if (game.grid[cell].is(Ground.Reserved)) return piecesMissing(game, cell) == 1;
  return game.tile(tile).rows * game.tile(tile).columns == 1;
}

// prettier-ignore
export function scoreFor(game: Race, tile: i32, cell: i32): i32 {
  const value = game.tile(tile).value;
  switch (game.tile(tile).kind) {
    case TileKind.Station: return game.stationsPlaced + 1;
    case TileKind.Monument: return wouldComplete(game, tile, cell) ? sum(value, game.tile(tile).bonus) : value;
    default: return game.grid[cell].isEmpty || game.rules.coveringScores ? value : 0;
  }
}

export function coveringPenalty(game: Race, tile: i32, covered: i32): i32 {
  return covered == NONE ? 0 : sum(max(game.tile(tile).value, 1), game.tile(covered).value);
}

/** What a tile placed on this cell would cover, or NONE. */
export function coveredAt(game: Race, cell: i32): i32 {
  return game.grid[cell].is(Ground.Road) ? <i32>game.grid[cell].tile : NONE;
}

function layAtHand(game: Race, turn: i32): void {
  game.amount = scoreFor(game, game.atHand, game.atCell);
  lay(game, game.atHand, game.atCell, turn);
  if (hasCompleted(game)) note(Event.Completed, game.active, game.atHand, game.tile(game.atHand).bonus);
}

/** Whether the tile at hand, now laid, was the last piece of its monument. */
export function hasCompleted(game: Race): bool {
  return game.tile(game.atHand).kind == TileKind.Monument && !piecesMissing(game, game.atCell);
}

export function layTemplate(game: Race, template: Action): void {
  reserveSite(game, game.atHand, template);
  layAtHand(game, 0);
}

function beginSite(game: Race): void {
  const listed = legalActions.length;
  listTemplates(game, game.atHand, game.atCell);
  if (legalActions.length == listed + 1) layTemplate(game, legalActions[listed].action);
  else game.ask(game.active, Decision.Template);
  legalActions.length = listed;
}

export function place(game: Race, placement: Action): void {
  const tile = (game.atHand = itemOf(placement));
  const cell = (game.atCell = extraOf(placement));
  giveUp(game, tile, isFromPlan(placement));
  game.placed++;
  game.stage = Stage.Score;
  note(Event.Placed, game.active, tile, game.rules.numberOf(cell), turnOf(placement) | (coveredAt(game, cell) << 2));
  if (tile == game.rules.startFinish) game.racer.finish = cell;
  if (game.tile(tile).kind == TileKind.Monument && game.grid[cell].isEmpty) beginSite(game);
  else layAtHand(game, turnOf(placement));
}
