import { Action, indexOfAction, legalActions } from '../kernel/actions';
import { botRandom } from '../kernel/bot-random';
import { log, logOnly, note } from '../kernel/log';
import { Ints, NONE } from '../kernel/memory';
import { SharedEvent } from '../script/codes';
import { act, listActions, viewOf } from '../script/play';
import { Scripted } from '../script/state';
import { keepHabit } from './habits';
import { search } from './search';
import { strategy } from './strategy';
import { listAgainIfTried } from './trial';

export enum Bot {
  Random,
  Greedy,
  Search,
}

/** The actions must be listed, and still are afterwards. */
export function choose(game: Scripted, bot: Bot, thought: f32): Action {
  if (legalActions.length == 1 || bot == Bot.Random) return legalActions[botRandom(legalActions.length)].action;
  const view = viewOf(game, game.deciding);
  if (bot == Bot.Greedy && !keepHabit(game)) {
    const action = strategy.greedy(view);
    listAgainIfTried(game);
    return action;
  }
  const action = bot == Bot.Greedy ? withinHabit(view) : search(view, thought);
  listActions(game);
  return action;
}

function withinHabit(view: Scripted): Action {
  const action = legalActions.length > 1 ? strategy.greedy(view) : 0;
  return indexOfAction(action) == NONE ? legalActions[0].action : action;
}

/** A game of any length fits in a small log, since the caller empties it whenever it holds this many entries. */
const LOG_BATCH = 1024;

/** Bots play until the game is over or the log is full. Counts the decisions that had more than one legal action. */
export function playOn(game: Scripted, bots: Ints, thought: f32, events: u64): i32 {
  logOnly(events);
  game.layout.cacheReach = true;
  let decisions = 0;
  while (!game.over && log.length < LOG_BATCH) {
    listActions(game);
    let action = legalActions[0].action;
    if (legalActions.length > 1) {
      decisions++;
      action = choose(game, bots[game.deciding], thought);
    }
    note(SharedEvent.Acted, game.deciding, <i32>action, <i32>(action >> 32));
    act(game, action);
  }
  logOnly(<u64>-1);
  return decisions;
}
