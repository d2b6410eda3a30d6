import { Haulage } from '../../haulage/state';
import { NONE } from '../../kernel/memory';
import { NEVER, atlasOf } from './atlas';
import { planTour, takeUpJobs, tour } from './tour';

/** How often a turn ends in an auction or a discard. */
const AUCTIONS_PER_TURN: f32 = 0.35;
/** The turns that one more contract adds to a tour, as a share of its own haul. */
const EXTRA_HAUL: f32 = 0.2;
/** What is left of a payout once rivals have bid for it. */
const MARGIN: f32 = 0.45;
/** The turns that a contract which cannot be seen will take, as a share of a mean haul. */
const UNSEEN_HAUL: f32 = 0.85;
/** How unsure the end is, in turns: this much, and this much more for each turn until then. */
const DOUBT: f32 = 0.9;
const DOUBT_PER_TURN: f32 = 0.6;
/** The share of a wage that a turn is still worth once no contract is left to win. */
const LAST_WAGE: f32 = 0.5;
/** In wages: what putting off the end by a turn gives a lone rival, and how much more for each payout of lead. */
const RIVAL_WAGE: f32 = 1;
const LEAD: f32 = 0.5;
/** The share of its price that a trailer must earn on the present tour, and what each contract to come takes off that. */
const PAYBACK: f32 = 0.8;
const PAYBACK_LATER: f32 = 0.25;

export function publicLeft(game: Haulage): i32 {
  return game.pile.length + game.display.length;
}

export function wageOf(game: Haulage): f32 {
  return (MARGIN * atlasOf(game.rules).payout) / atlasOf(game.rules).haul;
}

/** The turns until a player has nothing left to do. */
export function turnsToFinish(game: Haulage, player: i32): f32 {
  const trucker = game.player(player);
  const haul = atlasOf(game.rules).haul;
  if (trucker.space == NONE) return <f32>game.contracts.count(player) * 1.5 * haul;
  takeUpJobs(game, player);
  planTour(trucker.space, NONE);
  return tour.turns + <f32>game.misses[player] + (<f32>tour.unplanned * UNSEEN_HAUL + (tour.complete ? 0 : 2)) * haul;
}

/** Readies `tour` for a player, given the turns that the quickest rival still needs. */
function planAgainst(game: Haulage, player: i32, rivalTurns: f32): void {
  const share = <f32>publicLeft(game) / <f32>game.players;
  const byWork = rivalTurns + share * EXTRA_HAUL * atlasOf(game.rules).haul;
  const untilLimit = <f32>(game.rules.roundLimit - game.round) + 0.5;
  takeUpJobs(game, player);
  tour.horizon = min(max(byWork, share / AUCTIONS_PER_TURN), untilLimit);
  tour.doubt = max<f32>(DOUBT + DOUBT_PER_TURN * tour.horizon, 0.1);
  tour.wage = wageOf(game) * (LAST_WAGE + (1 - LAST_WAGE) * min<f32>(share / 2, 1));
  const rivals = <f32>max(game.players - 1, 1);
  tour.rivalWage = (wageOf(game) * max<f32>(RIVAL_WAGE + LEAD * leadOf(game, player), 0)) / rivals;
  eyeTrailer(game, player, max<f32>(PAYBACK - PAYBACK_LATER * share, 0.1));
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
    tour.fee = payback * <f32>trailer.costs;
  }
}

export function planFor(game: Haulage, player: i32): void {
  let rivalTurns = NEVER;
  for (let rival = game.leftOf(player); rival != player; rival = game.leftOf(rival)) {
    rivalTurns = min(rivalTurns, turnsToFinish(game, rival));
  }
  planAgainst(game, player, rivalTurns);
}
