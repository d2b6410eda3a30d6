/* Greedy's choice among what scripts offer: actions, kept cards, and the answers to a question. */
import { Action, extraOf, itemOf, kindOf, legalActions } from '../kernel/actions';
import { NONE } from '../kernel/memory';
import { SharedKind } from '../script/codes';
import { apply } from '../script/play';
import { whyNotUse } from '../script/powers';
import { Scripted, UNANSWERED } from '../script/state';
import { Care, strategy } from './strategy';
import { anySecretNumber, bestAnswer, capSecretNumbers, isSecretNumber, runOut, takeAction, tryOut } from './trial';

const MOST_ANSWERS = 32;
/** Of the stake. A smaller gain is rounding. */
const LEAST_GAIN: f32 = 1e-4;

export function isPower(action: Action): bool {
  return kindOf(action) == SharedKind.Use || kindOf(action) == SharedKind.Play;
}

/** An action that pays only the second time in a turn is worth the first. */
function useTwice(trial: Scripted, use: Action, player: i32, care: Care): f32 {
  apply(trial, use);
  const skipped = runOut(trial, player, care);
  if (trial.over || whyNotUse(trial, itemOf(use)) != NONE) return -Infinity;
  trial.deciding = player;
  return skipped + takeAction(trial, use, player, care);
}

function worthOfPower(game: Scripted, power: Action): f32 {
  const worth = tryOut(game, takeAction, power, game.deciding, Care.Full);
  if (worth > 0 || !game.program.actionCount || kindOf(power) != SharedKind.Use) return worth;
  const isRepeatable = game.usesOf(game.active)[itemOf(power)] + 1 < game.program.actions[itemOf(power)].times;
  return isRepeatable ? tryOut(game, useTwice, power, game.deciding, Care.Full) : worth;
}

/** The listed action or card that pays most, or 0 if none pays. */
export function bestPower(game: Scripted): Action {
  let best: Action = 0;
  let most = LEAST_GAIN * strategy.stake(game);
  for (let i = 0; i < legalActions.length; i++) {
    const action = legalActions[i].action;
    const worth = isPower(action) ? worthOfPower(game, action) : 0;
    if (worth <= most) continue;
    most = worth;
    best = action;
  }
  return best;
}

function answerInSecret(trial: Scripted, answer: Action, player: i32, care: Care): f32 {
  const unit = trial.program.steps[trial.question].unit;
  for (let other = trial.leftOf(player); other != player; other = trial.leftOf(other)) {
    if (trial.answersOf(other)[unit] != UNANSWERED) trial.answersOf(other)[unit] = extraOf(anySecretNumber(trial, 0));
  }
  return takeAction(trial, answer, player, care);
}

/** The others are taken to name anything up to the highest number that would pay if they all named the lowest. */
function bestSecretNumber(game: Scripted): Action {
  const lowest = legalActions[0].action;
  capSecretNumbers(extraOf(lowest));
  const least = tryOut(game, answerInSecret, lowest, game.deciding, Care.Full);
  let last = legalActions.length - 1;
  while (last > 1 && tryOut(game, answerInSecret, legalActions[last].action, game.deciding, Care.Full) < least)
    last -= 1 + last / 16;
  legalActions.length = last + 1;
  capSecretNumbers(extraOf(legalActions[last].action));
  const best = bestAnswer(game, 0, MOST_ANSWERS / 4, answerInSecret, Care.Full);
  capSecretNumbers(i32.MAX_VALUE);
  return best;
}

export function answerQuestion(game: Scripted): Action {
  return isSecretNumber(game) ? bestSecretNumber(game) : bestAnswer(game, 0, MOST_ANSWERS, takeAction, Care.Full);
}
