import { diceOf, dieSidesOf } from '../../generated/primitives/haulage';
import { MAX_DIE_SIDES } from '../../generated/primitives/shared';
import { note } from '../kernel/log';
import { clamp } from '../kernel/numbers';
import { Event } from './codes';
import { Haulage } from './state';

export function rollDice(game: Haulage): void {
  const dice = game.dice;
  let shown = 0;
  dice.length = 0;
  const count = diceOf(game, game.active);
  game.sides = dieSidesOf(game, game.active);
  for (let i = 0; i < count; i++) shown |= (dice[i] = game.chance.roll(game.sides)) << (8 * i);
  dice.length = count;
  note(Event.Rolled, game.active, shown);
}

/** A bit for each number that the dice give. */
export function numbersOnDice(game: Haulage): i32 {
  let numbers = 0;
  for (let i = 0; i < game.dice.length; i++) numbers |= 1 << game.dice[i];
  if (game.rules.wildHighDie && (numbers >> game.sides) & 1) numbers |= (2 << game.sides) - 1;
  return numbers & ~1;
}

/** Dice count from 0 here. */
export function dieAt(game: Haulage, die: i32): i32 {
  return <u32>die < <u32>game.dice.length ? game.dice[die] : 0;
}

export function setDie(game: Haulage, die: i32, number: i32): void {
  number = clamp(number, 0, MAX_DIE_SIDES);
  if (<u32>die >= <u32>game.dice.length || game.dice[die] == number) return;
  game.dice[die] = number;
  note(Event.DieSet, game.active, die, number);
}
