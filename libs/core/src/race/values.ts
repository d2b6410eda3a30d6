import { Value } from '../../generated/primitives/race';
import { NONE } from '../kernel/memory';
import { itemAtHand, placeAtHand } from '../script/scope';
import { Sort, sortOf } from '../script/things';
import { Race } from './state';
import { tileOn } from './table';
import { pointsOf, rowOf } from './winning';

/** The one that a trigger or a `for` gave, or else the one on the place at hand. */
export function tileAtHand(game: Race): i32 {
  return sortOf(game.scope.item) == Sort.Stock ? itemAtHand(game, Sort.Stock) : tileOn(game, placeAtHand(game));
}

/** It may be empty, where a rule forbids placing. */
function cellAtHand(game: Race): i32 {
  return game.scope.place != NONE ? game.scope.place : placeAtHand(game);
}

// prettier-ignore
export function readOwn(game: Race, value: Value): i32 {
  const player = game.scope.player;
  const nobody = player == NONE;
  switch (value) {
    case Value.Gas: return nobody ? 0 : game.player(player).gas;
    case Value.Speed: return nobody ? 0 : game.player(player).speed;
    case Value.Points: return nobody ? 0 : pointsOf(game, player);
    case Value.Hand: return nobody ? 0 : game.hands.count(player);
    case Value.Row: return nobody ? 0 : rowOf(game, player);
    case Value.Value: return tileAtHand(game) == NONE ? 0 : game.tile(tileAtHand(game)).value;
    case Value.ItsRow: return cellAtHand(game) == NONE ? 0 : game.rules.rowOf(cellAtHand(game));
    case Value.ItsColumn: return cellAtHand(game) == NONE ? 0 : game.rules.columnOf(cellAtHand(game));
  }
  return unreachable();
}
