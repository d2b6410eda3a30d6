/*
 * Greedy's habits. In each game every seat has each weight lower, the same or higher at random, so that all are measured at
 * once. A weight moves only if that clearly wins more, since the defaults are good for most games.
 */
import { WEIGHTS } from '@roadbook/core/shared';
import { upTo } from '../codes';
import { setWeights } from '../tuning';
import type { Practice } from './practice';
import { Mean, seeded } from './statistics';

const FACTORS = [0.6, 1, 1.6];
const GENERATIONS = 3;
/** In standard errors. */
const CLEARLY = 3;

function improve(practice: Practice, weights: number[], random: (count: number) => number): number[] {
  const { binding, game, everyone } = practice;
  const sides = binding.rules.teams || practice.players;
  const results = weights.map(() => FACTORS.map(() => new Mean()));
  for (;;) {
    const tried = upTo(sides).map(() => weights.map(() => random(FACTORS.length)));
    practice.start();
    for (const player of everyone) {
      const picks = tried[player % sides];
      setWeights(
        binding,
        player,
        weights.map((weight, i) => weight * FACTORS[picks[i]]),
      );
    }
    if (!practice.playUntil()) break;
    tried.forEach((picks, side) => picks.forEach((pick, i) => results[i][pick].add((game.winners >> side) & 1)));
  }
  return weights.map((weight, i) => {
    const [lower, same, higher] = results[i];
    const best = lower.value > higher.value ? lower : higher;
    return best.exceeds(same, CLEARLY) ? weight * FACTORS[results[i].indexOf(best)] : weight;
  });
}

/** Nothing if the defaults hold. */
export function learnWeights(practice: Practice, effort: number): number[] | undefined {
  const random = seeded(1);
  let weights = upTo(WEIGHTS).map(() => 1);
  for (let generation = 0; generation < GENERATIONS; generation++) {
    practice.allow(effort / GENERATIONS);
    weights = improve(practice, weights, random);
  }
  return weights.some((weight) => weight !== 1) ? weights.map((weight) => Number(weight.toFixed(3))) : undefined;
}
