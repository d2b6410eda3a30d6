import { NONE } from '../../memory';
import { Haulage } from '../state';
import { NEVER } from './atlas';
import { drive, takeUpJobs, tour } from './tour';

/** How often a turn ends in an auction or a discard. */
const AUCTIONS_PER_TURN: f32 = 0.35;
/** The turns that one more contract adds to a tour, as a share of its own haul. */
const EXTRA_HAUL: f32 = 0.9;
/** What is left of a payout once rivals have bid for it. */
const MARGIN: f32 = 0.4;

export function publicLeft(game: Haulage): i32 {
  return game.pile.length + game.display.length;
}

export function wageOf(game: Haulage): f32 {
  return (MARGIN * game.rules.atlas.payout) / game.rules.atlas.haul;
}

/** The turns until a player has nothing left to do. */
export function turnsToFinish(game: Haulage, player: i32): f32 {
  const trucker = game.player(player);
  const haul = game.rules.atlas.haul;
  if (trucker.space == NONE) return <f32>game.contracts.count(player) * 1.5 * haul;
  takeUpJobs(game, player);
  drive(trucker.space, NONE);
  return tour.turns + <f32>trucker.misses + (<f32>tour.unplanned * 1.3 + (tour.complete ? 0 : 2)) * haul;
}

/** Readies `tour` for a player, given the turns that the quickest rival still needs. */
export function planAgainst(game: Haulage, player: i32, rivalTurns: f32): void {
  const share = <f32>publicLeft(game) / <f32>game.players;
  const byWork = rivalTurns + share * EXTRA_HAUL * game.rules.atlas.haul;
  const untilLimit = <f32>(game.rules.roundLimit - game.round) + 0.5;
  takeUpJobs(game, player);
  tour.horizon = min(max(byWork, share / AUCTIONS_PER_TURN), untilLimit);
  tour.doubt = 1 + 0.15 * tour.horizon;
  // Spare time earns only while there are contracts to win.
  tour.wage = wageOf(game) * (0.15 + 0.85 * min<f32>(share / 2, 1));
}

export function planFor(game: Haulage, player: i32): void {
  let rivalTurns = NEVER;
  for (let rival = game.leftOf(player); rival != player; rival = game.leftOf(rival)) {
    rivalTurns = min(rivalTurns, turnsToFinish(game, rival));
  }
  planAgainst(game, player, rivalTurns);
}
