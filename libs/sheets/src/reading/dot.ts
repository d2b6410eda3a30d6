import type { SyntaxNode } from '@lezer/common';
import type { LRParser } from '@lezer/lr';
import { dot } from '@viz-js/lang-dot';
import { decodeHTMLStrict } from 'entities';
import { sheetLimits } from '../limits';
import { refuse } from '../prose';
import { describe, Graph, type Attributes } from './graph';

const parser = (dot().language.parser as LRParser).configure({ strict: true });

/** Each graph of the file, with the text that its positions count in. */
function* graphsIn(text: string): Generator<[top: SyntaxNode, text: string]> {
  for (let start = 0, end = text.length; start < text.length;) {
    const part = text.slice(start, end);
    try {
      yield [parser.parse(part).topNode, part];
      [start, end] = [end, text.length];
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      const at = start + Number(/\d+/.exec(error.message)![0]);
      const rest = text.slice(at, end);
      if (!rest.trim() || /^"[^"]*$/.test(rest)) refuse((say) => say.dotUnclosed);
      // The grammar knows one graph to a file, and Graphviz several.
      if (at > start && /^(strict|(di)?graph)\b/i.test(rest)) end = at;
      else {
        const lines = text.slice(0, at).split('\n');
        refuse((say) => say.dotUnexpected(lines.length, lines.at(-1)!.length + 1, /\w+|\S/u.exec(rest)![0]));
      }
    }
  }
}

type Defaults = Record<'node' | 'edge', Attributes>;

function addGraph(graph: Graph, top: SyntaxNode, text: string): void {
  const directed = top.getChild('Header')!.getChild('Graphtype')!.getChild('digraph') !== null;
  /** A subgraph's name stands for all the nodes that it has been given so far. */
  const members = new Map<string, Set<string>>();

  function valueOf(node: SyntaxNode): string {
    const written = text.slice(node.from, node.to);
    if (node.name === 'ConcatString') return node.getChildren('String').map(valueOf).join('');
    if (node.name === 'HTMLString') return written.slice(1, -1).replace(/<[^<>]*>/g, ' ');
    if (node.name !== 'String') return written;
    return written.slice(1, -1).replace(/\\([^])/g, (pair, next) => (next === '"' ? next : next === '\n' ? '' : pair));
  }

  const attributesOf = (statement: SyntaxNode) =>
    statement
      .getChildren('Attributes')
      .flatMap((list) => list.getChildren('Attribute'))
      .map(({ firstChild, lastChild }) => [valueOf(firstChild!.firstChild!), valueOf(lastChild!.firstChild!)] as const);

  /** The ids of the nodes that one end of an edge stands for. */
  function idsOf(end: SyntaxNode, defaults: Defaults, depth: number): string[] {
    if (end.name === 'NodeList') return end.getChildren('Node').flatMap((node) => idsOf(node, defaults, depth));
    if (end.name === 'Node') {
      const id = valueOf(end.firstChild!);
      graph.node(id, defaults.node);
      return [id];
    }
    if (depth === sheetLimits.nesting) refuse((say) => say.tooDeep(sheetLimits.nesting));
    const title = end.getChild('SubgraphHeader')?.getChild('subgraph')?.nextSibling;
    const ids = (title && members.get(valueOf(title))) ?? new Set<string>();
    if (title) members.set(valueOf(title), ids);
    visit(end.getChild('Body')!, defaults, depth + 1, ids);
    graph.count(ids.size);
    return [...ids];
  }

  function visit(body: SyntaxNode, outer: Defaults, depth: number, mentioned: Set<string>): void {
    const defaults = { node: new Map(outer.node), edge: new Map(outer.edge) };
    for (let statement = body.firstChild; statement; statement = statement.nextSibling) {
      const [target, given] = [statement.firstChild?.name, attributesOf(statement)];
      if (target === 'node' || target === 'edge') describe(defaults[target], given);
      const ends: string[][] = [];
      for (let end = statement.firstChild; end; end = end.nextSibling)
        if (/^(Node|NodeList|Subgraph)$/.test(end.name)) ends.push(idsOf(end, defaults, depth));
      for (const id of ends.flat()) mentioned.add(id);
      if (ends.length === 1 && target !== 'Subgraph') for (const id of ends[0]) describe(graph.node(id), given);
      if (ends.length < 2) continue;
      const attributes = describe(new Map(defaults.edge), given);
      for (let i = 1; i < ends.length; i++)
        for (const from of ends[i - 1]) for (const to of ends[i]) graph.connect({ from, to, directed, attributes });
    }
  }

  visit(top.getChild('Body')!, { node: new Map(), edge: new Map() }, 0, new Set());
}

/** A label as Graphviz would show it. */
const shown = (label: string, id: string) =>
  decodeHTMLStrict(label.replace(/\\(.)/g, (_, sign) => (sign === 'N' ? id : /[nlr]/.test(sign) ? ' ' : sign)));

export function readDot(text: string): Graph {
  if (text.length > sheetLimits.dotBytes) refuse((say) => say.tooLarge(sheetLimits.dotBytes / 2 ** 20));
  const graph = new Graph();
  for (const [top, part] of graphsIn(text.replaceAll('\u00a0', ' '))) addGraph(graph, top, part);
  for (const [id, attributes] of graph.nodes) {
    // A node without a label shows its id, which may hold entities and line breaks too.
    if (!attributes.has('label') && shown(id, id) !== id) attributes.set('label', id);
    for (const key of ['label', 'xlabel'])
      if (attributes.has(key)) attributes.set(key, shown(attributes.get(key)!, id));
    // Graphviz writes `pos="x,y!"`, with y growing upward.
    const [x, y] = (attributes.get('pos') ?? '').split(',').map((part) => parseFloat(part));
    if (Number.isFinite(x + y)) attributes.set('x', String(x)).set('y', String(-y));
  }
  return graph;
}
