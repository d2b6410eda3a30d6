import { Decision, Kind } from '../../haulage/codes';
import { Haulage, capacityOf } from '../../haulage/state';
import { Action, action, itemOf, kindOf, legalActions } from '../../kernel/actions';
import { NONE } from '../../kernel/memory';
import { measureFrom } from '../gain';
import { answerQuestion, bestPower, isPower } from '../powers';
import { bestBid, bestLot, paysToBuy, paysToSell } from './dealing';
import { worthOfContract } from './freight';
import { goalCount, goals, planGoals } from './goals';
import { bestMarker } from './hindering';
import { planFor, publicLeft } from './outlook';
import { bestDrive, bestFreeDrive, bestStart } from './routing';
import { hasDrivingRules, noteDrivesListed } from './stops';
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
    default: return false;
  }
}

function bestInTurn(game: Haulage): Action {
  let thinking = false;
  let hasPowers = false;
  noteDrivesListed();
  for (let i = 0; i < legalActions.length; i++) {
    const each = legalActions[i].action;
    if (kindOf(each) == Kind.Unload && worthOfContract(game, game.active, itemOf(each), Kind.Unload) >= 0) return each;
    if (isPower(each)) hasPowers = true;
    else if (needsThought(game, each)) thinking = true;
  }
  if (game.auctionOwed) return bestLot(game);
  if (thinking) planGoals(game, game.active);
  for (let i = 0; thinking && i < legalActions.length; i++)
    if (isWorthDoing(game, legalActions[i].action)) return legalActions[i].action;
  const power = hasPowers ? bestPower(game) : 0;
  if (power) return power;
  if (!thinking || game.driven) return action(Kind.End);
  // A power's trial has planned other tours, and only an errand needs this one again.
  if (hasPowers && hasDrivingRules(game.rules)) planFor(game, game.active);
  return bestDrive(game);
}

/** Prices are those of the next round once the deciding player has driven in this one. */
export function consider(game: Haulage): void {
  const isPast =
    game.deciding == game.active ? game.driven != 0 : game.seatOf(game.deciding) < game.seatOf(game.active);
  measureFrom(game, game.deciding, game.round + i32(game.inTurn && isPast));
}

/** Picks one of two or more legal actions, reading only what the deciding player may know. */
// prettier-ignore
export function greedy(game: Haulage): Action {
  consider(game);
  switch (game.decision) {
    case Decision.Turn: return bestInTurn(game);
    case Decision.Start: return bestStart(game);
    case Decision.Bid: return bestBid(game);
    case Decision.RoadWorks: case Decision.Jam: return bestMarker(game);
    case Decision.FreeDrive: return bestFreeDrive(game);
    case Decision.Display: case Decision.HeldAuction: return bestLot(game);
  }
  return game.question != NONE ? answerQuestion(game) : 0;
}
