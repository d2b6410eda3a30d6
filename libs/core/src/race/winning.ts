import { note } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { sum } from '../kernel/numbers';
import { Ending } from '../script/codes';
import { scoreOf } from '../script/expressions';
import { only } from '../script/seats';
import { Event } from './codes';
import { give } from './hands';
import { Race } from './state';
import { takeUp } from './table';

export function pointsOf(game: Race, player: i32): i32 {
  return sum(game.player(player).points, -game.player(player).penalties);
}

export function rowOf(game: Race, player: i32): i32 {
  const cell = game.player(player).cell;
  return cell == NONE ? 0 : game.rules.rowOf(cell);
}

/** Whether a Finish may wait on the table for a later turn. */
export function finishStays(game: Race): bool {
  return game.rules.earlyFinish != 0 || game.revision == 1;
}

/** At the end of a turn. The Finish then does not count as placed, so it costs no pit stop. */
export function takeBackFinish(game: Race): void {
  const racer = game.racer;
  if (racer.finish == NONE || racer.arrived || game.grid[racer.finish].taken || finishStays(game)) return;
  give(game.hands, game.active, takeUp(game, racer.finish), true);
  note(Event.TookBackFinish, game.active, game.rules.numberOf(racer.finish));
  racer.finish = NONE;
  game.placed = max(game.placed - 1, 0);
}

function finishedBetter(game: Race, player: i32, rival: i32): bool {
  if (scoreOf(game, player) != scoreOf(game, rival)) return scoreOf(game, player) > scoreOf(game, rival);
  const one = game.player(player);
  const other = game.player(rival);
  return one.penalties != other.penalties ? one.penalties < other.penalties : one.arrived < other.arrived;
}

/** NONE if no car is on a Finish. */
export function bestFinisher(game: Race): i32 {
  let best = NONE;
  for (let player = 0; player < game.players; player++) {
    if (game.player(player).arrived && (best == NONE || finishedBetter(game, player, best))) best = player;
  }
  return best;
}

/** The highest row wins, then the most points, then the later seat. */
function farthestAhead(game: Race): i32 {
  let best = game.first;
  for (let player = game.leftOf(best); player != game.first; player = game.leftOf(player)) {
    const ahead = rowOf(game, player) - rowOf(game, best);
    if (ahead ? ahead > 0 : scoreOf(game, player) >= scoreOf(game, best)) best = player;
  }
  return best;
}

/** A game that a rule ends goes by the score. */
export function winnersOfRace(game: Race): i32 {
  return game.ending == Ending.Usual
    ? only(bestFinisher(game))
    : game.ending == Ending.Limit
      ? only(farthestAhead(game))
      : 0;
}
