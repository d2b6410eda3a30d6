/* What happens between two decisions. */
import { Trigger } from '../../generated/primitives/haulage';
import { note } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { saturated, sum } from '../kernel/numbers';
import { Ending, SharedStage } from '../script/codes';
import { storeOf } from '../script/decks';
import { endGame } from '../script/ending';
import { prohibitionOf } from '../script/expressions';
import { fire, fireHere } from '../script/frames';
import { useWaitingCard } from '../script/powers';
import { Timing } from '../script/program';
import { Zone, cardThing } from '../script/things';
import { advance, settle } from '../script/turns';
import { askForLot } from './auction';
import { Decision, Event, SpaceKind, Stage } from './codes';
import { rollDice } from './dice';
import { askForRoadWorks, clearOwnJams } from './markers';
import { Haulage } from './state';

function workIsDone(game: Haulage): bool {
  if (game.display.length || game.pile.length || !game.rules.usualEnding) return false;
  for (let player = 0; player < game.players; player++) if (!game.contracts.count(player)) return true;
  return false;
}

export function fineUnfinished(game: Haulage): void {
  for (let player = 0; player < game.players; player++) {
    const fine = saturated(<i64>game.contracts.count(player) * game.rules.unfinishedPenalty);
    if (fine) note(Event.Fined, player, 0, fine);
    game.player(player).money = sum(game.player(player).money, -fine);
  }
}

function forgetLastTurn(game: Haulage): void {
  game.driven = game.dice.length = 0;
}

export function openTurn(game: Haulage): void {
  forgetLastTurn(game);
  if (!game.extraTurn || game.revision == 1) clearOwnJams(game);
  game.stage = Stage.Roll;
}

export function passOrStop(game: Haulage): void {
  if (game.passing.length) {
    const subject = game.passing.removeAt(0);
    return fire(game, Trigger.Pass, game.active, subject, subject);
  }
  game.stage = Stage.RoadWorks;
  fire(game, Trigger.Stop, game.active, game.rules.spaces[game.stop].subject);
}

/** The events are the first deck. */
function drawEvent(game: Haulage): void {
  const card = storeOf(0).draw(game, 0, game.active);
  if (card != NONE) storeOf(0).keep(game, cardThing(0, card, Zone.Drawn, game.active));
}

function isAuctionForbidden(game: Haulage): bool {
  return prohibitionOf(game, Trigger.Auction, game.active, game.rules.spaces[game.stop].subject, NONE, NONE) != NONE;
}

function arrive(game: Haulage): void {
  if (!game.exact || game.moved) return;
  const kind = game.rules.spaces[game.stop].kind;
  if (kind == SpaceKind.Event) drawEvent(game);
  else if (kind != SpaceKind.City || isAuctionForbidden(game)) game.auctionOwed = false;
  else if (game.revision == 1) askForLot(game, game.active, Decision.Display);
  else game.auctionOwed = true;
}

function askForAction(game: Haulage): void {
  game.die = game.exact = game.moved = game.age = game.amount = 0;
  game.stop = game.atHand = NONE;
  if (!game.display.length) game.auctionOwed = false;
  if (workIsDone(game)) endGame(game, Ending.Usual);
  else game.ask(game.active, Decision.Turn);
}

export function proceed(game: Haulage): void {
  // A delivery's cards still take effect before the end is checked.
  while (settle(game) && game.stage == Stage.Delivered) {
    if (!useWaitingCard(game, Timing.Delivery, cardThing(NONE, game.atHand, Zone.Gone))) game.stage = Stage.Act;
  }
  // At revision 1 the end did not wait for the rest of a drive.
  if (game.revision == 1 && !game.waiting && workIsDone(game)) {
    game.round = max(game.round, 1);
    endGame(game, Ending.Usual);
  }
  while (inline.always(settle(game))) {
    switch (game.stage) {
      case Stage.Roll:
        rollDice(game);
        game.stage = Stage.Act;
        fireHere(game, Trigger.Roll, game.active);
        break;
      case Stage.Pass:
        passOrStop(game);
        break;
      case Stage.RoadWorks:
        game.stage = Stage.Arrive;
        if (game.die == 1 && game.rules.roadWorks) askForRoadWorks(game, game.active);
        break;
      case Stage.Arrive:
        game.stage = Stage.Act;
        arrive(game);
        break;
      case Stage.Act:
      case Stage.Delivered:
        askForAction(game);
        break;
      default:
        // A round's rules run before its first turn is opened.
        if (game.stage == SharedStage.Round) forgetLastTurn(game);
        advance(game);
    }
  }
}
