import { State, Value, valueOf } from './engine';
import { Operator } from './rules';
import { rankOf } from './turns';

export function saturated(number: i64): i32 {
  return <i32>max(min(number, <i64>i32.MAX_VALUE), <i64>i32.MIN_VALUE);
}

export function sum(a: i32, b: i32): i32 {
  return saturated(<i64>a + b);
}

function read(game: State, value: Value): i32 {
  switch (value) {
    case Value.Round:
      return game.round;
    case Value.Seat:
      return game.seatOf(game.active) + 1;
    case Value.Players:
      return game.players;
    case Value.Rank:
      return rankOf(game, game.active);
    case Value.Steps:
      return game.steps;
    default:
      return valueOf(game, value);
  }
}

// prettier-ignore
export function evaluate(game: State, index: i32): i32 {
  const term = game.rules.terms[index];
  if (term.operator == Operator.Number) return term.left;
  if (term.operator == Operator.Value) return read(game, term.left);

  const a = evaluate(game, term.left);
  switch (term.operator) {
    case Operator.Roll: return a > 0 ? game.chance.roll(a) : 0;
    case Operator.Negate: return saturated(-<i64>a);
    case Operator.Not: return i32(a == 0);
    case Operator.And: return i32(a != 0 && evaluate(game, term.right) != 0);
    case Operator.Or: return i32(a != 0 || evaluate(game, term.right) != 0);
  }

  const b = evaluate(game, term.right);
  switch (term.operator) {
    case Operator.Times: return saturated(<i64>a * b);
    case Operator.Over: return b == 0 ? 0 : saturated(<i64>a / b);
    case Operator.Plus: return sum(a, b);
    case Operator.Minus: return saturated(<i64>a - b);
    case Operator.Equal: return i32(a == b);
    case Operator.Unequal: return i32(a != b);
    case Operator.Less: return i32(a < b);
    case Operator.AtMost: return i32(a <= b);
    case Operator.More: return i32(a > b);
    case Operator.AtLeast: return i32(a >= b);
    case Operator.Min: return min(a, b);
    default: return max(a, b);
  }
}
