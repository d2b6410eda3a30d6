/* What greedy bids for, buys and sells. */
import { Kind } from '../../haulage/codes';
import { Haulage } from '../../haulage/state';
import { nextToSell } from '../../haulage/trailers';
import { Action, action, itemOf, kindOf, legalActions } from '../../kernel/actions';
import { NONE } from '../../kernel/memory';
import { teamOf } from '../../script/seats';
import { weights } from '../tuning';
import { worthOfContract, worthOfMoney } from './freight';
import { findGoals, goalCount, goals } from './goals';
import { planFor, publicLeft } from './outlook';
import { canCall, planTour, tour, worthOfAdding } from './tour';
import { Weight } from './weights';

/** The share of its payout that a contract must be worth to be auctioned rather than discarded. */
const LEAST_SHARE: f32 = 0.1;
/** The share of a contract's worth that it will bid. */
const BID_SHARE: f32 = 0.78;
/** Where the first to finish ends the game, a contract also gives the rivals time. */
const LEAST_SHARE_IN_A_RUSH: f32 = 0.24;
const BID_SHARE_IN_A_RUSH: f32 = 0.33;

function planCalls(game: Haulage, player: i32): void {
  planFor(game, player);
  planTour(game.player(player).space, NONE);
}

/** What a contract would add to the calls, which must be planned. */
function worthOfLot(game: Haulage, card: i32): f32 {
  const payout = worthOfContract(game, game.deciding, card, Kind.Auction);
  return payout <= 0 ? -1 : worthOfAdding(game.rules.contracts[card], payout) - <f32>game.rules.unfinishedPenalty;
}

function leastShare(game: Haulage): f32 {
  if (game.rules.usualEnding) return game.rules.auctions ? LEAST_SHARE_IN_A_RUSH : LEAST_SHARE;
  return game.rules.auctions ? LEAST_SHARE : 0;
}

export function bestLot(game: Haulage): Action {
  planCalls(game, game.deciding);
  let best = legalActions[0].action;
  let most: f32 = -Infinity;
  for (let i = 0; i < legalActions.length; i++) {
    const kind = kindOf(legalActions[i].action);
    if (kind != Kind.Auction && kind != Kind.Discard) continue;
    let profit: f32 = 0;
    if (kind == Kind.Auction) {
      const contract = game.rules.contracts[itemOf(legalActions[i].action)];
      const affordable = !game.rules.auctions || contract.price(2) <= game.player(game.deciding).money;
      const least = leastShare(game) * weights[Weight.Discarding] * <f32>contract.payout;
      profit = affordable ? worthOfLot(game, itemOf(legalActions[i].action)) - least : -1;
    }
    if (profit <= most) continue;
    most = profit;
    best = legalActions[i].action;
  }
  return best;
}

/** The lowest bid, while the contract is worth more than that. */
export function bestBid(game: Haulage): Action {
  let lowest = legalActions[0].action;
  const lot = game.rules.contracts[game.lot];
  for (let i = 1; i < legalActions.length - 1; i++) {
    if (lot.price(itemOf(legalActions[i].action)) < lot.price(itemOf(lowest))) lowest = legalActions[i].action;
  }
  if (game.bid && (teamOf(game, game.deciding) >> game.holder) & 1) return action(Kind.Pass);
  planCalls(game, game.deciding);
  const price = <f32>lot.price(itemOf(lowest)) * worthOfMoney(game, game.deciding);
  const share = game.rules.usualEnding ? BID_SHARE_IN_A_RUSH : BID_SHARE;
  return share * weights[Weight.Bidding] * worthOfLot(game, game.lot) > price ? lowest : action(Kind.Pass);
}

/** What the tour gains by more room, or less. The goals must be planned, and are left as they were. */
function worthOfRoom(game: Haulage, room: i32): f32 {
  tour.capacity += room;
  const changed = findGoals(game.trucker.space);
  tour.capacity -= room;
  return changed - findGoals(game.trucker.space);
}

/** It buys where the goods wait, or sooner if there is nothing else to do. The goals must be planned. */
export function paysToBuy(game: Haulage, kind: i32): bool {
  if (kind != tour.trailer) return false;
  if (!goalCount) return tour.jobCount > 0;
  return goals[0].city == game.trucker.space && !canCall(goals[0].job, tour.aboard, tour.load);
}

export function paysToSell(game: Haulage): bool {
  const trailer = nextToSell(game);
  return publicLeft(game) == 0 && worthOfRoom(game, -trailer.carries) + <f32>trailer.sells > 0;
}
