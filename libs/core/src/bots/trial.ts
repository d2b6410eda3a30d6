/* What a script is worth, found by running it on a copy. */
import { Action, legalActions } from '../kernel/actions';
import { imagineChance } from '../kernel/bot-random';
import { copyGame } from '../kernel/game';
import { logOnly, logged } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { Ending } from '../script/codes';
import { resetWork } from '../script/expressions';
import { addPending } from '../script/frames';
import { runScript } from '../script/machine';
import { apply, listActions } from '../script/play';
import { listAnswers } from '../script/questions';
import { Scripted } from '../script/state';
import { Sort, thing } from '../script/things';
import { strategy } from './strategy';

const WIN: f32 = 1e12;
/** The most answers that are tried. */
const MOST_TRIED = 32;

/** Whether a trial has searched routes since the actions were listed, so that they must be listed again for `act`. */
export let hasTried = false;

export function listAgainIfTried(game: Scripted): void {
  if (hasTried) listActions(game);
  hasTried = false;
}

function beginTrial(game: Scripted): Scripted {
  const trial = copyGame(game.layout.trial, game);
  imagineChance(trial.chance);
  hasTried = true;
  resetWork();
  return trial;
}

/** Later questions get their first answer. */
function finishTrial(game: Scripted, trial: Scripted, player: i32): f32 {
  let worth: f32 = 0;
  for (runScript(trial); trial.deciding != NONE; runScript(trial)) {
    if (trial.question != NONE) {
      const listed = legalActions.length;
      listAnswers(trial, false);
      const first = legalActions[listed].action;
      legalActions.length = listed;
      apply(trial, first);
      continue;
    }
    if (trial.deciding == player) worth += strategy.worthOfDecision(game, trial);
    trial.deciding = NONE;
  }
  if (trial.ending == Ending.Declared) return (trial.winners >> player) & 1 ? WIN : -WIN;
  return worth + strategy.worthOfChange(game, trial, player);
}

/** Of using an action, playing a card or answering a question. */
export function worthOfAction(game: Scripted, action: Action): f32 {
  const loggedBefore = logged;
  logOnly(0);
  const trial = beginTrial(game);
  apply(trial, action);
  const worth = finishTrial(game, trial, game.deciding);
  logOnly(loggedBefore);
  return worth;
}

/** Of the active player's rules that name this subject. The others fire whatever is chosen. */
export function worthOfRules(game: Scripted, trigger: i32, subject: i32): f32 {
  const rules = game.program;
  const loggedBefore = logged;
  let worth: f32 = 0;
  logOnly(0);
  for (let i = 0; i < rules.ruleCount; i++) {
    const rule = rules.rules[i];
    if (rule.on != trigger || rule.at == NONE || !rules.sets[rule.at].has(subject)) continue;
    const trial = beginTrial(game);
    trial.deciding = NONE;
    trial.triggerPlace = subject;
    addPending(trial, thing(Sort.Rule, i, game.active));
    worth += finishTrial(game, trial, game.active);
  }
  logOnly(loggedBefore);
  return worth;
}

export function bestAnswer(game: Scripted): Action {
  const count = legalActions.length;
  let best: Action = 0;
  let most: f32 = -Infinity;
  for (let i = 0; i < count; i += 1 + count / MOST_TRIED) {
    const worth = worthOfAction(game, legalActions[i].action);
    if (worth <= most) continue;
    most = worth;
    best = legalActions[i].action;
  }
  return best;
}
