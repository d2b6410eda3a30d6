/* Greedy plays on in a position that is only imagined. */
import { MAX_PLAYERS } from '../../generated/primitives/shared';
import { Action, kindOf, legalActions } from '../kernel/actions';
import { NONE, Numbers, blank } from '../kernel/memory';
import { act } from '../script/play';
import { Scripted } from '../script/state';
import { spend } from './effort';

const KINDS = 32;
const taken = changetype<Numbers<u8>>(memory.data(KINDS));
let turn = NONE;

export function beginRollout(): void {
  turn = NONE;
}

/** Whether a player's turn in a round has begun, or is past. */
export function hasReached(game: Scripted, round: i32, player: i32): bool {
  return (
    game.round > round ||
    (game.round == round && game.inTurn && !game.running && game.seatOf(game.active) >= game.seatOf(player))
  );
}

/** Each kind of action in each turn has its own part of the stream, so that two rollouts keep the same dice when they differ. */
export function actInRollout(game: Scripted, action: Action): void {
  if (game.round * MAX_PLAYERS + game.active != turn) blank(taken, KINDS);
  turn = game.round * MAX_PLAYERS + game.active;
  const kind = kindOf(action);
  game.chance.skipTo(((turn * KINDS + kind) * 256 + <i32>taken[kind]) * 16);
  taken[kind] = taken[kind] + 1;
  spend((1 + <f32>legalActions.length / 32) * max<f32>(<f32>game.layout.boardSize / 400, 1));
  act(game, action);
}
