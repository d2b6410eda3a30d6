import { Action, offers } from './actions';
import { Event, State, greedy } from './engine';
import { log, logOnly, note } from './log';
import { Ints } from './memory';
import { act, listActions, viewOf } from './play';
import { search } from './search';
import { whim } from './whim';

export enum Bot {
  Random,
  Greedy,
  Search,
}

/** The actions must be listed, and still are afterwards. */
export function choose(game: State, bot: Bot, thought: f32): Action {
  if (offers.length == 1 || bot == Bot.Random) return offers[whim(offers.length)].action;
  const view = viewOf(game, game.deciding);
  if (bot == Bot.Greedy) return greedy(view);
  const action = search(view, thought);
  listActions(game);
  return action;
}

/** A game of any length fits in a small log, since the caller empties it whenever it holds this many entries. */
const LOG_BATCH = 1024;

/** Bots play until the game is over or the log is full. Counts the decisions that had more than one legal action. */
export function playOn(game: State, bots: Ints, thought: f32, events: u64): i32 {
  logOnly(events);
  game.rules.rehearsed = true;
  let decisions = 0;
  while (!game.over && log.length < LOG_BATCH) {
    listActions(game);
    let action = offers[0].action;
    if (offers.length > 1) {
      decisions++;
      action = choose(game, bots[game.deciding], thought);
    }
    note(Event.Acted, game.deciding, <i32>action, <i32>(action >> 32));
    act(game, action);
  }
  logOnly(<u64>-1);
  return decisions;
}
