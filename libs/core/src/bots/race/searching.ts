/* Which actions are worth the search's trials: those that greedy likes, and those that most hold up the nearest rival. */
import { Action, Listed, addActions, extraOf, itemOf, kindOf, legalActions } from '../../kernel/actions';
import { copyGame } from '../../kernel/game';
import { NONE, Scratch } from '../../kernel/memory';
import { Decision, Kind } from '../../race/codes';
import { Race, race } from '../../race/state';
import { SharedKind } from '../../script/codes';
import { act, listActions } from '../../script/play';
import { imagine } from '../search';
import { templateMerit } from './building';
import { course, isOnCourse, plotCourse } from './course';
import { roundsLeft } from './estimate';
import { consider, meritOf } from './greedy';

/** How many are kept for the player's own sake, and how many more with the rival in mind. */
const OWN_BEST = 3;
const SPOILERS = 4;
/** The most actions whose effect on the rival is worked out. */
const MOST_TRIED = 120;

@unmanaged
class Option extends Listed {
  merit: i32;
  /** Whether it can make a difference to the rival. */
  meddles: i32;
}

const options = Scratch.make<Option>();
const kept = Scratch.make<Listed>();

/** Placements of one tile on one cell are much alike, and so are two that only shed the same tile. */
function areAlike(one: Action, other: Action, anyCell: bool): bool {
  if (kindOf(one) != kindOf(other)) return false;
  if (kindOf(one) == Kind.Place) return itemOf(one) == itemOf(other) && (anyCell || extraOf(one) == extraOf(other));
  return one == other || kindOf(one) == Kind.PitStop || kindOf(one) == Kind.Discard || kindOf(one) == Kind.Plan;
}

function isCovered(action: Action, anyCell: bool): bool {
  for (let i = 0; i < kept.length; i++) if (areAlike(kept[i].action, action, anyCell)) return true;
  return false;
}

function keepBest(count: i32, anyCell: bool): void {
  for (; count > 0; count--) {
    let best = NONE;
    for (let i = 0; i < options.length; i++) {
      if ((best == NONE || options[i].merit > options[best].merit) && !isCovered(options[i].action, anyCell)) best = i;
    }
    if (best != NONE) kept.add().action = options[best].action;
  }
}

function nearestRival(world: Race): i32 {
  let rival = NONE;
  let least: f32 = f32.MAX_VALUE;
  for (let other = world.leftOf(world.deciding); other != world.deciding; other = world.leftOf(other)) {
    const rounds = roundsLeft(world, other);
    if (rounds >= least || world.player(other).arrived) continue;
    least = rounds;
    rival = other;
  }
  return rival;
}

function meddles(game: Race, action: Action): bool {
  if (kindOf(action) != Kind.Place)
    return kindOf(action) == Kind.Template || kindOf(action) == Kind.Drive || kindOf(action) == Kind.Lift;
  const cell = extraOf(action);
  for (let side = 0; side < 4; side++) {
    const neighbour = game.rules.beside(cell, side);
    if (isOnCourse(game, neighbour) && game.grid[neighbour].isEmpty) return true;
  }
  return isOnCourse(game, cell);
}

/** What the rival's course costs after the action, a monument's template being the one that lies most in the way. */
function costAfter(world: Race, action: Action, rival: i32): i32 {
  const trial = copyGame(world.layout.rollout, world);
  act(trial, action);
  if (trial.decision == Decision.Template && trial.deciding == world.deciding) {
    plotCourse(world, rival);
    listActions(trial);
    let worst = legalActions[0].action;
    for (let i = 1; i < legalActions.length; i++) {
      if (templateMerit(world, legalActions[i].action) < templateMerit(world, worst)) worst = legalActions[i].action;
    }
    act(trial, worst);
  }
  plotCourse(trial, rival);
  return course.cost;
}

function addSpite(view: Race): void {
  const world = race(imagine(view));
  const rival = nearestRival(world);
  if (rival == NONE) return;
  plotCourse(world, rival);
  const before = course.cost;
  for (let i = 0; i < options.length; i++) options[i].meddles = meddles(world, options[i].action);
  for (let i = 0, tried = 0; i < options.length && tried < MOST_TRIED; i++) {
    if (!options[i].meddles) continue;
    options[i].merit += min(max(costAfter(world, options[i].action, rival) - before, -1000), 1000);
    tried++;
  }
}

/** Whether greedy's answer is as good as a few hundred trials would find. */
function isRoutine(view: Race): bool {
  const decision = view.decision;
  if (decision == Decision.Flick || decision == Decision.Start) return true;
  const aboutTrackers = decision == Decision.Score || decision == Decision.Penalty;
  return aboutTrackers && !view.rules.ruleCount && course.gaps > 0;
}

export function shortlist(view: Race): void {
  consider(view);
  options.length = 0;
  for (let i = 0; i < legalActions.length && !isRoutine(view); i++) {
    const option = options.add();
    option.action = legalActions[i].action;
    option.merit = meritOf(view, option.action);
  }
  kept.length = 0;
  keepBest(OWN_BEST, true);
  if (options.length && view.question == NONE) addSpite(view);
  keepBest(SPOILERS, false);
  for (let i = 0; i < options.length; i++) {
    const kind = kindOf(options[i].action);
    const isPlain =
      kind == SharedKind.Use ||
      kind == SharedKind.Play ||
      kind == Kind.Done ||
      kind == Kind.Stay ||
      kind == Kind.Station ||
      kind == Kind.PitStop;
    if (isPlain && !isCovered(options[i].action, true)) kept.add().action = options[i].action;
  }
  legalActions.length = 0;
  addActions(kept.row, 0, kept.length);
}
