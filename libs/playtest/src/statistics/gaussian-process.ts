/* Regression of noisy observations by a Gaussian process with a Matérn 3/2 kernel. */
import { sum } from './estimates';

export interface Observation<Point> {
  point: Point;
  value: number;
  variance: number;
}

/** How far two points lie apart on each axis, from 0 to 1. */
export type Gaps<Point> = (a: Point, b: Point) => number[];

/** How far the function strays from its mean, and over what distance on each axis it does. */
export interface Shape {
  variance: number;
  lengths: number[];
}

function covariance(gaps: number[], { variance, lengths }: Shape): number {
  let squares = 0;
  for (let axis = 0; axis < gaps.length; axis++) squares += (gaps[axis] / lengths[axis]) ** 2;
  const distance = Math.sqrt(3 * squares);
  return variance * (1 + distance) * Math.exp(-distance);
}

function dot(a: Float64Array, b: Float64Array, length = a.length): number {
  let total = 0;
  for (let i = 0; i < length; i++) total += a[i] * b[i];
  return total;
}

/** Turns a column into the `x` of `lower · x = column`, for a lower triangle. */
function solve(lower: Float64Array[], column: Float64Array): Float64Array {
  for (let i = 0; i < lower.length; i++) column[i] = (column[i] - dot(lower[i], column, i)) / lower[i][i];
  return column;
}

export function regression<Point>(observations: Observation<Point>[], gaps: Gaps<Point>, shape: Shape) {
  const mean = sum(observations.map(({ value }) => value)) / observations.length;
  // The Cholesky factor, row by row.
  const lower: Float64Array[] = [];
  const weightsOf = (point: Point) => {
    const column = new Float64Array(lower.length + 1);
    for (let i = 0; i < lower.length; i++) column[i] = covariance(gaps(point, observations[i].point), shape);
    return solve(lower, column);
  };
  for (const { point, variance } of observations) {
    const row = weightsOf(point);
    row[lower.length] = Math.sqrt(shape.variance * (1 + 1e-9) + variance - dot(row, row));
    lower.push(row);
  }
  const whitened = solve(
    lower,
    Float64Array.from(observations, ({ value }) => value - mean),
  );
  return {
    logLikelihood: -dot(whitened, whitened) / 2 - sum(lower.map((row, i) => Math.log(row[i]))),
    predict(point: Point) {
      const weights = weightsOf(point);
      return { value: mean + dot(whitened, weights), variance: Math.max(0, shape.variance - dot(weights, weights)) };
    },
  };
}

const lengths = [0.04, 0.12, 0.35, 1, 3];
const variances = [0.25, 1, 4, 16];

/** The shape that explains the observations best: first with one length for all axes, and then axis by axis. */
export function likeliestShape<Point>(observations: Observation<Point>[], gaps: Gaps<Point>): Shape {
  const axes = gaps(observations[0].point, observations[0].point);
  const likeliest = (shapes: Shape[]) => {
    const likelihoods = shapes.map((shape) => regression(observations, gaps, shape).logLikelihood);
    return shapes[likelihoods.indexOf(Math.max(...likelihoods))];
  };
  const even = variances.flatMap((variance) =>
    lengths.map((length) => ({ variance, lengths: axes.map(() => length) })),
  );
  return axes.reduce(
    (shape, _, axis) =>
      likeliest([...lengths, 10].map((length) => ({ ...shape, lengths: shape.lengths.with(axis, length) }))),
    likeliest(even),
  );
}
