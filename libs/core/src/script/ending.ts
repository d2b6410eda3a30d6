import { note } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { Ending, SharedEvent } from './codes';
import { teamOf } from './seats';
import { Scripted } from './state';

/** Drops whatever script is under way. `settle` then runs the `end` rules, and names the winners. */
export function endGame(game: Scripted, ending: Ending, source: i32 = NONE): void {
  if (game.ending) return;
  game.stopScript();
  game.running = true;
  game.deciding = NONE;
  game.ending = ending;
  game.endedBy = source;
}

/** Set by `everyone loses` in an `end` rule, where `winners` still gathers those who reach a `win`. */
export const NOBODY = 1 << 30;

/** `player` wins, or with NONE everyone loses. Once a rule has ended the game so, no `end` rule changes it. */
export function declareOutcome(game: Scripted, player: i32, source: i32): void {
  if (game.ending == Ending.Declared) return;
  if (player == NONE && !(game.winners & NOBODY)) note(SharedEvent.EveryoneLost, game.scope.player, source);
  game.winners |= player == NONE ? NOBODY : teamOf(game, player);
  endGame(game, Ending.Declared, source);
}
