/* Greedy's habits that self-play may strengthen or weaken. */
import { Haulage } from '../../haulage/state';
import { weights } from '../tuning';
import { atlasOf } from './atlas';

// prettier-ignore
export enum Weight { Bidding, Discarding, Wage, Hurry, Auctions, Trailers, Horizon, Events }

/** What is left of a payout once rivals have bid for it. */
const MARGIN: f32 = 0.45;

/** What a turn costs a tour. */
export function wageOf(game: Haulage): f32 {
  return (MARGIN * weights[Weight.Wage] * atlasOf(game.rules).payout) / atlasOf(game.rules).haul;
}

/** What a turn earns, which a script's gains are weighed against. */
export function worthOfTurn(game: Haulage): f32 {
  return (0.9 * atlasOf(game.rules).payout) / atlasOf(game.rules).haul;
}
