import { Action, action, kindOf, mediumOf, offers } from '../../actions';
import { Decision, Kind } from '../codes';
import { Haulage } from '../state';
import { worthOfSteps } from './cards';
import { bestBid, bestLot, paysToBuy, paysToSell } from './dealing';
import { bestMarker } from './hindering';
import { publicLeft } from './outlook';
import { bestDrive, bestStart, goalCount, goals, planGoals } from './routing';
import { jobs } from './tour';

/** Whether goods wait here that do not fit, or wait anywhere and never would. */
export function lacksRoom(game: Haulage): bool {
  const trucker = game.trucker;
  for (let i = game.contracts.from(game.active); i < game.contracts.to(game.active); i++) {
    const contract = game.rules.contracts[game.contracts[i].card];
    const room = contract.from == trucker.space ? trucker.capacity - trucker.load : trucker.capacity;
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
  const item = mediumOf(action);
  switch (kindOf(action)) {
    case Kind.Load: return goalCount > 0 && jobs[goals[0].job].card == item;
    case Kind.Buy: return lacksRoom(game) && paysToBuy(game, item);
    case Kind.Sell: return paysToSell(game);
    case Kind.Play: return worthOfSteps(game, game.rules.events[item].firstStep) > 0;
    default: return false;
  }
}

function bestInTurn(game: Haulage): Action {
  let thinking = false;
  for (let i = 0; i < offers.length; i++) {
    if (kindOf(offers[i].action) == Kind.Unload) return offers[i].action;
    thinking = thinking || needsThought(game, offers[i].action);
  }
  if (game.auctionOwed) return bestLot(game);
  if (!thinking) return action(Kind.End);
  planGoals(game);
  for (let i = 0; i < offers.length; i++) if (isWorthDoing(game, offers[i].action)) return offers[i].action;
  return bestDrive(game);
}

/** Picks one of two or more offers, reading only what the deciding player may know. */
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
      return bestDrive(game);
    default:
      return bestLot(game);
  }
}
