/* A best guess at how to read a source, for controls that the designer then corrects. It asks no questions. */
import { matchColumns, missingColumns, type ColumnChoices, type Table } from './columns';
import type { Fields } from './fields';
import { findDistances } from './haulage/distances';
import { edgeTable } from './haulage/network';
import { likelyDistances, roadChoices } from './haulage/roads';
import type { Reading } from './import';
import { fieldsOf, holdsNothing, listingOf, type Listing } from './listings';
import { Refusal } from './prose';
import type { Source } from './reading/formats';
import { Graph } from './reading/graph';
import type { Grid } from './reading/grid';
import { tableOf } from './table';

export interface Survey extends Required<Reading> {
  /** What the source could be read as. */
  listings: (Listing | 'none')[];
  /** The fields that can be given a column. */
  fields: Fields;
  headings: string[];
  rows: string[][];
}

function columnsFor(table: Table, fields: Fields, chosen: ColumnChoices): Record<string, string> {
  const choices = new Map(fields === fieldsOf.board ? roadChoices(table, chosen) : chosen);
  const pick = (name: string, index?: number) =>
    choices.has(name) || index === undefined || choices.set(name, String(index + 1));
  for (const [name, [index]] of matchColumns(fields, table.headings, choices)) pick(name, index);
  for (const [name, index] of missingColumns(table, fields, choices)) pick(name, index);
  if (fields === fieldsOf.board) pick('distance', likelyDistances(table, choices)[0]);
  return Object.fromEntries(Object.keys(fields).map((name) => [name, choices.get(name) ?? 'none']));
}

const viewOf = ({ headings, lines }: Pick<Table, 'headings' | 'lines'>) => ({
  headings,
  rows: lines.map(({ cells }) => cells),
});

function surveyGrid({ lines, separator }: Grid, as: Reading['as'], choices: ColumnChoices, amongSheets = false) {
  const distances = (as ?? 'board') === 'board' && findDistances(lines);
  if (distances) return { as: 'board' as const, ...viewOf(distances) };
  if (as === 'none' || (!as && amongSheets && holdsNothing(lines))) return { as: 'none' as const };
  const table = tableOf(lines, { separator }, as ? [fieldsOf[as]] : Object.values(fieldsOf), choices, () => {});
  const listing = as ?? listingOf(table, choices).listing;
  const fields = fieldsOf[listing];
  return { as: listing, fields, columns: columnsFor(table, fields, choices), ...viewOf(table) };
}

function surveyGraph(graph: Graph, as: Reading['as'] = 'board', choices: ColumnChoices) {
  const listings: Survey['listings'] = ['board', 'places', 'none'];
  if (as !== 'board' || !graph.edges.length) return { as, listings };
  const { table, fields } = edgeTable(graph);
  const { distance } = columnsFor(table, fields, choices);
  return { as, listings, fields: { distance: fields.distance }, columns: { distance }, ...viewOf(table) };
}

/** Fills in what `reading` leaves open. */
export function survey({ content, amongSheets }: Source, { as, columns = {} }: Reading = {}): Survey {
  const choices = new Map(Object.entries(columns));
  const rows = content instanceof Graph ? [] : content.lines.map(({ cells }) => cells);
  const listings = [...Object.keys(fieldsOf), 'none'] as Survey['listings'];
  const bare = { as: as ?? 'board', columns: {}, listings, fields: {}, headings: [], rows };
  try {
    return {
      ...bare,
      ...(content instanceof Graph ? surveyGraph(content, as, choices) : surveyGrid(content, as, choices, amongSheets)),
    };
  } catch (error) {
    // The import meets the same fault, and says it.
    if (error instanceof Refusal) return bare;
    throw error;
  }
}
