import { nameKey } from '@roadbook/lang/text';
import { isNumber, understand, type ColumnChoices, type Table } from '../columns';
import { kindsField } from '../kinds';
import { sheetLimits } from '../limits';
import { counted, quoted, refuse, type Note } from '../prose';
import { tidy } from '../reading/cells';
import type { Attributes, Graph } from '../reading/graph';
import type { BoardDraft } from './board';
import { addPlaces, placeFields } from './places';
import { distanceField } from './roads';

/** Attributes as a table, so that they are recognised and read as columns are. */
function tableOf(rows: { place: string; attributes: Attributes }[]): Table {
  const names = new Set<string>();
  for (const { attributes } of rows) for (const name of attributes.keys()) names.add(name);
  if (names.size > sheetLimits.attributes)
    refuse(`Nodes or edges may have ${sheetLimits.attributes} attributes at most.`);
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
  if (labels.some(([id, label]) => label !== tidy(id))) note('Named the places by their labels.');
  if (labels.some(shared))
    note(`${counted(labels.filter(shared).length, 'node')} share a label, so their ids are added.`);
  return new Map(labels.map((entry) => [entry[0], shared(entry) ? `${entry[1]} (${tidy(entry[0])})` : entry[1]]));
}

export function addGraph(board: BoardDraft, graph: Graph, choices: ColumnChoices, note: Note): void {
  if (!graph.nodes.size) refuse('The graph has no nodes.');
  const names = namesOf(graph, choices.get('name'), note);
  const naming = /^(x?label|name|pos)$/i;
  const nodes = tableOf(
    [...graph.nodes].map(([id, attributes]) => ({
      place: `node ${quoted(tidy(id))}`,
      attributes: new Map([['name', names.get(id)!], ...[...attributes].filter(([name]) => !naming.test(name))]),
    })),
  );
  addPlaces(board, understand(nodes, placeFields, new Map([...choices, ['name', 'name']]), note), note);
  if (!graph.edges.length) return;

  const edges = tableOf(
    graph.edges.map(({ from, to, attributes }) => ({
      place: `the edge ${quoted(tidy(from))} - ${quoted(tidy(to))}`,
      attributes,
    })),
  );
  // Drawings often carry the distance only as the label on the line.
  const label = edges.headings.indexOf('label');
  const labelled = edges.lines.every(({ cells }) => !cells[label] || isNumber(cells[label]));
  const fields = {
    distance: { ...distanceField, names: distanceField.names + (labelled ? ', label' : '') },
    kinds: kindsField,
  };
  const facts = understand(edges, fields, choices, note).map((row) => ({
    distance: row.number('distance'),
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
  if (links.some(({ oneWay }) => oneWay))
    note('An arrow became a one-way road, and a pair of opposite arrows of one length a two-way road.');
  board.addLinks(links, note);
}
