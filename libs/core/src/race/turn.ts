/* What happens between two decisions. */
import { note } from '../log';
import { NONE } from '../memory';
import { fire, listensFor, runScript } from '../script';
import { beginTurn, endGame, passTurn, roundIsOver } from '../turns';
import { Decision, Event, Refusal, Stage, Trigger } from './codes';
import { goOnDrawing } from './drawing';
import { give, holds, tilesHeld } from './hands';
import { coveringPenalty, hasCompleted } from './placing';
import { Race } from './state';
import { tileUnder } from './table';
import { askForScore, penalise } from './trackers';
import { bestFinisher, endAtLimit, takeBackFinish } from './winning';

export function tileUnderCar(game: Race): i32 {
  return game.grid[game.racer.cell].tile;
}

function fireAt(game: Race, trigger: Trigger, tile: i32): void {
  fire(game, trigger, game.tile(tile).subject);
}

export function whyNotStation(game: Race): Refusal {
  if (game.supply <= 0) return Refusal.NoStationLeft;
  return holds(game, game.active, game.rules.station) ? Refusal.HoldsStation : NONE;
}

export function takeStation(game: Race): void {
  game.supply--;
  give(game.hands, game.active, game.rules.station, true);
  note(Event.TookStation, game.active, game.rules.station);
  game.stage = Stage.End;
}

function handOn(game: Race): void {
  game.placed = 0;
  game.stage = Stage.Begin;
  // A car that is home has no use for another turn.
  if (game.racer.arrived) game.anotherTurn = false;
  if (roundIsOver(game) && bestFinisher(game) != NONE) endGame(game, 1 << bestFinisher(game));
  else if (!passTurn(game)) endAtLimit(game);
}

function begin(game: Race): void {
  if (!beginTurn(game)) return handOn(game);
  game.stage = Stage.Turn;
  fireAt(game, Trigger.Turn, tileUnderCar(game));
}

/** With no tile left there is nothing to place, plan or discard. */
function askAboutTiles(game: Race, decision: Decision): void {
  game.atHand = game.atCell = NONE;
  if (tilesHeld(game, game.active)) game.ask(game.active, decision);
  else game.stage = Stage.Drive;
}

// prettier-ignore
export function proceed(game: Race): void {
  while (runScript(game)) {
    switch (game.stage) {
      case Stage.Begin: begin(game); break;
      case Stage.Turn: game.ask(game.active, Decision.Turn); break;
      case Stage.Draw: goOnDrawing(game); break;
      case Stage.Place: askAboutTiles(game, Decision.Place); break;
      case Stage.Score:
        game.stage = Stage.Cover;
        askForScore(game, game.amount);
        break;
      case Stage.Cover:
        game.stage = Stage.Placed;
        penalise(game, coveringPenalty(game, game.atHand, tileUnder(game, game.atCell)));
        break;
      case Stage.Placed:
        game.stage = Stage.Covered;
        fireAt(game, Trigger.Place, game.atHand);
        break;
      case Stage.Covered:
        game.stage = Stage.Completed;
        if (listensFor(game, Trigger.Cover) && tileUnder(game, game.atCell) != NONE) fireAt(game, Trigger.Cover, game.atHand);
        break;
      case Stage.Completed:
        game.stage = Stage.Place;
        if (listensFor(game, Trigger.Monument) && hasCompleted(game)) fireAt(game, Trigger.Monument, game.atHand);
        break;
      case Stage.Plan: askAboutTiles(game, Decision.Plan); break;
      case Stage.Discard: askAboutTiles(game, Decision.Discard); break;
      case Stage.Drive: game.ask(game.active, Decision.Drive); break;
      case Stage.Driven:
        game.stage = Stage.Stopped;
        fireAt(game, Trigger.Drive, tileUnderCar(game));
        break;
      case Stage.Stopped:
        game.stage = Stage.End;
        fireAt(game, Trigger.Stop, tileUnderCar(game));
        break;
      default:
        takeBackFinish(game);
        game.racer.idle = game.placed == 0;
        handOn(game);
    }
  }
}
