import { bestHeadings, headingKey, type Fields } from './fields';
import { markOf, type Notation } from './notation';
import { refuse, type Note } from './prose';
import type { Line } from './reading/grid';
import { splitNumber } from './reading/numbers';
import { Sheet, type Column } from './sheet';
import type { Heading, Words } from './words/en';

/** For a field, the heading or the number of its column, or `none`. */
export type ColumnChoices = Map<string, string>;

export interface Table extends Notation {
  /** Empty for a column that has none. */
  headings: string[];
  lines: Line[];
  /** Whether the file has no row of headings. */
  headless?: boolean;
}

export const isNumber = (cell = '') => splitNumber(cell) !== undefined;

/** The column that the user chose; -1 for none. */
export function chosenColumn(choice: string, headings: string[]): number | undefined {
  if (choice === 'none') return -1;
  if (/^\d+$/.test(choice) && Number(choice) >= 1 && Number(choice) <= headings.length) return Number(choice) - 1;
  const exact = headings.findIndex((heading) => heading.toLowerCase() === choice.toLowerCase());
  if (exact >= 0) return exact;
  const loose = headings.findIndex((heading) => heading && headingKey(heading) === headingKey(choice));
  return loose >= 0 ? loose : undefined;
}

/** The columns that could be each field. No column serves two. */
export function matchColumns(fields: Fields, headings: string[], choices: ColumnChoices): Map<string, number[]> {
  const keys = headings.map(headingKey);
  const matches = new Map<string, number[]>();
  const take = (name: string, indices: number[]) => {
    if (indices.length) matches.set(name, indices);
    for (const index of indices) keys[index] = '';
  };
  for (const name of Object.keys(fields).filter((name) => choices.has(name))) {
    const index = chosenColumn(choices.get(name)!, headings) ?? -1;
    take(name, index < 0 ? [] : [index]);
  }
  for (const [name, field] of Object.entries(fields))
    if (!choices.has(name)) take(name, bestHeadings(name, field, keys));
  return matches;
}

export const headingsAt = ({ headings }: Table, indices: Iterable<number>, say: Words): Heading[] =>
  [...indices].map((index) => {
    const heading = headings[index];
    const unique = headings.indexOf(heading) === headings.lastIndexOf(heading);
    const fitsShell = unique && /^\p{L}[\p{L}\p{N}_]*$/u.test(heading);
    return { heading: heading || say.column(index + 1), handle: fitsShell ? heading : String(index + 1) };
  });

export function unusedColumns(table: Table, fields: Fields, choices: ColumnChoices): number[] {
  const used = new Set([...matchColumns(fields, table.headings, choices).values()].flat());
  return [...table.headings.keys()].filter(
    (index) => !used.has(index) && table.lines.some(({ cells }) => cells[index]),
  );
}

/** The required fields that have no column, each with the first free one of its type, if there is one. */
export function missingColumns(table: Table, fields: Fields, choices: ColumnChoices): [string, number | undefined][] {
  const matches = matchColumns(fields, table.headings, choices);
  const free = unusedColumns(table, fields, choices);
  return Object.entries(fields)
    .filter(([name, { required }]) => required && !matches.has(name))
    .map(([name, { type }]) => {
      const suits = free.findIndex((index) => isNumber(table.lines[0].cells[index]) === (type !== 'text'));
      return [name, suits < 0 ? undefined : free.splice(suits, 1)[0]];
    });
}

function checkRequired(table: Table, fields: Fields, choices: ColumnChoices): void {
  const all = (say: Words) => headingsAt(table, table.headings.keys(), say);
  for (const [name, choice] of choices) {
    if (name in fields && chosenColumn(choice, table.headings) === undefined)
      refuse((say) => say.noSuchColumn(choice, all(say)));
  }
  const missing = missingColumns(table, fields, choices);
  const [names, likely] = [missing.map(([name]) => name), missing.flatMap(([, index]) => index ?? [])];
  if (missing.length) refuse((say) => say.missingColumns(names, all(say), headingsAt(table, likely, say)));
}

/** Settles which column is which, and says so. */
export function understand<F extends Fields>(table: Table, fields: F, choices: ColumnChoices, note: Note): Sheet<F> {
  checkRequired(table, fields, choices);
  const columns = new Map<string, Column>();
  for (const [name, indices] of matchColumns(fields, table.headings, choices)) {
    if (indices.length > 1) refuse((say) => say.rivalColumns(name, headingsAt(table, indices, say)));
    const [index] = indices;
    const heading = table.headings[index] || String(index + 1);
    columns.set(name, { index, heading, mark: markOf(table.lines, index, heading, fields[name].type, table) });
  }
  const guessed = [...columns].filter(
    ([name, { heading }]) => !choices.has(name) && headingKey(heading) !== headingKey(name),
  );
  if (guessed.length) note((say) => say.took(guessed.map(([name, { heading }]) => [name, heading])));
  const unused = unusedColumns(table, fields, choices);
  if (unused.length) note((say) => say.leftOut(headingsAt(table, unused, say).map(({ heading }) => heading)));
  return new Sheet(fields, columns, table.lines);
}
