/* Where greedy puts the road works and jams. */
import { Decision, Kind } from '../../haulage/codes';
import { Steps } from '../../haulage/distances';
import { whyNotJam, whyNotRoadWorks } from '../../haulage/markers';
import { Haulage } from '../../haulage/state';
import { Action, action, itemOf, legalActions } from '../../kernel/actions';
import { botRandom } from '../../kernel/bot-random';
import { NONE } from '../../kernel/memory';
import { teamOf } from '../../script/seats';
import { worthOfScore } from '../holdings';
import { atlasOf } from './atlas';
import { isOnTheWay } from './goals';
import { nearestJob, nextCallOf, takeUpJobs, tour } from './tour';

/** Where a player seems to be bound, by the contracts that can be seen. */
export function headingOf(game: Haulage, player: i32): Steps | null {
  takeUpJobs(game, player, false);
  const job = nearestJob(game.player(player).space, (1 << tour.jobCount) - 1, tour.aboard, tour.load);
  return job == NONE ? null : nextCallOf(job, tour.aboard);
}

export function markerAt(game: Haulage, space: i32): Action {
  return action(game.decision == Decision.Jam ? Kind.Jam : Kind.RoadWorks, 0, space);
}

export function canMark(game: Haulage, space: i32): bool {
  return (game.decision == Decision.Jam ? whyNotJam(game, space) : whyNotRoadWorks(game, space)) == NONE;
}

function isInOwnWay(game: Haulage, space: i32, heading: Steps | null): bool {
  return heading != null && isOnTheWay(game, space, game.player(game.deciding).space, heading as Steps, 12);
}

function wealthOf(game: Haulage, player: i32): f32 {
  return worthOfScore(game, player) + <f32>game.contracts.count(player) * atlasOf(game.rules).payout * 0.7;
}

/** Just ahead of the richest rival whose way can be guessed. */
export function bestMarker(game: Haulage): Action {
  const own = headingOf(game, game.deciding);
  let best = NONE;
  let most: f32 = -Infinity;
  for (let rival = game.leftOf(game.deciding); rival != game.deciding; rival = game.leftOf(rival)) {
    const isRival = !((teamOf(game, game.deciding) >> rival) & 1);
    const heading = isRival && wealthOf(game, rival) > most ? headingOf(game, rival) : null;
    if (!heading) continue;
    let space = atlasOf(game.rules).toward(game.player(rival).space, heading);
    while (space != NONE && (!canMark(game, space) || isInOwnWay(game, space, own))) {
      space = atlasOf(game.rules).toward(space, heading);
    }
    if (space == NONE) continue;
    best = space;
    most = wealthOf(game, rival);
  }
  if (best != NONE) return markerAt(game, best);
  const any = legalActions[botRandom(legalActions.length)].action;
  return isInOwnWay(game, itemOf(any), own) ? legalActions[botRandom(legalActions.length)].action : any;
}
