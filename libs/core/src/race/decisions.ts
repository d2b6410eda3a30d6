/* Each decision's legal actions, what they do, and why another is refused. */
import { handLimitOf } from '../../generated/primitives/race';
import { Action, action, addAction, detailOf, itemOf, kindOf } from '../kernel/actions';
import { note } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { SharedKind, SharedRefusal, SharedStage } from '../script/codes';
import { listPowers } from '../script/powers';
import { Decision, Event, Kind, Refusal, Stage } from './codes';
import {
  discard,
  listDiscards,
  listPlans,
  pass,
  plan,
  take,
  whyNotDiscard,
  whyNotPlan,
  whyNotTake,
} from './discarding';
import { answerMarket, lift, listLifts, listMarket, mostDrawn } from './drawing';
import { drive, driveFreely, listDrives, listFreeDrives, prohibitionOfDrive, whyNotDrive } from './driving';
import { FROM_PLAN, listPlacements, prohibitionOfPlacement } from './fitting';
import { flick, listFlicks } from './flick';
import { isFromPlan, layTemplate, mayPlace, place, whyNotPlace } from './placing';
import { listTemplates } from './sites';
import { listStarts, startAt } from './starts';
import { Race } from './state';
import {
  fill,
  listPayments,
  listPitStops,
  listTrackers,
  makePitStop,
  payPenalty,
  score,
  whyNotPay,
  whyNotPitStop,
} from './trackers';
import { takeStation, whyNotStation } from './turn';

function listTurn(game: Race): void {
  for (let count = 0; count <= mostDrawn(game); count++) addAction(action(Kind.Draw, 0, count));
  if (whyNotStation(game) == NONE) addAction(action(Kind.Station));
  listPitStops(game);
}

function listTiles(game: Race): void {
  if (mayPlace(game)) listPlacements(game);
  listPlans(game);
  listDiscards(game, 0);
  listDiscards(game, FROM_PLAN);
  if (game.decision == Decision.Place) listPowers(game);
  if (game.hands.count(game.active) <= handLimitOf(game, game.active)) addAction(action(Kind.Done));
}

function listTakeOrPass(game: Race): void {
  if (whyNotTake(game, game.deciding) == NONE) addAction(action(Kind.Take));
  addAction(action(Kind.Pass));
}

// prettier-ignore
export function listEngineActions(game: Race): void {
  switch (game.decision) {
    case Decision.Flick: return listFlicks();
    case Decision.Start: return listStarts(game);
    case Decision.Turn: return listTurn(game);
    case Decision.Lift: return listLifts(game);
    case Decision.Template: return listTemplates(game, game.atHand, game.atCell);
    case Decision.Score: return listTrackers(Kind.Score);
    case Decision.Penalty: return listPayments(game);
    case Decision.Offer: return listTakeOrPass(game);
    case Decision.Drive: listDrives(game); listPowers(game); return addAction(action(Kind.Stay));
    case Decision.Fill: return listTrackers(Kind.Fill);
    case Decision.FreeDrive: return listFreeDrives(game);
    case Decision.Market: return listMarket(game, game.deciding);
    case Decision.Place: case Decision.Plan: case Decision.Discard: return listTiles(game);
  }
}

function stay(game: Race, player: i32): void {
  game.amount = 0;
  if (game.decision == Decision.FreeDrive) return;
  note(Event.Stayed, player);
  game.stage = SharedStage.End;
}

// prettier-ignore
export function applyOwn(game: Race, player: i32, action: Action): void {
  const detail = detailOf(action);
  const item = itemOf(action);
  switch (kindOf(action)) {
    case Kind.Flick: flick(game, item); break;
    case Kind.Start: startAt(game, detail); break;
    case Kind.Draw: game.amount = item; game.stage = Stage.Draw; break;
    case Kind.Station: takeStation(game); break;
    case Kind.PitStop: makePitStop(game, detail, item); break;
    case Kind.Lift: lift(game, item); break;
    case Kind.Place: place(game, action); break;
    case Kind.Template: layTemplate(game, action); break;
    case Kind.Score: score(game, detail); break;
    case Kind.Pay: payPenalty(game, player, detail, item); break;
    case Kind.Plan: plan(game, item); break;
    case Kind.Discard: discard(game, item, isFromPlan(action)); break;
    case Kind.Take: take(game, player); break;
    case Kind.Pass: pass(game, player); break;
    case Kind.Done: game.stage = Stage.Drive; break;
    case Kind.Drive: drive(game, action); break;
    case Kind.Move: driveFreely(game, action); break;
    case Kind.Stay: stay(game, player); break;
    case Kind.Fill: fill(game, detail); break;
    default: answerMarket(game, player, action);
  }
}

// prettier-ignore
function whyNotBegin(game: Race, kind: Kind): Refusal {
  switch (kind) {
    case Kind.Draw: return Refusal.OutOfRange;
    case Kind.Station: return whyNotStation(game);
    case Kind.PitStop: return whyNotPitStop(game) == NONE ? Refusal.OutOfRange : whyNotPitStop(game);
    default: return NONE;
  }
}

// prettier-ignore
function whyNotWithTile(game: Race, action: Action): Refusal {
  switch (kindOf(action)) {
    case Kind.Place: return whyNotPlace(game, action);
    case Kind.Plan: return whyNotPlan(game, itemOf(action));
    case Kind.Discard: return whyNotDiscard(game, itemOf(action), isFromPlan(action));
    case Kind.Done: return Refusal.OverHandLimit;
    default: return NONE;
  }
}

/** For an action that is not legal. NONE if it simply does not answer this decision. */
// prettier-ignore
export function whyNotOwn(game: Race, action: Action): Refusal {
  const kind = kindOf(action);
  switch (game.decision) {
    case Decision.Flick: return kind == Kind.Flick ? Refusal.OutOfRange : NONE;
    case Decision.Start: return kind == Kind.Start ? Refusal.NoRoom : NONE;
    case Decision.Turn: return whyNotBegin(game, kind);
    case Decision.Lift: return kind == Kind.Lift ? Refusal.CannotLift : NONE;
    case Decision.Place:
    case Decision.Plan:
    case Decision.Discard: return whyNotWithTile(game, action);
    case Decision.Template: return kind == Kind.Template ? Refusal.TemplateDoesNotFit : NONE;
    case Decision.Penalty: return kind == Kind.Pay ? whyNotPay(game, detailOf(action), itemOf(action)) : NONE;
    case Decision.Offer: return kind == Kind.Take ? whyNotTake(game, game.deciding) : NONE;
    case Decision.Drive: return kind == Kind.Drive ? whyNotDrive(game, action) : kind == Kind.Place ? Refusal.PlacingOver : NONE;
    case Decision.FreeDrive: return kind == Kind.Move ? Refusal.OutOfReach : NONE;
    case Decision.Market: return kind == SharedKind.Pick || kind == SharedKind.Decline ? SharedRefusal.NoSuchAnswer : NONE;
    case Decision.Score: case Decision.Fill:
  }
  return NONE;
}

export function prohibitionOfAction(game: Race, action: Action): i32 {
  if (kindOf(action) == Kind.Place) return prohibitionOfPlacement(game, action);
  return kindOf(action) == Kind.Drive || kindOf(action) == Kind.Move ? prohibitionOfDrive(game, action) : NONE;
}
