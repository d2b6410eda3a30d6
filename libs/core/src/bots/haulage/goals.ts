/* The calls that a truck could make next, and what standing on a space is worth with them in mind. */
import { Steps } from '../../haulage/distances';
import { Haulage } from '../../haulage/state';
import { NONE, Row } from '../../kernel/memory';
import { DETOURS, NEVER, atlasOf } from './atlas';
import { planFor } from './outlook';
import { calls, canCall, earnings, jobs, nextCallOf, odds, planTour, tour } from './tour';

/** The share of the wait for a one that road works in the way really cost, since others move them too. */
const WAIT: f32 = 0.8;
/** Road works further ahead than this will probably have moved on. */
const FORESIGHT = 12;

/** A call that the tour could begin with, or an errand, whose `job` is NONE. */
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
  /** What an errand brings, which a drive that gets there finds for itself. */
  reward: f32;
}

const CALLS = DETOURS - 1;

/** The best few calls, best first, and then perhaps an errand. */
export const goals = changetype<Row<Goal>>(memory.data(offsetof<Goal>() * DETOURS));
export let goalCount = 0;

function consider(from: i32, job: i32, fee: f32): void {
  planTour(from, job);
  if (calls[1].time >= NEVER) return;
  const worth = earnings() - fee;
  let place = goalCount;
  for (; place > 0 && goals[place - 1].earnings < worth; place--) {
    goals[place].job = goals[place - 1].job;
    goals[place].earnings = goals[place - 1].earnings;
    goals[place].hurry = goals[place - 1].hurry;
  }
  if (place == CALLS) return;
  goalCount = min(goalCount + 1, CALLS);
  goals[place].job = job;
  goals[place].earnings = worth;
  goals[place].hurry = worth + fee - earnings(1);
}

export function isOnTheWay(game: Haulage, space: i32, from: i32, to: Steps, within: i32): bool {
  if (space == NONE || to[space] >= to[from] || <i32>to[from] - <i32>to[space] > within) return false;
  let at = from;
  while (at != NONE && to[at] > to[space]) at = atlasOf(game.rules).toward(at, to);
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
    goal.reward = 0;
  }
  return goalCount ? goals[0].earnings : 0;
}

export function planGoals(game: Haulage, player: i32): void {
  planFor(game, player);
  findGoals(game.player(player).space);
}

/** Keeps an errand as the last goal if it is the best so far. The tour must be planned. */
export function considerErrand(from: i32, space: i32, reward: f32): void {
  const steps = tour.atlas.stepsTo(space);
  const turns = tour.atlas.turns(from, steps);
  planTour(space, NONE);
  const worth = reward * odds(turns) + earnings(turns);
  const hasOne = goalCount > 0 && goals[goalCount - 1].job == NONE;
  if (turns >= NEVER || (hasOne && goals[goalCount - 1].earnings >= worth)) return;
  const goal = goals[hasOne ? goalCount - 1 : goalCount++];
  goal.job = NONE;
  goal.city = space;
  goal.steps = steps;
  goal.detour = null;
  goal.earnings = worth;
  goal.turns = turns;
  goal.hurry = worth - reward * odds(turns + 1) - earnings(turns + 1);
  goal.reward = reward * odds(0);
}

export function findDetours(game: Haulage, player: i32): void {
  const rules = game.rules;
  const foresight = rules.roadWorks ? FORESIGHT : rules.spaceCount;
  for (let i = 0; i < goalCount; i++) {
    if (!isOnTheWay(game, game.roadWorks, game.player(player).space, goals[i].steps, foresight)) continue;
    goals[i].detour = atlasOf(rules).detourTo(goals[i].city, game.roadWorks, i);
  }
}

/** The tour's earnings from a space. A truck that is about to move the road works need not mind them. */
export function worthOfStanding(game: Haulage, space: i32, minding: bool): f32 {
  const atlas = atlasOf(game.rules);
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

/** How much of a space's worth is the reward of an errand there. */
export function rewardAt(game: Haulage, space: i32): f32 {
  const errand = goals[goalCount - 1];
  if (!goalCount || errand.job != NONE || errand.city != space) return 0;
  const rewarded = worthOfStanding(game, space, true);
  errand.earnings -= errand.reward;
  const plain = worthOfStanding(game, space, true);
  errand.earnings += errand.reward;
  return rewarded - plain;
}
