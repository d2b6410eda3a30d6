import { Event, State, standingOf } from './engine';
import { note } from './log';
import { NONE } from './memory';

/** Whether the turn that is ending is the last of its round. */
export function roundIsOver(game: State): bool {
  return !game.anotherTurn && game.leftOf(game.active) == game.first;
}

export function beginFirstRound(game: State): void {
  game.round = 1;
  game.active = game.first;
}

/** Hands the turn on. False, with `hitLimit` set, if the last round is over. */
export function passTurn(game: State): bool {
  if (roundIsOver(game)) {
    game.hitLimit = game.round >= game.rules.roundLimit;
    if (game.hitLimit) return false;
    game.round++;
  }
  game.extraTurn = game.anotherTurn;
  game.anotherTurn = false;
  game.steps = 0;
  if (!game.extraTurn) game.active = game.leftOf(game.active);
  return true;
}

/** False if the active player must miss this turn. */
export function beginTurn(game: State): bool {
  const player = game.player(game.active);
  if (player.misses > 0) {
    player.misses--;
    note(Event.MissedTurn, game.active);
    return false;
  }
  note(Event.Turn, game.active, game.round, standingOf(game, game.active));
  return true;
}

export function rankOf(game: State, player: i32): i32 {
  let rank = 1;
  for (let other = 0; other < game.players; other++) rank += i32(standingOf(game, other) > standingOf(game, player));
  return rank;
}

/** `winners` has a bit for each. */
export function endGame(game: State, winners: i32): void {
  game.winners = winners;
  game.deciding = game.rule = game.step = NONE;
  for (let player = 0; player < game.players; player++) if (winners & (1 << player)) note(Event.Won, player);
}
