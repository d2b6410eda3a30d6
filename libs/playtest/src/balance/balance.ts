import { InputError, type Ruleset } from '@roadbook/ruleset';
import type { Bot, Tuning } from '@roadbook/runtime';
import { reportOf, type Report } from '../analysis/report';
import { planOf, playersFor, type Plan } from '../play/plan';
import { Pool, type PoolOptions } from '../play/pool';
import type { Tally } from '../play/tally';
import { sum } from '../statistics/estimates';
import { Model, type Trial } from './model';
import { advise } from './search';
import { Space, type Point, type Variable } from './space';
import { isSettled, readingOf, targetsOf, type Reading, type Target, type Wish } from './wishes';

export const balanceLimits = { variables: 6, values: 50, wishes: 12 };

export interface Request {
  /** The game with the designer's own values. */
  ruleset: Ruleset;
  variables: Variable[];
  wishes: Wish[];
  /** The game with other values, unless they make none. */
  compile(set: Record<string, string>): Promise<Ruleset | undefined>;
  /** The wishes must be met with each of these numbers of players. */
  players?: number[];
  /** The most games to play. */
  games?: number;
  bots?: Bot[];
  seed?: string;
}

/** Some values, played on fresh seeds. Each list has an entry for each number of players. */
export interface Check {
  set: Record<string, string>;
  met: boolean;
  reports: Report[];
  readings: Reading[][];
}

export interface Balance {
  request: Request;
  before: Check;
  /** The answer, or else the nearest miss. */
  after: Check;
  played: number;
}

/** Games are spent in trials of one size. A check takes up to so many, and looks after each of these parts of them. */
const checkTrials = 20;
const checkStages = [1 / 8, 1 / 4, 1 / 2, 1];
const checkRisk = 0.01;
const mostChecks = 3;
const trialGames = { usual: 500, least: 10 };

const trialsFor = ({ variables }: Request) => 90 + 30 * variables.length;
const countsOf = ({ players, ruleset, bots }: Request) => players ?? [playersFor(ruleset.settings.players, { bots })];

/** The most games that a request plays. It refuses one that cannot be worked on. */
export function budgetOf(request: Request): number {
  const { ruleset, variables, wishes, bots, seed = '1' } = request;
  const longest = Math.max(...variables.map(({ values }) => (Array.isArray(values) ? values.length : 0)));
  const parts = trialsFor(request) * countsOf(request).length;
  const { games = parts * trialGames.usual } = request;
  const refuse = (when: boolean, message: string) => {
    if (when) throw new InputError(message);
  };
  const most = balanceLimits;
  refuse(
    variables.length > most.variables,
    `At most ${most.variables} values can vary at once, not ${variables.length}.`,
  );
  refuse(longest > most.values, `A list may have ${most.values} values at most, not ${longest}. Give a range instead.`);
  refuse(wishes.length > most.wishes, `There may be ${most.wishes} wishes at most, not ${wishes.length}.`);
  refuse(
    games < parts * trialGames.least,
    `This search needs at least ${parts * trialGames.least} games, not ${games}.`,
  );
  for (const { name } of variables) refuse(['players', 'teams'].includes(name), `A search cannot vary ${name}.`);
  for (const players of countsOf(request))
    targetsOf(wishes, planOf(ruleset, { players, bots, games, seed: `${seed}/trial ${parts}` }));
  return games;
}

/** One set of values, and the games played with it so far. */
interface Candidate {
  plans: Plan[];
  tallies: Tally[];
}

class Balancer {
  private readonly space: Space;
  private readonly model: Model;
  private readonly counts: number[];
  private readonly targets: Target[][];
  private readonly trialGames: number;
  /** By point. `null` stands for values that make no game, or none in which every target can be measured. */
  private readonly candidates = new Map<string, Candidate | null>();
  /** What the bots learned for the last check, by number of players. Trials play by it, since learning is slow. */
  private tunings: (Tuning | undefined)[] = [];
  /** How often that has changed. */
  private generation = 0;
  private readonly trials = new Map<Candidate, Trial>();

  constructor(
    private readonly request: Request,
    private readonly pool: Pool,
    private readonly onTrial?: (set: Record<string, string>) => void,
  ) {
    this.counts = countsOf(request);
    this.trialGames = Math.floor(budgetOf(request) / trialsFor(request) / this.counts.length);
    this.space = new Space(request.variables);
    this.model = new Model(this.space, checkTrials * this.trialGames);
    this.targets = this.candidateOf(request.ruleset, 'own').plans.map((plan) => targetsOf(request.wishes, plan));
  }

  private get trialsLeft(): number {
    return trialsFor(this.request) - this.pool.played / this.counts.length / this.trialGames;
  }

  async balance(): Promise<Balance> {
    const { request, space } = this;
    const own = Object.fromEntries(request.variables.map(({ name, own }) => [name, own]));
    const ownIsAllowed = JSON.stringify(space.valuesAt(space.nearest)) === JSON.stringify(own);
    const before = await this.check(own, request.ruleset, 'own', ownIsAllowed ? space.nearest : undefined);
    const checks = ownIsAllowed ? [before] : [];
    const done = (after: Check) => ({ request, before, after, played: this.pool.played });
    if (checks[0]?.met) return done(before);

    for (const point of space.opening().slice(this.trials.size)) await this.try(point);
    if (!this.trials.size)
      throw new InputError('None of the values that were tried makes a game in which the wishes can be measured.');
    for (let round = 1; round <= mostChecks && this.trialsLeft >= checkTrials; round++) {
      // The first search leaves room for a second check.
      const { answer, promising } = await this.search(checkTrials * (round === 1 ? 2 : 1));
      if (round > 1 && !promising) break;
      const [set, generation] = [space.valuesAt(answer), this.generation];
      const check = await this.check(set, (await request.compile(set))!, `check ${round}`, answer);
      if (check.met) return done(check);
      checks.push(check);
      if (!promising && this.generation === generation) break;
    }
    return done(this.nearestMiss(checks));
  }

  /** Plays until more is not worth it, or only the reserve is left. Its answer has been played. */
  private async search(reserve: number) {
    const allowed = (point: Point) => this.candidates.get(String(point)) !== null;
    const least = trialsFor(this.request) * (3 / 4);
    for (;;) {
      const advice = advise([...this.trials.values()], this.model, this.space, this.generation, allowed);
      const goesOn = advice.worthwhile || (!advice.promising && this.trialsLeft > least);
      if (goesOn && this.trialsLeft >= reserve + 1) await this.try(advice.next);
      else if (await this.candidateAt(advice.answer)) return advice;
    }
  }

  private candidateOf(ruleset: Ruleset, label: string): Candidate {
    const { bots, seed = '1' } = this.request;
    return {
      plans: this.counts.map((players, i) => ({
        ...planOf(ruleset, { players, bots, seed: `${seed}/${label}` }),
        tuning: this.tunings[i],
      })),
      tallies: [],
    };
  }

  private async candidateAt(point: Point): Promise<Candidate | null> {
    const key = String(point);
    if (!this.candidates.has(key)) {
      const ruleset = await this.request.compile(this.space.valuesAt(point));
      const { min, max } = ruleset?.settings.players ?? { min: 0, max: 0 };
      const fits = ruleset && this.counts.every((players) => players >= min && players <= max);
      this.candidates.set(key, fits ? this.candidateOf(ruleset, `trial ${this.trials.size + 1}`) : null);
    }
    return this.candidates.get(key)!;
  }

  /** Brings a candidate's games up to a number. With a `point`, the model learns from them. */
  private async play(candidate: Candidate, games: number, point?: Point): Promise<Reading[][]> {
    const { plans, tallies } = candidate;
    for (const [i, plan] of plans.entries()) tallies[i] = await this.pool.play(plan, games, tallies[i]);
    const readings = plans.map((plan, i) =>
      this.targets[i].map((target) => readingOf(target, plan, tallies[i], checkRisk)),
    );
    if (!point) return readings;
    const measured = readings.flat().every(({ variance }) => Number.isFinite(variance));
    if (measured) this.trials.set(candidate, { point, generation: this.generation, games, readings: readings.flat() });
    else this.candidates.set(String(point), null);
    return readings;
  }

  private async try(point: Point): Promise<void> {
    const candidate = await this.candidateAt(point);
    if (!candidate) return;
    this.onTrial?.(this.space.valuesAt(point));
    await this.play(candidate, (candidate.tallies[0]?.totals.games ?? 0) + this.trialGames, point);
  }

  private async learn(ruleset: Ruleset): Promise<void> {
    const plans = this.candidateOf(ruleset, '').plans.map((plan) => ({ ...plan, tuning: undefined }));
    const tunings = (await this.pool.learn(plans)).map(({ tuning }) => tuning);
    if (JSON.stringify(tunings) === JSON.stringify(this.tunings)) return;
    this.tunings = tunings;
    this.generation++;
    for (const [key, candidate] of this.candidates) if (candidate) this.candidates.delete(key);
  }

  private async check(set: Check['set'], ruleset: Ruleset, label: string, point?: Point): Promise<Check> {
    this.onTrial?.(set);
    await this.learn(ruleset);
    const candidate = this.candidateOf(ruleset, label);
    let readings: Reading[][] = [];
    for (const stage of checkStages) {
      readings = await this.play(candidate, Math.ceil(stage * checkTrials * this.trialGames), point);
      if (isSettled(readings.flat())) break;
    }
    const reports = candidate.tallies.map((tally, i) =>
      reportOf({ plan: candidate.plans[i], tally, seconds: 0, records: {} }),
    );
    return { set, met: readings.flat().every(({ met }) => met), reports, readings };
  }

  /** Each target's miss counts in parts of the worst that it had. */
  private nearestMiss(checks: Check[]): Check {
    const misses = checks.map(({ readings }) =>
      readings.flat().map(({ estimate: { value }, min, max }) => Math.max(0, min - value, value - max)),
    );
    const totals = misses.map((own) =>
      sum(own.map((miss, i) => miss && miss / Math.max(...misses.map((other) => other[i])))),
    );
    return checks[Math.max(0, totals.indexOf(Math.min(...totals)))];
  }
}

export interface BalanceOptions extends PoolOptions {
  /** With the values that are about to be played. */
  onTrial?: (set: Record<string, string>) => void;
}

/** Looks for the values nearest to the designer's that meet the wishes, and checks them on fresh seeds. */
export const balance = (request: Request, options: BalanceOptions = {}): Promise<Balance> =>
  Pool.use(options, (pool) => new Balancer(request, pool, options.onTrial).balance());
