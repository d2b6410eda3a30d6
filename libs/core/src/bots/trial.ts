/* What pays now, found by running the real scripts on a copy of an imagined position, over several rolls. */
import { SharedEffect } from '../../generated/primitives/shared';
import { Action, detailOf, extraOf, kindOf, legalActions } from '../kernel/actions';
import { botRandom, botShuffle } from '../kernel/bot-random';
import { Chance } from '../kernel/chance';
import { copyGame } from '../kernel/game';
import { logOnly, logged } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { Position } from '../kernel/rules';
import { Answer, SharedKind } from '../script/codes';
import { pileOf } from '../script/decks';
import { resetWork, work } from '../script/expressions';
import { apply, listActions } from '../script/play';
import { Op, Program } from '../script/program';
import { listAnswers } from '../script/questions';
import { Scripted } from '../script/state';
import { settle } from '../script/turns';
import { effort, spend } from './effort';
import { effortBefore, gainOf, references, worldOf } from './gain';
import { isBarred } from './habits';
import { Care, strategy } from './strategy';

const MOST_DEPTH = 5;
/** For one decision. Rules may be very heavy, and what is not tried by then counts for nothing. */
const MOST_EFFORT = 20_000;

/** Plays something out on a trial, and gives the player's gain. */
export type Attempt = (trial: Scripted, action: Action, player: i32, care: Care) => f32;

/** How many trials are under way, one within another. */
let depth = 0;

/** Whether the actions must be listed again for `act`, since a trial has listed others. */
let hasTried = false;

export function prepareTrials(rules: Program): void {
  rules.trials = rules.allot<Position>(rules.positionBytes * (1 + MOST_DEPTH));
}

export function listAgainIfTried(game: Scripted): void {
  if (hasTried) listActions(game);
  hasTried = false;
}

export function canTry(): bool {
  return depth < MOST_DEPTH && effort - effortBefore < MOST_EFFORT;
}

let salt = 0;
let saltedFor = 0;

/**
 * Spreads the first two numbers of `side` by `side` rolls evenly, so that a bet on one or two dice is judged exactly. All
 * options of a decision get the same rolls.
 */
function spreadDice(chance: Chance, roll: i32, rolls: i32, side: i32): void {
  if (saltedFor != references) salt = botRandom(i32.MAX_VALUE) << 1;
  saltedFor = references;
  chance.key[0] = salt + depth;
  chance.skipTo(roll << 8);
  chance.block[0] = <i32>((((<u64>roll) << 32) | (<u32>salt)) / rolls);
  chance.block[1] = <i32>((((<u64>(((roll % side) * side + roll / side) % rolls)) << 32) | (<u32>salt)) / rolls);
}

function copyForTrial(from: Scripted): Scripted {
  const trial = copyGame(from.layout.trials + depth * from.layout.positionBytes, from);
  trial.final = false;
  resetWork();
  spend(((1 + <f32>from.layout.positionBytes / 16_000) * strategy.rolloutBudget) / 36_000);
  return trial;
}

/** The mean gain. An attempt that neither rolls nor draws is made once. */
export function tryOut(game: Scripted, attempt: Attempt, action: Action, player: i32, care: Care): f32 {
  if (!canTry()) return 0;
  const from = worldOf(game);
  const loggedBefore = logged;
  logOnly(0);
  hasTried = true;
  depth++;
  const first = copyForTrial(from);
  let gain = attempt(first, action, player, care);
  const numbers = first.chance.drawn - from.chance.drawn;
  const isMain = care == Care.Full && depth == 1;
  // To pick a thing that lies open shows a card only by refilling its row.
  const draws = first.final && isMain && (kindOf(action) != SharedKind.Pick || detailOf(action) != Answer.Thing);
  if (numbers || draws) {
    const side = isMain ? 6 : 3;
    // A long run of numbers is a shuffle.
    let rolls = !numbers || numbers > 8 ? 4 : numbers > 1 ? side * side : 2 * side;
    let made = 0;
    let total: f32 = 0;
    for (; made < rolls && effort - effortBefore < MOST_EFFORT; made++) {
      const trial = copyForTrial(from);
      spreadDice(trial.chance, made, rolls, side);
      for (let deck = NONE; draws && deck < trial.program.deckCount; deck++)
        botShuffle(deck == NONE ? strategy.pileOf(trial) : pileOf(trial, deck));
      total += attempt(trial, action, player, care);
      // The cards make no difference.
      if (!numbers && total == gain) rolls = 1;
    }
    if (made) gain = total / <f32>made;
  }
  depth--;
  logOnly(loggedBefore);
  return gain;
}

/** Runs what is queued, and all that the action on trial sets off. Gives what the skipped decisions are worth. */
export function runOut(trial: Scripted, player: i32, care: Care): f32 {
  let worth: f32 = 0;
  while (settle(trial) ? strategy.goOn(trial) : !trial.over) {
    if (trial.deciding == NONE) continue;
    spendWork();
    if (trial.question != NONE) {
      apply(trial, answerInTrial(trial, care));
    } else {
      worth += strategy.worthOfDecision(trial, player, care);
      trial.deciding = NONE;
    }
    if (effort - effortBefore > MOST_EFFORT) trial.stopScript();
  }
  spendWork();
  return worth;
}

function spendWork(): void {
  spend(<f32>work / 1000);
  resetWork();
}

export function takeAction(trial: Scripted, action: Action, player: i32, care: Care): f32 {
  apply(trial, action);
  return runOut(trial, player, care) + gainOf(trial, player, care);
}

/** The best of the answers that are listed from `first` on. Of more than `most`, every so many are tried. */
export function bestAnswer(game: Scripted, first: i32, most: i32, attempt: Attempt, care: Care): Action {
  const count = legalActions.length - first;
  const tried = min(count, most);
  let best = legalActions[first].action;
  let highest: f32 = -Infinity;
  for (let i = 0; i < tried && count > 1; i++) {
    const answer = legalActions[first + (i * (count - 1)) / (tried - 1)].action;
    if (isBarred(game, game.deciding, answer)) continue;
    const worth = tryOut(game, attempt, answer, game.deciding, care);
    if (worth < highest || (worth == highest && kindOf(answer) != SharedKind.Decline)) continue;
    highest = worth;
    best = answer;
  }
  return best;
}

/** In a trial, a secret number is any up to this. */
let secretCeiling = i32.MAX_VALUE;

export function capSecretNumbers(ceiling: i32): void {
  secretCeiling = ceiling;
}

export function isSecretNumber(game: Scripted): bool {
  return game.program.steps[game.question].effect == SharedEffect.AskInSecret;
}

/** One of the numbers that are listed from `first` on. */
export function anySecretNumber(trial: Scripted, first: i32): Action {
  let count = 1;
  while (first + count < legalActions.length && extraOf(legalActions[first + count].action) <= secretCeiling) count++;
  return legalActions[first + trial.chance.below(count)].action;
}

/** Whoever is asked tries their answers in turn, as long as that stays cheap. */
function answerInTrial(trial: Scripted, care: Care): Action {
  const first = legalActions.length;
  listAnswers(trial, false);
  const deepest =
    care == Care.Holdings ? 0 : 1 + i32(care == Care.Quick) + i32(trial.program.steps[trial.question].op == Op.May);
  let answer = legalActions[first].action;
  if (isSecretNumber(trial)) answer = anySecretNumber(trial, first);
  else if (depth <= deepest) answer = bestAnswer(trial, first, care == Care.Full ? 12 : 5, takeAction, care);
  legalActions.length = first;
  return answer;
}
