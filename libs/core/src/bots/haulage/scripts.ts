/* What greedy thinks a trial of a card or a rule has brought. The goals must be planned. */
import { Decision } from '../../haulage/codes';
import { numbersOnDice } from '../../haulage/dice';
import { Haulage } from '../../haulage/state';
import { scoreOf } from '../../script/expressions';
import { laterGainOf, shareIn } from '../prospects';
import { atlasOf } from './atlas';
import { findGoals, goalCount, goals, isOnTheWay } from './goals';
import { wageOf } from './outlook';
import { tour } from './tour';

function worthOfMoving(game: Haulage, steps: i32): f32 {
  if (!goalCount) return 0;
  const left = <i32>goals[0].steps[game.player(game.deciding).space];
  // Before the turn's own drive, a card is kept unless all of its steps are of use.
  if (left < steps && (!game.driven || left == 0)) return 0;
  return goals[0].hurry * (goals[0].turns - atlasOf(game.rules).turnsFor[max(left - steps, 0)]);
}

function worthOfClearing(game: Haulage): f32 {
  const hindered =
    goalCount > 0 && isOnTheWay(game, game.roadWorks, game.player(game.deciding).space, goals[0].steps, 8);
  return hindered ? 2 * wageOf(game) : 0;
}

// prettier-ignore
export function worthOfSkipped(game: Haulage, trial: Haulage): f32 {
  switch (trial.decision) {
    case Decision.FreeDrive: return trial.scope.player == trial.deciding ? worthOfMoving(game, trial.range) : wageOf(game);
    case Decision.Jam: return game.driven ? wageOf(game) : 0;
    case Decision.RoadWorks: return worthOfClearing(game);
    default: return wageOf(game) / 2;
  }
}

function highestDie(game: Haulage): i32 {
  return 31 - clz(numbersOnDice(game) | 1);
}

function gainOf(before: Haulage, after: Haulage, player: i32): f32 {
  const turns = <f32>(before.misses[player] - after.misses[player]) + laterGainOf(before, after, player);
  return <f32>scoreOf(after, player) - <f32>scoreOf(before, player) + turns * 2 * wageOf(before);
}

export function worthOfTrial(before: Haulage, after: Haulage, player: i32): f32 {
  const atlas = atlasOf(before.rules);
  let worth = gainOf(before, after, player);
  for (let other = before.leftOf(player); other != player; other = before.leftOf(other)) {
    worth += shareIn(before, player, other) * gainOf(before, after, other);
  }
  if (after.anotherTurn > before.anotherTurn) worth += 2 * wageOf(before);
  if (!before.driven && player == before.active)
    worth += 0.3 * wageOf(before) * <f32>(highestDie(after) - highestDie(before));
  if (after.roadWorks != before.roadWorks) worth += worthOfClearing(before);
  const contracts = <f32>(after.contracts.count(player) - before.contracts.count(player));
  if (tour.horizon > 3 * atlas.haul) worth += (contracts * atlas.payout) / 2;
  const space = before.player(player).space;
  if (after.player(player).space != space)
    worth += findGoals(after.player(player).space) - findGoals(space) - tour.wage;
  return worth;
}
