/* Where a truck may stop. */
import { Action, Offer, action, largeOf, mediumOf, smallOf } from '../actions';
import { Ints, NONE, Row, Scratch } from '../memory';
import { Kind, StopShort } from './codes';
import { hasBusinessIn } from './freight';
import { isHeldUp, forgetTraps } from './held-up';
import { hasRoom } from './markers';
import { Arrival, BLOCKED, FULL, MOST_ROUTES, MOST_STEPS, ORIGIN, arrivals, explore, layers, precedes } from './routes';
import { HaulageRules } from './rules';
import { Haulage } from './state';

const SHORT = 32;

function driveAction(die: i32, exact: bool, space: i32, passes: i32): Action {
  return action(Kind.Drive, exact ? die : die + SHORT, space, passes);
}

export function dieOf(drive: Action): i32 {
  return smallOf(drive) % SHORT;
}

export function isExact(drive: Action): bool {
  return smallOf(drive) < SHORT;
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
  drives: Row<Offer>;
  stops: Row<Stop>;
  first: Ints;
}

const drives = Scratch.make<Offer>();
const stops = Scratch.make<Stop>();
const latest = changetype<Reach>(memory.data(offsetof<Reach>()));
latest.first = changetype<Ints>(memory.data(4 * (MOST_STEPS + 2)));

/** Keeps the best few routes to each space among the drives from `first` on. Of two alike, the shorter came first. */
function addDrive(rules: HaulageRules, first: i32, drive: Action, arrival: i32): void {
  const space = mediumOf(drive);
  let newest = rules.newest[space];
  if (newest < first || newest >= drives.length || mediumOf(drives[newest].action) != space) newest = NONE;
  let worst = newest;
  let routes = 0;
  for (let i = newest; i != NONE; i = stops[i].other) {
    if (drives[i].action == drive) return;
    if (precedes(rules, largeOf(drives[worst].action), largeOf(drives[i].action))) worst = i;
    routes++;
  }
  if (routes < MOST_ROUTES) {
    worst = rules.newest[space] = drives.length;
    drives.add();
    stops.add().other = newest;
  } else if (!precedes(rules, largeOf(drive), largeOf(drives[worst].action))) {
    return;
  }
  drives[worst].action = drive;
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
    if (canEndAt(rules, arrival)) addDrive(rules, first, driveAction(die, true, arrival.space, arrival.passes), i);
  }
  first = drives.length;
  for (let i = layers[1]; i < layers[die]; i++) {
    const arrival = arrivals[i];
    if (!canEndAt(rules, arrival)) continue;
    if (mayStopShort(game, arrival.space) || (arrival.wary && isHeldUp(rules, arrival, die - arrival.steps))) {
      addDrive(rules, first, driveAction(die, false, arrival.space, arrival.passes), i);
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

function begin(rules: HaulageRules, origin: i32, mostSteps: i32): void {
  rules.obstacles[origin] = ORIGIN | (rules.obstacles[origin] & BLOCKED);
  explore(rules, origin, mostSteps);
  drives.length = stops.length = 0;
}

function finish(rules: HaulageRules, origin: i32): Reach {
  rules.obstacles[origin] = 0;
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

/** Where `drive up to` may lead, as the stops of die 0. */
export function freeDrives(game: Haulage): Reach {
  const rules = game.rules;
  markObstacles(game, true);
  begin(rules, game.trucker.space, game.range);
  for (let i = layers[1]; i < arrivals.length; i++) {
    if (canEndAt(rules, arrivals[i])) addDrive(rules, 0, action(Kind.Move, 0, arrivals[i].space), i);
  }
  markObstacles(game, false);
  latest.first[0] = 0;
  latest.first[1] = drives.length;
  return finish(rules, game.trucker.space);
}
