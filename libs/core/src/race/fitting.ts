/* Where a tile fits, and why it does not. */
import { Trigger } from '../../generated/primitives/race';
import { Action, action, addAction, extraOf, itemOf, legalActions } from '../kernel/actions';
import { NONE, Numbers, Scratch } from '../kernel/memory';
import { prohibitionOf } from '../script/expressions';
import { Zone, cardThing } from '../script/things';
import { Ground } from './cell';
import { Kind, Refusal, Side, TileKind } from './codes';
import { isFirstOfKind, sourceOf } from './hands';
import { RaceRules, Tile } from './rules';
import { ALL_SIDES, has, opposite, turned } from './sides';
import { endOfMeasure, sideMeasuredFrom, templateFits } from './sites';
import { turnTowards } from './starts';
import { Race } from './state';

/** Marks a placement, or a discard, as coming from the planning area. It goes with the turn. */
export const FROM_PLAN = 4;

function placement(tile: i32, cell: i32, turn: i32, source: i32): Action {
  return action(Kind.Place, turn | source, tile, cell);
}

/** The surface of the road that ends at a side once the tile is turned; 0 for a blank side. */
function surfaceTowards(tile: Tile, turn: i32, side: Side): i32 {
  const printed = (side - turn) & 3;
  return has(tile.road, printed) ? tile.surface : has(tile.otherRoad, printed) ? tile.otherSurface : 0;
}

/** Whether turning the tile this far changes nothing. */
function looksTheSame(tile: Tile, turn: i32): bool {
  const road = turned(tile.road, turn);
  const otherRoad = turned(tile.otherRoad, turn);
  if (road == tile.road && otherRoad == tile.otherRoad) return true;
  return road == tile.otherRoad && otherRoad == tile.road && tile.surface == tile.otherSurface;
}

export function prepareTile(rules: RaceRules, tile: Tile): void {
  tile.turns = looksTheSame(tile, 1) ? 0b0001 : looksTheSame(tile, 2) ? 0b0011 : 0b1111;
  tile.agreeing = rules.allot<Numbers<u8>>(256);
  for (let turn = 0; has(tile.turns, turn); turn++) {
    const ends = turned(tile.ends, turn);
    for (let facing = 0; facing < 256; facing++) {
      if (!(facing & ALL_SIDES & ~ends) && !((facing >> 4) & ends)) tile.agreeing[facing] |= 1 << (<u8>turn);
    }
  }
}

function surfacesMatch(game: Race, tile: Tile, cell: i32, turn: i32): bool {
  for (let sides = game.grid[cell].roadsIn; sides; sides &= sides - 1) {
    const side = ctz(sides);
    if (surfaceTowards(tile, turn, side) != game.grid[game.rules.beside(cell, side)].surfaceAt(opposite(side)))
      return false;
  }
  return true;
}

function withMatchingSurfaces(game: Race, tile: Tile, cell: i32, turns: i32): i32 {
  for (let turn = 0; turn < 4; turn++)
    if (has(turns, turn) && !surfacesMatch(game, tile, cell, turn)) turns ^= 1 << turn;
  return turns;
}

@unmanaged
class Spot {
  cell: i32;
  facing: i32;
}

/** The cells where a road tile would join a road, and those that lie ahead of an open end. */
const joining = Scratch.make<Spot>();
const ahead = Scratch.make<Spot>();
let aheadIsListed = false;

function listJoining(game: Race): void {
  const grid = game.grid;
  // The first and the last row lie round the table.
  const cells = game.rules.cellCount - game.rules.width;
  joining.length = 0;
  joining.add(cells);
  const spots = joining.row;
  let count = 0;
  // Every cell is written down and the good ones are kept, which is quicker than asking first.
  for (let cell = game.rules.width; cell < cells; cell++) {
    const here = grid[cell];
    spots[count].cell = cell;
    spots[count].facing = here.facing;
    count += i32(<i32>here.ground <= Ground.Road) & i32(here.roadsIn != 0) & i32(here.taken == 0);
  }
  joining.length = count;
  aheadIsListed = false;
}

function listAhead(game: Race): void {
  if (aheadIsListed) return;
  aheadIsListed = true;
  ahead.length = 0;
  for (let i = 0; i < joining.length; i++) {
    if (!game.grid[joining[i].cell].isEmpty) continue;
    for (let sides = joining[i].facing & ALL_SIDES; sides; sides &= sides - 1) {
      const cell = endOfMeasure(game, joining[i].cell, opposite(ctz(sides)));
      // A cell ahead of several ends is listed for the first of them.
      if (cell == NONE || sideMeasuredFrom(game, cell) != ctz(sides)) continue;
      const spot = ahead.add();
      spot.cell = cell;
      spot.facing = game.grid[cell].facing;
    }
  }
}

function listAgreeing(game: Race, tile: i32, source: i32, spots: Scratch<Spot>): void {
  const agreeing = game.tile(tile).agreeing;
  const anySurface = !game.rules.surfacesMustMatch;
  const count = spots.length;
  const row = spots.row;
  let length = legalActions.length;
  legalActions.add(4 * count);
  const listed = legalActions.row;
  for (let i = 0; i < count; i++) {
    let turns = <i32>agreeing[row[i].facing];
    if (!anySurface) turns = withMatchingSurfaces(game, game.tile(tile), row[i].cell, turns);
    // As above: each turn is written down, and those that fit are kept.
    const cell = row[i].cell;
    listed[length].action = placement(tile, cell, 0, source);
    listed[(length += turns & 1)].action = placement(tile, cell, 1, source);
    listed[(length += (turns >> 1) & 1)].action = placement(tile, cell, 2, source);
    listed[(length += (turns >> 2) & 1)].action = placement(tile, cell, 3, source);
    length += turns >> 3;
  }
  legalActions.length = length;
}

function listFinishes(game: Race, tile: i32, source: i32): void {
  const turn = turnTowards(game, Side.South);
  for (let i = joining.length - 1; i >= 0 && game.rules.inLastRow(joining[i].cell); i--) {
    if (whyNotFit(game, tile, joining[i].cell, turn) == NONE) addAction(placement(tile, joining[i].cell, turn, source));
  }
}

function listPieces(game: Race, tile: i32, source: i32): void {
  for (let i = 0; i < ahead.length; i++) {
    if (templateFits(game, tile, ahead[i].cell)) addAction(placement(tile, ahead[i].cell, 0, source));
  }
  for (let i = 0; i < game.siteCount; i++) {
    const site = game.sites[i];
    if (site.tile != tile) continue;
    for (let row = 0; row < site.rows; row++) {
      for (let column = 0; column < site.columns; column++) {
        const cell = site.corner + row * game.rules.width + column;
        if (game.grid[cell].is(Ground.Reserved)) addAction(placement(tile, cell, 0, source));
      }
    }
  }
}

function listFrom(game: Race, source: i32): void {
  const held = sourceOf(game, source != 0);
  for (let i = held.from(game.active); i < held.to(game.active); i++) {
    if (!isFirstOfKind(held, game.active, i)) continue;
    const tile = held[i].card;
    const kind = game.tile(tile).kind;
    if (kind == TileKind.Station || kind == TileKind.Monument) listAhead(game);
    if (kind == TileKind.Monument) listPieces(game, tile, source);
    else if (kind == TileKind.StartFinish) listFinishes(game, tile, source);
    else listAgreeing(game, tile, source, kind == TileKind.Road ? joining : ahead);
  }
}

export function listPlacements(game: Race): void {
  const before = legalActions.length;
  listJoining(game);
  listFrom(game, 0);
  listFrom(game, FROM_PLAN);
  if (!game.rules.forbids(Trigger.Place) && !game.rules.forbids(Trigger.Cover)) return;
  let kept = before;
  for (let i = before; i < legalActions.length; i++) {
    if (prohibitionOfPlacement(game, legalActions[i].action) == NONE)
      legalActions[kept++].action = legalActions[i].action;
  }
  legalActions.length = kept;
}

export function prohibitionOfPlacement(game: Race, placement: Action): i32 {
  const tile = itemOf(placement);
  const cell = extraOf(placement);
  const item = cardThing(NONE, tile, Zone.Held, game.active);
  const rule = prohibitionOf(game, Trigger.Place, game.active, tile, cell, item);
  return rule != NONE || !game.grid[cell].is(Ground.Road)
    ? rule
    : prohibitionOf(game, Trigger.Cover, game.active, tile, cell, item);
}

export function whyNotAgree(game: Race, tile: Tile, cell: i32, turn: i32): Refusal {
  const ends = turned(tile.ends, turn);
  if (has(ends, Side.North) && game.rules.inLastRow(cell)) return Refusal.OffFinishEdge;
  if (ends & game.grid[cell].blanks) return Refusal.RoadMeetsBlank;
  if (game.grid[cell].roadsIn & ~ends) return Refusal.BlankMeetsRoad;
  return game.rules.surfacesMustMatch && !surfacesMatch(game, tile, cell, turn) ? Refusal.SurfacesDiffer : NONE;
}

/** NONE if it fits. */
export function whyNotFit(game: Race, tile: i32, cell: i32, turn: i32): Refusal {
  if (cell < 0) return Refusal.OffTable;
  const here = game.grid[cell];
  const kind = game.tile(tile).kind;
  if (here.is(Ground.Blocked)) return Refusal.Blocked;
  if (here.is(Ground.Reserved)) return <i32>here.tile == tile ? NONE : Refusal.Reserved;
  if (!here.isEmpty && !(kind == TileKind.Road && here.is(Ground.Road))) return Refusal.Occupied;
  if (here.taken) return Refusal.CarOnTile;

  const measured = kind == TileKind.Monument || kind == TileKind.Station;
  if (measured && sideMeasuredFrom(game, cell) == NONE) return Refusal.NotAhead;
  if (kind == TileKind.Monument) return templateFits(game, tile, cell) ? NONE : Refusal.TemplateDoesNotFit;
  if (kind == TileKind.StartFinish) {
    if (!game.rules.inLastRow(cell)) return Refusal.NotLastRow;
    if (turn != turnTowards(game, Side.South)) return Refusal.FinishFacesAway;
  }
  const reason = whyNotAgree(game, game.tile(tile), cell, turn);
  return reason == NONE && !measured && !here.roadsIn ? Refusal.JoinsNothing : reason;
}
