/* Teams, and the order in which several players are taken. Sets of players are masks. */
import { NONE } from '../kernel/memory';
import { SharedStage } from './codes';
import { Scripted } from './state';

export function everyone(game: Scripted): i32 {
  return (1 << game.players) - 1;
}

export function only(player: i32): i32 {
  return player == NONE ? 0 : 1 << player;
}

/** The player and their partners. */
export function teamOf(game: Scripted, player: i32): i32 {
  const teams = game.program.teams;
  if (!teams || player == NONE) return only(player);
  let team = 0;
  for (let seat = game.seatOf(player) % teams; seat < game.players; seat += teams)
    team |= 1 << ((game.first + seat) % game.players);
  return team;
}

/** Only a round's rules run while its first turn is about to begin. */
export function isBetweenRounds(game: Scripted): bool {
  return game.stage == SharedStage.Begin && !game.ending;
}

/** Who comes first of several. It moves on with the rounds, so that no rule favours seat 1. */
export function firstInOrder(game: Scripted): i32 {
  return isBetweenRounds(game) ? (game.first + game.round - 1) % game.players : game.active;
}
