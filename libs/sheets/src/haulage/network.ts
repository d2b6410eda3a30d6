import { nameKey } from '@roadbook/lang/text';
import { isNumber, understand, type ColumnChoices, type Table } from '../columns';
import { kindsField } from '../kinds';
import { sheetLimits } from '../limits';
import { refuse, type Note, type Text } from '../prose';
import { tidy } from '../reading/cells';
import type { Attributes, Graph } from '../reading/graph';
import type { BoardDraft, Link } from './board';
import { addPlaces, placeFields } from './places';
import { countsSteps, distanceField } from './roads';

/** Attributes as a table, so that they are recognised and read as columns are. */
function tableOf(rows: { place: Text; attributes: Attributes }[]): Table {
  const names = new Set<string>();
  for (const { attributes } of rows) for (const name of attributes.keys()) names.add(name);
  if (names.size > sheetLimits.attributes) refuse((say) => say.tooManyAttributes(sheetLimits.attributes));
  const headings = [...names];
  const lines = rows.map(({ place, attributes }) => ({
    place,
    cells: headings.map((name) => tidy(attributes.get(name) ?? '')),
  }));
  return { headings: headings.map(tidy), lines, separator: ',', mark: '.' };
}

/** Each node's label, unless two nodes would share a name; then its id. */
function namesOf(graph: Graph, chosen: string | undefined, note: Note): Map<string, string> {
  const wanted = chosen ? [chosen.toLowerCase()] : ['label', 'xlabel', 'name'];
  const labelOf = (attributes: Attributes) =>
    wanted
      .flatMap((name) => [...attributes].filter(([key]) => key.toLowerCase() === name).map(([, value]) => tidy(value)))
      .find(Boolean);
  const labels = [...graph.nodes].map(([id, attributes]) => [id, labelOf(attributes) ?? tidy(id)] as const);
  const uses = new Map<string, number>();
  for (const [, label] of labels) uses.set(nameKey(label), (uses.get(nameKey(label)) ?? 0) + 1);
  const shared = ([, label]: readonly [string, string]) => uses.get(nameKey(label))! > 1;
  if (labels.some(([id, label]) => label !== tidy(id))) note((say) => say.byLabels);
  if (labels.some(shared)) note((say) => say.sharedLabels(labels.filter(shared).length));
  return new Map(labels.map((entry) => [entry[0], shared(entry) ? `${entry[1]} (${tidy(entry[0])})` : entry[1]]));
}

export function edgeTable({ edges }: Graph) {
  const table = tableOf(
    edges.map(({ from, to, attributes }) => ({ place: (say) => say.edge(tidy(from), tidy(to)), attributes })),
  );
  // Drawings often carry the distance only as the label on the line.
  const label = table.headings.indexOf('label');
  const labelled = table.lines.every(({ cells }) => !cells[label] || isNumber(cells[label]));
  const distance = { ...distanceField, names: distanceField.names + (labelled ? ', label' : '') };
  return { table, fields: { distance, kinds: kindsField } };
}

/** Adds the nodes as places, and gives the edges. */
export function readGraph(
  board: BoardDraft,
  graph: Graph,
  withRoads: boolean,
  choices: ColumnChoices,
  note: Note,
): Link[] {
  if (!graph.nodes.size) refuse((say) => say.noNodes);
  const names = namesOf(graph, choices.get('name'), note);
  const naming = /^(x?label|name|pos)$/i;
  const nodes = tableOf(
    [...graph.nodes].map(([id, attributes]) => ({
      place: (say) => say.node(tidy(id)),
      attributes: new Map([['name', names.get(id)!], ...[...attributes].filter(([name]) => !naming.test(name))]),
    })),
  );
  addPlaces(board, understand(nodes, placeFields, new Map([...choices, ['name', 'name']]), note), note);
  if (!withRoads) return [];
  if (graph.hyperedges) note((say) => say.hyperedges(graph.hyperedges));
  if (!graph.edges.length) return [];

  const { table, fields } = edgeTable(graph);
  const sheet = understand(table, fields, choices, note);
  const inSteps = countsSteps(sheet.headingOf('distance'));
  const facts = sheet.map((row) => ({
    distance: row.number('distance'),
    inSteps,
    is: board.kinds.in(row),
  }));
  const links = graph.edges.map(({ from, to, directed, attributes }, index) => {
    const arrow = attributes.get('dir') ?? (directed ? 'forward' : 'none');
    const [start, end] = arrow === 'back' ? [to, from] : [from, to];
    return {
      from: names.get(start)!,
      to: names.get(end)!,
      oneWay: /^(forward|back)$/.test(arrow),
      ...facts[index],
    };
  });
  if (links.some(({ oneWay }) => oneWay)) note((say) => say.arrows);
  return links;
}
