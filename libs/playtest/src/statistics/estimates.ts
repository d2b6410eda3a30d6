import { betaQuantile } from './beta';

/** A figure as measured, and the range in which its true value lies, but for a stated risk. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export const sum = (values: ArrayLike<number>) => Array.from(values).reduce((total, value) => total + value, 0);

/** Clopper and Pearson's interval, which holds for any number of trials and never runs more than its risk. */
export function shareOf(hits: number, trials: number, risk: number): Estimate {
  return {
    value: trials ? hits / trials : 0,
    low: hits > 0 ? betaQuantile(risk / 2, hits, trials - hits + 1) : 0,
    high: hits < trials ? 1 - betaQuantile(risk / 2, trials - hits, hits + 1) : 1,
  };
}

/** How many standard errors Student's t strays from zero, either way, with the given risk. */
export const studentsT = (degrees: number, risk: number) =>
  Math.sqrt(degrees * (1 / betaQuantile(risk, degrees / 2, 0.5) - 1));

/** The mean over all games, from the totals of independent groups of `sizes` games each. */
export function meanOf(totals: ArrayLike<number>, sizes: ArrayLike<number>, risk: number): Estimate {
  const games = sum(sizes);
  const value = sum(totals) / games;
  const groups = Array.from(sizes).filter(Boolean).length;
  if (groups < 2) return { value, low: -Infinity, high: Infinity };
  const squares = sum(Array.from(totals, (total, group) => (total - value * sizes[group]) ** 2));
  const reach = (studentsT(groups - 1, risk) * Math.sqrt((squares * groups) / (groups - 1))) / games;
  return { value, low: value - reach, high: value + reach };
}

export interface Difference extends Estimate {
  /** Whether chance does not explain it. */
  real: boolean;
}

/** A figure's totals in independent groups of games, and how many occasions each group had. */
export interface Series {
  totals: number[];
  sizes: number[];
}

/** Each group's part of the error of the mean. */
function residualsOf({ totals, sizes }: Series): { value: number; residuals: number[] } {
  const occasions = sum(sizes);
  const value = sum(totals) / occasions;
  return { value, residuals: totals.map((total, group) => (total - value * sizes[group]) / occasions) };
}

/** The difference between the means of two runs on the same seeds, group against group. */
export function differenceOf(before: Series, after: Series, risk: number): Difference {
  const [was, now] = [before, after].map(residualsOf);
  const value = now.value - was.value;
  const groups = before.sizes.filter((size, group) => size || after.sizes[group]).length;
  if (groups < 2) return { value, low: -Infinity, high: Infinity, real: false };
  const squares = sum(now.residuals.map((residual, group) => (residual - was.residuals[group]) ** 2));
  const reach = studentsT(groups - 1, risk) * Math.sqrt((squares * groups) / (groups - 1));
  // A few groups can all move the same way by chance, and t alone would then be too sure of itself.
  const moved = after.totals.filter(
    (total, group) => total !== before.totals[group] || after.sizes[group] !== before.sizes[group],
  );
  return {
    value,
    low: value - reach,
    high: value + reach,
    real: 2 * 0.5 ** moved.length <= risk && Math.abs(value) > reach,
  };
}
