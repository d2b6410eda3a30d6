/* One holding is changed in a position, and greedy plays on with the same dice as without the change. */
import { Holding as Own } from '@roadbook/core/shared';
import type { Holding } from './holdings';
import type { Practice, Snapshot } from './practice';

export interface Trial {
  holdings: (Holding & { amounts: number[] })[];
  snapshot: Snapshot;
  /** The rounds to play on. With none, the game ends at once. */
  rounds: number;
  /** Picks the dice. */
  sample: number;
}

/** By holding and level, the gain over the lowest level; NaN where the level could not be set. */
export interface Outcome {
  before: number[][];
  after: number[][];
  /** Whether the game ended meanwhile. */
  ended: boolean;
}

/** The others miss their turns if they are not needed, which is quicker and adds no noise. */
function playedOn(practice: Practice, position: Snapshot, { holdings, rounds }: Trial): Snapshot {
  const { game, binding, everyone } = practice;
  const { core, rules, table } = binding;
  const misses = rules.unitCount + Own.indexOf('misses');
  const miss = (player: number, turns: number) =>
    core.call.hold(table, player, misses, core.call.heldBy(table, player, misses) + turns);
  practice.load(position);
  const [player, round] = [game.active, game.round + rounds];
  for (const other of everyone) if (other !== player && !holdings[0].needsOthers) miss(other, rounds);
  if (rounds) practice.playUntil(round, player);
  else core.call.endNow(table);
  // The turn at which all are compared was missed, and so counts as still to be missed.
  if (!game.over && (game.round > round || game.active !== player)) miss(player, Math.max(game.round - round, 1));
  return practice.save();
}

/** At the prices of a round. */
function gains(practice: Practice, base: Snapshot, levels: (Snapshot | undefined)[][], player: number, round: number) {
  const { core, rules, table } = practice.binding;
  practice.load(base, rules.world);
  core.call.compareWith(rules.world, player, round);
  const gainOf = (position?: Snapshot) => {
    if (!position || position === base) return position ? 0 : NaN;
    practice.load(position);
    return core.call.gainSince(table, player);
  };
  return levels.map((positions) => positions.map(gainOf)).map((row) => row.map((gain) => gain - row[0]));
}

/** Nothing if the effort ran out. */
export function experiment(practice: Practice, trial: Trial): Outcome | undefined {
  const { game, binding } = practice;
  const { holdings, snapshot, rounds, sample } = trial;
  practice.load(snapshot);
  binding.core.words[((binding.table + binding.rules.chanceAt) >>> 2) + 1] ^= sample;
  const [base, { active: player, round }] = [practice.save(), game];
  const changed = holdings.map(({ amounts, set }) =>
    amounts.map((amount) => {
      practice.load(base);
      if (!set(player, Math.round(amount), sample)) return undefined;
      return binding.wordsAt().every((word, i) => word === base[i]) ? base : practice.save();
    }),
  );
  const later = playedOn(practice, base, trial);
  const ended = !!game.over;
  const played = changed.map((row) =>
    row.map((each) => each && (each === base ? later : playedOn(practice, each, trial))),
  );
  if (practice.left <= 0) return undefined;
  return {
    before: gains(practice, base, changed, player, round),
    after: gains(practice, later, played, player, round + rounds),
    ended,
  };
}
