/* Each decision's legal actions, what they do, and why another is refused. */
import { Action, action, kindOf, mediumOf, offer, smallOf } from '../actions';
import { note } from '../log';
import { NONE } from '../memory';
import { Decision, Event, Kind, Refusal, Stage } from './codes';
import {
  discard,
  offerDiscards,
  offerPlans,
  pass,
  plan,
  take,
  whyNotDiscard,
  whyNotPlan,
  whyNotTake,
} from './discarding';
import { lift, mostDrawn, offerLifts } from './drawing';
import { drive, offerDrives, whyNotDrive } from './driving';
import { FROM_PLAN, offerPlacements } from './fitting';
import { flick, offerFlicks } from './flick';
import { isFromPlan, layTemplate, mayPlace, place, whyNotPlace } from './placing';
import { offerTemplates } from './sites';
import { offerStarts, startAt } from './starts';
import { Race } from './state';
import {
  fill,
  makePitStop,
  offerPayments,
  offerPitStops,
  offerTrackers,
  pay,
  score,
  whyNotPay,
  whyNotPitStop,
} from './trackers';
import { proceed, takeStation, whyNotStation } from './turn';

function offerTurn(game: Race): void {
  for (let count = 0; count <= mostDrawn(game); count++) offer(action(Kind.Draw, 0, count));
  if (whyNotStation(game) == NONE) offer(action(Kind.Station));
  offerPitStops(game);
}

function offerTiles(game: Race): void {
  if (mayPlace(game)) offerPlacements(game);
  offerPlans(game);
  offerDiscards(game, 0);
  offerDiscards(game, FROM_PLAN);
  if (game.hands.count(game.active) <= game.rules.handLimit) offer(action(Kind.Done));
}

function offerAnswers(game: Race): void {
  if (whyNotTake(game, game.deciding) == NONE) offer(action(Kind.Take));
  offer(action(Kind.Pass));
}

// prettier-ignore
export function offerActions(game: Race): void {
  switch (game.decision) {
    case Decision.Flick: return offerFlicks();
    case Decision.Start: return offerStarts(game);
    case Decision.Turn: return offerTurn(game);
    case Decision.Lift: return offerLifts(game);
    case Decision.Template: return offerTemplates(game, game.atHand, game.atCell);
    case Decision.Score: return offerTrackers(Kind.Score);
    case Decision.Penalty: return offerPayments(game);
    case Decision.Offer: return offerAnswers(game);
    case Decision.Drive: offerDrives(game); return offer(action(Kind.Stay));
    case Decision.Fill: return offerTrackers(Kind.Fill);
    default: return offerTiles(game);
  }
}

// prettier-ignore
export function apply(game: Race, player: i32, action: Action): void {
  const small = smallOf(action);
  const item = mediumOf(action);
  switch (kindOf(action)) {
    case Kind.Flick: flick(game, item); break;
    case Kind.Start: startAt(game, small); break;
    case Kind.Draw: game.amount = item; game.stage = Stage.Draw; break;
    case Kind.Station: takeStation(game); break;
    case Kind.PitStop: makePitStop(game, small, item); break;
    case Kind.Lift: lift(game, item); break;
    case Kind.Place: place(game, action); break;
    case Kind.Template: layTemplate(game, action); break;
    case Kind.Score: score(game, small); break;
    case Kind.Pay: pay(game, small, item); break;
    case Kind.Plan: plan(game, item); break;
    case Kind.Discard: discard(game, item, isFromPlan(action)); break;
    case Kind.Take: take(game, player); break;
    case Kind.Pass: pass(game, player); break;
    case Kind.Done: game.stage = Stage.Drive; break;
    case Kind.Drive: drive(game, action); break;
    case Kind.Stay: note(Event.Stayed, player); game.stage = Stage.End; break;
    case Kind.Fill: fill(game, small); break;
  }
  proceed(game);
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
    case Kind.Plan: return whyNotPlan(game, mediumOf(action));
    case Kind.Discard: return whyNotDiscard(game, mediumOf(action), isFromPlan(action));
    case Kind.Done: return Refusal.OverHandLimit;
    default: return NONE;
  }
}

/** For an action that is not legal. NONE if it simply does not answer this decision. */
// prettier-ignore
export function whyNot(game: Race, action: Action): Refusal {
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
    case Decision.Penalty: return kind == Kind.Pay ? whyNotPay(game, smallOf(action), mediumOf(action)) : NONE;
    case Decision.Offer: return kind == Kind.Take ? whyNotTake(game, game.deciding) : NONE;
    case Decision.Drive: return kind == Kind.Drive ? whyNotDrive(game, action) : kind == Kind.Place ? Refusal.PlacingOver : NONE;
    default: return NONE;
  }
}
