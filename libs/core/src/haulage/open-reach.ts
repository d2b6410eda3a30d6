/* Most turns have no obstacle in range, so the drives over an empty board are searched once and remembered. */
import { Offer } from '../actions';
import { NONE, Numbers, copy } from '../memory';
import { StopShort } from './codes';
import { hasRoom } from './markers';
import { Reach, Stop, markObstacles, searchDrives } from './reach';
import { Arrival, arrivals } from './routes';
import { HaulageRules } from './rules';
import { Haulage } from './state';

/** The most memory that one set of rules spends on this. */
const BUDGET = 32 << 20;

@unmanaged
export class OpenReach extends Reach {
  /** For each space, the fewest steps that enter it, or 0. */
  steps: Numbers<u8>;

  @inline
  enters(space: i32, die: i32): bool {
    return <u32>(<i32>this.steps[space] - 1) < <u32>die;
  }
}

function keep<T>(rules: HaulageRules, block: T, bytes: usize): T {
  const kept = rules.allot<T>(bytes);
  copy(kept, block, bytes);
  rules.openReachBytes += <i32>bytes;
  return kept;
}

function remember(game: Haulage, origin: i32): OpenReach {
  const rules = game.rules;
  const found = searchDrives(game, origin, (2 << rules.dieSides) - 2);
  const count = found.first[rules.dieSides + 1];
  const reach = rules.allot<OpenReach>(offsetof<OpenReach>());
  reach.first = keep(rules, found.first, 4 * (rules.dieSides + 2));
  reach.drives = keep(rules, found.drives, count * offsetof<Offer>());
  reach.stops = keep(rules, found.stops, count * offsetof<Stop>());
  reach.arrivals = keep(rules, found.arrivals, arrivals.length * offsetof<Arrival>());
  reach.steps = rules.allot<Numbers<u8>>(rules.spaceCount);
  rules.openReachBytes += rules.spaceCount;
  for (let i = arrivals.length - 1; i > 0; i--) reach.steps[arrivals[i].space] = <u8>arrivals[i].steps;
  rules.openReach[origin] = reach;
  return reach;
}

function isObstructed(game: Haulage, reach: OpenReach, die: i32): bool {
  if (game.roadWorks != NONE && reach.enters(game.roadWorks, die)) return true;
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
  let open = rules.openReach[origin];
  if (!open && rules.stopShort != StopShort.ContractCities && rules.openReachBytes < BUDGET)
    open = remember(game, origin);
  if (open && !isObstructed(game, open, 31 - clz(dice))) return open;
  markObstacles(game, true);
  const reach = searchDrives(game, origin, dice);
  markObstacles(game, false);
  return reach;
}
