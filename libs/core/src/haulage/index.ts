/* What TypeScript asks of this engine alone. */
import { Offer, offerAll, offers } from '../actions';
import { Scratch, blank } from '../memory';
import { searchDrives } from './reach';
import { BLOCKED, FULL } from './routes';
import { Haulage } from './state';

/** Puts a marker on a space, or fills it, for the next `reachFrom`. */
export function obstruct(game: Haulage, space: i32, blocked: bool): void {
  game.rules.obstacles[space] |= blocked ? BLOCKED : FULL;
}

export function reachFrom(game: Haulage, origin: i32, die: i32): Scratch<Offer> {
  const reach = searchDrives(game, origin, 1 << die);
  blank(game.rules.obstacles, 4 * game.rules.spaceCount);
  offers.length = 0;
  offerAll(reach.drives, reach.first[die], reach.first[die + 1]);
  return offers;
}
