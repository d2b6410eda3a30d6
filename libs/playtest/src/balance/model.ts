/* What the games so far say of values that were, or were not, tried. */
import { sum } from '../statistics/estimates';
import { likeliestShape, regression, type Shape } from '../statistics/gaussian-process';
import type { Point, Space } from './space';
import type { Reading } from './wishes';

export interface Trial {
  point: Point;
  /** It rises when the bots have learned the game anew. */
  generation: number;
  games: number;
  /** One for each target. */
  readings: Reading[];
}

type Place = Pick<Trial, 'point' | 'generation'>;

export interface Outlook {
  point: Point;
  /** The logarithm of the chance that it passes the check on fresh seeds. */
  logChance: number;
  /** How far the targets are expected to lie outside their ranges, together. */
  miss: number;
}

const logLogistic = (x: number) => Math.min(x, 0) - Math.log1p(Math.exp(-Math.abs(x)));

/** Of lying between two bounds, in standard errors. The logistic curve is nearly the normal one, and more wary far out. */
const logChanceWithin = (low: number, high: number) =>
  logLogistic(1.7 * high) + logLogistic(-1.7 * low) + Math.log1p(-Math.exp(1.7 * (low - high)));

/** One target's readings on a scale that is even near its range and compressed far from it, where little matters. */
function scaled(trials: Trial[], index: number) {
  const { definition, min, max } = trials[0].readings[index].target;
  // Half a game's worth, so that a range of one value can be met by a figure that never varies.
  const slack = 0.5 / Math.min(...trials.map(({ games }) => games));
  const floor = definition.signed || trials[0].readings[index].target.fair ? -Infinity : 0;
  const low = min <= floor ? -Infinity : min - slack;
  const high = definition.unit === 'share' && max >= 1 ? Infinity : max + slack;
  const ends = [low, high].filter(Number.isFinite);
  const centre = sum(ends) / (ends.length || 1);
  const errors = trials.map(({ readings }) => Math.sqrt(readings[index].variance)).sort((a, b) => a - b);
  const unit = Math.max(ends.length === 2 ? high - low : 0, 5 * errors[errors.length >> 1], 4 * slack);
  const scale = (value: number) => Math.asinh((value - centre) / unit);
  const observations = trials.map(({ point, generation, games, readings }) => {
    const reading = readings[index];
    const value = reading.estimate.value - (reading.target.fair ? reading.min - min : 0);
    const variance = Math.max(reading.variance, (0.15 / games) ** 2) / (unit ** 2 + (value - centre) ** 2);
    return { point: { point, generation }, games, value: scale(value), variance };
  });
  return { low: scale(low), high: scale(high), observations };
}

/** A Gaussian process for each target. */
export class Model {
  private shapes: Shape[] = [];
  private shapedAt = 0;

  /** `checkGames` is the size of the check on fresh seeds. */
  constructor(
    private readonly space: Space,
    private readonly checkGames: number,
  ) {}

  fit(trials: Trial[], generation: number): (point: Point) => Outlook {
    // The generation is one more axis, so older trials count for as much as they agree with newer ones.
    const gaps = (a: Place, b: Place) => this.space.gaps(a.point, b.point).concat(+(a.generation !== b.generation));
    const targets = trials[0].readings.map((_, index) => scaled(trials, index));
    // Finding the shapes takes far longer than using them.
    if (trials.length > 1.1 * this.shapedAt || trials[this.shapedAt - 1].generation !== generation) {
      this.shapes = targets.map(({ observations }) => likeliestShape(observations, gaps));
      this.shapedAt = trials.length;
    }
    const fitted = targets.map((target, i) => ({
      ...target,
      ...regression(target.observations, gaps, this.shapes[i]),
    }));
    return (point) => {
      const distances = trials.map((trial) => this.space.gaps(point, trial.point).reduce((all, gap) => all + gap));
      const closest = distances.indexOf(Math.min(...distances));
      let [logChance, miss] = [0, 0];
      for (const { low, high, observations, predict } of fitted) {
        const { value, variance } = predict({ point, generation });
        const { variance: noise, games } = observations[closest];
        const error = Math.sqrt(variance + (noise * games) / this.checkGames);
        logChance += logChanceWithin((low - value) / error, (high - value) / error);
        miss += Math.max(0, low - value, value - high);
      }
      return { point, logChance, miss };
    };
  }
}
