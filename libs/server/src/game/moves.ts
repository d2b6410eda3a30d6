import { Declined, type Spent } from '@roadbook/protocol';
import type { Limits } from '../options';
import type { Entry } from '../room/entries';
import type { RoomState } from '../room/state';
import { Overran } from '../workers/pool';
import { begun, continued, limitPassed, takenBack, type RoomGame } from './game';
import type { Shown } from './jobs';
import type { Runner } from './runner';

export type Move = Extract<Entry, { type: 'started' | 'acted' | 'undone' }>;

export const isMove = (entry: Entry): entry is Move =>
  entry.type === 'acted' || entry.type === 'undone' || entry.type === 'started';

/** The game after a move, and what an action or an undo shows. */
export interface Moved {
  game: RoomGame;
  shown?: Shown;
}

export class PastLimit extends Declined {
  constructor(readonly spent: Spent) {
    super('roomWornOut', `This game would pass the server's limit ${spent}.`);
  }
}

/** A stored move, which nobody is shown. */
export async function replayed(runner: Runner, { rulebook, game }: RoomState, move: Move): Promise<Moved> {
  if (move.type === 'undone') return { game: takenBack(game!) };
  if (move.type === 'acted') {
    const { action } = move;
    return { game: continued(game!, action, await runner.run(rulebook, 'replay', { words: game!.now.words, action })) };
  }
  const start = { players: move.seats.length, seed: move.seed, revision: move.revision ?? 1 };
  return { game: begun(start, await runner.run(rulebook, 'start', start)) };
}

export async function played(runner: Runner, state: RoomState, move: Move, viewBytes = Infinity): Promise<Moved> {
  if (move.type === 'started') return replayed(runner, state, move);
  const { rulebook, game } = state;
  const { words } = game!.now;
  if (move.type === 'undone') {
    const undone = takenBack(game!);
    return { game: undone, shown: await runner.run(rulebook, 'undo', { before: words, after: undone.now.words }) };
  }
  const { played, shown } = await runner.run(rulebook, 'act', { words, action: move.action, viewBytes });
  return { game: continued(game!, move.action, played), shown };
}

/** A new move. Rejects with `PastLimit` if the game may not go that far. */
export async function playedWithin(limits: Limits, runner: Runner, state: RoomState, move: Move): Promise<Moved> {
  try {
    const moved = await played(runner, state, move, limits.viewBytes);
    const isTooLarge =
      moved.shown?.isTooLarge ??
      (await runner.run(state.rulebook, 'viewBytes', moved.game.now.words)) > limits.viewBytes;
    const spent = isTooLarge ? 'viewBytes' : limitPassed(moved.game, limits);
    if (spent) throw new PastLimit(spent);
    return moved;
  } catch (error) {
    throw error instanceof Overran ? new PastLimit('gameMs') : error;
  }
}
