import { Effect, needsPlayer } from '../../generated/primitives/haulage';
import { cause, note } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { sum } from '../kernel/numbers';
import { evaluate } from '../script/expressions';
import { Step } from '../script/program';
import { itemAtHand, placeAtHand } from '../script/scope';
import { Sort } from '../script/things';
import { askForLot } from './auction';
import { Decision, Event } from './codes';
import { setDie } from './dice';
import { askForFreeDrive, goTo } from './driving';
import { askForJam, askForRoadWorks, clearRoadWorks } from './markers';
import { Haulage } from './state';
import { drawContract, keepContract } from './stock';

/** A negative amount is paid, even into debt. */
export function credit(game: Haulage, player: i32, amount: i32): void {
  game.player(player).money = sum(game.player(player).money, amount);
  if (amount) note(amount > 0 ? Event.Gained : Event.Paid, player, cause, abs(max(amount, -i32.MAX_VALUE)));
}

function collectFromEach(game: Haulage, player: i32, amount: i32): void {
  let total = 0;
  for (let other = game.leftOf(player); other != player; other = game.leftOf(other)) {
    credit(game, other, -amount);
    total = sum(total, abs(amount));
  }
  credit(game, player, amount < 0 ? -total : total);
}

function drawOne(game: Haulage, player: i32): void {
  const card = drawContract(game);
  if (card != NONE) keepContract(game, player, card);
}

// prettier-ignore
export function performOwn(game: Haulage, step: Step, amount: i32): void {
  const player = game.scope.player;
  if (player == NONE && needsPlayer(step.effect)) return;
  switch (step.effect) {
    case Effect.Gain: return credit(game, player, amount);
    case Effect.Pay: return credit(game, player, -amount);
    case Effect.CollectFromEach: return collectFromEach(game, player, amount);
    case Effect.PayToEach: return collectFromEach(game, player, -amount);
    case Effect.DriveUpTo: return askForFreeDrive(game, player, amount);
    case Effect.PushUpTo: return askForFreeDrive(game, game.scope.me, amount);
    case Effect.GoTo: return goTo(game, player, step.place);
    case Effect.GoThere: return goTo(game, player, placeAtHand(game));
    case Effect.PlaceJam: return askForJam(game, player);
    case Effect.MoveRoadWorks: return askForRoadWorks(game, player);
    case Effect.ClearRoadWorks: return clearRoadWorks(game);
    case Effect.DrawContract: return drawOne(game, player);
    case Effect.HoldAuction: return askForLot(game, player, Decision.HeldAuction);
    case Effect.SetDie: return setDie(game, amount - 1, evaluate(game, step.second));
    case Effect.SetThisDie: return setDie(game, itemAtHand(game, Sort.Die), amount);
  }
}
