import type { Board } from '@roadbook/ruleset';
import {
  headingsAt,
  isNumber,
  matchColumns,
  understand,
  unusedColumns,
  type ColumnChoices,
  type Table,
} from '../columns';
import type { Rows } from '../deck';
import { headingKey, type Fields } from '../fields';
import { kindsCell, kindsField, type Kinds } from '../kinds';
import { refuse, type Note } from '../prose';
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

export const countsSteps = (heading = '') => /^(steps|schritte)$/.test(headingKey(heading));

const oneWay = {
  no: /^(no?|false|0|nein|falsch|-|undirected|mutual|two.?way|both)$/,
  yes: /^(y(es)?|true|1|x|ja|wahr|directed|one.?way)$/,
};
const direction = /^((un)?directed|mutual|(one|two).?way|both|)$/i;

/** Adds the columns that only their cells give away. */
export function roadChoices(table: Table, given: ColumnChoices): ColumnChoices {
  const choices = new Map(given);
  const { headings, lines } = table;
  // Without headings, the first two columns are the ends, and a lone column of numbers is the distance.
  if (table.headless && !choices.has('from') && !choices.has('to') && headings.length > 1) {
    choices.set('from', '1').set('to', '2');
    const numbers = likelyDistances(table, choices);
    if (numbers.length === 1) choices.set('distance', String(numbers[0] + 1));
  }
  if (!choices.has('one_way') && !matchColumns(roadFields, headings, choices).has('one_way')) {
    const index = unusedColumns(table, roadFields, choices).find((index) =>
      lines.every(({ cells }) => direction.test(cells[index] ?? '')),
    );
    if (index !== undefined) choices.set('one_way', String(index + 1));
  }
  return choices;
}

/** If no column is known to be the distance, those of numbers. A line's number repeats, so the most varied is first. */
export function likelyDistances(table: Table, choices: ColumnChoices): number[] {
  if (choices.has('distance') || matchColumns(roadFields, table.headings, choices).has('distance')) return [];
  return unusedColumns(table, roadFields, choices)
    .filter((index) => isNumber(table.lines[0].cells[index]) && !/^(id|nr|no)$/.test(headingKey(table.headings[index])))
    .map((index) => ({ index, variety: new Set(table.lines.map(({ cells }) => cells[index])).size }))
    .sort((a, b) => b.variety - a.variety)
    .map(({ index }) => index);
}

export const roadRows = ({ roads }: Board): Rows =>
  roads.map(({ from, to, spaces, oneWay, name, is }) => ({
    ...{ from, to, steps: spaces.length + 1, one_way: oneWay ? 'yes' : 'no', road_name: name },
    event_spaces: [...spaces].flatMap((mark, i) => (mark === '!' ? i + 1 : [])).join(' and ') || undefined,
    kinds: kindsCell({ is }),
  }));

/** Between several numbers stands "and", since a spreadsheet would make one number of "2 4" or "2,4". */
function eventsIn(row: Row<typeof roadFields>): number[] {
  const cell = row.text('event_spaces');
  if (!/^(\d+(( and | und |[,;] ?| )\d+)*)?$/.test(cell)) row.fault('event_spaces', (say) => say.notLike('2 and 4'));
  return (cell.match(/\d+/g) ?? []).map(Number);
}

export function readRoads(table: Table, given: ColumnChoices, kinds: Kinds, note: Note): Link[] {
  const choices = roadChoices(table, given);
  if (table.headless) note((say) => say.headless);
  const sheet = understand(table, roadFields, choices, note);
  const likely = likelyDistances(table, choices);
  if (likely.length) refuse((say) => say.whichDistance(headingsAt(table, likely, say)));
  const inSteps = countsSteps(sheet.headingOf('distance'));
  return sheet.map((row) => ({
    from: row.name('from'),
    to: row.name('to'),
    oneWay: row.choice('one_way', oneWay) === 'yes',
    apart: row.choice('one_way', oneWay) === 'yes' && !/directed/i.test(row.text('one_way')),
    inSteps,
    distance: sheet.has('distance') ? row.needed('distance') : undefined,
    name: row.text('road_name') ? row.name('road_name') : undefined,
    events: eventsIn(row),
    is: kinds.in(row),
  }));
}
