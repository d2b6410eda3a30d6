/* What the search asks of this engine: which actions are worth a trial, and who leads when a trial stops. */
import { offers } from '../../actions';
import { mostDrawn } from '../drawing';
import { hasStartFinish } from '../hands';
import { Race } from '../state';
import { DRAW } from './costs';
import { course, plotCourse } from './course';
import { meritOf } from './greedy';

export const EFFORT: f32 = 1000;
export const HORIZON = 1;
export const LOYALTY: f32 = 0.02;
const SHORTLIST = 8;

function roundsLeft(game: Race, player: i32): f32 {
  const racer = game.player(player);
  if (racer.arrived) return 0;
  plotCourse(game, player);
  const fuel = <f32>max(0, course.gas + course.speed - racer.gas - racer.speed) / game.rules.meanValue;
  const finish = hasStartFinish(game, player) ? 0 : game.rules.setSize / 3;
  return (max(fuel, <f32>course.waiting / <f32>DRAW) + <f32>finish) / <f32>max(1, mostDrawn(game));
}

/** The player's chance of winning. */
export function estimate(game: Race, player: i32): f32 {
  if (game.over) return <f32>((game.winners >> player) & 1);
  let rival: f32 = 1000;
  for (let other = 0; other < game.players; other++) if (other != player) rival = min(rival, roundsLeft(game, other));
  const lead = rival - roundsLeft(game, player);
  return 0.5 + (0.5 * lead) / (2 + abs(lead));
}

/** Greedy has just considered the position. */
export function shortlist(game: Race): void {
  for (let i = 0; i < min(SHORTLIST, offers.length); i++) {
    for (let j = i + 1; j < offers.length; j++) {
      const other = offers[j].action;
      if (meritOf(game, other) <= meritOf(game, offers[i].action)) continue;
      offers[j].action = offers[i].action;
      offers[i].action = other;
    }
  }
  offers.length = min(SHORTLIST, offers.length);
}
