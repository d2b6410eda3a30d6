import type { Board } from '@roadbook/ruleset';
import type { Point } from '../../svg';
import type { Framing } from './chart';
import { around, contains } from './clutter';
import { projectionOf } from './projection';

/** Where a board's places lie in a given framing. Nothing unless each has a position that is on the sheet. */
export function sitesIn({ places }: Board, { onEarth, scale, origin, field }: Framing): Point[] | undefined {
  const projection = projectionOf(places);
  const sites = places
    .flatMap(({ at }) => projection.project(at) ?? [])
    .map(({ x, y }) => ({ x: x * scale - origin.x, y: y * scale - origin.y }));
  const fits = projection.onEarth === onEarth && sites.every((site) => contains(field, around(site, field.x)));
  return fits && sites.length === places.length ? sites : undefined;
}
