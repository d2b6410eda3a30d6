/*
 * Monte Carlo over the actions at hand, with sequential halving. Each round of rollouts imagines the hidden cards and the
 * dice afresh and tries every candidate in that same world, so luck cancels out of the comparison. Greedy plays a rollout
 * on for a few rounds, house rules included, and the engine estimates the rest. The default thought buys a few hundred
 * rollouts: too few for a tree to tell its deeper nodes apart.
 */
import { MAX_PLAYERS } from '../../generated/primitives/shared';
import { Action, Listed, legalActions } from '../kernel/actions';
import { imagineChance } from '../kernel/bot-random';
import { copyGame } from '../kernel/game';
import { logOnly, logged } from '../kernel/log';
import { NONE, Scratch } from '../kernel/memory';
import { act, listActions } from '../script/play';
import { imagineSecrets } from '../script/secrets';
import { Scripted } from '../script/state';
import { timeIsUp } from './host';
import { strategy } from './strategy';
import { listAgainIfTried } from './trial';

@unmanaged
class Option extends Listed {
  total: f32;
  /** Greedy's own choice has a head start, so that noise alone does not overturn it. */
  headStart: f32;
}

const options = Scratch.make<Option>();
let effortSpent: f32 = 0;

/** One possible truth behind a view. */
export function imagine(view: Scripted): Scripted {
  const world = copyGame(view.layout.world, view);
  imagineSecrets(world);
  imagineChance(world.chance);
  return world;
}

function rollOut(world: Scripted, action: Action): f32 {
  const game = copyGame(world.layout.rollout, world);
  const lastRound = world.round + strategy.horizon;
  listActions(game);
  act(game, action);
  effortSpent++;
  let turn = NONE;
  // Every rollout stops at the start of the same player's turn, so that the estimates compare.
  while (!game.over && (game.round < lastRound || game.seatOf(game.active) < world.seatOf(world.active))) {
    if (game.round * MAX_PLAYERS + game.active != turn) {
      // Each turn has its own part of the stream, so that the rollouts keep the same dice after one has rolled more.
      turn = game.round * MAX_PLAYERS + game.active;
      game.chance.skipTo(turn << 8);
    }
    listActions(game);
    effortSpent += 1 + <f32>legalActions.length / 32;
    const next = legalActions.length == 1 ? legalActions[0].action : strategy.greedy(game);
    listAgainIfTried(game);
    act(game, next);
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
  effortSpent = 0;
  const loggedBefore = logged;
  logOnly(0);
  view.layout.cacheReach = true;
  for (let halving = 1; halving <= halvings; halving++) {
    while (effortSpent < (strategy.rolloutBudget * thought * <f32>halving) / <f32>halvings && !timeIsUp()) {
      const world = imagine(view);
      for (let i = 0; i < options.length; i++) options[i].total += rollOut(world, options[i].action);
      rollouts++;
    }
    for (let drop = options.length >> 1; drop > 0; drop--) dropWorst(rollouts);
  }
  logOnly(loggedBefore);
  return options[0].action;
}
