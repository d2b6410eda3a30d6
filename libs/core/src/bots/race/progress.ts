/* What a trial has done for a car's race, in points of gas and speed. */
import { Trigger } from '../../../generated/primitives/race';
import { SharedTrigger } from '../../../generated/primitives/shared';
import { Action, kindOf } from '../../kernel/actions';
import { NONE } from '../../kernel/memory';
import { Decision, Kind, Stage } from '../../race/codes';
import { tilesHeld } from '../../race/hands';
import { RaceRules } from '../../race/rules';
import { Race, race } from '../../race/state';
import { rowOf } from '../../race/winning';
import { Ending, SharedStage } from '../../script/codes';
import { fire, fireHere } from '../../script/frames';
import { apply } from '../../script/play';
import { Scripted } from '../../script/state';
import { Zone, cardThing } from '../../script/things';
import { gainOf, shareIn } from '../gain';
import { Care } from '../strategy';
import { runOut, tryOut } from '../trial';
import { LIKELY_SPEED } from './costs';
import { tablePrint } from './course';
import { roundsToFinish, worthOfRound } from './estimate';

/** Where no plan is made: what a point on a tracker counts for. */
const TRACKED: f32 = 0.7;

function worthOfStep(game: Race): f32 {
  return TRACKED * <f32>(game.rules.gasPerTile + LIKELY_SPEED);
}

function trackedBy(game: Race, player: i32): i32 {
  return game.player(player).gas + game.player(player).speed;
}

function roundsOf(game: Race, player: i32): f32 {
  return game.over && game.ending == Ending.Rule ? 0 : roundsToFinish(game, player);
}

export function progressOf(before: Race, after: Race, player: i32, care: Care): f32 {
  let rounds = <f32>min(before.misses[player], 20) - <f32>min(after.misses[player], 20);
  if (player == before.active) rounds += <f32>(after.anotherTurn - before.anotherTurn);
  const tracked = trackedBy(after, player) - trackedBy(before, player);
  const tiles = tilesHeld(after, player) - tilesHeld(before, player);
  if (care < Care.Full) {
    const rows = <f32>(rowOf(after, player) - rowOf(before, player));
    return (
      rounds * worthOfRound(before) +
      TRACKED * (<f32>tracked + <f32>tiles * before.rules.meanValue) +
      rows * worthOfStep(before)
    );
  }
  if (
    care == Care.Everyone ||
    tracked ||
    tiles ||
    after.player(player).cell != before.player(player).cell ||
    tablePrint(before) != tablePrint(after)
  )
    rounds += roundsOf(before, player) - roundsOf(after, player);
  return rounds * worthOfRound(before);
}

export function worthOfDecision(trial: Race, player: i32): f32 {
  const amount = <f32>trial.amount;
  const share = shareIn(trial, player, trial.deciding);
  if (trial.decision == Decision.Penalty) return -share * TRACKED * amount;
  if (trial.decision == Decision.Market) return share * TRACKED * amount * trial.rules.meanValue;
  if (trial.decision != Decision.FreeDrive) return 0;
  const mover = trial.scope.player;
  return (
    shareIn(trial, player, mover) * amount * worthOfStep(trial) * (shareIn(trial, trial.deciding, mover) < 0 ? -1 : 1)
  );
}

export function hasRulesFor(rules: RaceRules, kind: Kind): bool {
  const placing = (1 << Trigger.Place) | (1 << Trigger.Cover) | (1 << Trigger.Monument);
  const driving = (1 << Trigger.Drive) | (1 << Trigger.Pass) | (1 << Trigger.Stop) | (1 << SharedTrigger.TurnEnd);
  return (
    (rules.triggers & (kind == Kind.Place ? placing : driving)) != 0 || (kind == Kind.Place && rules.score != NONE)
  );
}

function fireRules(game: Scripted, move: Action, player: i32, care: Care): f32 {
  const trial = race(game);
  apply(trial, move);
  // Greedy's own merits count what the engine does.
  if (trial.over || trial.ending || (trial.deciding != NONE && trial.decision == Decision.Template)) return 0;
  trial.deciding = NONE;
  const before = gainOf(trial, player, care);
  if (kindOf(move) == Kind.Place) {
    trial.racer.points += trial.amount;
    trial.stage = Stage.Placed;
  }
  let worth = runOut(trial, player, care);
  if (!trial.over && trial.stage == SharedStage.End) fireHere(trial, SharedTrigger.TurnEnd, player);
  worth += runOut(trial, player, care);
  return worth + gainOf(trial, player, care) - before;
}

/** Of the rules that a placement, a drive or staying sets off. */
export function worthOfRules(game: Race, move: Action): f32 {
  return tryOut(game, fireRules, move, game.active, Care.Quick);
}

function useStation(game: Scripted, _: Action, player: i32, care: Care): f32 {
  const station = race(game).rules.station;
  const cell = race(game).racer.cell;
  game.deciding = NONE;
  fire(game, Trigger.Place, player, station, cell, cardThing(NONE, station, Zone.Gone));
  let worth = runOut(game, player, care);
  if (!game.over) fire(game, Trigger.Stop, player, station, cell, cardThing(NONE, station, Zone.Gone));
  worth += runOut(game, player, care);
  return worth + gainOf(game, player, care);
}

/** Of the rules for placing a station and stopping there, if any names it. They are tried where the car stands. */
export function worthOfStationRules(game: Race): f32 {
  const rules = game.rules;
  for (let i = 0; i < rules.ruleCount; i++) {
    const at = rules.rules[i].at;
    if (at != NONE && rules.sets[at].has(rules.station)) return tryOut(game, useStation, 0, game.active, Care.Quick);
  }
  return 0;
}
