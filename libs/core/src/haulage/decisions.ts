/* Each decision's legal actions, what they do, and why another is refused. */
import { Action, action, kindOf, mediumOf, offer } from '../actions';
import { NONE } from '../memory';
import { discardLeftmost, offerBids, offerLots, openAuction, pass, placeBid, whyNotBid } from './auction';
import { Decision, Kind, Refusal, Stage } from './codes';
import {
  drive,
  driveFreely,
  offerDrives,
  offerFreeDrives,
  whyNotDrive,
  whyNotEndTurn,
  whyNotSpendOne,
} from './driving';
import { offerKeptCards, playKeptCard, whyNotPlay } from './event-cards';
import { deliver, loadGoods, offerFreight, whyNotLoad, whyNotUnload } from './freight';
import {
  askForRoadWorks,
  moveRoadWorks,
  offerJams,
  offerRoadWorks,
  placeJam,
  whyNotJam,
  whyNotRoadWorks,
} from './markers';
import { offerStarts, startAt, whyNotStart } from './set-up';
import { Haulage } from './state';
import { buyTrailer, offerTrade, sellTrailer, whyNotBuy, whyNotSell } from './trailers';
import { proceed } from './turn';

function offerTurn(game: Haulage): void {
  const canDrive = !game.driven && offerDrives(game);
  if (whyNotSpendOne(game, canDrive) == NONE) offer(action(Kind.SpendOne));
  offerFreight(game);
  offerTrade(game);
  offerKeptCards(game);
  if (game.auctionOwed) offerLots(game);
  else if (whyNotEndTurn(game, canDrive) == NONE) offer(action(Kind.End));
}

// prettier-ignore
export function offerActions(game: Haulage): void {
  switch (game.decision) {
    case Decision.Turn: return offerTurn(game);
    case Decision.Start: return offerStarts(game);
    case Decision.RoadWorks: return offerRoadWorks(game);
    case Decision.Jam: return offerJams(game);
    case Decision.FreeDrive: return offerFreeDrives(game);
    case Decision.Bid: return offerBids(game);
    default: return offerLots(game);
  }
}

// prettier-ignore
export function apply(game: Haulage, player: i32, action: Action): void {
  const item = mediumOf(action);
  switch (kindOf(action)) {
    case Kind.Start: startAt(game, item); break;
    case Kind.Drive: drive(game, action); break;
    case Kind.SpendOne: game.driven = true; askForRoadWorks(game); break;
    case Kind.RoadWorks: moveRoadWorks(game, item); break;
    case Kind.Jam: placeJam(game, item); break;
    case Kind.Move: driveFreely(game, action); game.range = 0; break;
    case Kind.Stay: game.range = 0; break;
    case Kind.Load: loadGoods(game, item); break;
    case Kind.Unload: deliver(game, item); break;
    case Kind.Buy: buyTrailer(game, item); break;
    case Kind.Sell: sellTrailer(game); break;
    case Kind.Play: playKeptCard(game, item); break;
    case Kind.Auction: openAuction(game, item); break;
    case Kind.Discard: discardLeftmost(game); break;
    case Kind.Bid: placeBid(game, player, item); break;
    case Kind.Pass: pass(game, player); break;
    case Kind.End: game.stage = Stage.End; break;
  }
  proceed(game);
}

// prettier-ignore
function whyNotInTurn(game: Haulage, action: Action): Refusal {
  const item = mediumOf(action);
  switch (kindOf(action)) {
    case Kind.Drive: return whyNotDrive(game, action);
    case Kind.SpendOne: return whyNotSpendOne(game, offerDrives(game));
    case Kind.Load: return whyNotLoad(game, item);
    case Kind.Unload: return whyNotUnload(game, item);
    case Kind.Buy: return whyNotBuy(game, item);
    case Kind.Sell: return whyNotSell(game);
    case Kind.Play: return whyNotPlay(game, item);
    case Kind.Auction: return game.auctionOwed ? Refusal.NotOnDisplay : NONE;
    case Kind.End: return game.auctionOwed ? Refusal.AuctionOwed : Refusal.MustDrive;
    default: return NONE;
  }
}

/** For an action that is not legal. NONE if it simply does not answer this decision. */
// prettier-ignore
export function whyNot(game: Haulage, action: Action): Refusal {
  const kind = kindOf(action);
  const item = mediumOf(action);
  switch (game.decision) {
    case Decision.Turn: return whyNotInTurn(game, action);
    case Decision.Start: return kind == Kind.Start ? whyNotStart(game, item) : NONE;
    case Decision.RoadWorks: return kind == Kind.RoadWorks ? whyNotRoadWorks(game, item) : NONE;
    case Decision.Jam: return kind == Kind.Jam ? whyNotJam(game, item) : NONE;
    case Decision.FreeDrive: return kind == Kind.Move ? Refusal.OutOfReach : NONE;
    case Decision.Bid: return kind == Kind.Bid ? whyNotBid(game, item) : NONE;
    default: return kind == Kind.Auction ? Refusal.NotOnDisplay : NONE;
  }
}
