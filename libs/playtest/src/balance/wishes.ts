import { InputError, type Range } from '@roadbook/ruleset';
import type { Definition } from '../measures/definition';
import { definitionsOf } from '../measures/definitions';
import { measureOf } from '../measures/measure';
import { teamsIn, type Plan } from '../play/plan';
import { totalsOf, type Tally } from '../play/tally';
import { meanOf, sum, type Estimate } from '../statistics/estimates';

/** Either end of a range may be infinite. */
export type Wish = 'fair' | ({ measure: string } & Range);

/** How far from its share a seat may be. */
const fairWithin = 0.03;

/** One measure that must lie in a range. That of a seat or team under `fair` counts from the fair share. */
export interface Target extends Range {
  definition: Definition;
  fair: boolean;
}

export function targetsOf(wishes: Wish[], plan: Plan): Target[] {
  const definitions = definitionsOf(plan);
  const game = `${JSON.stringify(plan.ruleset.title)} with ${plan.bots.length} playing`;
  return wishes.flatMap((wish): Target[] => {
    if (wish === 'fair') {
      if (teamsIn(plan) === 1) throw new InputError(`${game} has no rivals, so there is nothing to make fair.`);
      const wins = definitions.filter(({ group }) => group === 'wins');
      return wins.map((definition) => ({ definition, fair: true, min: -fairWithin, max: fairWithin }));
    }
    const definition = definitions.find(({ name }) => name === wish.measure);
    if (!definition) throw new InputError(`${game} has no measure called ${wish.measure}.`);
    return [{ definition, fair: false, min: wish.min, max: wish.max }];
  });
}

/** What some games say of a target. */
export interface Reading extends Range {
  target: Target;
  estimate: Estimate;
  /** Of the estimate's value. */
  variance: number;
  /** Whether its value is in the range. One that had no occasion in these games is not. */
  met: boolean;
}

/** The risk with which Student's t strays by about one standard error. */
const oneError = 0.3173;

export function readingOf(target: Target, plan: Plan, tally: Tally, risk: number): Reading {
  const { estimate, series } = measureOf(target.definition, tally, risk);
  const base = target.fair ? sum(totalsOf(tally, 'won')) / tally.totals.games / teamsIn(plan) : 0;
  const [min, max] = [base + target.min, base + target.max];
  const { value, high } = meanOf(series.totals, series.sizes, oneError);
  return { target, estimate, min, max, variance: (high - value) ** 2, met: value >= min - 1e-9 && value <= max + 1e-9 };
}

/** Whether more games could hardly change the verdict. */
export const isSettled = (readings: Reading[]) =>
  readings.every(({ estimate: { low, high }, min, max }) => low >= min && high <= max) ||
  readings.some(({ estimate: { low, high }, min, max }) => high < min || low > max);
