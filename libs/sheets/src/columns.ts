import { bestHeadings, headingKey, type Fields } from './fields';
import { markOf, type Notation } from './notation';
import { quoted, refuse, some, type Note } from './prose';
import type { Line } from './reading/delimited';
import { splitNumber } from './reading/numbers';
import { Sheet, type Column } from './sheet';

/** For a field, the heading or the number of its column, or `none`. */
export type ColumnChoices = Map<string, string>;

export interface Table extends Notation {
  headings: string[];
  lines: Line[];
  /** Whether the headings are made up, since the file has none. */
  headless?: boolean;
}

export const isNumber = (cell = '') => splitNumber(cell) !== undefined;

/** The column that the user chose; -1 for none. */
function chosenColumn(choice: string, headings: string[]): number | undefined {
  const exact = headings.findIndex((heading) => heading.toLowerCase() === choice.toLowerCase());
  if (exact >= 0) return exact;
  if (choice === 'none') return -1;
  if (/^\d+$/.test(choice))
    return Number(choice) >= 1 && Number(choice) <= headings.length ? Number(choice) - 1 : undefined;
  const loose = headings.findIndex((heading) => headingKey(heading) === headingKey(choice));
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

/** `--columns from=Start,to=End`, fit to paste into a shell. */
export function columnsFlag(table: Table, pairs: [string, number][]): string {
  const word = (index: number) => {
    const heading = table.headings[index];
    const unique = table.headings.indexOf(heading) === table.headings.lastIndexOf(heading);
    return unique && /^\p{L}[\p{L}\p{N}_]*$/u.test(heading) ? heading : index + 1;
  };
  return `--columns ${pairs.map(([field, index]) => `${field}=${word(index)}`).join(',')}`;
}

export function unusedColumns(table: Table, fields: Fields, choices: ColumnChoices): number[] {
  const used = new Set([...matchColumns(fields, table.headings, choices).values()].flat());
  return table.headings
    .map((_, index) => index)
    .filter((index) => !used.has(index) && table.lines.some(({ cells }) => cells[index]));
}

const listed = (table: Table, indices: number[]) =>
  some(indices.map((index) => quoted(table.headings[index] || `column ${index + 1}`)));

function checkRequired(table: Table, fields: Fields, choices: ColumnChoices, matches: Map<string, number[]>): void {
  const all = table.headings.map((_, index) => index);
  for (const name of Object.keys(fields)) {
    const choice = choices.get(name);
    if (choice !== undefined && chosenColumn(choice, table.headings) === undefined) {
      refuse(`--columns asks for ${quoted(choice)}, but the columns are ${listed(table, all)}.`);
    }
  }
  const missing = Object.keys(fields).filter((name) => fields[name].required && !matches.has(name));
  if (!missing.length) return;
  const free = unusedColumns(table, fields, choices);
  const pairs = missing.flatMap((name): [string, number][] => {
    const suits = free.findIndex((index) => isNumber(table.lines[0].cells[index]) === (fields[name].type !== 'text'));
    return suits < 0 ? [] : [[name, free.splice(suits, 1)[0]]];
  });
  const advice =
    pairs.length === missing.length
      ? `Say which, as in ${columnsFlag(table, pairs)}.`
      : `Add what is missing, or name it with --columns ${missing.map((name) => `${name}=HEADING`).join(',')}.`;
  refuse(`Among ${listed(table, all)}, no column is known to hold ${some(missing.map(quoted))}. ${advice}`);
}

/** Settles which column is which, and says so. */
export function understand<F extends Fields>(table: Table, fields: F, choices: ColumnChoices, note: Note): Sheet<F> {
  const matches = matchColumns(fields, table.headings, choices);
  checkRequired(table, fields, choices, matches);
  const columns = new Map<string, Column>();
  for (const [name, indices] of matches) {
    const [index] = indices;
    if (indices.length > 1) {
      refuse(
        `${listed(table, indices)} could each hold ${quoted(name)}. Say which, as in ${columnsFlag(table, [[name, index]])}.`,
      );
    }
    const heading = table.headings[index];
    columns.set(name, { index, heading, mark: markOf(table.lines, index, heading, fields[name].type, table) });
  }
  const guessed = [...columns].filter(
    ([name, { heading }]) => !choices.has(name) && headingKey(heading) !== headingKey(name),
  );
  if (guessed.length) note(`Took ${some(guessed.map(([name, { heading }]) => `${quoted(heading)} as ${name}`))}.`);
  const unused = unusedColumns(table, fields, choices);
  if (unused.length) note(`Left out ${listed(table, unused)}.`);
  return new Sheet(fields, columns, table.lines);
}
