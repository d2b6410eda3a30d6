import { Trigger } from '../../generated/primitives/haulage';
import { action, addAction } from '../kernel/actions';
import { note } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { SharedRefusal } from '../script/codes';
import { fireHere } from '../script/frames';
import { Zone, cardThing } from '../script/things';
import { Decision, Event, Kind, Refusal } from './codes';
import { takeContract } from './freight';
import { PRICES } from './rules';
import { Haulage } from './state';

export function refillDisplay(game: Haulage): void {
  while (game.pile.length && game.display.length < game.rules.display) {
    const card = game.pile.pop();
    game.display.push(card);
    game.final = true;
    note(Event.Displayed, game.active, card);
  }
}

export function askForLot(game: Haulage, player: i32, decision: Decision): void {
  if (game.display.length) game.ask(player, decision);
}

export function listLots(game: Haulage): void {
  const display = game.display;
  for (let i = 0; i < display.length; i++)
    if (display.indexOf(display[i]) == i) addAction(action(Kind.Auction, 0, display[i]));
  if (game.decision != Decision.HeldAuction) addAction(action(Kind.Discard));
}

export function discardLeftmost(game: Haulage): void {
  const card = game.display.removeAt(0);
  game.auctionOwed = false;
  game.spentContracts.push(card);
  note(Event.Discarded, game.active, card);
  refillDisplay(game);
}

export function openAuction(game: Haulage, player: i32, card: i32): void {
  if (game.decision == Decision.Turn) game.auctionOwed = false;
  game.auctioneer = player;
  game.lot = game.display.removeAt(game.display.indexOf(card));
  if (game.rules.auctions) note(Event.Auctioned, player, card);
  refillDisplay(game);
  if (game.rules.auctions) callNextBidder(game, player);
  else knockDown(game);
}

export function whyNotBid(game: Haulage, bid: i32): Refusal {
  if (bid < 1 || bid > PRICES) return SharedRefusal.NotNow;
  const lot = game.rules.contracts[game.lot];
  if (game.bid) {
    const standing = lot.price(game.bid);
    if (game.deciding == game.auctioneer ? lot.price(bid) < standing : lot.price(bid) <= standing)
      return Refusal.BidTooLow;
  }
  return lot.price(bid) > game.player(game.deciding).money ? Refusal.TooDear : NONE;
}

export function listBids(game: Haulage): void {
  for (let bid = 1; bid <= PRICES; bid++) if (whyNotBid(game, bid) == NONE) addAction(action(Kind.Bid, 0, bid));
  addAction(action(Kind.Pass));
}

export function placeBid(game: Haulage, player: i32, bid: i32): void {
  game.bid = bid;
  game.holder = player;
  note(Event.Bid, player, game.lot, game.rules.contracts[game.lot].price(bid));
  callNextBidder(game, player);
}

export function pass(game: Haulage, player: i32): void {
  game.passed |= 1 << player;
  note(Event.Passed, player);
  callNextBidder(game, player);
}

function callNextBidder(game: Haulage, speaker: i32): void {
  for (let player = game.leftOf(speaker); player != speaker; player = game.leftOf(player)) {
    if (player == game.holder || game.passed & (1 << player)) continue;
    // With no bid from anyone else, the auctioneer would only be bidding against themselves.
    if (player == game.auctioneer && !game.bid) break;
    return game.ask(player, Decision.Bid);
  }
  knockDown(game);
}

function knockDown(game: Haulage): void {
  const winner = game.bid ? game.holder : game.auctioneer;
  const price = game.bid ? game.rules.contracts[game.lot].price(game.bid) : 0;
  game.player(winner).money -= price;
  takeContract(game, winner, game.lot, true);
  note(Event.Took, winner, game.lot, price);
  if (!game.running && game.rules.listensFor(Trigger.Auction)) {
    game.atHand = game.lot;
    game.amount = price;
    fireHere(game, Trigger.Auction, winner, cardThing(NONE, game.lot, Zone.Held, winner));
  }
  game.lot = game.holder = game.auctioneer = NONE;
  game.bid = game.passed = 0;
}
