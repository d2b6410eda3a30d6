import { MAX_SEED_LENGTH, type Bot, type Habit, type Tuning } from '@roadbook/runtime';
import { InputError, type Range, type Ruleset } from '@roadbook/ruleset';

/** All that decides a playtest's result. */
export interface Plan {
  ruleset: Ruleset;
  games: number;
  /** One for each player. */
  bots: Bot[];
  seed: string;
  /** What the bots have learned. Without it, a run has them learn these rules. */
  tuning?: Tuning;
  /** That of the first bot. */
  habit?: Habit;
  thought?: number;
}

export interface PlanOptions {
  games?: number;
  players?: number;
  /** One for all players, or one for each. */
  bots?: Bot[];
  seed?: string;
}

/** Unless the options say otherwise: four, or the nearest number that the game takes. */
export const playersFor = ({ min, max }: Range, { players, bots = [] }: PlanOptions = {}) =>
  players ?? (bots.length > 1 ? bots.length : Math.max(min, Math.min(4, max)));

export function planOf(ruleset: Ruleset, options: PlanOptions = {}): Plan {
  const { games = 1000, bots = ['greedy'], seed = '1' } = options;
  const { min, max } = ruleset.settings.players;
  const players = playersFor({ min, max }, options);
  if (players < min || players > max) {
    const range = min === max ? min : `${min} to ${max}`;
    throw new InputError(`${JSON.stringify(ruleset.title)} is for ${range} players, not for ${players}.`);
  }
  const longest = MAX_SEED_LENGTH - `/${games}`.length;
  if (seed.length > longest) throw new InputError(`The seed may have ${longest} characters at most.`);
  return { ruleset, games, seed, bots: Array.from({ length: players }, (_, i) => bots[i % bots.length]) };
}

/** How many teams there are. Where a game has none, each player is one. The first seats are one of each. */
export const teamsIn = ({ ruleset, bots }: Plan) => Math.min(ruleset.settings.teams || Infinity, bots.length);

/** Games count from 1. */
export const seedOf = ({ seed }: Plan, game: number) => `${seed}/${game}`;

/** With each game the bots move on by one player. */
export const lineUp = ({ bots }: Plan, game: number) => bots.map((_, i) => bots[(i + game - 1) % bots.length]);

/** The player whom the first bot plays in a game. */
export const firstBotIn = ({ bots }: Plan, game: number) =>
  ((bots.length - ((game - 1) % bots.length)) % bots.length) + 1;

/** Plans for several games, with a number of players that suits them all. */
export function plansOf(rulesets: Ruleset[], options: PlanOptions): Plan[] {
  const ranges = rulesets.map(({ settings }) => settings.players);
  const shared = { min: Math.max(...ranges.map(({ min }) => min)), max: Math.min(...ranges.map(({ max }) => max)) };
  const players = playersFor(shared, options);
  return rulesets.map((ruleset) => planOf(ruleset, { ...options, players }));
}
