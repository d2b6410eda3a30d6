/* Where greedy drives. */
import { Action, action, kindOf, largeOf, mediumOf, offers } from '../../actions';
import { NONE, Row } from '../../memory';
import { listensFor } from '../../script';
import { whim } from '../../whim';
import { Kind, SpaceKind, Trigger } from '../codes';
import { dieOf, isExact } from '../reach';
import { Haulage } from '../state';
import { DETOURS, NEVER, Steps } from './atlas';
import { worthOfRules } from './cards';
import { planFor, wageOf } from './outlook';
import { calls, canCall, drive, earnings, jobs, nextCallOf, tour } from './tour';

/** In turns' wages: calling an auction, drawing an event, and putting the road works in a rival's way. */
const AUCTION: f32 = 0.18;
const EVENT: f32 = 0.33;
const OBSTRUCTION: f32 = 0.85;
/** The share of the wait for a one that road works in the way really cost, since others move them too. */
const WAIT: f32 = 0.8;
/** Road works further ahead than this will probably have moved on. */
const FORESIGHT = 12;

/** A call that the tour could begin with. */
@unmanaged
class Goal {
  job: i32;
  city: i32;
  steps: Steps;
  /** The steps round the road works, if they are in the way. */
  detour: Steps | null;
  /** The tour's earnings from where the truck stands, the turns to the call, and what each turn more would cost. */
  earnings: f32;
  turns: f32;
  hurry: f32;
}

/** The best few, best first. */
export const goals = changetype<Row<Goal>>(memory.data(offsetof<Goal>() * (DETOURS + 1)));
export let goalCount = 0;

function consider(from: i32, job: i32, fee: f32): void {
  drive(from, job);
  if (calls[1].time >= NEVER) return;
  const worth = earnings() - fee;
  let place = goalCount;
  for (; place > 0 && goals[place - 1].earnings < worth; place--) {
    goals[place].job = goals[place - 1].job;
    goals[place].earnings = goals[place - 1].earnings;
    goals[place].hurry = goals[place - 1].hurry;
  }
  if (place == DETOURS) return;
  goalCount = min(goalCount + 1, DETOURS);
  goals[place].job = job;
  goals[place].earnings = worth;
  goals[place].hurry = worth + fee - earnings(1);
}

export function isOnTheWay(game: Haulage, space: i32, from: i32, to: Steps, within: i32): bool {
  if (space == NONE || to[space] >= to[from] || <i32>to[from] - <i32>to[space] > within) return false;
  let at = from;
  while (at != NONE && to[at] > to[space]) at = game.rules.atlas.toward(at, to);
  return at == space;
}

/** Fills `goals` for the tour as it is planned, and gives the best one's earnings. */
export function findGoals(from: i32): f32 {
  goalCount = 0;
  for (let job = 0; job < tour.jobCount; job++) {
    const spare = canCall(job, tour.aboard, tour.load) ? 0 : tour.spare;
    tour.capacity += spare;
    if (canCall(job, tour.aboard, tour.load)) consider(from, job, spare ? tour.fee : 0);
    tour.capacity -= spare;
  }
  for (let i = 0; i < goalCount; i++) {
    const goal = goals[i];
    goal.city = tour.aboard & (1 << goal.job) ? jobs[goal.job].contract.to : jobs[goal.job].contract.from;
    goal.steps = nextCallOf(goal.job, tour.aboard);
    goal.turns = tour.atlas.turns(from, goal.steps);
    goal.detour = null;
  }
  return goalCount ? goals[0].earnings : 0;
}

export function planGoals(game: Haulage): void {
  planFor(game, game.active);
  findGoals(game.trucker.space);
}

export function findDetours(game: Haulage): void {
  const rules = game.rules;
  const foresight = rules.roadWorks ? FORESIGHT : rules.spaceCount;
  for (let i = 0; i < goalCount; i++) {
    if (!isOnTheWay(game, game.roadWorks, game.trucker.space, goals[i].steps, foresight)) continue;
    goals[i].detour = rules.atlas.detour(
      goals[i].steps,
      game.roadWorks,
      rules.atlas.detours.from(i * rules.spaceCount),
    );
  }
}

/** The tour's earnings from a space. A truck that is about to move the road works need not mind them. */
export function worthOfStanding(game: Haulage, space: i32, minding: bool): f32 {
  const atlas = game.rules.atlas;
  let best: f32 = goalCount ? -Infinity : 0;
  for (let i = 0; i < goalCount; i++) {
    const goal = goals[i];
    const detour = goal.detour;
    let turns = atlas.turns(space, goal.steps);
    if (minding && detour) {
      turns = min(atlas.turns(space, detour), game.rules.roadWorks ? turns + WAIT / atlas.oddsOfOne : NEVER);
    }
    best = max(best, goal.earnings - goal.hurry * (turns - goal.turns));
  }
  return best;
}

export function worthOfDrive(game: Haulage, drive: Action): f32 {
  const rules = game.rules;
  const space = rules.spaces[mediumOf(drive)];
  const movesWorks = dieOf(drive) == 1 && rules.roadWorks != 0;
  let wages: f32 = movesWorks ? OBSTRUCTION / <f32>max(game.players - 1, 1) : 0;
  if (isExact(drive) && space.kind == SpaceKind.City && game.display.length) wages += goalCount ? AUCTION : 3;
  if (isExact(drive) && space.kind == SpaceKind.Event && game.eventDeck.length) wages += EVENT;
  let worth = worthOfStanding(game, mediumOf(drive), !movesWorks) + wages * wageOf(game);
  if (listensFor(game, Trigger.Stop)) worth += worthOfRules(game, Trigger.Stop, space.subject);
  for (let passes = largeOf(drive); passes; passes &= passes - 1) {
    // A toll that cannot be avoided must not keep the truck waiting for ever.
    worth += max(worthOfRules(game, Trigger.Pass, rules.subjectsPassed[ctz(passes)]), -0.6 * tour.wage);
  }
  return worth;
}

/** The best drive, move or way of staying among the offers. The goals must be planned. */
export function bestDrive(game: Haulage): Action {
  findDetours(game);
  let best = offers[0].action;
  let most: f32 = -Infinity;
  for (let i = 0; i < offers.length; i++) {
    const action = offers[i].action;
    const kind = kindOf(action);
    let worth: f32;
    if (kind == Kind.Drive) worth = worthOfDrive(game, action);
    else if (kind == Kind.Move) worth = worthOfStanding(game, mediumOf(action), true);
    else if (kind == Kind.SpendOne) worth = Infinity;
    else if (kind == Kind.End || kind == Kind.Stay) worth = worthOfStanding(game, game.trucker.space, true) - 0.01;
    else continue;
    // With nowhere to go, it wanders until it stops in a city.
    if (!goalCount) worth += <f32>whim(16) * 0.001 * wageOf(game);
    if (worth <= most) continue;
    most = worth;
    best = action;
  }
  return best;
}

export function bestStart(game: Haulage): Action {
  planFor(game, game.active);
  let best = offers[0].action;
  let most: f32 = -Infinity;
  for (let job = 0; job < tour.jobCount; job++) {
    const worth = findGoals(jobs[job].contract.from);
    if (worth <= most) continue;
    most = worth;
    best = action(Kind.Start, 0, jobs[job].contract.from);
  }
  return best;
}
