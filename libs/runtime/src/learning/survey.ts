/* Whole games of self-play: how they end, what players come to hold, and positions to experiment on. */
import { Ending } from '@roadbook/core/shared';
import { optionsOf, withHabits, type Habit } from '../habits';
import type { Tuning } from '../tuning';
import type { Holding } from './holdings';
import type { Practice, Snapshot } from './practice';
import { Mean, seeded } from './statistics';

const MOST_GAMES = 48;

export interface Survey {
  /** By round, positions at the start of the active player's turn. */
  snapshots: Snapshot[][];
  /** What is known before any price. */
  tuning: Tuning;
}

/** Some seats take one of the rules' options whenever they can, so that even what seems to lose is seen. */
function explorers(practice: Practice): () => (Habit | undefined)[] {
  const options = optionsOf(practice).filter(({ type }) => type !== 'move' && type !== 'card');
  const random = seeded(2);
  return () =>
    practice.everyone.map(() =>
      options.length && random(2) ? { option: options[random(options.length)].id, always: true } : undefined,
    );
}

export function survey(practice: Practice, holdings: Holding[], exploring: boolean): Survey {
  const { binding, game, everyone } = practice;
  const { call } = binding.core;
  const habits = exploring ? explorers(practice) : () => undefined;
  const snapshots: Snapshot[][] = [];
  const [lengths, byRule, byScore, scores, plainScores] = [new Mean(), new Mean(), new Mean(), new Mean(), new Mean()];
  for (let played = 0; played < MOST_GAMES && practice.left > 0; played++) {
    practice.start();
    withHabits(binding, habits(), () => {
      for (let round = 1; practice.playUntil(round, (played + round) % practice.players); round = game.round + 1) {
        for (const holding of holdings) holding.observe();
        if (game.over) break;
        if (!game.running) (snapshots[game.round] ??= []).push(practice.save());
      }
    });
    if (!game.over) break;
    const ending = Ending[game.ending];
    lengths.add(game.round);
    byRule.add(Number(ending === 'rule' || ending === 'declared'));
    byScore.add(Number(ending === 'rule'));
    for (const player of everyone) {
      scores.add(call.scoreOf(binding.table, player));
      plainScores.add(call.plainScoreOf(binding.table, player));
    }
  }
  // A score of the game's own is scaled to vary as much as the engine's, which greedy's habits are made for.
  const scale = Math.max(plainScores.spread, 1) / Math.max(scores.spread, 1);
  const score = Math.max(binding.engine.scoreWeight(binding.ruleset), byScore.value) * scale;
  return { snapshots, tuning: { score, ...(byRule.value > 0.5 && { length: lengths.value, doubt: lengths.spread }) } };
}
