/*
 * Monte Carlo over the actions at hand, with sequential halving. Each round of trials imagines the hidden cards and the
 * dice afresh and tries every candidate in that same world, so luck cancels out of the comparison. Greedy plays a trial
 * on for a few rounds, house rules included, and the engine estimates the rest. The default thought buys a few hundred
 * trials: too few for a tree to tell its deeper nodes apart.
 */
import { Action, Offer, offers } from './actions';
import { EFFORT, HORIZON, LOYALTY, State, estimate, greedy, imagineCards, shortlist } from './engine';
import { copyGame } from './game';
import { timeIsUp } from './host';
import { logOnly, logged } from './log';
import { MAX_PLAYERS, NONE, Scratch } from './memory';
import { act, listActions } from './play';
import { imagineChance } from './whim';

@unmanaged
class Candidate extends Offer {
  total: f32;
  /** Greedy's own choice has a head start, so that noise alone does not overturn it. */
  headStart: f32;
}

const candidates = Scratch.make<Candidate>();
let effortSpent: f32 = 0;

/** One possible truth behind a view. */
export function imagine(view: State): State {
  const world = copyGame(view.rules.world, view);
  imagineCards(world);
  imagineChance(world.chance);
  return world;
}

function tryOut(world: State, action: Action): f32 {
  const game = copyGame(world.rules.trial, world);
  const lastRound = world.round + HORIZON;
  listActions(game);
  act(game, action);
  effortSpent++;
  let turn = NONE;
  // Every trial stops at the start of the same player's turn, so that the estimates compare.
  while (!game.over && (game.round < lastRound || game.seatOf(game.active) < world.seatOf(world.active))) {
    if (game.round * MAX_PLAYERS + game.active != turn) {
      // Each turn has its own part of the stream, so that the trials keep the same dice after one has rolled more.
      turn = game.round * MAX_PLAYERS + game.active;
      game.chance.skipTo(turn << 8);
    }
    listActions(game);
    effortSpent += 1 + <f32>offers.length / 32;
    act(game, offers.length == 1 ? offers[0].action : greedy(game));
  }
  return estimate(game, world.deciding);
}

function dropWorst(trials: i32): void {
  let worst = candidates.length - 1;
  for (let i = worst - 1; i >= 0; i--) if (merit(i, trials) < merit(worst, trials)) worst = i;
  const last = candidates[--candidates.length];
  candidates[worst].action = last.action;
  candidates[worst].total = last.total;
  candidates[worst].headStart = last.headStart;
}

function merit(index: i32, trials: i32): f32 {
  return candidates[index].total + candidates[index].headStart * sqrt<f32>(<f32>max(trials, 1));
}

/** The actions must be listed. `thought` is 1 for the default amount. */
export function search(view: State, thought: f32): Action {
  const instinct = greedy(view);
  shortlist(view);
  candidates.length = 0;
  for (let i = -1; i < offers.length; i++) {
    if (i >= 0 && offers[i].action == instinct) continue;
    const candidate = candidates.add();
    candidate.action = i < 0 ? instinct : offers[i].action;
    candidate.total = 0;
    candidate.headStart = i < 0 ? LOYALTY : 0;
  }

  const halvings = 32 - clz(candidates.length - 1);
  let trials = 0;
  effortSpent = 0;
  const loggedBefore = logged;
  logOnly(0);
  view.rules.rehearsed = true;
  for (let halving = 1; halving <= halvings; halving++) {
    while (effortSpent < (EFFORT * thought * <f32>halving) / <f32>halvings && !timeIsUp()) {
      const world = imagine(view);
      for (let i = 0; i < candidates.length; i++) candidates[i].total += tryOut(world, candidates[i].action);
      trials++;
    }
    for (let drop = candidates.length >> 1; drop > 0; drop--) dropWorst(trials);
  }
  logOnly(loggedBefore);
  return candidates[0].action;
}
