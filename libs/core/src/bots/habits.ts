/* Restricted play: a seat is barred from an option, or bound to take it. */
import { Action, detailOf, extraOf, itemOf, kindOf, legalActions } from '../kernel/actions';
import { NONE } from '../kernel/memory';
import { Answer, SharedKind } from '../script/codes';
import { Scripted } from '../script/state';
import { Habit, tuningOf } from './tuning';

/** An answer is known by its step. */
function subjectOf(game: Scripted, action: Action): i32 {
  if (game.question == NONE || kindOf(action) != SharedKind.Pick) return itemOf(action);
  return detailOf(action) == Answer.Accept ? game.question : detailOf(action) == Answer.Label ? extraOf(action) : NONE;
}

function isMeant(game: Scripted, habit: Habit, action: Action): bool {
  const items = habit.items;
  return ((habit.kinds >> kindOf(action)) & 1) != 0 && (!items || items.has(subjectOf(game, action)));
}

export function isBarred(game: Scripted, player: i32, action: Action): bool {
  const habit = tuningOf(game.program).habits[player];
  return !habit.always && isMeant(game, habit, action);
}

/** Narrows the legal actions to those that fit the deciding player's habit, if any does. True if it has narrowed them. */
export function keepHabit(game: Scripted): bool {
  const habit = tuningOf(game.program).habits[game.deciding];
  let kept = 0;
  for (let i = 0; i < legalActions.length && habit.kinds; i++) {
    const action = legalActions[i].action;
    if (isMeant(game, habit, action) == (habit.always != 0)) legalActions[kept++].action = action;
  }
  if (!kept || kept == legalActions.length) return false;
  legalActions.length = kept;
  return true;
}
