/* The values that a search may try. */
import type { Range } from '@roadbook/ruleset';
import { sum } from '../statistics/estimates';

/** A setting or `let` that may change. Values are written as in a rule file. */
export interface Variable {
  name: string;
  /** The designer's value. */
  own: string;
  values: Range | string[];
}

/** For each variable, the index of a value. */
export type Point = number[];

interface Axis {
  values: string[];
  /** From 0 to 1. Words such as `yes` and `no` have no order, and so none. */
  positions?: number[];
  /** How far each lies from the designer's value. */
  costs: number[];
}

/** The least of 1, 5, 10, 50, … that crosses a range in so many steps. */
function stepOf({ min, max }: Range, steps: number): number {
  const decade = 10 ** Math.max(0, Math.floor(Math.log10((max - min) / steps)));
  return [1, 5, 10].map((factor) => factor * decade).find((step) => (max - min) / step <= steps)!;
}

/** A round number is worth this much distance. */
const roundness = 0.015;

function axisOf({ own, values }: Variable): Axis {
  // A setting with a number for each player count stands at their mean.
  const ownNumber = sum(own.split(' ').map(Number)) / own.split(' ').length;
  const numeric = (numbers: number[], round = 1): Axis => {
    const sorted = [...new Set(numbers)].sort((a, b) => a - b);
    const width = sorted.at(-1)! - sorted[0] || 1;
    return {
      values: sorted.map(String),
      positions: sorted.map((value) => (value - sorted[0]) / width),
      costs: sorted.map(
        (value) => Math.abs(value - ownNumber) / width + (value % round && value !== ownNumber ? roundness : 0),
      ),
    };
  };
  if (Array.isArray(values)) {
    if (values.every((value) => /^-?\d+$/.test(value)) && !isNaN(ownNumber)) return numeric(values.map(Number));
    const distinct = [...new Set(values)];
    return { values: distinct, costs: distinct.map((value) => +(value !== own)) };
  }
  const { min, max } = values;
  const step = stepOf(values, 1000);
  const grid = Array.from({ length: Math.floor((max - min) / step) + 1 }, (_, i) => (Math.ceil(min / step) + i) * step);
  const inside = [min, max, Math.round(ownNumber), ...grid].filter((value) => value >= min && value <= max);
  return numeric(inside, stepOf(values, 100));
}

/** The fractions of their multiples spread evenly over any number of axes. */
const irrationals = [5, 2, 3, 7, 11, 13].map((prime, axis) => (axis ? Math.sqrt(prime) : (Math.sqrt(prime) - 1) / 2));

/** Up to so many points are all considered at every step. */
const few = 150;

export class Space {
  private readonly axes: Axis[];
  /** The point that is nearest to the designer's values. */
  readonly nearest: Point;
  private drawn = 0;

  constructor(private readonly variables: Variable[]) {
    this.axes = variables.map(axisOf);
    this.nearest = this.axes.map(({ costs }) => costs.indexOf(Math.min(...costs)));
  }

  valuesAt(point: Point): Record<string, string> {
    return Object.fromEntries(this.variables.map(({ name }, axis) => [name, this.axes[axis].values[point[axis]]]));
  }

  costOf(point: Point): number {
    return sum(point.map((index, axis) => this.axes[axis].costs[index]));
  }

  readonly gaps = (a: Point, b: Point) =>
    this.axes.map(({ positions }, axis) =>
      positions ? Math.abs(positions[a[axis]] - positions[b[axis]]) : +(a[axis] !== b[axis]),
    );

  /** Where to begin: the designer's values, each variable at its ends, and some points between. */
  opening(): Point[] {
    const ends = this.axes.flatMap(({ values }, axis) =>
      [0, values.length - 1].map((end) => this.nearest.with(axis, end)),
    );
    return distinct([this.nearest, ...ends, ...this.spread(2 + 3 * this.axes.length)]);
  }

  /** The points to choose among: all, or some from everywhere and more round the `promising` ones. */
  candidates(promising: Point[]): Point[] {
    const sizes = this.axes.map(({ values }) => values.length);
    if (sizes.reduce((product, size) => product * size) <= few)
      return sizes.reduce<Point[]>(
        (points, size) => points.flatMap((point) => Array.from({ length: size }, (_, i) => [...point, i])),
        [[]],
      );
    const near = promising.flatMap((point) => {
      const towards = (other: Point, part: number) =>
        point.map((index, axis) => Math.round(index + part * (other[axis] - index)));
      const alongAxes = point.flatMap((index, axis) => {
        const { costs } = this.axes[axis];
        const steps = [1, 2, 3, 5, 10, 20, 50].flatMap((step) => [index - step, index + step]);
        // The cheapest of its neighbours is a round number.
        const round = costs.findIndex(
          (cost, i) => Math.abs(i - index) <= 10 && cost < costs[i - 1] && cost < costs[i + 1],
        );
        return [...steps, round, this.nearest[axis]].filter((i) => i in costs).map((i) => point.with(axis, i));
      });
      const homeward = [0.05, 0.1, 0.2, 0.4].map((part) => towards(this.nearest, part));
      return [
        point,
        ...alongAxes,
        ...homeward,
        ...this.spread(15 * point.length).map((other, i) => towards(other, [0.08, 0.2, 0.5][i % 3])),
      ];
    });
    return distinct([...near, ...this.spread(40 * this.axes.length)]);
  }

  private spread(count: number): Point[] {
    return Array.from({ length: count }, () => {
      this.drawn++;
      return this.axes.map(({ values }, axis) => Math.floor(((this.drawn * irrationals[axis]) % 1) * values.length));
    });
  }
}

const distinct = (points: Point[]) => [...new Map(points.map((point) => [String(point), point])).values()];
