/* Where a truck may stop. */
import { StopShort, Trigger } from '../../generated/primitives/haulage';
import { MAX_DIE_SIDES } from '../../generated/primitives/shared';
import { Action, Listed, action, detailOf, extraOf, itemOf, kindOf } from '../kernel/actions';
import { Ints, NONE, Row, Scratch } from '../kernel/memory';
import { prohibitionOf } from '../script/expressions';
import { Kind } from './codes';
import { hasBusinessIn } from './freight';
import { forgetTraps, isHeldUp } from './held-up';
import { hasRoom } from './markers';
import { Arrival, BLOCKED, FULL, MOST_ROUTES, Met, ORIGIN, arrivals, explore, layers, passesOf } from './routes';
import { HaulageRules } from './rules';
import { Haulage } from './state';

/** A drive's detail is its die, plus SHORT, plus ROUTE times its place among the routes that only kinds tell apart. */
export const SHORT = 32;
export const ROUTE = 64;

function driveAction(die: i32, exact: bool, arrival: Arrival): Action {
  return action(Kind.Drive, exact ? die : die + SHORT, arrival.space, passesOf(arrival.met));
}

export function dieOf(drive: Action): i32 {
  return detailOf(drive) % SHORT;
}

export function isExact(drive: Action): bool {
  return !(detailOf(drive) & SHORT);
}

export function spaceOf(drive: Action): i32 {
  return itemOf(drive);
}

/** A bit for each subject entered that a `pass` rule names. */
export function viaOf(drive: Action): i32 {
  return extraOf(drive);
}

/** The same drive, whichever of the routes with its `via` it takes. */
export function byAnyRoute(drive: Action): Action {
  return action(kindOf(drive), detailOf(drive) % ROUTE, spaceOf(drive), viaOf(drive));
}

@unmanaged
export class Stop {
  arrival: i32;
  /** The stop before it on the same space, by another route, or NONE. */
  other: i32;
}

/** The drives from one space, each with its stop. Those of a die run from `first[die]` up to `first[die + 1]`. */
@unmanaged
export class Reach {
  arrivals: Row<Arrival>;
  drives: Row<Listed>;
  stops: Row<Stop>;
  first: Ints;
}

const drives = Scratch.make<Listed>();
const stops = Scratch.make<Stop>();
const latest = changetype<Reach>(memory.data(offsetof<Reach>()));
latest.first = changetype<Ints>(memory.data(4 * (MAX_DIE_SIDES + 2)));

function metBy(stop: i32): Met {
  return arrivals[stops[stop].arrival].met;
}

/** Keeps the best few routes to each space among the drives from `first` on. Of two alike, the shorter came first. */
function addDrive(rules: HaulageRules, first: i32, drive: Action, arrival: i32): void {
  const space = spaceOf(drive);
  const met = arrivals[arrival].met;
  let newest = rules.newest[space];
  if (newest < first || newest >= drives.length || spaceOf(drives[newest].action) != space) newest = NONE;
  let worst = newest;
  let route = 0;
  for (let i = newest; i != NONE; i = stops[i].other) {
    if (metBy(i) == met || kindOf(drive) == Kind.Move) return;
    if (metBy(worst) < metBy(i)) worst = i;
    route++;
  }
  if (route < MOST_ROUTES) {
    worst = rules.newest[space] = drives.length;
    drives.add();
    stops.add().other = newest;
  } else if (met < metBy(worst)) {
    route = detailOf(drives[worst].action) / ROUTE;
  } else {
    return;
  }
  drives[worst].action = rules.passesKinds ? drive | action(0, route * ROUTE) : drive;
  stops[worst].arrival = arrival;
}

function mayStopShort(game: Haulage, space: i32): bool {
  const stopShort = game.rules.stopShort;
  if (stopShort == StopShort.Anywhere) return true;
  return game.rules.isCity(space) && (stopShort == StopShort.Cities || hasBusinessIn(game, space));
}

function canEndAt(rules: HaulageRules, arrival: Arrival): bool {
  return !arrival.dropped && !rules.obstacles[arrival.space];
}

function addDrives(game: Haulage, die: i32): void {
  const rules = game.rules;
  let first = drives.length;
  for (let i = layers[die]; i < layers[die + 1]; i++) {
    const arrival = arrivals[i];
    if (canEndAt(rules, arrival)) addDrive(rules, first, driveAction(die, true, arrival), i);
  }
  first = drives.length;
  for (let i = layers[1]; i < layers[die]; i++) {
    const arrival = arrivals[i];
    if (!canEndAt(rules, arrival)) continue;
    if (mayStopShort(game, arrival.space) || (arrival.wary && isHeldUp(rules, arrival, die - arrival.steps))) {
      addDrive(rules, first, driveAction(die, false, arrival), i);
    }
  }
}

/** Marks the markers and the full spaces in `obstacles`, or clears them again. */
export function markObstacles(game: Haulage, on: bool): void {
  const obstacles = game.rules.obstacles;
  for (let player = 0; player < game.players; player++) {
    const space = game.player(player).space;
    if (space != NONE) obstacles[space] = on && !hasRoom(game, space) ? FULL : 0;
  }
  for (let i = 0; i < game.jams.length; i++) obstacles[game.jams[i].card] = on ? BLOCKED : 0;
  if (game.roadWorks != NONE) obstacles[game.roadWorks] = on ? BLOCKED : 0;
}

/** Notes what rules forbid the player to pass, for the next search. True if that is anything. */
export function closePlaces(game: Haulage, player: i32): bool {
  const rules = game.rules;
  if (!rules.forbids(Trigger.Pass)) return false;
  for (let subject = 0; subject < rules.subjectCount; subject++) {
    rules.closed[subject] = 1 + prohibitionOf(game, Trigger.Pass, player, subject, subject, NONE);
    if (rules.closed[subject]) rules.anyClosed = true;
  }
  return rules.anyClosed != 0;
}

/** How many searches there have been. Each overwrites the last one's drives. */
export let searches = 0;

function begin(rules: HaulageRules, origin: i32, mostSteps: i32): void {
  searches++;
  rules.obstacles[origin] = ORIGIN | (rules.obstacles[origin] & BLOCKED);
  explore(rules, origin, mostSteps);
  drives.length = stops.length = 0;
}

function finish(rules: HaulageRules, origin: i32): Reach {
  rules.obstacles[origin] = rules.anyClosed = 0;
  latest.arrivals = arrivals.row;
  latest.drives = drives.row;
  latest.stops = stops.row;
  return latest;
}

/** The drives among the marked obstacles, for each die that has its bit in `dice`. Good until the next search. */
export function searchDrives(game: Haulage, origin: i32, dice: i32): Reach {
  const highest = 31 - clz(dice);
  begin(game.rules, origin, highest);
  forgetTraps();
  for (let die = 1; die <= highest; die++) {
    latest.first[die] = drives.length;
    if (dice & (1 << die)) addDrives(game, die);
  }
  latest.first[highest + 1] = drives.length;
  return finish(game.rules, origin);
}

/** Where `drive up to` may lead the player's truck, as the stops of die 0. */
export function freeDrives(game: Haulage, player: i32): Reach {
  const rules = game.rules;
  closePlaces(game, player);
  markObstacles(game, true);
  begin(rules, game.player(player).space, game.range);
  for (let i = layers[1]; i < arrivals.length; i++) {
    if (canEndAt(rules, arrivals[i])) addDrive(rules, 0, action(Kind.Move, 0, arrivals[i].space), i);
  }
  markObstacles(game, false);
  latest.first[0] = 0;
  latest.first[1] = drives.length;
  return finish(rules, game.player(player).space);
}
