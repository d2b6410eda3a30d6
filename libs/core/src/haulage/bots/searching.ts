/* What the search needs to know of this game. */
import { offers } from '../../actions';
import { Haulage } from '../state';

/** The actions that the default thought may try out. */
export const EFFORT: f32 = 20000;
/** The rounds that a trial runs before it is estimated. */
export const HORIZON = 1000;
/** How far ahead of greedy's choice another must be after one trial, in the units of `estimate`. */
export const LOYALTY: f32 = 0;

/** Narrows the offers to those worth a trial. */
export function shortlist(game: Haulage): void {
  offers.length = min(offers.length, 8 * game.players);
}

/** How well a player stands: higher is better. */
export function estimate(game: Haulage, player: i32): f32 {
  return f32((game.winners >> player) & 1);
}
