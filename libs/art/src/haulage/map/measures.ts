import type { Place, Road } from '@roadbook/ruleset';
import type { Point } from '../../svg';

/* A board is scaled until its roads have room for their spaces, so these sizes hold on every board. */

export const spaceRadius = 8;
export const cityRadius = 13;
/** From one space to the next, where there is room. */
const stride = 26;
/** The least that two places lie apart. */
export const placeGap = 36;

export const radiusOf = (place: Place) => (place.kind === 'city' ? cityRadius : spaceRadius + 1);

/** How long a road would like to be. Even one with no spaces leaves room for its cities' names. */
export const wantedLength = (road: Road) => Math.max(64, (road.spaces.length + 1) * stride + 8);

/** Beyond so many places, roads or spaces, a board is drawn with less care, so that it is still drawn quickly. */
export const isVast = (things: number) => things > 2500;

export const distance = (a: Point, b: Point) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

export const quantile = (values: number[], share: number): number | undefined =>
  values.sort((a, b) => a - b)[Math.floor(share * (values.length - 1) + 0.5)];

export function boundsOf(points: readonly Point[]) {
  let [x, y, right, bottom] = points.length ? [Infinity, Infinity, -Infinity, -Infinity] : [0, 0, 0, 0];
  for (const point of points) {
    x = Math.min(x, point.x);
    y = Math.min(y, point.y);
    right = Math.max(right, point.x);
    bottom = Math.max(bottom, point.y);
  }
  return { x, y, width: right - x, height: bottom - y };
}

/** A number from -1 to 1 that depends on the text alone, so that editing one road leaves the others' bends. */
export function noise(text: string): number {
  let hash = 7;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x9e3779b1) ^ (hash >>> 15);
  return hash / 2 ** 31;
}

/** The places' points in board units, and how many of those make one unit of the positions given. */
export interface Sites {
  points: Point[];
  scale: number;
}
