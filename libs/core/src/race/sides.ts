/* A set of sides is four bits, north first and clockwise. */
import { Side } from './codes';

export const ALL_SIDES = 15;

export function opposite(side: Side): Side {
  return side ^ 2;
}

export function has(sides: i32, side: Side): bool {
  return ((sides >> side) & 1) != 0;
}

export function turned(sides: i32, turn: i32): i32 {
  return ((sides << turn) | (sides >> (4 - turn))) & ALL_SIDES;
}

export function isStraight(road: i32): bool {
  return road == 0b0101 || road == 0b1010;
}
