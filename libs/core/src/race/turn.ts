/* What happens between two decisions. */
import { Trigger } from '../../generated/primitives/race';
import { note } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { SharedStage } from '../script/codes';
import { fire, fireHere } from '../script/frames';
import { Zone, cardThing } from '../script/things';
import { advance, roundIsOver, settle } from '../script/turns';
import { Decision, Event, Refusal, Stage } from './codes';
import { goOnDrawing } from './drawing';
import { give, holds, tilesHeld } from './hands';
import { coveringPenalty, hasCompleted } from './placing';
import { Race } from './state';
import { tileOn, tileUnder } from './table';
import { askForScore, penalise } from './trackers';
import { bestFinisher, takeBackFinish } from './winning';

/** The tile just laid is at hand, and so is its cell. */
function fireAtLaid(game: Race, trigger: Trigger): void {
  fire(game, trigger, game.active, game.atHand, game.atCell, cardThing(NONE, game.atHand, Zone.Gone));
}

function passOrStop(game: Race): void {
  if (game.passing.length) {
    const cell = game.passing.removeAt(0);
    return fire(game, Trigger.Pass, game.active, tileOn(game, cell), cell);
  }
  game.stage = SharedStage.End;
  fireHere(game, Trigger.Stop, game.active, cardThing(NONE, tileOn(game, game.racer.cell), Zone.Gone));
}

export function whyNotStation(game: Race): Refusal {
  if (game.supply <= 0) return Refusal.NoStationLeft;
  return holds(game, game.active, game.rules.station) ? Refusal.HoldsStation : NONE;
}

export function takeStation(game: Race): void {
  game.supply--;
  give(game.hands, game.active, game.rules.station, true);
  note(Event.TookStation, game.active, game.rules.station);
  game.stage = SharedStage.End;
}

export function closeTurn(game: Race): void {
  takeBackFinish(game);
  game.racer.idle = game.placed == 0;
  game.placed = 0;
}

export function raceIsOver(game: Race): bool {
  // A car that is home has no use for another turn.
  if (game.racer.arrived) game.anotherTurn = false;
  return game.rules.usualEnding != 0 && roundIsOver(game) && bestFinisher(game) != NONE;
}

/** With no tile left there is nothing to place, plan or discard. */
function askAboutTiles(game: Race, decision: Decision): void {
  game.atHand = game.atCell = NONE;
  if (tilesHeld(game, game.active)) game.ask(game.active, decision);
  else game.stage = Stage.Drive;
}

/** Takes the game through one of the stages that only fire rules. False if it is at another. */
// prettier-ignore
export function fireRulesOfStage(game: Race): bool {
  switch (game.stage) {
    case Stage.Placed:
      game.stage = Stage.Covered;
      fireAtLaid(game, Trigger.Place);
      break;
    case Stage.Covered:
      game.stage = Stage.Completed;
      if (game.rules.listensFor(Trigger.Cover) && tileUnder(game, game.atCell) != NONE) fireAtLaid(game, Trigger.Cover);
      break;
    case Stage.Completed:
      game.stage = Stage.Place;
      if (game.rules.listensFor(Trigger.Monument) && hasCompleted(game)) fireAtLaid(game, Trigger.Monument);
      break;
    case Stage.Driven:
      game.stage = Stage.Stopped;
      fireHere(game, Trigger.Drive, game.active);
      break;
    case Stage.Stopped: passOrStop(game); break;
    default: return false;
  }
  return true;
}

// prettier-ignore
export function proceed(game: Race): void {
  while (settle(game)) {
    switch (game.stage) {
      case Stage.Turn: game.ask(game.active, Decision.Turn); break;
      case Stage.Draw: goOnDrawing(game); break;
      case Stage.Place: askAboutTiles(game, Decision.Place); break;
      case Stage.Score:
        game.stage = Stage.Cover;
        askForScore(game, game.amount);
        break;
      case Stage.Cover:
        game.stage = Stage.Placed;
        penalise(game, game.active, coveringPenalty(game, game.atHand, tileUnder(game, game.atCell)));
        break;
      case Stage.Plan: askAboutTiles(game, Decision.Plan); break;
      case Stage.Discard: askAboutTiles(game, Decision.Discard); break;
      case Stage.Drive: game.ask(game.active, Decision.Drive); break;
      default: if (!fireRulesOfStage(game)) advance(game);
    }
  }
}
