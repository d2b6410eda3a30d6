import type { Board } from '@roadbook/ruleset';
import {
  columnsFlag,
  isNumber,
  matchColumns,
  understand,
  unusedColumns,
  type ColumnChoices,
  type Table,
} from '../columns';
import type { Rows } from '../deck';
import type { Fields } from '../fields';
import { kindsCell, kindsField, type Kinds } from '../kinds';
import { quoted, refuse, type Note } from '../prose';
import type { Row } from '../sheet';
import type { Link } from './board';

const pairs = (mark: string, digit: string) =>
  ['city', 'town', 'place', 'node', 'station', 'location', 'point', 'vertex', 'stadt', 'ort']
    .flatMap((word) => [`${word} ${mark}`, `${word} ${digit}`])
    .join(', ');

export const endFields = {
  from: {
    names: `source, origin, start, from city, source city, origin city, start city, from node, source id, from id, src, departure, pickup, von, startort, ${pairs('a', '1')}, a, u`,
    type: 'text',
    required: true,
  },
  to: {
    names: `target, destination, end, to city, target city, destination city, end city, to node, target id, to id, dest, dst, arrival, delivery, nach, ziel, zielort, ${pairs('b', '2')}, b, v`,
    type: 'text',
    required: true,
  },
} as const satisfies Fields;

export const distanceField = {
  names:
    'steps, length, dist, km, kilometres, kilometers, miles, entfernung, distanz, länge, strecke, schritte, len, weight, cost',
  type: 'number',
} as const;

export const roadFields = {
  ...endFields,
  distance: distanceField,
  one_way: { names: 'directed, einbahn, einbahnstraße', type: 'text' },
  road_name: { names: 'straßenname', type: 'text' },
  event_spaces: { names: 'ereignisfelder', type: 'text' },
  kinds: kindsField,
} as const satisfies Fields;

const oneWay = { no: /^(no?|false|0|nein|falsch|-)$/, yes: /^(y(es)?|true|1|x|ja|wahr)$/ };

/** Without headings, the first two columns of names are the ends, and a lone column of numbers is the distance. */
function guessedColumns({ lines: [{ cells }] }: Table): ColumnChoices {
  const numbers = cells.flatMap((cell, index) => (index > 1 && isNumber(cell) ? [index] : []));
  const guess = new Map(Object.entries({ from: '1', to: '2' }));
  return numbers.length === 1 ? guess.set('distance', String(numbers[0] + 1)) : guess;
}

export const roadRows = ({ roads }: Board): Rows =>
  roads.map(({ from, to, spaces, oneWay, name, is }) => ({
    ...{ from, to, distance: spaces.length + 1, one_way: oneWay ? 'yes' : 'no', road_name: name },
    event_spaces: [...spaces].flatMap((mark, i) => (mark === '!' ? i + 1 : [])).join(' and ') || undefined,
    kinds: kindsCell({ is }),
  }));

/** Between several numbers stands "and", since a spreadsheet would make one number of "2 4" or "2,4". */
function eventsIn(row: Row<typeof roadFields>): number[] {
  const cell = row.text('event_spaces');
  if (!/^(\d+(( and | und |[,;] ?| )\d+)*)?$/.test(cell)) row.fault('event_spaces', 'must be like "2 and 4"');
  return (cell.match(/\d+/g) ?? []).map(Number);
}

export function readRoads(table: Table, choices: ColumnChoices, kinds: Kinds, note: Note): Link[] {
  if (table.headless && !choices.size && table.headings.length > 1) {
    choices = guessedColumns(table);
    note(`Found no headings, and took the columns as ${[...choices].map((pair) => pair.join('=')).join(',')}.`);
  }
  const sheet = understand(table, roadFields, choices, note);
  if (!choices.has('distance') && !matchColumns(roadFields, table.headings, choices).has('distance')) {
    const index = unusedColumns(table, roadFields, choices).find((index) => isNumber(table.lines[0].cells[index]));
    if (index !== undefined) {
      refuse(
        `Is column ${quoted(table.headings[index])} the distance? If so, add ${columnsFlag(table, [['distance', index]])}. ` +
          'If there are no distances, add --columns distance=none.',
      );
    }
  }
  return sheet.map((row) => ({
    from: row.name('from'),
    to: row.name('to'),
    oneWay: row.choice('one_way', oneWay) === 'yes',
    distance: sheet.has('distance') ? row.needed('distance') : undefined,
    name: row.text('road_name') ? row.name('road_name') : undefined,
    events: eventsIn(row),
    is: kinds.in(row),
  }));
}
