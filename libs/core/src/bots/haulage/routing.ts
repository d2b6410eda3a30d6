/* Where greedy drives. */
import { Kind, SpaceKind } from '../../haulage/codes';
import { dieOf, isExact, spaceOf, viaOf } from '../../haulage/reach';
import { Haulage } from '../../haulage/state';
import { Action, action, itemOf, kindOf, legalActions } from '../../kernel/actions';
import { botRandom } from '../../kernel/bot-random';
import { Scratch } from '../../kernel/memory';
import { pileOf } from '../../script/decks';
import { Weighed, reprice, shareIn } from '../gain';
import { weights } from '../tuning';
import { findBypasses } from './bypasses';
import { findErrand } from './errands';
import { findDetours, findGoals, goalCount, goals, planGoals, rewardAt, worthOfStanding } from './goals';
import { planFor } from './outlook';
import { hasDrivingRules, worthOfRules } from './stops';
import { jobs, tour } from './tour';
import { Weight, wageOf } from './weights';

/** In turns' wages: calling an auction, drawing an event, and putting the road works in a rival's way. */
const AUCTION: f32 = 0.18;
const EVENT: f32 = 0.23;
const OBSTRUCTION: f32 = 0.85;
/** Drives that are this many wages behind the best are not tried. */
const SLACK: f32 = 1.2;
const MOST_TRIED = 12;

const options = Scratch.make<Weighed>();

/** Without what the rules make of it. */
export function worthOfDrive(game: Haulage, drive: Action): f32 {
  const rules = game.rules;
  const space = rules.spaces[spaceOf(drive)];
  const movesWorks = dieOf(drive) == 1 && rules.roadWorks != 0;
  let wages: f32 = movesWorks ? OBSTRUCTION / <f32>max(game.players - 1, 1) : 0;
  if (isExact(drive) && space.kind == SpaceKind.City && game.display.length)
    wages += goalCount ? AUCTION * weights[Weight.Auctions] : 3;
  if (isExact(drive) && space.kind == SpaceKind.Event && pileOf(game, 0).length)
    wages += EVENT * weights[Weight.Events];
  return worthOfStanding(game, spaceOf(drive), !movesWorks) + wages * wageOf(game);
}

function stopOf(game: Haulage, move: Action, mover: i32): i32 {
  return kindOf(move) == Kind.End || kindOf(move) == Kind.Stay ? game.player(mover).space : itemOf(move);
}

/** Lists the moves with their worth by the mover's goals, times `sign`. */
function listOptions(game: Haulage, mover: i32, sign: f32): void {
  options.length = 0;
  for (let i = 0; i < legalActions.length; i++) {
    const move = legalActions[i].action;
    const kind = kindOf(move);
    let worth: f32;
    if (kind == Kind.Drive) worth = worthOfDrive(game, move);
    else if (kind == Kind.Move) worth = sign * worthOfStanding(game, itemOf(move), true);
    else if (kind == Kind.SpendOne) worth = Infinity;
    else if (kind == Kind.End || kind == Kind.Stay)
      worth = sign * worthOfStanding(game, stopOf(game, move, mover), true) - 1e-4 * wageOf(game);
    else continue;
    const option = options.add();
    option.action = move;
    // With nowhere to go, it wanders until it stops in a city.
    option.worth = goalCount ? worth : worth + <f32>botRandom(16) * 0.001 * wageOf(game);
  }
}

function bestOption(): i32 {
  let best = 0;
  for (let i = 1; i < options.length; i++) if (options[i].worth > options[best].worth) best = i;
  return best;
}

function areAlike(one: Action, other: Action): bool {
  return (
    kindOf(one) == kindOf(other) &&
    spaceOf(one) == spaceOf(other) &&
    viaOf(one) == viaOf(other) &&
    isExact(one) == isExact(other)
  );
}

/** Tries the likeliest drives. What each step towards the goal costs is given back, since it must be paid some time. */
function bestByRules(game: Haulage, staying: f32): Action {
  let best = options[0].action;
  let most: f32 = -Infinity;
  let perStep: f32 = 0;
  for (let tried = 0; tried < MOST_TRIED; tried++) {
    const option = options[bestOption()];
    const move = option.action;
    if (option.worth + SLACK * wageOf(game) <= most || option.worth == -Infinity) break;
    if (kindOf(move) == Kind.SpendOne) return move;
    const byRules = kindOf(move) == Kind.Drive ? worthOfRules(game, move) - staying : 0;
    const stop = stopOf(game, move, game.active);
    const nearer = goalCount ? <f32>goals[0].steps[game.trucker.space] - <f32>goals[0].steps[stop] : 0;
    if (!tried && nearer > 0) perStep = min(max<f32>(-byRules, 0) / nearer, wageOf(game) / 2);
    const worth = option.worth - rewardAt(game, stop) + byRules + perStep * max<f32>(nearer, 0);
    for (let i = 0; i < options.length; i++) if (areAlike(options[i].action, move)) options[i].worth = -Infinity;
    if (worth <= most) continue;
    most = worth;
    best = move;
  }
  return best;
}

/** Adds to the active player's goals what the rules offer and forbid, and gives what they make of not driving. */
export function mindRules(game: Haulage): f32 {
  reprice(game.round + 1);
  const staying = worthOfRules(game, action(Kind.End));
  findErrand(game, staying);
  findDetours(game, game.active);
  findBypasses(game);
  return staying;
}

/** The best drive or way of staying among the legal actions. The tour and the goals must be planned. */
export function bestDrive(game: Haulage): Action {
  const hasRules = hasDrivingRules(game.rules) || game.rules.forbidden != 0;
  const staying = hasRules ? mindRules(game) : 0;
  if (!hasRules) findDetours(game, game.active);
  listOptions(game, game.active, 1);
  if (!options.length) return legalActions[0].action;
  return hasRules ? bestByRules(game, staying) : options[bestOption()].action;
}

/** Of the player's own truck, a partner's or a rival's. */
export function bestFreeDrive(game: Haulage): Action {
  const mover = game.scope.player;
  planGoals(game, mover);
  findDetours(game, mover);
  listOptions(game, mover, shareIn(game, game.deciding, mover));
  return options[bestOption()].action;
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
