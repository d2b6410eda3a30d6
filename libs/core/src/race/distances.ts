/* The fewest tiles by road, ignoring cars. A road of a cell goes by the cell and the lowest of its sides. */
import { Held, NONE, Scratch, blank } from '../kernel/memory';
import { Sort, Thing, idOf, sortOf } from '../script/things';
import { Side } from './codes';
import { has, opposite } from './sides';
import { Race } from './state';

const queue = Scratch.make<Held>();

function roadOf(game: Race, cell: i32, side: Side): i32 {
  return cell * 4 + ctz(game.grid[cell].roadAt(side));
}

/** The road that this one leads onto at a side, or NONE. */
function roadBeyond(game: Race, road: i32, side: Side): i32 {
  const here = game.grid[road >> 2];
  if (!has(here.ends & here.roadAt(road & 3) & here.roadsIn, side)) return NONE;
  return roadOf(game, game.rules.beside(road >> 2, side), opposite(side));
}

function cellOf(game: Race, thing: Thing): i32 {
  if (sortOf(thing) == Sort.Place) return idOf(thing);
  return sortOf(thing) == Sort.Player ? game.player(idOf(thing)).cell : game.pieces[idOf(thing)];
}

/** Fills `distances`, with NONE where there is no way. */
function measure(game: Race, target: i32): void {
  const distances = game.rules.distances;
  blank(distances, 16 * game.rules.cellCount, 0xff);
  queue.length = 0;
  for (let side = 0; side < 4; side++) distances[(queue.add().card = target * 4 + side)] = 0;
  for (let i = 0; i < queue.length; i++) {
    const road = queue[i].card;
    for (let side = 0; side < 4 && has(game.grid[road >> 2].ends, road & 3); side++) {
      const next = roadBeyond(game, road, side);
      if (next != NONE && distances[next] == NONE) distances[(queue.add().card = next)] = distances[road] + 1;
    }
  }
}

function nearestRoad(game: Race, cell: i32): i32 {
  let nearest = cell * 4;
  for (let road = nearest + 1; road < cell * 4 + 4; road++) {
    if (<u32>game.rules.distances[road] < <u32>game.rules.distances[nearest]) nearest = road;
  }
  return nearest;
}

export function distance(game: Race, from: Thing, to: Thing): i32 {
  if (cellOf(game, from) == NONE || cellOf(game, to) == NONE) return NONE;
  measure(game, cellOf(game, to));
  return game.rules.distances[nearestRoad(game, cellOf(game, from))];
}

export function towards(game: Race, from: i32, to: Thing, steps: i32): i32 {
  if (cellOf(game, to) == NONE) return from;
  const distances = game.rules.distances;
  measure(game, cellOf(game, to));
  let road = nearestRoad(game, from);
  for (; steps > 0 && distances[road] > 0; steps--) {
    let side = 0;
    while (
      side < 4 &&
      (roadBeyond(game, road, side) == NONE || distances[roadBeyond(game, road, side)] != distances[road] - 1)
    )
      side++;
    if (side == 4) break;
    road = roadBeyond(game, road, side);
  }
  return road >> 2;
}
