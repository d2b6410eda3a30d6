/* Each decision's legal actions, what they do, and why another is refused. */
import { Trigger } from '../../generated/primitives/haulage';
import { Action, action, addAction, itemOf, kindOf } from '../kernel/actions';
import { NONE } from '../kernel/memory';
import { SharedStage } from '../script/codes';
import { listPowers } from '../script/powers';
import { discardLeftmost, listBids, listLots, openAuction, pass, placeBid, whyNotBid } from './auction';
import { Decision, Kind, Refusal } from './codes';
import {
  drive,
  driveFreely,
  listDrives,
  listFreeDrives,
  prohibitionOfDrive,
  whyNotDrive,
  whyNotEndTurn,
  whyNotSpendOne,
} from './driving';
import { deliver, listFreight, loadGoods, prohibitionOfFreight, whyNotLoad, whyNotUnload } from './freight';
import {
  askForRoadWorks,
  listJams,
  listRoadWorks,
  moveRoadWorks,
  placeJam,
  whyNotJam,
  whyNotRoadWorks,
} from './markers';
import { listStarts, startAt, whyNotStart } from './set-up';
import { Haulage } from './state';
import { buyTrailer, listTrade, sellTrailer, whyNotBuy, whyNotSell } from './trailers';

function listTurn(game: Haulage): void {
  const canDrive = !game.driven && listDrives(game);
  if (whyNotSpendOne(game, canDrive) == NONE) addAction(action(Kind.SpendOne));
  listFreight(game);
  listTrade(game);
  listPowers(game);
  if (game.auctionOwed) listLots(game);
  else if (whyNotEndTurn(game, canDrive) == NONE) addAction(action(Kind.End));
}

// prettier-ignore
export function listEngineActions(game: Haulage): void {
  switch (game.decision) {
    case Decision.Turn: return listTurn(game);
    case Decision.Start: return listStarts(game);
    case Decision.RoadWorks: return listRoadWorks(game);
    case Decision.Jam: return listJams(game);
    case Decision.FreeDrive: return listFreeDrives(game);
    case Decision.Bid: return listBids(game);
    case Decision.Display: case Decision.HeldAuction: return listLots(game);
  }
}

// prettier-ignore
export function applyOwn(game: Haulage, player: i32, action: Action): void {
  const item = itemOf(action);
  switch (kindOf(action)) {
    case Kind.Start: startAt(game, item); break;
    case Kind.Drive: drive(game, action); break;
    case Kind.SpendOne: game.driven = true; askForRoadWorks(game, player); break;
    case Kind.RoadWorks: moveRoadWorks(game, player, item); break;
    case Kind.Jam: placeJam(game, player, item); break;
    case Kind.Move: driveFreely(game, action); game.range = 0; break;
    case Kind.Stay: game.range = 0; break;
    case Kind.Load: loadGoods(game, item); break;
    case Kind.Unload: deliver(game, item); break;
    case Kind.Buy: buyTrailer(game, item); break;
    case Kind.Sell: sellTrailer(game); break;
    case Kind.Auction: openAuction(game, player, item); break;
    case Kind.Discard: discardLeftmost(game); break;
    case Kind.Bid: placeBid(game, player, item); break;
    case Kind.Pass: pass(game, player); break;
    case Kind.End: game.stage = SharedStage.End; break;
  }
}

// prettier-ignore
function whyNotInTurn(game: Haulage, action: Action): Refusal {
  const item = itemOf(action);
  switch (kindOf(action)) {
    case Kind.Drive: return whyNotDrive(game, action);
    case Kind.SpendOne: return whyNotSpendOne(game, listDrives(game));
    case Kind.Load: return whyNotLoad(game, item);
    case Kind.Unload: return whyNotUnload(game, item);
    case Kind.Buy: return whyNotBuy(game, item);
    case Kind.Sell: return whyNotSell(game);
    case Kind.Auction: return game.auctionOwed ? Refusal.NotOnDisplay : NONE;
    case Kind.End: return game.auctionOwed ? Refusal.AuctionOwed : Refusal.MustDrive;
    default: return NONE;
  }
}

/** For an action that is not legal. NONE if it simply does not answer this decision. */
// prettier-ignore
export function whyNotOwn(game: Haulage, action: Action): Refusal {
  const kind = kindOf(action);
  const item = itemOf(action);
  switch (game.decision) {
    case Decision.Turn: return whyNotInTurn(game, action);
    case Decision.Start: return kind == Kind.Start ? whyNotStart(game, item) : NONE;
    case Decision.RoadWorks: return kind == Kind.RoadWorks ? whyNotRoadWorks(game, item) : NONE;
    case Decision.Jam: return kind == Kind.Jam ? whyNotJam(game, item) : NONE;
    case Decision.FreeDrive: return kind == Kind.Move ? Refusal.OutOfReach : NONE;
    case Decision.Bid: return kind == Kind.Bid ? whyNotBid(game, item) : NONE;
    case Decision.Display: case Decision.HeldAuction: return kind == Kind.Auction ? Refusal.NotOnDisplay : NONE;
  }
  return NONE;
}

// prettier-ignore
export function prohibitionOfAction(game: Haulage, action: Action): i32 {
  switch (kindOf(action)) {
    case Kind.Drive: case Kind.Move: return prohibitionOfDrive(game, action);
    case Kind.Load: return prohibitionOfFreight(game, Trigger.Load, itemOf(action));
    case Kind.Unload: return prohibitionOfFreight(game, Trigger.Delivery, itemOf(action));
    default: return NONE;
  }
}
