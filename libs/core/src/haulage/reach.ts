/* Where a truck may stop. */
import { Action, Offer, action, largeOf, mediumOf, smallOf } from '../actions';
import { Ints, NONE, Numbers, Row, Scratch, copy } from '../memory';
import { Kind, StopShort } from './codes';
import { hasBusinessIn } from './freight';
import { isHeldUp, forgetTraps } from './held-up';
import { hasRoom } from './markers';
import { Arrival, BLOCKED, FULL, MOST_ROUTES, MOST_STEPS, ORIGIN, arrivals, explore, layers, precedes } from './routes';
import { HaulageRules } from './rules';
import { Haulage } from './state';

const SHORT = 32;

export function driveAction(die: i32, exact: bool, space: i32, passes: i32): Action {
  return action(Kind.Drive, exact ? die : die + SHORT, space, passes);
}

export function dieOf(drive: Action): i32 {
  return smallOf(drive) % SHORT;
}

export function isExact(drive: Action): bool {
  return smallOf(drive) < SHORT;
}

@unmanaged
export class Stop extends Offer {
  arrival: i32;
  /** The stop before it on the same space, by another route, or NONE. */
  other: i32;
}

/** The drives from one space. Those of a die are the stops from `firstStop[die]` up to `firstStop[die + 1]`. */
@unmanaged
export class Reach {
  arrivals: Row<Arrival>;
  stops: Row<Stop>;
  firstStop: Ints;
  /** A bit for each space on any route. */
  touched: Numbers<u8>;

  @inline
  touches(space: i32): bool {
    return space != NONE && (this.touched[space >> 3] & (1 << ((<u8>space) & 7))) != 0;
  }
}

const stops = Scratch.make<Stop>();
const latest = changetype<Reach>(memory.data(offsetof<Reach>()));
latest.firstStop = changetype<Ints>(memory.data(4 * (MOST_STEPS + 2)));

/** Keeps the best few routes to each space among the stops from `first` on. Of two alike, the shorter came first. */
function addStop(rules: HaulageRules, first: i32, drive: Action, arrival: i32): void {
  const space = mediumOf(drive);
  let newest = rules.newest[space];
  if (newest < first || newest >= stops.length || mediumOf(stops[newest].action) != space) newest = NONE;
  let worst = newest;
  let routes = 0;
  for (let i = newest; i != NONE; i = stops[i].other) {
    if (stops[i].action == drive) return;
    if (precedes(rules, largeOf(stops[worst].action), largeOf(stops[i].action))) worst = i;
    routes++;
  }
  if (routes < MOST_ROUTES) {
    worst = rules.newest[space] = stops.length;
    stops.add().other = newest;
  } else if (!precedes(rules, largeOf(drive), largeOf(stops[worst].action))) {
    return;
  }
  stops[worst].action = drive;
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
  let first = stops.length;
  for (let i = layers[die]; i < layers[die + 1]; i++) {
    const arrival = arrivals[i];
    if (canEndAt(rules, arrival)) addStop(rules, first, driveAction(die, true, arrival.space, arrival.passes), i);
  }
  first = stops.length;
  for (let i = layers[1]; i < layers[die]; i++) {
    const arrival = arrivals[i];
    if (!canEndAt(rules, arrival)) continue;
    if (mayStopShort(game, arrival.space) || (arrival.wary && isHeldUp(rules, arrival, die - arrival.steps))) {
      addStop(rules, first, driveAction(die, false, arrival.space, arrival.passes), i);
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
  stops.length = 0;
}

function finish(rules: HaulageRules, origin: i32): Reach {
  rules.obstacles[origin] = 0;
  latest.arrivals = arrivals.row;
  latest.stops = stops.row;
  return latest;
}

/** The drives among the marked obstacles, for each die that has its bit in `dice`. Good until the next search. */
export function searchDrives(game: Haulage, origin: i32, dice: i32): Reach {
  const highest = 31 - clz(dice);
  begin(game.rules, origin, highest);
  forgetTraps();
  for (let die = 1; die <= highest; die++) {
    latest.firstStop[die] = stops.length;
    if (dice & (1 << die)) addDrives(game, die);
  }
  latest.firstStop[highest + 1] = stops.length;
  return finish(game.rules, origin);
}

/** Where `drive up to` may lead, as the stops of die 0. */
export function freeDrives(game: Haulage): Reach {
  const rules = game.rules;
  markObstacles(game, true);
  begin(rules, game.trucker.space, game.range);
  for (let i = layers[1]; i < arrivals.length; i++) {
    if (canEndAt(rules, arrivals[i])) addStop(rules, 0, action(Kind.Move, 0, arrivals[i].space), i);
  }
  markObstacles(game, false);
  latest.firstStop[0] = 0;
  latest.firstStop[1] = stops.length;
  return finish(rules, game.trucker.space);
}

/** The most memory that one set of rules spends on remembered drives. */
const OPEN_REACH_BYTES = 16 << 20;

function keep<T>(rules: HaulageRules, block: T, bytes: usize): T {
  const kept = rules.allot<T>(bytes);
  copy(kept, block, bytes);
  rules.openReachBytes += <i32>bytes;
  return kept;
}

function rememberOpenReach(game: Haulage, origin: i32): Reach {
  const rules = game.rules;
  const reach = keep(rules, searchDrives(game, origin, (2 << rules.dieSides) - 2), offsetof<Reach>());
  reach.firstStop = keep(rules, reach.firstStop, 4 * (rules.dieSides + 2));
  reach.stops = keep(rules, reach.stops, stops.length * offsetof<Stop>());
  reach.arrivals = keep(rules, reach.arrivals, arrivals.length * offsetof<Arrival>());
  reach.touched = rules.allot<Numbers<u8>>((rules.spaceCount + 7) >> 3);
  rules.openReachBytes += rules.spaceCount >> 3;
  for (let i = 1; i < arrivals.length; i++) reach.touched[arrivals[i].space >> 3] |= 1 << ((<u8>arrivals[i].space) & 7);
  rules.openReach[origin] = reach;
  return reach;
}

function isObstructed(game: Haulage, reach: Reach): bool {
  for (let player = 0; player < game.players; player++) {
    const space = game.player(player).space;
    if (player != game.active && reach.touches(space) && !hasRoom(game, space)) return true;
  }
  for (let i = 0; i < game.jams.length; i++) if (reach.touches(game.jams[i].card)) return true;
  return reach.touches(game.roadWorks);
}

/** The active player's drives. Most turns have no obstacle in range, and reuse what an empty board gave. */
export function drives(game: Haulage, dice: i32): Reach {
  const rules = game.rules;
  const origin = game.trucker.space;
  let reach = rules.openReach[origin];
  if (!reach && rules.stopShort != StopShort.ContractCities && rules.openReachBytes < OPEN_REACH_BYTES) {
    reach = rememberOpenReach(game, origin);
  }
  if (reach && !isObstructed(game, reach)) return reach;
  markObstacles(game, true);
  reach = searchDrives(game, origin, dice);
  markObstacles(game, false);
  return reach;
}
