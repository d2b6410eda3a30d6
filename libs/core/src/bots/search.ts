/*
 * Monte Carlo over the actions at hand, with sequential halving. Each round of rollouts imagines the hidden cards and the
 * dice afresh and tries every candidate in that same world, so luck cancels out of the comparison. Greedy plays a rollout
 * on for a few rounds, house rules included, and the engine estimates the rest. The default thought buys a few hundred
 * rollouts: too few for a tree to tell its deeper nodes apart.
 */
import { Action, Listed, legalActions } from '../kernel/actions';
import { copyGame } from '../kernel/game';
import { logOnly, logged } from '../kernel/log';
import { Scratch } from '../kernel/memory';
import { listActions } from '../script/play';
import { Scripted } from '../script/state';
import { effort } from './effort';
import { imagineInto } from './gain';
import { timeIsUp } from './host';
import { actInRollout, beginRollout, hasReached } from './rollout';
import { strategy } from './strategy';
import { listAgainIfTried } from './trial';

@unmanaged
class Option extends Listed {
  total: f32;
  /** Greedy's own choice has a head start, so that noise alone does not overturn it. */
  headStart: f32;
}

const options = Scratch.make<Option>();

/** Trials take most of the effort in a game with mechanics. */
const WITH_MECHANICS: f32 = 2.5;

export function imagine(view: Scripted): Scripted {
  return imagineInto(view.layout.world, view);
}

function rollOut(world: Scripted, action: Action): f32 {
  const game = copyGame(world.layout.rollout, world);
  beginRollout();
  listActions(game);
  actInRollout(game, action);
  // Every rollout stops at the start of the same player's turn, so that the estimates compare.
  while (!game.over && !hasReached(game, world.round + strategy.horizon, world.active)) {
    listActions(game);
    const next = legalActions.length == 1 ? legalActions[0].action : strategy.greedy(game);
    listAgainIfTried(game);
    actInRollout(game, next);
  }
  return strategy.estimate(game, world.deciding);
}

function dropWorst(rollouts: i32): void {
  let worst = options.length - 1;
  for (let i = worst - 1; i >= 0; i--) if (merit(i, rollouts) < merit(worst, rollouts)) worst = i;
  const last = options[--options.length];
  options[worst].action = last.action;
  options[worst].total = last.total;
  options[worst].headStart = last.headStart;
}

function merit(index: i32, rollouts: i32): f32 {
  return options[index].total + options[index].headStart * sqrt<f32>(<f32>max(rollouts, 1));
}

/** The actions must be listed. `thought` is 1 for the default amount. */
export function search(view: Scripted, thought: f32): Action {
  const greedyAction = strategy.greedy(view);
  listAgainIfTried(view);
  strategy.shortlist(view);
  options.length = 0;
  for (let i = -1; i < legalActions.length; i++) {
    if (i >= 0 && legalActions[i].action == greedyAction) continue;
    const option = options.add();
    option.action = i < 0 ? greedyAction : legalActions[i].action;
    option.total = 0;
    option.headStart = i < 0 ? strategy.greedyBonus : 0;
  }

  const halvings = 32 - clz(options.length - 1);
  let rollouts = 0;
  const began = effort;
  const budget = strategy.rolloutBudget * thought * (view.program.unitCount ? WITH_MECHANICS : 1);
  const loggedBefore = logged;
  logOnly(0);
  view.layout.cacheReach = true;
  for (let halving = 1; halving <= halvings; halving++) {
    while (effort - began < (budget * <f32>halving) / <f32>halvings && !timeIsUp()) {
      const world = imagine(view);
      for (let i = 0; i < options.length; i++) options[i].total += rollOut(world, options[i].action);
      rollouts++;
    }
    for (let drop = options.length >> 1; drop > 0; drop--) dropWorst(rollouts);
  }
  logOnly(loggedBefore);
  return options[0].action;
}
