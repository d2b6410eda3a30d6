/*
 * Where a car can drive. Gas goes by the number of tiles, so a breadth-first search meets routes in order of gas, and
 * a later route to a place is worth keeping only if it takes less speed.
 */
import {
  Trigger,
  gasPerTileOf,
  gravelCostOf,
  highwayCostOf,
  passingCostOf,
  pavedCostOf,
} from '../../generated/primitives/race';
import { Flag, Ints, NONE, Scratch } from '../kernel/memory';
import { prohibitionOf } from '../script/expressions';
import { Ground } from './cell';
import { Side } from './codes';
import { has, isStraight, opposite } from './sides';
import { Race } from './state';
import { park, pullOut } from './table';

/** The end of a route: a place, which is a cell and the side it is entered by, and the cost of getting there. */
@unmanaged
export class Leg {
  cell: i32;
  from: Side;
  steps: i32;
  speed: i32;
  /** The leg before; the first of all is where the car stands. */
  previous: i32;
  /** The leg that came to this place before, or NONE. */
  rival: i32;
  reversed: Flag;
  passing: Flag;
  /** Whether another route to the same place takes no more gas and less speed. */
  beaten: Flag;
}

/** What a search's steps cost, and what it may spend. */
@unmanaged
class Fare {
  player: i32;
  gasPerTile: i32;
  passing: i32;
  gas: i32;
  speed: i32;
  mayFinish: Flag;
}

export const fare = changetype<Fare>(memory.data(offsetof<Fare>()));
/** By surface. */
const speeds = changetype<Ints>(memory.data(16));

export const legs = Scratch.make<Leg>();

function reach(game: Race, cell: i32, from: Side, steps: i32, speed: i32, previous: i32): void {
  const place = cell * 4 + (from & 3);
  // What an earlier search left in `newestLeg` does not point back at this place, so nothing needs clearing.
  let rival = game.rules.newestLeg[place];
  if (rival >= legs.length || legs[rival].cell != cell || legs[rival].from != from) rival = NONE;
  if (rival != NONE) {
    if (legs[rival].speed <= speed) return;
    if (legs[rival].steps == steps || !fare.gasPerTile) legs[rival].beaten = true;
  }
  game.rules.newestLeg[place] = legs.length;
  const leg = legs.add();
  leg.cell = cell;
  leg.from = from;
  leg.steps = steps;
  leg.speed = speed;
  leg.previous = previous;
  leg.rival = rival;
  leg.reversed = previous != NONE && legs[previous].from == opposite(from);
  leg.passing = previous != NONE && has(game.grid[cell].taken, from);
  leg.beaten = false;
}

export function prohibitionOfEntry(game: Race, cell: i32): i32 {
  return prohibitionOf(game, Trigger.Pass, fare.player, game.grid[cell].tile, cell, NONE);
}

function driveOn(game: Race, index: i32): void {
  const cell = legs[index].cell;
  const from = legs[index].from;
  const here = game.grid[cell];
  if (here.is(Ground.Finish)) return;
  let exits = (from == NONE ? <i32>here.ends : here.roadAt(from)) & here.roadsIn;
  if (legs[index].passing) exits &= ~(1 << from);
  for (; exits; exits &= exits - 1) {
    const side = ctz(exits);
    const entry = opposite(side);
    const next = game.rules.beside(cell, side);
    const there = game.grid[next];
    if (there.is(Ground.Finish) && !fare.mayFinish) continue;
    if (game.rules.forbids(Trigger.Pass) && prohibitionOfEntry(game, next) != NONE) continue;
    let speed = legs[index].speed + speeds[there.surfaceAt(entry)];
    if (side == from) speed += speeds[here.surfaceAt(from)];
    if (has(there.taken, entry)) {
      if (!isStraight(there.roadAt(entry))) continue;
      speed += fare.passing;
    }
    if (speed <= fare.speed) reach(game, next, entry, legs[index].steps + 1, speed, index);
  }
}

function search(game: Race): void {
  const racer = game.player(fare.player);
  pullOut(game, racer);
  legs.length = 0;
  reach(game, racer.cell, racer.from, 0, 0, NONE);
  for (let i = 0; i < legs.length && (legs[i].steps + 1) * fare.gasPerTile <= fare.gas; i++)
    if (!legs[i].beaten) driveOn(game, i);
  park(game, racer);
}

/** Fills `legs` for the active player's drive. */
export function searchRoutes(game: Race, mayFinish: bool): void {
  const player = (fare.player = game.active);
  fare.gasPerTile = gasPerTileOf(game, player);
  fare.passing = passingCostOf(game, player);
  fare.gas = game.racer.gas;
  fare.speed = game.racer.speed;
  fare.mayFinish = mayFinish;
  speeds[1] = gravelCostOf(game, player);
  speeds[2] = pavedCostOf(game, player);
  speeds[3] = highwayCostOf(game, player);
  search(game);
}

/** Fills `legs` for a free drive of the car of the player at hand. */
export function searchFreeRoutes(game: Race): void {
  fare.player = game.scope.player;
  fare.gasPerTile = 1;
  fare.gas = game.amount;
  fare.passing = fare.speed = fare.mayFinish = speeds[1] = speeds[2] = speeds[3] = 0;
  search(game);
}
