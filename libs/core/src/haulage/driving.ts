import { Action, action, mediumOf, offer, offerAll, offers } from '../actions';
import { isLogged, note } from '../log';
import { NONE } from '../memory';
import { fire, listensFor } from '../script';
import { Decision, Event, Kind, Moving, Refusal, Stage, Trigger } from './codes';
import { canPlaceRoadWorks, hasRoom, isBlocked } from './markers';
import { drivesFor } from './open-reach';
import { Reach, dieOf, freeDrives, isExact } from './reach';
import { MOST_STEPS } from './routes';
import { Haulage } from './state';

export function rollDice(game: Haulage): void {
  const dice = game.dice;
  let shown = 0;
  dice.length = game.rules.dice;
  for (let i = 0; i < dice.length; i++) shown |= (dice[i] = game.chance.roll(game.rules.dieSides)) << (8 * i);
  note(Event.Rolled, game.active, shown);
}

/** A bit for each number that the dice give. */
function numbersOnDice(game: Haulage): i32 {
  let numbers = 0;
  for (let i = 0; i < game.dice.length; i++) numbers |= 1 << game.dice[i];
  const sides = game.rules.dieSides;
  return game.rules.wildHighDie && numbers >> sides ? (2 << sides) - 2 : numbers;
}

/** The drives that were listed last. Taking one needs its route, which is dear to search again. */
let offered = changetype<Reach>(0);

/** True if there is any. */
export function offerDrives(game: Haulage): bool {
  const before = offers.length;
  const numbers = numbersOnDice(game);
  if (!numbers) return false;
  const reach = (offered = drivesFor(game, numbers));
  for (let left = numbers; left;) {
    // Neighbouring numbers lie side by side, and go in one run.
    const lowest = ctz(left);
    const beyond = lowest + ctz(~(left >> lowest));
    offerAll(reach.drives, reach.first[lowest], reach.first[beyond]);
    left &= -1 << beyond;
  }
  return offers.length > before;
}

export function whyNotDrive(game: Haulage, drive: Action): Refusal {
  const space = mediumOf(drive);
  if (game.driven) return Refusal.AlreadyDriven;
  if (dieOf(drive) > MOST_STEPS || !(numbersOnDice(game) & (1 << dieOf(drive)))) return Refusal.NoSuchDie;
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

function arrivalOf(die: i32, drive: Action): i32 {
  const drives = offered.drives;
  let index = offered.first[die];
  while (drives[index].action != drive) index++;
  return offered.stops[index].arrival;
}

function passOnce(game: Haulage, subject: i32): void {
  if (subject != NONE && game.passing.indexOf(subject) == NONE) game.passing.push(subject);
}

/** Logs the route to an arrival, and notes what it passes if rules will ask. */
function follow(game: Haulage, index: i32, passing: bool): void {
  const arrival = offered.arrivals[index];
  if (arrival.steps > 1) follow(game, arrival.before, passing);
  note(Event.Entered, game.active, arrival.space);
  if (!passing) return;
  const link = game.rules.links[arrival.link];
  passOnce(game, link.road);
  // A place is its own subject; a space between has its road's.
  if (game.rules.spaces[link.to].subject == link.to) passOnce(game, link.to);
}

function travel(game: Haulage, arrival: i32, passing: bool): void {
  const arrivals = offered.arrivals;
  for (let at = arrival; at; at = arrivals[at].before) game.visit(arrivals[at].space);
  if (passing || isLogged(Event.Entered)) follow(game, arrival, passing);
}

export function drive(game: Haulage, drive: Action): void {
  const die = dieOf(drive);
  const arrival = arrivalOf(die, drive);
  travel(game, arrival, listensFor(game, Trigger.Pass));
  note(Event.Drove, game.active, die, i32(isExact(drive)));
  game.driven = true;
  game.die = die;
  game.trucker.space = game.stop = mediumOf(drive);
  game.exact = isExact(drive);
  game.steps = offered.arrivals[arrival].steps;
  game.stage = Stage.Pass;
  fire(game, Trigger.Drive, game.rules.spaces[game.stop].subject);
}

export function askForFreeDrive(game: Haulage, range: i32): void {
  game.range = min(range, MOST_STEPS);
  if (freeDrives(game).first[1]) game.ask(game.active, Decision.FreeDrive);
  else game.range = 0;
}

export function offerFreeDrives(game: Haulage): void {
  offered = freeDrives(game);
  offerAll(offered.drives, 0, offered.first[1]);
  offer(action(Kind.Stay));
}

function noteMoved(game: Haulage): void {
  game.moved = game.die != 0;
  note(Event.Moved, game.active);
}

export function driveFreely(game: Haulage, move: Action): void {
  travel(game, arrivalOf(0, move), false);
  game.trucker.space = mediumOf(move);
  noteMoved(game);
}

export function goTo(game: Haulage, city: i32): void {
  if (city == game.trucker.space || isBlocked(game, city)) return;
  game.trucker.space = city;
  game.visit(city);
  note(Event.Entered, game.active, city);
  noteMoved(game);
}
