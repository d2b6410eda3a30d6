/* What TypeScript has learned of a game by self-play, and hands to the bots. `libs/runtime/src/learning` says how. */
import { MAX_PLAYERS } from '../../generated/primitives/shared';
import { Flag, Numbers, Row } from '../kernel/memory';
import { Program, ThingSet } from '../script/program';

/** The most amounts, and the most rounds, for which a holding has a price. Between them, prices lie on a line. */
export const LEVELS = 9;
export const KNOTS = 16;
/** Room for the members of an engine's `Weight`. */
export const WEIGHTS = 8;

/** The holdings are the units, then these, then each card. */
// prettier-ignore
export enum Holding { Claims, Misses, Card }

/** The amounts for which a holding has a price. With no levels, it has none. */
@unmanaged
export class Scale {
  bottom: f32;
  step: f32;
  levels: f32;
}

/** A seat that always or never takes some actions: those of a kind in the mask, and of an item in the set if there is one. */
@unmanaged
export class Habit {
  kinds: i32;
  items: ThingSet | null;
  always: Flag;
}

@unmanaged
export class Tuning {
  /** What a point of the score is worth. */
  point: f32;
  /** The round in which a rule is likely to end the game, or 0, and how unsure that is. */
  length: f32;
  doubt: f32;
  /** The rounds between two knots, and how many knots there are. */
  stride: f32;
  knots: f32;
  /** By player and weight, a factor. */
  weights: Numbers<f32>;
  /** By holding; the prices then by knot, and then by level. */
  scales: Row<Scale>;
  prices: Numbers<f32>;
  /** By player. */
  habits: Row<Habit>;
}

export function tuningOf(rules: Program): Tuning {
  return changetype<Tuning>(rules.tuning);
}

export function holdingCount(rules: Program): i32 {
  return rules.unitCount ? rules.unitCount + Holding.Card + rules.cardCount : 0;
}

export function prepareTuning(rules: Program): void {
  const tuning = rules.allot<Tuning>(offsetof<Tuning>());
  rules.tuning = changetype<usize>(tuning);
  tuning.weights = rules.allot<Numbers<f32>>(4 * WEIGHTS * MAX_PLAYERS);
  tuning.habits = rules.allot<Row<Habit>>(offsetof<Habit>() * MAX_PLAYERS);
  tuning.scales = rules.allot<Row<Scale>>(offsetof<Scale>() * holdingCount(rules));
  // The last knot reads one row past itself.
  tuning.prices = rules.allot<Numbers<f32>>(4 * LEVELS * (KNOTS * holdingCount(rules) + 1));
}

/** Those of the player who is deciding. */
export let weights = changetype<Numbers<f32>>(0);

export function weighAs(rules: Program, player: i32): void {
  weights = tuningOf(rules).weights.from(player * WEIGHTS);
}
