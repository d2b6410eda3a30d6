import { MAX_COUNTERS } from '../../generated/primitives/shared';
import { Ints, Row } from '../kernel/memory';
import { change, spareOf } from './counters';
import { evaluate } from './expressions';
import { Cost } from './program';
import { Scripted } from './state';

/** Of the price that was last worked out, part by part. */
export const amounts = changetype<Ints>(memory.data(4 * MAX_COUNTERS));

/** Works out a price for the player at hand, and says whether they can pay it in full. */
export function canPay(game: Scripted, price: Row<Cost>, costs: i32): bool {
  let enough = true;
  for (let i = 0; i < costs; i++) {
    amounts[i] = max(evaluate(game, price[i].amount), 0);
    let due: i64 = 0;
    for (let j = 0; j <= i; j++) if (price[j].unit == price[i].unit) due += amounts[j];
    if (due > spareOf(game, game.scope.player, price[i].unit, price[i].unitOf)) enough = false;
  }
  return enough;
}

export function pay(game: Scripted, price: Row<Cost>, costs: i32): void {
  canPay(game, price, costs);
  for (let i = 0; i < costs; i++) change(game, game.scope.player, price[i].unit, -amounts[i], price[i].unitOf);
}
