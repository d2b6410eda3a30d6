import { sheetLimits } from '../limits';
import { refuse } from '../prose';
import { checkCells } from './grid';

export type Attributes = Map<string, string>;

export interface Edge {
  from: string;
  to: string;
  directed: boolean;
  attributes: Attributes;
}

export function describe(attributes: Attributes, more: Iterable<readonly [string, string]>): Attributes {
  for (const [name, value] of more) attributes.set(name, value);
  if (attributes.size > sheetLimits.attributes) refuse((say) => say.tooManyAttributes(sheetLimits.attributes));
  return attributes;
}

/** What a graph tool's file says, before any of it has a meaning. */
export class Graph {
  readonly nodes = new Map<string, Attributes>();
  readonly edges: Edge[] = [];
  /** Edges between more than two nodes, which are not kept. */
  hyperedges = 0;
  /** Its size, as that of a table. */
  cells = 0;

  get attributeNames(): string[] {
    const all = [...this.nodes.values(), ...this.edges.map(({ attributes }) => attributes)];
    return [...new Set(all.flatMap((attributes) => [...attributes.keys()]))];
  }

  count(cells: number): void {
    checkCells((this.cells += cells));
  }

  /** A node's attributes. The first mention makes the node, with these defaults. */
  node(id: string, defaults: Attributes = new Map()): Attributes {
    if (!this.nodes.has(id)) {
      this.nodes.set(id, new Map(defaults));
      this.count(1 + defaults.size);
    }
    if (this.nodes.size > sheetLimits.rows) refuse((say) => say.tooManyNodes(sheetLimits.rows));
    return this.nodes.get(id)!;
  }

  connect(edge: Edge): void {
    if (this.edges.push(edge) > sheetLimits.rows) refuse((say) => say.tooManyEdges(sheetLimits.rows));
    this.count(1 + edge.attributes.size);
  }
}
