/* Where greedy puts the road works and jams. */
import { Action, action, mediumOf, offers } from '../../actions';
import { NONE } from '../../memory';
import { whim } from '../../whim';
import { Decision, Kind } from '../codes';
import { whyNotJam, whyNotRoadWorks } from '../markers';
import { Haulage } from '../state';
import { Steps } from './atlas';
import { isOnTheWay } from './routing';
import { nearestJob, nextCallOf, takeUpJobs, tour } from './tour';

/** Where a player seems to be bound, by the contracts that can be seen. */
export function headingOf(game: Haulage, player: i32): Steps | null {
  takeUpJobs(game, player);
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
  return heading != null && isOnTheWay(game, space, game.trucker.space, heading as Steps, 12);
}

function wealthOf(game: Haulage, player: i32): f32 {
  return <f32>game.player(player).money + <f32>game.contracts.count(player) * game.rules.atlas.payout * 0.7;
}

/** Just ahead of the richest rival whose way can be guessed. */
export function bestMarker(game: Haulage): Action {
  const own = headingOf(game, game.active);
  let best = NONE;
  let most: f32 = -Infinity;
  for (let rival = game.leftOf(game.active); rival != game.active; rival = game.leftOf(rival)) {
    const heading = wealthOf(game, rival) > most ? headingOf(game, rival) : null;
    if (!heading) continue;
    let space = game.rules.atlas.toward(game.player(rival).space, heading);
    while (space != NONE && (!canMark(game, space) || isInOwnWay(game, space, own))) {
      space = game.rules.atlas.toward(space, heading);
    }
    if (space == NONE) continue;
    best = space;
    most = wealthOf(game, rival);
  }
  if (best != NONE) return markerAt(game, best);
  const any = offers[whim(offers.length)].action;
  return isInOwnWay(game, mediumOf(any), own) ? offers[whim(offers.length)].action : any;
}
