import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { quoted, refuse } from '../prose';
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
  if (text.includes('<!ENTITY'))
    refuse('This XML declares entities of its own, which GraphML does not need. Remove them.');
  try {
    return parseXml(text.trim()).root!;
  } catch (error) {
    if (error instanceof XmlError) refuse(`This is not well-formed XML. ${error.message.split('\n')[0]}.`);
    throw error;
  }
}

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
    dir: arrows && (arrows.source === 'none') === (arrows.target === 'none') ? 'none' : undefined,
  };
  return Object.entries(found).filter((entry): entry is [string, string] => entry[1] !== undefined);
}

export function readGraphml(text: string): Graph {
  const root = rootOf(text);
  if (localName(root) !== 'graphml') refuse(`This XML holds ${quoted(root.name)}, not GraphML.`);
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
  function visit(element: XmlElement): void {
    for (const node of childrenOf(element, 'node')) {
      const id = node.attributes.id ?? refuse('A node has no id.');
      const inner = childrenOf(node, 'graph');
      // A node that holds a graph is a group, and no place.
      if (inner.length) inner.forEach(visit);
      else describe(graph.node(id, nodeDefaults), dataOf(node));
    }
    for (const edge of childrenOf(element, 'edge')) {
      const { source: from, target: to, directed } = edge.attributes;
      if (from === undefined || to === undefined) refuse('An edge lacks its source or its target.');
      graph.connect({
        from,
        to,
        directed: directed ? /^(true|1)$/.test(directed) : element.attributes.edgedefault === 'directed',
        attributes: describe(new Map(edgeDefaults), dataOf(edge)),
      });
    }
  }
  childrenOf(root, 'graph').forEach(visit);
  const stray = graph.edges.flatMap(({ from, to }) => [from, to]).find((id) => !graph.nodes.has(id));
  if (stray !== undefined) refuse(`An edge leads to ${quoted(stray)}, but no node has that id.`);
  return graph;
}
