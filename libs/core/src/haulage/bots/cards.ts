/* What greedy thinks a card or a house rule is worth, read from its effects. */
import { evaluate } from '../../expressions';
import { NONE } from '../../memory';
import { Effect, Trigger } from '../codes';
import { Haulage } from '../state';
import { wageOf } from './outlook';
import { findGoals, goalCount, goals, isOnTheWay } from './routing';
import { tour } from './tour';

/** The goals must be planned. */
function worthOfMoving(game: Haulage, steps: i32): f32 {
  if (!goalCount) return 0;
  const left = <i32>goals[0].steps[game.trucker.space];
  // Before the turn's own drive, a card is kept unless all of its steps are of use.
  if (left < steps && (!game.driven || left == 0)) return 0;
  return goals[0].hurry * (goals[0].turns - game.rules.atlas.turnsFor[max(left - steps, 0)]);
}

function worthOfJumping(game: Haulage, city: i32): f32 {
  const there = findGoals(city);
  return there - findGoals(game.trucker.space) - tour.wage;
}

// prettier-ignore
function worthOfEffect(game: Haulage, effect: Effect, amount: i32, city: i32): f32 {
  const atlas = game.rules.atlas;
  const hindered = goalCount > 0 && isOnTheWay(game, game.roadWorks, game.trucker.space, goals[0].steps, 8);
  switch (effect) {
    case Effect.Gain: return <f32>amount;
    case Effect.Pay: return -<f32>amount;
    case Effect.CollectFromEach: return <f32>amount * <f32>game.players;
    case Effect.PayToEach: return -<f32>amount * <f32>game.players;
    case Effect.MissTurns: return -<f32>amount * 2 * wageOf(game);
    case Effect.TakeAnotherTurn: return game.extraTurn || game.anotherTurn ? 0 : 2 * wageOf(game);
    case Effect.Win: return 1e12;
    case Effect.DriveUpTo: return worthOfMoving(game, amount);
    case Effect.GoTo: return worthOfJumping(game, city);
    case Effect.PlaceJam: return game.driven ? wageOf(game) : 0;
    case Effect.MoveRoadWorks: return hindered ? 2 * wageOf(game) : 0;
    case Effect.ClearRoadWorks: return hindered ? 2 * wageOf(game) : 0;
    case Effect.DrawContract: return tour.horizon > 3 * atlas.haul ? atlas.payout / 2 : 0;
    default: return game.display.length ? wageOf(game) / 2 : 0;
  }
}

export function worthOfSteps(game: Haulage, firstStep: i32): f32 {
  let worth: f32 = 0;
  for (let index = firstStep; index != NONE;) {
    const step = game.rules.steps[index];
    const amount = step.amount == NONE ? 0 : evaluate(game, step.amount);
    index = step.effect == Effect.If && !amount ? step.otherwise : step.next;
    if (step.effect != Effect.If) worth += worthOfEffect(game, step.effect, max(amount, 0), step.city);
  }
  return worth;
}

/** Of the rules that name this subject. The others fire whatever is chosen. */
export function worthOfRules(game: Haulage, trigger: Trigger, subject: i32): f32 {
  let worth: f32 = 0;
  for (let i = 0; i < game.rules.houseRuleCount && subject != NONE; i++) {
    const rule = game.rules.houseRules[i];
    if (rule.trigger == trigger && rule.subject == subject) worth += worthOfSteps(game, rule.firstStep);
  }
  return worth;
}
