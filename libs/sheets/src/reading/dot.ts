import parse, { type Attr, type NodeId, type Stmt, type Subgraph } from 'dotparser';
import { sheetLimits } from '../limits';
import { figure, refuse } from '../prose';
import { describe, Graph, type Attributes } from './graph';

const pieces = /"(?:[^"\\]|\\.)*"?|\/\*.*?(?:\*\/|$)|\/\/[^\n]*|^[ \t]*#[^\n]*|[{}]|[^"{}/#\n]+|./gms;

/**
 * Graphviz takes line breaks inside quotes, and the parser does not. The parser also reads what stands in braces
 * twice over at every level, so depth is refused here, before it can cost minutes.
 */
function prepared(text: string): string {
  let depth = 0;
  let work = 0;
  return text.replace(pieces, (piece) => {
    if (piece === '{') depth++;
    if (piece === '}') depth--;
    if (depth > sheetLimits.nesting + 1) refuse(`Subgraphs may be nested ${sheetLimits.nesting} deep at most.`);
    work += piece.length * 2 ** Math.max(0, depth - 1);
    if (work > sheetLimits.dotBytes) {
      refuse(
        `A DOT file may hold ${figure(sheetLimits.dotBytes)} characters, counted twice for each subgraph around them.`,
      );
    }
    if (!piece.startsWith('"')) return piece.replace(/\u00a0/g, ' ');
    const breaks = piece.replace(/[^\n]/g, '');
    return piece.replace(/\\\n/g, '').replace(/\n/g, ' ') + breaks;
  });
}

function parsed(text: string) {
  try {
    return parse(text);
  } catch (error) {
    const { location, found } = error as { location?: { start: { line: number; column: number } }; found?: string };
    if (!location) throw error;
    const { line, column } = location.start;
    refuse(
      found
        ? `This is not valid DOT: line ${line}, column ${column} has an unexpected ${JSON.stringify(found)}. A name with spaces or signs needs quotes.`
        : 'This is not valid DOT: it ends before a brace, bracket or quote is closed.',
    );
  }
}

function textOf(value: Attr['eq'] | number | null): string {
  if (typeof value === 'object') return value?.value.replace(/<[^<>]*>/g, ' ') ?? '';
  return String(value).replace(/\\[nlrN]/g, ' ');
}

const entriesOf = (list: Attr[]) => list.map(({ id, eq }) => [textOf(id), textOf(eq)] as const);

export function readDot(text: string): Graph {
  const graph = new Graph();

  /** Gives the nodes that the statements mention. */
  function visit(statements: Stmt[], directed: boolean, outer: Record<'node' | 'edge', Attributes>): string[] {
    const defaults = { node: new Map(outer.node), edge: new Map(outer.edge) };
    const mentioned = new Set<string>();
    const mention = (end: Subgraph | NodeId) => {
      const ids = end.type === 'subgraph' ? visit(end.children, directed, defaults) : [textOf(end.id)];
      for (const id of ids) graph.node(id, defaults.node);
      for (const id of ids) mentioned.add(id);
      return ids;
    };
    for (const statement of statements) {
      if (statement.type === 'subgraph') mention(statement);
      if (statement.type === 'node_stmt')
        describe(graph.node(mention(statement.node_id)[0]), entriesOf(statement.attr_list));
      if (statement.type === 'attr_stmt') {
        const target = statement.target.toLowerCase();
        if (target === 'node' || target === 'edge') describe(defaults[target], entriesOf(statement.attr_list));
      }
      if (statement.type === 'edge_stmt') {
        const attributes = describe(new Map(defaults.edge), entriesOf(statement.attr_list));
        const ends = statement.edge_list.map(mention);
        for (let i = 1; i < ends.length; i++) {
          for (const from of ends[i - 1]) for (const to of ends[i]) graph.connect({ from, to, directed, attributes });
        }
      }
    }
    return [...mentioned];
  }

  for (const { type, children } of parsed(prepared(text))) {
    visit(children, type === 'digraph', { node: new Map(), edge: new Map() });
  }
  // Graphviz writes `pos="x,y!"`, with y growing upward.
  for (const attributes of graph.nodes.values()) {
    const [x, y] = (attributes.get('pos') ?? '').split(',').map((part) => parseFloat(part));
    if (Number.isFinite(x + y)) attributes.set('x', String(x)).set('y', String(-y));
  }
  return graph;
}
