/* What a trial has done for a truck's tour. */
import { MAX_PLAYERS } from '../../../generated/primitives/shared';
import { Decision } from '../../haulage/codes';
import { numbersOnDice } from '../../haulage/dice';
import { Haulage, capacityOf } from '../../haulage/state';
import { NONE, Row } from '../../kernel/memory';
import { references, shareIn } from '../gain';
import { Care } from '../strategy';
import { NEVER, atlasOf, paceOf } from './atlas';
import { hasFreightRules, mayHaveChanged, tryAfresh } from './freight';
import { isOnTheWay } from './goals';
import { headingOf } from './hindering';
import { planFor, turnsAllowed } from './outlook';
import { calls, canCall, earnings, planTour, tour } from './tour';
import { wageOf, worthOfTurn } from './weights';

/** Where no plan is made: what a contract that is won, and one that is lost, count for in mean payouts. */
const WON: f32 = 0.4;
const LOST: f32 = 0.8;

@unmanaged
class Prospect {
  earnings: f32;
  turns: f32;
  /** The contracts that are delivered once the tour is done. */
  deliveries: i32;
  /** Which position this is of, as `references` counts them. */
  reference: i32;
}

/** For each player before a trial, and then one for after it. */
const prospects = changetype<Row<Prospect>>(memory.data(offsetof<Prospect>() * (MAX_PLAYERS + 1)));

/** NONE if the player has no dice to drive with. */
function highestDie(game: Haulage, player: i32): i32 {
  return player == game.active && !game.driven && game.dice.length ? 31 - clz(numbersOnDice(game) | 1) : NONE;
}

/** How much later the tour's calls come for the dice on the table than for any. */
function delayByDice(game: Haulage, player: i32): f32 {
  const die = highestDie(game, player);
  for (let i = 1; i < tour.callCount && die != NONE; i++) {
    const steps = <i32>calls[i].steps[calls[0].space];
    if (steps) return 1 + tour.atlas.turnsFor[max(steps - die, 0)] - tour.atlas.turnsFor[steps];
  }
  return 0;
}

function lookAhead(game: Haulage, player: i32, prospect: Prospect): Prospect {
  const space = game.player(player).space;
  prospect.earnings = prospect.turns = 0;
  prospect.deliveries = game.player(player).delivered;
  prospect.reference = references;
  if (game.over || space == NONE) return prospect;
  planFor(game, player);
  let most: f32 = -Infinity;
  for (let job = 0; job < tour.jobCount; job++) {
    if (!canCall(job, tour.aboard, tour.load)) continue;
    planTour(space, job);
    if (calls[1].time >= NEVER) continue;
    const delay = delayByDice(game, player);
    const turns = min(tour.turns + delay, tour.horizon);
    // Turns after the end cost nothing.
    tour.turns = turns - delay;
    if (earnings(delay) <= most) continue;
    most = prospect.earnings = earnings(delay);
    prospect.turns = turns;
    // Each contract has two calls, but one that is aboard has had its first.
    prospect.deliveries = game.player(player).delivered + (tour.callCount - 1 + popcnt(tour.aboard)) / 2;
  }
  // Contracts that are not worth their time can be left undone.
  prospect.earnings = max(prospect.earnings, prospect.earnings / 4);
  prospect.earnings -= <f32>game.contracts.count(player) * <f32>game.rules.unfinishedPenalty;
  return prospect;
}

function contractsEver(game: Haulage, player: i32): i32 {
  return game.contracts.count(player) + game.player(player).delivered;
}

function isTouched(before: Haulage, after: Haulage, player: i32): bool {
  return (
    before.player(player).space != after.player(player).space ||
    before.player(player).load != after.player(player).load ||
    before.contracts.count(player) != after.contracts.count(player) ||
    highestDie(before, player) != highestDie(after, player) ||
    (before.rules.modifiable != 0 && capacityOf(before, player) != capacityOf(after, player))
  );
}

function isRepriced(before: Haulage, after: Haulage, player: i32): bool {
  if (!before.rules.unitCount || !hasFreightRules(before.rules)) return false;
  for (let i = after.contracts.from(player); i < after.contracts.to(player); i++)
    if (mayHaveChanged(before, after, after.contracts[i].card)) return true;
  return false;
}

function worthOfClearing(game: Haulage, player: i32): f32 {
  const heading = headingOf(game, player);
  return heading && isOnTheWay(game, game.roadWorks, game.player(player).space, heading, 8) ? worthOfTurn(game) : 0;
}

export function progressOf(before: Haulage, after: Haulage, player: i32, care: Care): f32 {
  let turns = <f32>before.misses[player] - <f32>after.misses[player];
  if (player == before.active) turns += <f32>(after.anotherTurn - before.anotherTurn);
  let gain = turns ? max(turns, 0.4 - turnsAllowed(before, player)) * worthOfTurn(before) : 0;
  const won = contractsEver(after, player) - contractsEver(before, player);
  if (care == Care.Holdings) return gain;
  if (care == Care.Quick) return gain + <f32>won * (won > 0 ? WON : LOST) * atlasOf(before.rules).payout;
  if (care == Care.Full && after.roadWorks != before.roadWorks) gain += worthOfClearing(before, player);
  if (care == Care.Full && !isTouched(before, after, player) && !isRepriced(before, after, player)) return gain;
  const was = prospects[player];
  if (was.reference != references) lookAhead(before, player, was);
  tryAfresh(before);
  const now = lookAhead(after, player, prospects[MAX_PLAYERS]);
  tryAfresh(null);
  // A tour counts a turn at a wage, which is right for taking on more work but not for getting it done sooner.
  if (was.deliveries == now.deliveries) gain += (was.turns - now.turns) * (worthOfTurn(before) - wageOf(before));
  return gain + now.earnings - was.earnings;
}

function worthOfFreeDrive(trial: Haulage, player: i32, care: Care): f32 {
  const mover = trial.scope.player;
  const turnsFor = atlasOf(trial.rules).turnsFor;
  const share = shareIn(trial, player, mover) * worthOfTurn(trial);
  const usual = <f32>trial.range / <f32>paceOf(trial.rules);
  if (shareIn(trial, trial.deciding, mover) < 0) return -usual * share;
  if (care != Care.Full) return usual * share;
  const heading = headingOf(trial, mover);
  const left = heading ? <i32>heading[trial.player(mover).space] : 0;
  // Before the turn's own drive, a free one is kept unless it adds to what the dice allow.
  if (left <= highestDie(trial, mover) || left == trial.rules.spaceCount) return 0;
  return (turnsFor[left] - turnsFor[max(left - trial.range, 0)]) * share;
}

// prettier-ignore
export function worthOfDecision(trial: Haulage, player: i32, care: Care): f32 {
  if (trial.decision == Decision.FreeDrive) return worthOfFreeDrive(trial, player, care);
  const share = shareIn(trial, player, trial.deciding);
  switch (trial.decision) {
    case Decision.Jam: return trial.driven && trial.rules.teams != 1 ? share * wageOf(trial) : 0;
    case Decision.RoadWorks: return care == Care.Full ? share * worthOfClearing(trial, trial.deciding) : 0;
    default: return (share * wageOf(trial)) / 2;
  }
}
