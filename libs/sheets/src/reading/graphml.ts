import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { refuse } from '../prose';
import { describe, Graph, type Attributes } from './graph';

const localName = ({ name }: XmlElement) => name.slice(name.indexOf(':') + 1);

const childrenOf = (parent: XmlElement, name?: string) =>
  parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && (!name || localName(child) === name),
  );

function find(parent: XmlElement, name: string): XmlElement | undefined {
  for (const child of childrenOf(parent)) {
    const found = localName(child) === name ? child : find(child, name);
    if (found) return found;
  }
}

function rootOf(text: string): XmlElement {
  if (text.includes('<!ENTITY')) refuse((say) => say.xmlEntities);
  try {
    return parseXml(text.trim()).root!;
  } catch (error) {
    if (error instanceof XmlError) refuse((say) => say.badXml(error.message.split('\n')[0], error.line));
    throw error;
  }
}

const directionOf = (atSource: boolean, atTarget: boolean) =>
  atSource === atTarget ? 'none' : atSource ? 'back' : 'forward';

/** yEd keeps names, positions and arrows in its drawing, not in named attributes. */
function fromDrawing(data: XmlElement): [string, string][] {
  const label = find(data, 'NodeLabel') ?? find(data, 'EdgeLabel');
  const box = find(data, 'Geometry')?.attributes;
  const arrows = find(data, 'Arrows')?.attributes;
  const middle = (from: string, size = '0') => String(Number(from) + Number(size) / 2);
  const found = {
    label: label?.text,
    x: box && middle(box.x, box.width),
    y: box && middle(box.y, box.height),
    dir: arrows && directionOf(arrows.source !== 'none', arrows.target !== 'none'),
  };
  return Object.entries(found).filter((entry): entry is [string, string] => entry[1] !== undefined);
}

function graphOf(root: XmlElement): Graph {
  if (localName(root) !== 'graphml') refuse((say) => say.otherXml(root.name));
  const keys = childrenOf(root, 'key');
  const names = new Map(keys.map(({ attributes }) => [attributes.id, attributes['attr.name'] ?? attributes.id]));
  const defaultsFor = (kind: string): Attributes =>
    describe(
      new Map(),
      keys
        .filter(({ attributes }) => [kind, 'all', undefined].includes(attributes.for))
        .flatMap((key) => childrenOf(key, 'default').map(({ text }) => [names.get(key.attributes.id)!, text] as const)),
    );
  const [nodeDefaults, edgeDefaults] = [defaultsFor('node'), defaultsFor('edge')];
  const dataOf = (element: XmlElement) =>
    childrenOf(element, 'data').flatMap((data): [string, string][] =>
      childrenOf(data).length
        ? fromDrawing(data)
        : [[names.get(data.attributes.key) ?? data.attributes.key ?? '', data.text]],
    );

  const graph = new Graph();
  const groups = new Map<string, XmlElement>();
  function visit(element: XmlElement): void {
    for (const node of childrenOf(element, 'node')) {
      const id = node.attributes.id ?? refuse((say) => say.nodeWithoutId);
      const inner = childrenOf(node, 'graph');
      if (inner.length) groups.set(id, node);
      else describe(graph.node(id, nodeDefaults), dataOf(node));
      inner.forEach(visit);
    }
    graph.hyperedges += childrenOf(element, 'hyperedge').length;
    for (const edge of childrenOf(element, 'edge')) {
      const { source: from, target: to, directed } = edge.attributes;
      if (from === undefined || to === undefined) refuse((say) => say.edgeWithoutEnd);
      graph.connect({
        from,
        to,
        directed: directed ? /^(true|1)$/.test(directed) : element.attributes.edgedefault === 'directed',
        attributes: describe(new Map(edgeDefaults), dataOf(edge)),
      });
    }
  }
  childrenOf(root, 'graph').forEach(visit);
  // A node that holds a graph is a group, and a place only if an edge leads to it.
  for (const id of graph.edges.flatMap(({ from, to }) => [from, to])) {
    if (graph.nodes.has(id)) continue;
    const group = groups.get(id) ?? refuse((say) => say.strayEdge(id));
    describe(graph.node(id, nodeDefaults), dataOf(group));
  }
  return graph;
}

export function readGraphml(text: string): Graph {
  try {
    return graphOf(rootOf(text));
  } catch (error) {
    // The parser recurses. Firefox calls an overflow of the stack an InternalError.
    if (/^(Range|Internal)Error$/.test((error as Error).name)) refuse((say) => say.tooDeepToRead);
    throw error;
  }
}
