/* What bots have learned of a game, and how it gets into the core. */
import { Holding, KNOTS, LEVELS, MAX_PLAYERS, Scale, Tuning as TuningInCore, WEIGHTS } from '@roadbook/core/shared';
import type { Binding } from './binding';
import { upTo } from './codes';

/** What so much of a counter, so many claims or missed turns, or a card, is worth as the game goes on. */
export interface Prices {
  /** As the core numbers them. */
  holding: number;
  /** The amount of the lowest level, and from each level to the next. */
  bottom: number;
  step: number;
  /** By knot, and then by level. */
  table: number[][];
}

/** Plain data, for one number of players. Without a part, bots play by their defaults. */
export interface Tuning {
  /** Factors on greedy's habits. */
  weights?: number[];
  /** What a point of the score is worth. */
  score?: number;
  /** The round in which a rule is likely to end the game, and how unsure that is. */
  length?: number;
  doubt?: number;
  /** The rounds from one knot to the next. The first is at round 1. */
  stride?: number;
  prices?: Prices[];
}

export const untuned: Tuning = {};

export function setWeights({ core, rules }: Binding, player: number, weights: number[] = []): void {
  const address = core.struct(TuningInCore, rules.tuning).weights + 4 * WEIGHTS * player;
  core.setFloats(
    address,
    upTo(WEIGHTS).map((weight) => weights[weight] ?? 1),
  );
}

/** What each has in the core now. */
const installed = new WeakMap<Binding, Tuning>();

export function tune(binding: Binding, tuning = untuned): void {
  if (installed.get(binding) === tuning) return;
  const { core, rules, engine, ruleset } = binding;
  const { score = engine.scoreWeight(ruleset), length = 0, doubt = 0, stride = 1, weights } = tuning;
  // A tuning may come from a variant that has more cards.
  const holdings = binding.mechanics ? rules.unitCount + Holding.indexOf('card') + rules.cardCount : 0;
  const pricesOf = (given?: Tuning) => given?.prices?.filter(({ holding }) => holding < holdings) ?? [];
  const prices = pricesOf(tuning);
  const room = core.struct(TuningInCore, rules.tuning);
  const scaleOf = (holding: number) => room.scales + 4 * Scale.length * holding;
  for (const { holding } of pricesOf(installed.get(binding))) core.setFloats(scaleOf(holding), [0, 0, 0]);
  installed.set(binding, tuning);
  core.setFloats(rules.tuning, [score, length, doubt, stride, prices[0]?.table.length ?? 0]);
  for (const player of upTo(MAX_PLAYERS)) setWeights(binding, player, weights);
  for (const { holding, bottom, step, table } of prices) {
    core.setFloats(scaleOf(holding), [bottom, step, table[0].length]);
    table.forEach((row, knot) => core.setFloats(room.prices + 4 * LEVELS * (holding * KNOTS + knot), row));
  }
}
