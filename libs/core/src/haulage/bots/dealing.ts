/* What greedy bids for, buys and sells. */
import { Action, action, kindOf, mediumOf, offers } from '../../actions';
import { NONE } from '../../memory';
import { Kind } from '../codes';
import { Haulage } from '../state';
import { nextToSell } from '../trailers';
import { planFor, publicLeft } from './outlook';
import { findGoals } from './routing';
import { drive, tour, worthOfAdding } from './tour';

/** The share of a payout that a rival is taken to gain by a contract, before its price. */
const RIVAL_SHARE: f32 = 0.1;
/** The share of its payout that a contract must be worth to be auctioned rather than discarded. */
const LEAST_SHARE: f32 = 0.12;
/** How much more a contract is worth than the present tour shows, as later ones will share its way. */
const PROMISE: f32 = 0.68;
/** The share of its price that a trailer must earn on the present tour, and what each contract to come takes off that. */
const PAYBACK: f32 = 1.3;
const PAYBACK_LATER: f32 = 0.02;

function planCalls(game: Haulage, player: i32): void {
  planFor(game, player);
  drive(game.player(player).space, NONE);
}

export function bestLot(game: Haulage): Action {
  planCalls(game, game.active);
  let best = offers[0].action;
  let most: f32 = -Infinity;
  for (let i = 0; i < offers.length; i++) {
    let profit: f32 = 0;
    if (kindOf(offers[i].action) == Kind.Auction) {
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
  const standing = game.bid ? <f32>lot.price(game.bid) : 0;
  const denied = max<f32>(RIVAL_SHARE * <f32>lot.payout - standing, 0) / <f32>(game.players - 1);
  return PROMISE * worthOfAdding(lot) + denied > <f32>lot.price(mediumOf(lowest)) ? lowest : action(Kind.Pass);
}

/** What the tour gains by more room, or less. The goals must be planned, and are left as they were. */
function worthOfRoom(game: Haulage, room: i32): f32 {
  tour.capacity += room;
  const changed = findGoals(game.trucker.space);
  tour.capacity -= room;
  return changed - findGoals(game.trucker.space);
}

export function paysToBuy(game: Haulage, kind: i32): bool {
  const trailer = game.rules.trailers[kind];
  const payback = max<f32>(PAYBACK - (PAYBACK_LATER * <f32>publicLeft(game)) / <f32>game.players, 0.1);
  return worthOfRoom(game, trailer.carries) > payback * <f32>trailer.costs;
}

export function paysToSell(game: Haulage): bool {
  const trailer = nextToSell(game);
  return publicLeft(game) == 0 && worthOfRoom(game, -trailer.carries) + <f32>trailer.sells > 0;
}
