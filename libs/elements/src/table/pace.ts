import type { GameEvent } from '@roadbook/runtime';
import type { EngineName } from '@roadbook/ruleset';

/** What each pace multiplies pauses and animations by. */
export const paces = { slow: 1.7, normal: 1, fast: 0.35, instant: 0 };
export type Pace = keyof typeof paces;

export const isPace = (text: unknown): text is Pace => Object.hasOwn(paces, String(text));

/** The milliseconds that a piece takes for one step of a route. */
export const stepTime = 170;

/** The milliseconds that a person needs to follow these events. */
export function timeToFollow(events: readonly GameEvent<EngineName>[]): number {
  const steps = events.reduce((sum, event) => sum + ('route' in event ? event.route.length : 0), 0);
  return 400 + 200 * Math.min(events.length, 6) + steps * stepTime;
}
