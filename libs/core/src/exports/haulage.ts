/* What TypeScript asks of this engine alone. */
import { HaulageStrategy } from '../bots/haulage/strategy';
import { plugInStrategy } from '../bots/strategy';
import { listTellingPlaces } from '../haulage/driving';
import { HaulageEngine } from '../haulage/engine';
import { searchDrives } from '../haulage/reach';
import { BLOCKED, FULL } from '../haulage/routes';
import { Haulage } from '../haulage/state';
import { Listed, addActions, joined, legalActions } from '../kernel/actions';
import { Scratch, blank } from '../kernel/memory';
import { plugIn } from '../script/engine';
import { Candidate, candidates } from '../script/things';

export { capacityOf } from '../haulage/state';

plugIn(new HaulageEngine());
plugInStrategy(new HaulageStrategy());

/** The subjects, last first, by which a drive differs from others to its stop. */
export function tellingPlaces(game: Haulage, low: u32, high: u32): Scratch<Candidate> {
  candidates.length = 0;
  if (game.rules.passesKinds) listTellingPlaces(game, joined(low, high));
  return candidates;
}

/** Puts a marker on a space, or fills it, for the next `reachFrom`. */
export function obstruct(game: Haulage, space: i32, blocked: bool): void {
  game.rules.obstacles[space] |= blocked ? BLOCKED : FULL;
}

export function reachFrom(game: Haulage, origin: i32, die: i32): Scratch<Listed> {
  const reach = searchDrives(game, origin, 1 << die);
  blank(game.rules.obstacles, 4 * game.rules.spaceCount);
  legalActions.length = 0;
  addActions(reach.drives, reach.first[die], reach.first[die + 1]);
  return legalActions;
}
