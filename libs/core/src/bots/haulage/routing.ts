/* Where greedy drives. */
import { Trigger } from '../../../generated/primitives/haulage';
import { Kind, SpaceKind } from '../../haulage/codes';
import { dieOf, isExact, spaceOf, viaOf } from '../../haulage/reach';
import { Haulage } from '../../haulage/state';
import { Action, action, itemOf, kindOf, legalActions } from '../../kernel/actions';
import { botRandom } from '../../kernel/bot-random';
import { pileOf } from '../../script/decks';
import { worthOfRules } from '../trial';
import { findDetours, findGoals, goalCount, worthOfStanding } from './goals';
import { planFor, wageOf } from './outlook';
import { jobs, tour } from './tour';

/** In turns' wages: calling an auction, drawing an event, and putting the road works in a rival's way. */
const AUCTION: f32 = 0.18;
const EVENT: f32 = 0.33;
const OBSTRUCTION: f32 = 0.85;

export function worthOfDrive(game: Haulage, drive: Action): f32 {
  const rules = game.rules;
  const space = rules.spaces[spaceOf(drive)];
  const movesWorks = dieOf(drive) == 1 && rules.roadWorks != 0;
  let wages: f32 = movesWorks ? OBSTRUCTION / <f32>max(game.players - 1, 1) : 0;
  if (isExact(drive) && space.kind == SpaceKind.City && game.display.length) wages += goalCount ? AUCTION : 3;
  if (isExact(drive) && space.kind == SpaceKind.Event && pileOf(game, 0).length) wages += EVENT;
  let worth = worthOfStanding(game, spaceOf(drive), !movesWorks) + wages * wageOf(game);
  if (rules.listensFor(Trigger.Stop)) worth += worthOfRules(game, Trigger.Stop, space.subject);
  for (let passes = viaOf(drive); passes; passes &= passes - 1) {
    // A toll that cannot be avoided must not keep the truck waiting for ever.
    worth += max(worthOfRules(game, Trigger.Pass, rules.subjectsPassed[ctz(passes)]), -0.6 * tour.wage);
  }
  return worth;
}

/** The best drive, move or way of staying among the legal actions. The goals must be planned. */
export function bestDrive(game: Haulage): Action {
  findDetours(game);
  let best = legalActions[0].action;
  let most: f32 = -Infinity;
  for (let i = 0; i < legalActions.length; i++) {
    const action = legalActions[i].action;
    const kind = kindOf(action);
    let worth: f32;
    if (kind == Kind.Drive) worth = worthOfDrive(game, action);
    else if (kind == Kind.Move) worth = worthOfStanding(game, itemOf(action), true);
    else if (kind == Kind.SpendOne) worth = Infinity;
    else if (kind == Kind.End || kind == Kind.Stay)
      worth = worthOfStanding(game, game.player(game.deciding).space, true) - 0.01;
    else continue;
    // With nowhere to go, it wanders until it stops in a city.
    if (!goalCount) worth += <f32>botRandom(16) * 0.001 * wageOf(game);
    if (worth <= most) continue;
    most = worth;
    best = action;
  }
  return best;
}

export function bestStart(game: Haulage): Action {
  planFor(game, game.active);
  let best = legalActions[0].action;
  let most: f32 = -Infinity;
  for (let job = 0; job < tour.jobCount; job++) {
    const worth = findGoals(jobs[job].contract.from);
    if (worth <= most) continue;
    most = worth;
    best = action(Kind.Start, 0, jobs[job].contract.from);
  }
  return best;
}
