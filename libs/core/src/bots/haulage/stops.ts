/* What the rules make of a drive, or of standing in a place: those that fire, and the actions that can be used there. */
import { Trigger } from '../../../generated/primitives/haulage';
import { SharedTrigger } from '../../../generated/primitives/shared';
import { Kind, Stage } from '../../haulage/codes';
import { listDrives } from '../../haulage/driving';
import { searches } from '../../haulage/reach';
import { HaulageRules } from '../../haulage/rules';
import { Haulage, haulage } from '../../haulage/state';
import { Action, action, itemOf, kindOf, legalActions } from '../../kernel/actions';
import { NONE } from '../../kernel/memory';
import { SharedKind } from '../../script/codes';
import { fire, fireHere } from '../../script/frames';
import { apply } from '../../script/play';
import { whyNotUse } from '../../script/powers';
import { Scripted } from '../../script/state';
import { gainOf } from '../gain';
import { isBarred } from '../habits';
import { Care, strategy } from '../strategy';
import { canTry, runOut, takeAction, tryOut } from '../trial';
import { goalCount, worthOfStanding } from './goals';
import { isStranded } from './range';
import { wageOf, worthOfTurn } from './weights';

export function hasDrivingRules(rules: HaulageRules): bool {
  const driving = (1 << Trigger.Drive) | (1 << Trigger.Pass) | (1 << Trigger.Stop) | (1 << SharedTrigger.TurnEnd);
  return (rules.triggers & driving) != 0 || rules.actionCount > 0;
}

/** A script's gains in the measure of a tour, which counts the turn or two that they take at a wage only. */
function inWages(game: Haulage, worth: f32): f32 {
  const turns = max<f32>(min<f32>(worth / worthOfTurn(game), 2), -2);
  return worth - turns * (worthOfTurn(game) - wageOf(game));
}

function worthOfLocalActions(trial: Haulage, player: i32): f32 {
  let worth: f32 = 0;
  let before = f32.NaN;
  for (let i = 0; i < trial.rules.actionCount && canTry(); i++) {
    const use = action(SharedKind.Use, 0, i);
    if (trial.rules.actions[i].at == NONE || whyNotUse(trial, i) != NONE || isBarred(trial, player, use)) continue;
    if (isNaN(before)) before = gainOf(trial, player, Care.Quick);
    worth += max<f32>(tryOut(trial, takeAction, use, player, Care.Quick) - before, 0);
  }
  return worth;
}

/** The count of searches when the drives were listed. A free drive in a trial searches others. */
let listedAt = 0;

export function noteDrivesListed(): void {
  listedAt = searches;
}

function listDrivesAgain(trial: Haulage): void {
  const listed = legalActions.length;
  listDrives(trial);
  legalActions.length = listed;
  noteDrivesListed();
}

/** The rest of a turn after a drive, after a `Move` that is taken for one, or with no more moving. */
function endTurnAfter(game: Scripted, move: Action, player: i32, care: Care): f32 {
  const trial = haulage(game);
  const trucker = trial.trucker;
  if (kindOf(move) == Kind.Drive) {
    if (listedAt != searches) listDrivesAgain(trial);
    apply(trial, move);
  }
  trial.deciding = NONE;
  if (kindOf(move) == Kind.Move) {
    trucker.space = trial.stop = itemOf(move);
    trial.driven = true;
    trial.stage = Stage.Pass;
  }
  const stop = trucker.space;
  let worth = runOut(trial, player, care);
  if (!trial.over && kindOf(move) != Kind.End) worth += worthOfLocalActions(trial, player);
  if (!trial.over) fireHere(trial, SharedTrigger.TurnEnd, player);
  worth += runOut(trial, player, care);
  worth += gainOf(trial, player, care);
  if (isStranded(trial)) worth -= strategy.stake(trial);
  worth = inWages(trial, worth);
  if (trucker.space == stop || !goalCount) return worth;
  return worth + worthOfStanding(trial, trucker.space, true) - worthOfStanding(trial, stop, true);
}

/** In the measure of a tour. The goals must be planned. */
export function worthOfRules(game: Haulage, move: Action): f32 {
  return tryOut(game, endTurnAfter, move, game.active, Care.Quick);
}

function passBy(game: Scripted, passage: Action, player: i32, care: Care): f32 {
  game.stopScript();
  game.deciding = NONE;
  game.stage = Stage.Act;
  fire(game, Trigger.Pass, player, itemOf(passage), itemOf(passage));
  return runOut(game, player, care) + gainOf(game, player, care);
}

export function worthOfPassing(game: Haulage, subject: i32): f32 {
  return tryOut(game, passBy, action(Kind.Drive, 0, subject), game.active, Care.Quick);
}
