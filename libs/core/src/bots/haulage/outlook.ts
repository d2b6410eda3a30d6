import { Haulage } from '../../haulage/state';
import { NONE } from '../../kernel/memory';
import { tuningOf, weights } from '../tuning';
import { NEVER, atlasOf } from './atlas';
import { worthOfMoney } from './freight';
import { planTour, takeUpJobs, tour } from './tour';
import { Weight, wageOf } from './weights';

/** How often a turn ends in an auction or a discard. */
const AUCTIONS_PER_TURN: f32 = 0.35;
/** The turns that one more contract adds to a tour, as a share of its own haul. */
const EXTRA_HAUL: f32 = 0.2;
/** The turns that a contract which cannot be seen will take, as a share of a mean haul. */
const UNSEEN_HAUL: f32 = 0.85;
/** The share of the turns that a rival seems to need which the player counts on. */
const HASTE: f32 = 0.67;
/** How unsure the end is, in turns: this much, and this much more for each turn until then. */
const DOUBT: f32 = 0.9;
const DOUBT_PER_TURN: f32 = 0.6;
/** Where the end is known, how unsure it is how far a truck gets, for each turn. */
const DOUBT_OF_DICE: f32 = 0.15;
/** The share of a wage that a turn is still worth once no contract is left to win. */
const LAST_WAGE: f32 = 0.5;
/** In wages: what putting off the end by a turn gives a lone rival, and how much more for each payout of lead. */
const RIVAL_WAGE: f32 = 1.2;
const LEAD: f32 = 0.6;
/** The share of its price that a trailer must earn on the present tour, and what each contract to come takes off that. */
const PAYBACK: f32 = 1;
const PAYBACK_LATER: f32 = 0.31;

export function publicLeft(game: Haulage): i32 {
  return game.pile.length + game.display.length;
}

/** The turns that a player has left, this one too, before the round limit or a rule ends the game. */
export function turnsAllowed(game: Haulage, player: i32): f32 {
  const tuning = tuningOf(game.rules);
  const hasDriven =
    game.inTurn && (game.seatOf(player) < game.seatOf(game.active) || (player == game.active && game.driven != 0));
  let rounds = <f32>(game.rules.roundLimit - game.round);
  if (game.lastRoundBy != NONE) rounds = 0;
  else if (tuning.length) rounds = min(rounds, max(tuning.length - <f32>game.round, tuning.doubt));
  return rounds + (hasDriven ? 0.4 : 1.4);
}

/** Sets how long the game will last. `byWork` is when the usual ending would come, and `doubt` how unsure that is. */
export function foresee(game: Haulage, player: i32, byWork: f32, doubt: f32): void {
  const allowed = turnsAllowed(game, player);
  const isUsual = game.rules.usualEnding != 0 && byWork < allowed;
  tour.horizon = isUsual ? byWork : allowed;
  tour.doubt = isUsual ? doubt : 0.3 + tuningOf(game.rules).doubt + DOUBT_OF_DICE * allowed;
}

/** The turns until a player has nothing left to do. */
export function turnsToFinish(game: Haulage, player: i32): f32 {
  const trucker = game.player(player);
  const haul = atlasOf(game.rules).haul;
  if (trucker.space == NONE) return <f32>game.contracts.count(player) * 1.5 * haul;
  takeUpJobs(game, player, false);
  planTour(trucker.space, NONE);
  return tour.turns + <f32>game.misses[player] + (<f32>tour.unplanned * UNSEEN_HAUL + (tour.complete ? 0 : 2)) * haul;
}

/** Readies `tour` for a player, given the turns that the quickest rival still needs. */
function planAgainst(game: Haulage, player: i32, rivalTurns: f32): void {
  const share = <f32>publicLeft(game) / <f32>game.players;
  const byWork = max(rivalTurns + share * EXTRA_HAUL * atlasOf(game.rules).haul, share / AUCTIONS_PER_TURN);
  takeUpJobs(game, player, true);
  foresee(game, player, byWork * HASTE * weights[Weight.Horizon], DOUBT + DOUBT_PER_TURN * byWork);
  tour.wage = wageOf(game) * (LAST_WAGE + (1 - LAST_WAGE) * min<f32>(share / 2, 1));
  const hurry = game.rules.usualEnding ? max<f32>(RIVAL_WAGE + LEAD * leadOf(game, player), 0) : 0;
  tour.rivalWage = (wageOf(game) * weights[Weight.Hurry] * hurry) / <f32>max(game.players - 1, 1);
  eyeTrailer(game, player, max<f32>(PAYBACK - PAYBACK_LATER * share, 0.1) * weights[Weight.Trailers]);
}

/** In mean payouts, and two at most. */
function leadOf(game: Haulage, player: i32): f32 {
  let lead: f32 = 2;
  for (let rival = game.leftOf(player); rival != player; rival = game.leftOf(rival)) {
    lead = min(lead, (<f32>game.player(player).money - <f32>game.player(rival).money) / atlasOf(game.rules).payout);
  }
  return lead;
}

/** Notes the largest trailer that the player could buy. */
function eyeTrailer(game: Haulage, player: i32, payback: f32): void {
  tour.trailer = NONE;
  tour.spare = 0;
  for (let kind = 0; kind < game.rules.trailerKinds; kind++) {
    const trailer = game.rules.trailers[kind];
    if (game.supply[kind] <= 0 || trailer.costs > game.player(player).money || trailer.carries <= tour.spare) continue;
    tour.trailer = kind;
    tour.spare = trailer.carries;
    tour.fee = payback * <f32>trailer.costs * worthOfMoney(game, player);
  }
}

export function planFor(game: Haulage, player: i32): void {
  let rivalTurns = NEVER;
  for (let rival = game.leftOf(player); rival != player && game.rules.usualEnding; rival = game.leftOf(rival)) {
    rivalTurns = min(rivalTurns, turnsToFinish(game, rival));
  }
  planAgainst(game, player, rivalTurns);
}
