/*
 * Most turns have no obstacle in range, and most of the rest only the road works. The drives of both cases are searched
 * once and remembered.
 */
import { StopShort } from '../../generated/primitives/haulage';
import { Listed } from '../kernel/actions';
import { NONE, Numbers, copy } from '../kernel/memory';
import { hasRoom } from './markers';
import { Reach, Stop, closePlaces, markObstacles, searchDrives } from './reach';
import { Arrival, BLOCKED, arrivals } from './routes';
import { HaulageRules } from './rules';
import { Haulage } from './state';

/** The most memory that one set of rules spends on this. */
const BUDGET = 32 << 20;
const SMALL_BOARD = 500;

@unmanaged
export class OpenReach extends Reach {
  /** For each space, the fewest steps that enter it, or 0. */
  steps: Numbers<u8>;
  /** For each space, the drives with the road works on it, once they have been needed. */
  around: Numbers<Reach | null> | null;

  @inline
  enters(space: i32, die: i32): bool {
    return <u32>(<i32>this.steps[space] - 1) < <u32>die;
  }
}

export function spend<T>(rules: HaulageRules, bytes: usize): T {
  rules.openReachBytes += <i32>bytes;
  return rules.allot<T>(bytes);
}

/** Whether to remember what depends on the road works. It pays where bots play game after game, while it fits a cache. */
export function remembersRoadWorks(rules: HaulageRules): bool {
  return rules.cacheReach && rules.spaceCount <= SMALL_BOARD && rules.openReachBytes < BUDGET;
}

function keep<T>(rules: HaulageRules, block: T, bytes: usize): T {
  const kept = spend<T>(rules, bytes);
  copy(kept, block, bytes);
  return kept;
}

/** The drives of every die, among the marked obstacles. */
function remember(game: Haulage): OpenReach {
  const rules = game.rules;
  const found = searchDrives(game, game.trucker.space, (2 << rules.dieSides) - 2);
  const count = found.first[rules.dieSides + 1];
  const reach = spend<OpenReach>(rules, offsetof<OpenReach>());
  reach.first = keep(rules, found.first, 4 * (rules.dieSides + 2));
  reach.drives = keep(rules, found.drives, count * offsetof<Listed>());
  reach.stops = keep(rules, found.stops, count * offsetof<Stop>());
  reach.arrivals = keep(rules, found.arrivals, arrivals.length * offsetof<Arrival>());
  return reach;
}

function rememberOpen(game: Haulage): OpenReach {
  const reach = remember(game);
  reach.steps = spend<Numbers<u8>>(game.rules, game.rules.spaceCount);
  for (let i = arrivals.length - 1; i > 0; i--) reach.steps[arrivals[i].space] = <u8>arrivals[i].steps;
  game.rules.openReach[game.trucker.space] = changetype<usize>(reach);
  return reach;
}

/** There are some thirty of these for each space. */
function aroundRoadWorks(game: Haulage, open: OpenReach): Reach | null {
  const rules = game.rules;
  let around = open.around;
  const known = around ? around[game.roadWorks] : null;
  if (known || !remembersRoadWorks(rules)) return known;
  if (!around) open.around = around = spend<Numbers<Reach | null>>(rules, 4 * rules.spaceCount);
  rules.obstacles[game.roadWorks] = BLOCKED;
  around[game.roadWorks] = remember(game);
  rules.obstacles[game.roadWorks] = 0;
  return around[game.roadWorks];
}

function meetsTraffic(game: Haulage, reach: OpenReach, die: i32): bool {
  for (let player = 0; player < game.players; player++) {
    const space = game.player(player).space;
    if (reach.enters(space, die) && player != game.active && !hasRoom(game, space)) return true;
  }
  for (let i = 0; i < game.jams.length; i++) if (reach.enters(game.jams[i].card, die)) return true;
  return false;
}

/** The active player's drives, for each die that has its bit in `dice`. */
export function drivesFor(game: Haulage, dice: i32): Reach {
  const rules = game.rules;
  const origin = game.trucker.space;
  const highest = 31 - clz(dice);
  const isUsual = !closePlaces(game, game.active) && highest <= rules.dieSides;
  let open = isUsual ? changetype<OpenReach | null>(rules.openReach[origin]) : null;
  if (!open && isUsual && rules.stopShort != StopShort.ContractCities && rules.openReachBytes < BUDGET)
    open = rememberOpen(game);
  if (open && !meetsTraffic(game, open, highest)) {
    const known = game.roadWorks != NONE && open.enters(game.roadWorks, highest) ? aroundRoadWorks(game, open) : open;
    if (known) return known;
  }
  markObstacles(game, true);
  const reach = searchDrives(game, origin, dice);
  markObstacles(game, false);
  return reach;
}
