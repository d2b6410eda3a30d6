import { Moving, Trigger } from '../../generated/primitives/haulage';
import { MAX_DIE_SIDES } from '../../generated/primitives/shared';
import { Action, action, addAction, addActions, kindOf, legalActions } from '../kernel/actions';
import { isLogged, note } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { prohibitionOf } from '../script/expressions';
import { fireHere } from '../script/frames';
import { addCandidate } from '../script/things';
import { Decision, Event, Kind, Refusal, Stage } from './codes';
import { numbersOnDice } from './dice';
import { canPlaceRoadWorks, hasRoom, isBlocked } from './markers';
import { drivesFor } from './open-reach';
import { Reach, byAnyRoute, closePlaces, dieOf, freeDrives, isExact, spaceOf } from './reach';
import { closedOn, hasEntered, placeEntered } from './routes';
import { Haulage, subjectUnder } from './state';

/** The drives that were listed last. Taking one needs its route, which is dear to search again. */
let listed = changetype<Reach>(0);

/** True if there is any. */
export function listDrives(game: Haulage): bool {
  const before = legalActions.length;
  const numbers = numbersOnDice(game);
  if (!numbers) return false;
  const reach = (listed = drivesFor(game, numbers));
  for (let left = numbers; left;) {
    // Neighbouring numbers lie side by side, and go in one run.
    const lowest = ctz(left);
    const beyond = lowest + ctz(~(left >> lowest));
    addActions(reach.drives, reach.first[lowest], reach.first[beyond]);
    left &= -1 << beyond;
  }
  if (game.rules.forbids(Trigger.Drive) || game.rules.forbids(Trigger.Stop)) dropForbidden(game, before);
  return legalActions.length > before;
}

/** The rules read the truck as it would stand after the drive. */
function prohibitionOfStop(game: Haulage, drive: Action): i32 {
  const origin = game.trucker.space;
  const steps = game.steps;
  const subject = game.rules.spaces[spaceOf(drive)].subject;
  game.steps = stepsOf(drive);
  game.exact = isExact(drive);
  game.trucker.space = spaceOf(drive);
  let rule = prohibitionOf(game, Trigger.Drive, game.active, subject, NONE, NONE);
  if (rule == NONE) rule = prohibitionOf(game, Trigger.Stop, game.active, subject, NONE, NONE);
  game.trucker.space = origin;
  game.steps = steps;
  game.exact = false;
  return rule;
}

function dropForbidden(game: Haulage, from: i32): void {
  let kept = from;
  for (let i = from; i < legalActions.length; i++) {
    if (prohibitionOfStop(game, legalActions[i].action) == NONE) legalActions[kept++].action = legalActions[i].action;
  }
  legalActions.length = kept;
}

/** Of a drive or a free drive that was just listed without prohibitions. */
export function prohibitionOfDrive(game: Haulage, drive: Action): i32 {
  const rules = game.rules;
  const isFree = kindOf(drive) == Kind.Move;
  let rule = NONE;
  const anyClosed = closePlaces(game, isFree ? game.scope.player : game.active);
  for (let at = arrivalOf(drive); at && anyClosed; at = listed.arrivals[at].before) {
    const subject = closedOn(rules, rules.links[listed.arrivals[at].link]);
    if (subject != NONE) rule = rules.closed[subject] - 1;
  }
  rules.anyClosed = false;
  return rule != NONE || isFree ? rule : prohibitionOfStop(game, drive);
}

export function whyNotDrive(game: Haulage, drive: Action): Refusal {
  const space = spaceOf(drive);
  if (game.driven) return Refusal.AlreadyDriven;
  if (dieOf(drive) > MAX_DIE_SIDES || !(numbersOnDice(game) & (1 << dieOf(drive)))) return Refusal.NoSuchDie;
  return space != game.trucker.space && !hasRoom(game, space) ? Refusal.SpaceFull : Refusal.OutOfReach;
}

export function whyNotSpendOne(game: Haulage, canDrive: bool): Refusal {
  if (game.driven) return Refusal.AlreadyDriven;
  if (canDrive) return Refusal.CanStillDrive;
  if (!(numbersOnDice(game) & 2)) return Refusal.NoSuchDie;
  return game.rules.roadWorks && canPlaceRoadWorks(game) ? NONE : Refusal.NoRoadWorks;
}

export function whyNotEndTurn(game: Haulage, canDrive: bool): Refusal {
  return canDrive && game.rules.moving == Moving.Required ? Refusal.MustDrive : NONE;
}

/** Of a listed drive. */
function arrivalOf(drive: Action): i32 {
  const drives = listed.drives;
  let index = listed.first[dieOf(drive)];
  while (drives[index].action != drive) index++;
  return listed.stops[index].arrival;
}

/** Of a listed drive. */
export function stepsOf(drive: Action): i32 {
  return listed.arrivals[arrivalOf(drive)].steps;
}

/** Whether every route that has the same words as this drive enters the subject. */
function isOnAllRoutes(game: Haulage, drive: Action, subject: i32): bool {
  for (let i = listed.first[dieOf(drive)]; i < listed.first[dieOf(drive) + 1]; i++) {
    if (byAnyRoute(listed.drives[i].action) != byAnyRoute(drive)) continue;
    if (!hasEntered(game.rules, listed.arrivals, listed.stops[i].arrival, subject)) return false;
  }
  return true;
}

/** Adds to `candidates` the subjects that tell a drive from its twins, last first. Empty if it cannot be driven. */
export function listTellingPlaces(game: Haulage, drive: Action): void {
  if (dieOf(drive) > MAX_DIE_SIDES || !((numbersOnDice(game) >> dieOf(drive)) & 1)) return;
  listed = drivesFor(game, 1 << dieOf(drive));
  for (let i = listed.first[dieOf(drive)]; i < listed.first[dieOf(drive) + 1]; i++) {
    for (let at = listed.drives[i].action == drive ? listed.stops[i].arrival : 0; at; at = listed.arrivals[at].before) {
      const link = game.rules.links[listed.arrivals[at].link];
      for (let side = 0; side < 2; side++) {
        const subject = side ? link.road : placeEntered(game.rules, link);
        if (subject != NONE && game.rules.rulesOfKinds[subject] && !isOnAllRoutes(game, drive, subject))
          addCandidate(subject);
      }
    }
  }
}

function passOnce(game: Haulage, subject: i32): void {
  if (subject != NONE && game.passing.indexOf(subject) == NONE) game.passing.push(subject);
}

/** Logs the route to an arrival, and notes what it passes if rules will ask. */
function follow(game: Haulage, player: i32, index: i32, passing: bool): void {
  const arrival = listed.arrivals[index];
  if (arrival.steps > 1) follow(game, player, arrival.before, passing);
  note(Event.Entered, player, arrival.space);
  if (!passing) return;
  const link = game.rules.links[arrival.link];
  passOnce(game, link.road);
  passOnce(game, placeEntered(game.rules, link));
}

function travel(game: Haulage, player: i32, arrival: i32, passing: bool): void {
  const arrivals = listed.arrivals;
  for (let at = arrival; at; at = arrivals[at].before) game.visit(arrivals[at].space);
  if (passing || isLogged(Event.Entered)) follow(game, player, arrival, passing);
  game.player(player).space = arrivals[arrival].space;
}

export function drive(game: Haulage, drive: Action): void {
  const arrival = arrivalOf(drive);
  travel(game, game.active, arrival, game.rules.listensFor(Trigger.Pass));
  note(Event.Drove, game.active, dieOf(drive), i32(isExact(drive)));
  game.driven = true;
  game.die = dieOf(drive);
  game.stop = spaceOf(drive);
  game.exact = isExact(drive);
  game.steps = listed.arrivals[arrival].steps;
  game.stage = Stage.Pass;
  fireHere(game, Trigger.Drive, game.active);
}

/** For the truck of the player at hand. */
export function askForFreeDrive(game: Haulage, driver: i32, range: i32): void {
  game.range = min(range, MAX_DIE_SIDES);
  if (driver != NONE && freeDrives(game, game.scope.player).first[1]) game.ask(driver, Decision.FreeDrive);
  else game.range = 0;
}

export function listFreeDrives(game: Haulage): void {
  listed = freeDrives(game, game.scope.player);
  addActions(listed.drives, 0, listed.first[1]);
  addAction(action(Kind.Stay));
}

function noteMoved(game: Haulage, player: i32): void {
  if (player == game.active) game.moved = game.die != 0;
  note(Event.Moved, player);
}

export function driveFreely(game: Haulage, move: Action): void {
  travel(game, game.scope.player, arrivalOf(move), false);
  noteMoved(game, game.scope.player);
}

/** Onto the first of a subject's spaces that has room. */
export function goTo(game: Haulage, player: i32, subject: i32): void {
  if (subject == NONE || subject == subjectUnder(game, player)) return;
  const extent = game.rules.extents[subject];
  for (let space = extent.first; space < extent.first + extent.count; space++) {
    if (isBlocked(game, space) || !hasRoom(game, space)) continue;
    game.player(player).space = space;
    game.visit(space);
    note(Event.Entered, player, space);
    return noteMoved(game, player);
  }
}
