import { Effect, needsPlayer } from '../../generated/primitives/race';
import { MAX_ROW } from '../../generated/primitives/shared';
import { Action, addAction, extraOf } from '../kernel/actions';
import { note } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { Answer } from '../script/codes';
import { askAbout } from '../script/effects';
import { Step } from '../script/program';
import { pick } from '../script/questions';
import { placeAtHand } from '../script/scope';
import { Event, TileKind, Tracker } from './codes';
import { drawTiles } from './drawing';
import { askForFreeDrive, jumpTo } from './driving';
import { whyNotAgree } from './fitting';
import { Laid } from './rules';
import { has } from './sides';
import { Race } from './state';
import { discardTile } from './stock';
import { setGround, takeUp } from './table';
import { changeTracker, penalise } from './trackers';

/** The place at hand, if a rule may turn or lift its tile; or else NONE. */
function looseCell(game: Race): i32 {
  const cell = placeAtHand(game);
  if (cell == NONE || game.grid[cell].taken) return NONE;
  const kind = game.tile(game.grid[cell].tile).kind;
  return kind == TileKind.Road || kind == TileKind.Station ? cell : NONE;
}

function topOn(game: Race, cell: i32): Laid {
  let index = game.laidCount - 1;
  while (game.laid[index].cell != cell) index--;
  return game.laid[index];
}

export function listTurns(game: Race): void {
  const cell = looseCell(game);
  if (cell == NONE) return;
  const tile = game.tile(game.grid[cell].tile);
  for (let turn = 0; has(tile.turns, turn); turn++) {
    const isNew = turn != topOn(game, cell).turn % popcnt(tile.turns);
    if (isNew && whyNotAgree(game, tile, cell, turn) == NONE) addAction(pick(Answer.Turn, turn));
  }
}

function turnTile(game: Race, answer: Action): void {
  if (!answer) return askAbout(game);
  const laid = topOn(game, looseCell(game));
  laid.turn = extraOf(answer);
  game.grid[laid.cell].show(game.tile(laid.tile), laid.turn);
  setGround(game, laid.cell, game.grid[laid.cell].ground);
  note(Event.TileTurned, game.scope.player, laid.tile, game.rules.numberOf(laid.cell), laid.turn);
}

function removeTile(game: Race): void {
  const cell = looseCell(game);
  if (cell == NONE) return;
  const tile = takeUp(game, cell);
  if (tile == game.rules.station) game.stationsPlaced--;
  discardTile(game, tile);
  note(Event.TileRemoved, game.scope.player == NONE ? game.active : game.scope.player, tile, game.rules.numberOf(cell));
}

function drawFor(game: Race, player: i32, count: i32): void {
  game.amount = min(count, MAX_ROW);
  drawTiles(game, player);
}

// prettier-ignore
export function performOwn(game: Race, step: Step, amount: i32, answer: Action): void {
  const player = game.scope.player;
  if (player == NONE && needsPlayer(step.effect)) return;
  switch (step.effect) {
    case Effect.GainGas: return changeTracker(game, player, Tracker.Gas, amount);
    case Effect.GainSpeed: return changeTracker(game, player, Tracker.Speed, amount);
    case Effect.LoseGas: return changeTracker(game, player, Tracker.Gas, -amount);
    case Effect.LoseSpeed: return changeTracker(game, player, Tracker.Speed, -amount);
    case Effect.Penalty: return penalise(game, player, amount);
    case Effect.DrawTiles: return drawFor(game, player, amount);
    case Effect.DriveUpTo: return askForFreeDrive(game, player, amount);
    case Effect.PushUpTo: return askForFreeDrive(game, game.scope.me, amount);
    case Effect.GoThere: return jumpTo(game, player, placeAtHand(game));
    case Effect.TurnIt: return turnTile(game, answer);
    case Effect.LiftIt: return removeTile(game);
  }
}
