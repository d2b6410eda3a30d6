import { Decision, Kind } from '../../haulage/codes';
import { Haulage, capacityOf } from '../../haulage/state';
import { Action, action, itemOf, kindOf, legalActions } from '../../kernel/actions';
import { botRandom } from '../../kernel/bot-random';
import { NONE } from '../../kernel/memory';
import { SharedKind } from '../../script/codes';
import { bestAnswer, worthOfAction } from '../trial';
import { bestBid, bestLot, paysToBuy, paysToSell } from './dealing';
import { goalCount, goals, planGoals } from './goals';
import { bestMarker } from './hindering';
import { publicLeft } from './outlook';
import { bestDrive, bestStart } from './routing';
import { jobs } from './tour';

/** Whether goods wait here that do not fit, or wait anywhere and never would. */
export function lacksRoom(game: Haulage): bool {
  const trucker = game.trucker;
  const capacity = capacityOf(game, game.active);
  for (let i = game.contracts.from(game.active); i < game.contracts.to(game.active); i++) {
    const contract = game.rules.contracts[game.contracts[i].card];
    const room = contract.from == trucker.space ? capacity - trucker.load : capacity;
    if (!game.contracts[i].loadedIn && contract.goods > room) return true;
  }
  return false;
}

/** Most turns end with nothing worth planning for. */
function needsThought(game: Haulage, action: Action): bool {
  const kind = kindOf(action);
  if (kind == Kind.Buy) return lacksRoom(game);
  if (kind == Kind.Sell) return publicLeft(game) == 0;
  return kind != Kind.End;
}

// prettier-ignore
function isWorthDoing(game: Haulage, action: Action): bool {
  const item = itemOf(action);
  switch (kindOf(action)) {
    case Kind.Load: return goalCount > 0 && jobs[goals[0].job].card == item;
    case Kind.Buy: return lacksRoom(game) && paysToBuy(game, item);
    case Kind.Sell: return paysToSell(game);
    case SharedKind.Play: case SharedKind.Use: return worthOfAction(game, action) > 0;
    default: return false;
  }
}

function bestInTurn(game: Haulage): Action {
  let thinking = false;
  for (let i = 0; i < legalActions.length; i++) {
    if (kindOf(legalActions[i].action) == Kind.Unload) return legalActions[i].action;
    thinking = thinking || needsThought(game, legalActions[i].action);
  }
  if (game.auctionOwed) return bestLot(game);
  if (!thinking) return action(Kind.End);
  planGoals(game);
  for (let i = 0; i < legalActions.length; i++)
    if (isWorthDoing(game, legalActions[i].action)) return legalActions[i].action;
  return bestDrive(game);
}

/** Picks one of two or more legal actions, reading only what the deciding player may know. */
export function greedy(game: Haulage): Action {
  switch (game.decision) {
    case Decision.Turn:
      return bestInTurn(game);
    case Decision.Start:
      return bestStart(game);
    case Decision.Bid:
      return bestBid(game);
    case Decision.RoadWorks:
    case Decision.Jam:
      return bestMarker(game);
    case Decision.FreeDrive:
      planGoals(game);
      return game.scope.player == game.deciding ? bestDrive(game) : legalActions[botRandom(legalActions.length)].action;
    case Decision.Display:
    case Decision.HeldAuction:
      return bestLot(game);
  }
  planGoals(game);
  return game.question != NONE ? bestAnswer(game) : 0;
}
