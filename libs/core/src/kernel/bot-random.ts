import { Chance } from './chance';
import { List } from './memory';

/* The bots' own generator (SplitMix64). It stands outside every position, so thinking longer changes no roll. */

let state: u64 = 0;

const GOLDEN = wide(0x9e3779b9, 0x7f4a7c15);
const FIRST_MIX = wide(0xbf58476d, 0x1ce4e5b9);
const SECOND_MIX = wide(0x94d049bb, 0x133111eb);

function wide(high: u32, low: u32): u64 {
  return ((<u64>high) << 32) | low;
}

function next(): u32 {
  let z = (state += GOLDEN);
  z = (z ^ (z >> 30)) * FIRST_MIX;
  z = (z ^ (z >> 27)) * SECOND_MIX;
  return <u32>((z ^ (z >> 31)) >> 32);
}

export function seedBotRandom(from: Chance): void {
  state = wide(from.key[0], from.key[1]) + <u64>from.drawn;
}

/** From 0 to `count` - 1. */
export function botRandom(count: i32): i32 {
  return <i32>((<u64>next() * <u64>count) >> 32);
}

export function botShuffle(cards: List): void {
  for (let i = cards.length - 1; i > 0; i--) cards.swap(i, botRandom(i + 1));
}

/** Dice for a position that a bot only imagines. */
export function imagineChance(chance: Chance): void {
  for (let i = 0; i < 8; i++) chance.key[i] = next();
  chance.skipTo(0);
}
