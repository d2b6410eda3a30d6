/* What happens between two decisions. */
import { saturated, sum } from '../expressions';
import { note } from '../log';
import { NONE } from '../memory';
import { fire, runScript } from '../script';
import { beginTurn, endGame, passTurn } from '../turns';
import { askForLot } from './auction';
import { Decision, Event, SpaceKind, Stage, Trigger } from './codes';
import { rollDice } from './driving';
import { drawEvent, useDeliveryCard } from './event-cards';
import { askForRoadWorks, clearOwnJams } from './markers';
import { Haulage } from './state';

export function moneyOf(game: Haulage, player: i32): i32 {
  return game.player(player).money;
}

function workIsDone(game: Haulage): bool {
  if (game.display.length || game.pile.length) return false;
  for (let player = 0; player < game.players; player++) if (!game.contracts.count(player)) return true;
  return false;
}

function settleUp(game: Haulage): void {
  let most = i32.MIN_VALUE;
  for (let player = 0; player < game.players; player++) {
    const fine = saturated(<i64>game.contracts.count(player) * game.rules.unfinishedPenalty);
    if (fine) note(Event.Fined, player, 0, fine);
    most = max(most, (game.player(player).money = sum(moneyOf(game, player), -fine)));
  }
  let winners = 0;
  for (let player = 0; player < game.players; player++) if (moneyOf(game, player) == most) winners |= 1 << player;
  endGame(game, winners);
}

function begin(game: Haulage): void {
  game.driven = game.bought = 0;
  game.dice.length = 0;
  if (!game.extraTurn || game.revision == 1) clearOwnJams(game);
  const plays = beginTurn(game);
  game.stage = plays ? Stage.Roll : Stage.End;
  if (plays) fire(game, Trigger.Turn, game.rules.spaces[game.trucker.space].subject);
}

function passOrStop(game: Haulage): void {
  if (game.passing.length) return fire(game, Trigger.Pass, game.passing.removeAt(0));
  game.stage = Stage.RoadWorks;
  fire(game, Trigger.Stop, game.rules.spaces[game.stop].subject);
}

function arrive(game: Haulage): void {
  if (!game.exact || game.moved) return;
  const kind = game.rules.spaces[game.stop].kind;
  if (kind == SpaceKind.Event) drawEvent(game);
  else if (kind == SpaceKind.City && game.revision == 1) askForLot(game, Decision.Display);
  else game.auctionOwed = kind == SpaceKind.City;
}

function askForAction(game: Haulage): void {
  game.die = game.exact = game.moved = game.age = 0;
  game.stop = game.atHand = NONE;
  if (!game.display.length) game.auctionOwed = false;
  game.ask(game.active, Decision.Turn);
}

export function proceed(game: Haulage): void {
  // A delivery's cards still take effect before the end is checked.
  while (runScript(game) && game.stage == Stage.Delivered) if (!useDeliveryCard(game)) game.stage = Stage.Act;
  // Only a decision can finish the work.
  if (!game.waiting && workIsDone(game)) return settleUp(game);
  while (inline.always(runScript(game))) {
    switch (game.stage) {
      case Stage.Begin:
        begin(game);
        break;
      case Stage.Roll:
        rollDice(game);
        game.stage = Stage.Act;
        break;
      case Stage.Pass:
        passOrStop(game);
        break;
      case Stage.RoadWorks:
        game.stage = Stage.Arrive;
        if (game.die == 1 && game.rules.roadWorks) askForRoadWorks(game);
        break;
      case Stage.Arrive:
        game.stage = Stage.Act;
        arrive(game);
        break;
      case Stage.End:
        if (!passTurn(game)) return settleUp(game);
        game.stage = Stage.Begin;
        break;
      default:
        return askForAction(game);
    }
  }
}
