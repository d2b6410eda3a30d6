import type { Location, Place } from '@roadbook/ruleset';
import type { Point } from '../../svg';
import { clamp } from './measures';

/** Between a board's own positions and a plane on which y grows downward. */
export interface Projection {
  onEarth: boolean;
  /** Nothing for a place with no position, or with one of the other kind. */
  project(location: Location | undefined): Point | undefined;
  invert(point: Point): Location;
}

const radians = Math.PI / 180;

/** Mercator, in degrees: north is up everywhere, and the sheet's edges are meridians and parallels. */
export const mercator = (longitude: number, latitude: number): Point => ({
  x: longitude,
  y: -Math.asinh(Math.tan(clamp(latitude, -85, 85) * radians)) / radians,
});

export const latitudeAt = (y: number) => Math.atan(Math.sinh(-y * radians)) / radians;

export function projectionOf(places: Place[]): Projection {
  const longitudes = places.flatMap(({ at }) => (at && 'latitude' in at ? [at.longitude] : [])).sort((a, b) => a - b);
  if (longitudes.length * 2 <= places.filter(({ at }) => at).length) {
    return {
      onEarth: false,
      project: (at) => (at && 'x' in at ? at : undefined),
      invert: ({ x, y }) => ({ x, y }),
    };
  }
  // A board of the Pacific is cut at Greenwich, not at the date line.
  const eastern = longitudes.findIndex((longitude) => longitude >= 0);
  const pacific = eastern > 0 && longitudes[eastern] - longitudes[eastern - 1] > 180;
  return {
    onEarth: true,
    project: (at) =>
      at && 'latitude' in at
        ? mercator(at.longitude + (pacific && at.longitude < 0 ? 360 : 0), at.latitude)
        : undefined,
    invert: ({ x, y }) => ({ latitude: latitudeAt(y), longitude: x - 360 * Math.round(x / 360) }),
  };
}
