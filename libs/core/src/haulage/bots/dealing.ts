/* What greedy bids for, buys and sells. */
import { Action, action, kindOf, mediumOf, offers } from '../../actions';
import { NONE } from '../../memory';
import { Kind } from '../codes';
import { Haulage } from '../state';
import { nextToSell } from '../trailers';
import { planFor, publicLeft } from './outlook';
import { findGoals, goalCount, goals } from './routing';
import { canCall, drive, tour, worthOfAdding } from './tour';

/** The share of its payout that a contract must be worth to be auctioned rather than discarded. */
const LEAST_SHARE: f32 = 0.11;
/** The share of a contract's worth that it will bid. */
const BID_SHARE: f32 = 0.6;

function planCalls(game: Haulage, player: i32): void {
  planFor(game, player);
  drive(game.player(player).space, NONE);
}

export function bestLot(game: Haulage): Action {
  planCalls(game, game.active);
  let best = offers[0].action;
  let most: f32 = -Infinity;
  for (let i = 0; i < offers.length; i++) {
    const kind = kindOf(offers[i].action);
    if (kind != Kind.Auction && kind != Kind.Discard) continue;
    let profit: f32 = 0;
    if (kind == Kind.Auction) {
      const contract = game.rules.contracts[mediumOf(offers[i].action)];
      const affordable = !game.rules.auctions || contract.price(2) <= game.trucker.money;
      profit = affordable
        ? worthOfAdding(contract) - (game.rules.auctions ? LEAST_SHARE * <f32>contract.payout : 0)
        : -1;
    }
    if (profit <= most) continue;
    most = profit;
    best = offers[i].action;
  }
  return best;
}

/** The lowest bid, while the contract is worth more than that. */
export function bestBid(game: Haulage): Action {
  let lowest = offers[0].action;
  const lot = game.rules.contracts[game.lot];
  for (let i = 1; i < offers.length - 1; i++) {
    if (lot.price(mediumOf(offers[i].action)) < lot.price(mediumOf(lowest))) lowest = offers[i].action;
  }
  planCalls(game, game.deciding);
  return BID_SHARE * worthOfAdding(lot) > <f32>lot.price(mediumOf(lowest)) ? lowest : action(Kind.Pass);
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
  if (!goalCount) return true;
  return goals[0].city == game.trucker.space && !canCall(goals[0].job, tour.aboard, tour.load);
}

export function paysToSell(game: Haulage): bool {
  const trailer = nextToSell(game);
  return publicLeft(game) == 0 && worthOfRoom(game, -trailer.carries) + <f32>trailer.sells > 0;
}
