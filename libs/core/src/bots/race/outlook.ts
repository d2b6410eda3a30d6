/*
 * `toGo`: for each place, which is a cell and the side it is entered by, the cost from there to a Finish, over roads
 * and gaps alike. Good ways seldom lead south, so one sweep from the finish edge does the work of a queue, and faster.
 */
import { blank } from '../../kernel/memory';
import { Ground } from '../../race/cell';
import { Side } from '../../race/codes';
import { opposite } from '../../race/sides';
import { Race } from '../../race/state';
import { FAR, POINT, crossingCost, gapCost } from './costs';

export function placeOf(cell: i32, from: Side): i32 {
  return (cell << 2) | from;
}

/** The place that a car comes to when it leaves a cell by this side. */
export function placeBeyond(game: Race, cell: i32, side: Side): i32 {
  return placeOf(game.rules.beside(cell, side), opposite(side));
}

export function costVia(game: Race, cell: i32, from: Side, to: Side): i32 {
  return crossingCost(game.rules, game.grid[cell], from, to) + game.rules.toGo[placeBeyond(game, cell, to)];
}

/** Whether the race can end here, for a player who has laid a Finish or for one who has not. */
function isGoal(game: Race, cell: i32, finishLaid: bool): bool {
  const here = game.grid[cell];
  if (finishLaid) return here.is(Ground.Finish) && !here.taken;
  return game.rules.inLastRow(cell) && here.isEmpty && !(here.roadsIn & ~(1 << Side.South));
}

/** The ways along a row that lead north or towards `side`, worked out from that side of the table. */
function sweep(game: Race, row: i32, side: Side): void {
  const rules = game.rules;
  const grid = game.grid;
  const toGo = rules.toGo;
  const costs = rules.gapCosts;
  const up = rules.width;
  const back = opposite(side);
  const step = rules.strides[back];
  // Most cells are empty and have no neighbours.
  const straight = gapCost(costs, 0, Side.South, Side.North);
  const curve = gapCost(costs, 0, Side.South, side);
  let onward = FAR;
  let cell = rules.cellAt(row, side == Side.West ? 0 : rules.columns - 1);
  for (let left = rules.columns; left; left--, cell += step) {
    const here = grid[cell];
    const north = toGo[placeOf(cell + up, Side.South)];
    let fromSouth = min(straight + north, curve + onward);
    let fromBack = min(curve + north, straight + onward);
    if (!here.isEmpty || here.facing) {
      const ahead = inline.always(crossingCost(rules, here, Side.South, Side.North)) + north;
      fromSouth = min(ahead, inline.always(crossingCost(rules, here, Side.South, side)) + onward);
      const turning = inline.always(crossingCost(rules, here, back, Side.North)) + north;
      fromBack = min(turning, inline.always(crossingCost(rules, here, back, side)) + onward);
    }
    toGo[placeOf(cell, Side.South)] = min(toGo[placeOf(cell, Side.South)], fromSouth);
    toGo[placeOf(cell, back)] = onward = min(fromBack, FAR);
  }
}

export function lookOut(game: Race, finishLaid: bool): void {
  const rules = game.rules;
  blank(rules.toGo, 16 * rules.cellCount, <u8>FAR);
  const entering = (rules.gasPerTile + rules.speeds[game.tile(rules.startFinish).surface]) * POINT;
  for (let column = 0; column < rules.columns; column++) {
    const cell = rules.cellAt(rules.rows - 1, column);
    if (isGoal(game, cell, finishLaid)) rules.toGo[placeOf(cell, Side.South)] = entering;
  }
  for (let row = rules.rows - 2; row >= 0; row--) {
    inline.always(sweep(game, row, Side.West));
    inline.always(sweep(game, row, Side.East));
  }
}

function improve(game: Race, cell: i32): bool {
  let improved = false;
  if (game.grid[cell].ground > <u8>Ground.Station) return false;
  for (let from = 0; from < 4; from++) {
    for (let to = 0; to < 4; to++) {
      if (to == from || costVia(game, cell, from, to) >= game.rules.toGo[placeOf(cell, from)]) continue;
      game.rules.toGo[placeOf(cell, from)] = costVia(game, cell, from, to);
      improved = true;
    }
  }
  return improved;
}

/** Enough for any course that a person would lay out, and a bound on the time that a maze can take. */
const MOST_SWEEPS = 8;

/** Adds the ways that lead south for a while, for a car that has no other. */
export function lookAllRound(game: Race): void {
  const first = game.rules.cellAt(0, 0);
  const last = game.rules.cellAt(game.rules.rows - 1, game.rules.columns - 1);
  for (let sweeps = 0, improved = 1; improved && sweeps < MOST_SWEEPS; sweeps++) {
    improved = 0;
    for (let cell = first; cell <= last; cell++) improved |= i32(improve(game, cell));
    for (let cell = last; cell >= first; cell--) improved |= i32(improve(game, cell));
  }
}
