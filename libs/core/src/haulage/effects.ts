import { sum } from '../expressions';
import { note, noteCard } from '../log';
import { NONE } from '../memory';
import { askForLot } from './auction';
import { Decision, Effect, Event, Value } from './codes';
import { askForFreeDrive, goTo } from './driving';
import { takeContract } from './freight';
import { askForJam, askForRoadWorks, clearRoadWorks } from './markers';
import { Haulage } from './state';

/** A negative amount is paid, even into debt. */
function credit(game: Haulage, player: i32, amount: i32): void {
  game.player(player).money = sum(game.player(player).money, amount);
  if (amount) note(amount > 0 ? Event.Gained : Event.Paid, player, 0, abs(amount));
}

function collectFromEach(game: Haulage, amount: i32): void {
  let total = 0;
  for (let other = game.leftOf(game.active); other != game.active; other = game.leftOf(other)) {
    credit(game, other, -amount);
    total = sum(total, abs(amount));
  }
  credit(game, game.active, amount < 0 ? -total : total);
}

function drawContract(game: Haulage): void {
  if (!game.unused.length) return;
  const card = game.unused.pop();
  takeContract(game, game.active, card, game.rules.openHands != 0);
  game.final = true;
  noteCard(Event.DrewContract, game.active, card, !game.rules.openHands);
}

// prettier-ignore
export function perform(game: Haulage, effect: Effect, amount: i32, city: i32): void {
  switch (effect) {
    case Effect.Gain: return credit(game, game.active, amount);
    case Effect.Pay: return credit(game, game.active, -amount);
    case Effect.CollectFromEach: return collectFromEach(game, amount);
    case Effect.PayToEach: return collectFromEach(game, -amount);
    case Effect.DriveUpTo: return askForFreeDrive(game, amount);
    case Effect.GoTo: return goTo(game, city);
    case Effect.PlaceJam: return askForJam(game);
    case Effect.MoveRoadWorks: return askForRoadWorks(game);
    case Effect.ClearRoadWorks: return clearRoadWorks(game);
    case Effect.DrawContract: return drawContract(game);
    case Effect.HoldAuction: return askForLot(game, Decision.HeldAuction);
  }
}

// prettier-ignore
export function valueOf(game: Haulage, value: Value): i32 {
  switch (value) {
    case Value.Money: return game.trucker.money;
    case Value.Load: return game.trucker.load;
    case Value.Capacity: return game.trucker.capacity;
    case Value.Contracts: return game.contracts.count(game.active);
    case Value.Delivered: return game.trucker.delivered;
    case Value.Trailers: return game.trailers.count(game.active);
  }
  if (game.atHand == NONE) return 0;
  switch (value) {
    case Value.Goods: return game.rules.contracts[game.atHand].goods;
    case Value.Payout: return game.rules.contracts[game.atHand].payout;
    case Value.Distance: return game.rules.contracts[game.atHand].distance;
    default: return game.age;
  }
}
