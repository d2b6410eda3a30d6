/* Where driving uses something up and can be forbidden: whether a truck can still get to a place that gives more. */
import { Trigger } from '../../../generated/primitives/haulage';
import { HaulageRules } from '../../haulage/rules';
import { Haulage } from '../../haulage/state';
import { NONE } from '../../kernel/memory';
import { prohibitionOf } from '../../script/expressions';
import { fireHere } from '../../script/frames';
import { Power } from '../../script/program';
import { Care } from '../strategy';
import { runOut } from '../trial';
import { atlasOf, paceOf } from './atlas';

/** A longer way is left to the prices. */
const MOST_TURNS = 6;
const MOST_PLACES = 200;

/** A bit for each unit that the steps from this one on name. */
function unitsOf(rules: HaulageRules, index: i32, end: i32 = NONE): u64 {
  let units: u64 = 0;
  for (; index != NONE && index != end; index = rules.steps[index].next) {
    const step = rules.steps[index];
    // Money is the first, and is not what a tank holds.
    if (step.unit > 0) units |= (<u64>1) << step.unit;
    units |= unitsOf(rules, step.body, step.next) | unitsOf(rules, step.otherwise, step.next);
  }
  return units;
}

function stepsToRefill(game: Haulage, power: Power, used: u64): i32 {
  const rules = game.rules;
  let least = rules.spaceCount;
  if (power.at == NONE || !(unitsOf(rules, power.firstStep) & used)) return least;
  const places = rules.sets[power.at];
  for (let i = 0; i < min(places.size, MOST_PLACES); i++)
    least = min(least, <i32>atlasOf(rules).stepsTo(rules.extents[places.members[i]].first)[game.trucker.space]);
  return least;
}

/** NONE if no place gives back what driving takes. */
function stepsToAnyRefill(game: Haulage): i32 {
  const rules = game.rules;
  let used: u64 = 0;
  let least = rules.spaceCount;
  for (let i = 0; i < rules.ruleCount; i++)
    if (rules.rules[i].on == Trigger.Drive) used |= unitsOf(rules, rules.rules[i].firstStep);
  for (let i = 0; i < rules.actionCount; i++) least = min(least, stepsToRefill(game, rules.actions[i], used));
  for (let i = 0; i < rules.ruleCount; i++) least = min(least, stepsToRefill(game, rules.rules[i], used));
  return least == rules.spaceCount ? NONE : least;
}

/** Drives the active player's truck there by the rules alone, which spoils the trial. */
export function isStranded(trial: Haulage): bool {
  if (trial.over || !trial.rules.forbids(Trigger.Drive)) return false;
  for (let left = stepsToAnyRefill(trial), turn = 0; left > 0 && turn < MOST_TURNS && !trial.over; turn++) {
    trial.steps = min(left, paceOf(trial.rules));
    while (trial.steps && prohibitionOf(trial, Trigger.Drive, trial.active, NONE, NONE, NONE) != NONE) trial.steps--;
    if (!trial.steps) return true;
    left -= trial.steps;
    fireHere(trial, Trigger.Drive, trial.active);
    runOut(trial, trial.active, Care.Holdings);
  }
  return false;
}
