import { sheetLimits } from '../limits';
import { figure, refuse } from '../prose';

export type Attributes = Map<string, string>;

export interface Edge {
  from: string;
  to: string;
  directed: boolean;
  attributes: Attributes;
}

export function describe(attributes: Attributes, more: Iterable<readonly [string, string]>): Attributes {
  for (const [name, value] of more) attributes.set(name, value);
  if (attributes.size > sheetLimits.attributes) {
    refuse(`A node or an edge may have ${sheetLimits.attributes} attributes at most.`);
  }
  return attributes;
}

/** What a graph tool's file says, before any of it has a meaning. */
export class Graph {
  readonly nodes = new Map<string, Attributes>();
  readonly edges: Edge[] = [];

  /** A node's attributes. The first mention makes the node, with these defaults. */
  node(id: string, defaults: Attributes = new Map()): Attributes {
    if (!this.nodes.has(id)) this.nodes.set(id, new Map(defaults));
    if (this.nodes.size > sheetLimits.rows) refuse(`A graph may have ${figure(sheetLimits.rows)} nodes at most.`);
    return this.nodes.get(id)!;
  }

  connect(edge: Edge): void {
    if (this.edges.push(edge) > sheetLimits.rows) refuse(`A graph may have ${figure(sheetLimits.rows)} edges at most.`);
  }
}
