/* Greedy's habits that self-play may strengthen or weaken. */
import { weights } from '../tuning';

// prettier-ignore
export enum Weight { Stations, Drawing, Keeping, Spending, Scoring, Refilling, Shedding, Crowding }

export function weighed(merit: i32, weight: Weight): i32 {
  return <i32>nearest(<f32>merit * weights[weight]);
}
