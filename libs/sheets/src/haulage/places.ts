import { nameKey } from '@roadbook/lang/text';
import type { Board, Place } from '@roadbook/ruleset';
import type { Rows } from '../deck';
import type { Fields } from '../fields';
import { kindsCell, kindsField } from '../kinds';
import type { Note } from '../prose';
import type { Row, Sheet } from '../sheet';
import type { BoardDraft } from './board';

const locationFields = {
  latitude: { names: 'lat, breite, breitengrad, north', type: 'degrees' },
  longitude: { names: 'lon, lng, long, länge, längengrad, east', type: 'degrees' },
  x: { names: 'x coordinate, pos x', type: 'number' },
  y: { names: 'y coordinate, pos y', type: 'number' },
} as const satisfies Fields;

export const placeFields = {
  name: {
    names: 'city, place, town, city name, place name, location, station, label, stadt, ort, node, id',
    type: 'text',
    required: true,
  },
  id: { names: 'node id, city id, code, nr, no, kennung', type: 'text' },
  ...locationFields,
  kind: { names: 'type, art, typ', type: 'text' },
  kinds: kindsField,
} as const satisfies Fields;

const far = 1_000_000;

function locationIn(row: Row<typeof placeFields>): Place['at'] {
  if (row.text('latitude') || row.text('longitude')) {
    return { latitude: row.needed('latitude', -90, 90), longitude: row.needed('longitude', -180, 180) };
  }
  if (row.text('x') || row.text('y')) return { x: row.needed('x', -far, far), y: row.needed('y', -far, far) };
}

function kindOf(cell: string): Place['kind'] {
  if (/^(event|ereignis|!)/i.test(cell)) return 'event';
  return /^(junction|crossing|kreuzung)/i.test(cell) ? 'junction' : 'city';
}

export const placeRows = ({ places }: Board): Rows =>
  places.map(({ name, kind, at, is }) => {
    const { latitude, longitude, x, y } = (at ?? {}) as Record<string, number>;
    return { name, latitude, longitude, x, y, kind, kinds: kindsCell({ is }) };
  });

export function addPlaces(board: BoardDraft, sheet: Sheet<typeof placeFields>, note: Note): void {
  const seen = new Set<Place>();
  const again: string[] = [];
  for (const { name, id, kind, at, is } of sheet.map((row) => ({
    name: row.name('name'),
    id: row.text('id'),
    kind: kindOf(row.text('kind')),
    at: locationIn(row),
    is: board.kinds.in(row),
  }))) {
    const place = board.place(name);
    if (seen.has(place)) again.push(name);
    else Object.assign(place, { kind, at: at ?? place.at });
    place.is = [...new Set([...(place.is ?? []), ...is])];
    if (id) board.ids.set(nameKey(id), place.name);
    seen.add(place);
  }
  if (again.length) note((say) => say.placesAgain(again));
}
