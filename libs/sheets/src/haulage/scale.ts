/* How long a step is. */
import { limits } from '@roadbook/ruleset';

/** A road of more steps than this is slow to drive. */
export const slowSteps = 15;

const median = (distances: number[]) => distances.toSorted((a, b) => a - b)[distances.length >> 1];

/** The round scale at which the middling road is about four steps long, and the board is not too large. */
export function fittingScale(distances: number[]): number {
  const sum = distances.reduce((a, b) => a + b, 0);
  const wanted = Math.max(median(distances) / 4, (2 * sum) / limits.spaces);
  const power = Math.floor(Math.log10(wanted));
  return [1, 2, 5, 10].map((step) => Number(`${step}e${power}`)).find((scale) => scale >= wanted * 0.8) ?? 1;
}

/** Distances that make sense as steps are taken for steps. */
export function guessScale(distances: number[]): number {
  const middling = median(distances);
  return middling > slowSteps || (middling > 0 && middling < 1) ? fittingScale(distances) : 1;
}
