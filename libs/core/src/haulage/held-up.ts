/*
 * A truck is held up where its route goes on only over spaces that it cannot stop on (full ones, or where it began),
 * and then meets a marker, the end of the road, or a full space with its last point.
 */
import { NONE, Scratch } from '../kernel/memory';
import { Arrival, BLOCKED, FULL, obstacleOn, stretchOf } from './routes';
import { HaulageRules } from './rules';

/** More than one exit, so that barring the way back still leaves one. */
const SEVERAL = -2;

/** What `trapAt` found. It is remembered because routes among full spaces may circle. */
@unmanaged
class Trap {
  space: i32;
  points: i32;
  stretch: i32;
}

const traps = Scratch.make<Trap>();

export function forgetTraps(): void {
  traps.length = 0;
}

/** The stretch of the exit that holds up a truck with these points left, or NONE, or SEVERAL. */
function trapAt(rules: HaulageRules, space: i32, points: i32): i32 {
  let found = NONE;
  for (let exit = rules.spaces[space].firstExit; exit < rules.spaces[space].lastExit; exit++) {
    const link = rules.links[exit];
    const obstacle = obstacleOn(rules, link);
    if (!obstacle) continue;
    if (obstacle & BLOCKED || (points == 1 ? obstacle & FULL : holdsUp(rules, link.to, link.stretch, points - 1))) {
      if (found != NONE) return SEVERAL;
      found = link.stretch;
    }
  }
  return found;
}

function rememberedTrapAt(rules: HaulageRules, space: i32, points: i32): i32 {
  for (let i = 0; i < traps.length; i++)
    if (traps[i].space == space && traps[i].points == points) return traps[i].stretch;
  const stretch = trapAt(rules, space, points);
  const trap = traps.add();
  trap.space = space;
  trap.points = points;
  return (trap.stretch = stretch);
}

function holdsUp(rules: HaulageRules, space: i32, cameBy: i32, points: i32): bool {
  const firstExit = rules.spaces[space].firstExit;
  const exits = rules.spaces[space].lastExit - firstExit;
  if (exits == 0 || (exits == 1 && rules.links[firstExit].stretch == cameBy)) return true;
  const trap = rules.obstacles[space] ? rememberedTrapAt(rules, space, points) : trapAt(rules, space, points);
  return trap != NONE && trap != cameBy;
}

export function isHeldUp(rules: HaulageRules, arrival: Arrival, pointsLeft: i32): bool {
  return holdsUp(rules, arrival.space, stretchOf(rules, arrival), pointsLeft);
}
