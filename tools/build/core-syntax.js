/* The core's source, as the compiler has parsed it. */

export const statementsIn = (sources) =>
  sources.filter(({ isLibrary }) => !isLibrary).flatMap((source) => source.statements);

/** An enum's own members. `Count` ends one that an engine's enum goes on from. */
export const membersOf = (node) => node.values.map(({ name }) => name.text).filter((name) => name !== 'Count');

/** Every node, and every list of them. */
export function nodesIn(root) {
  const nodes = new Set([root]);
  for (const node of nodes) {
    for (const [key, part] of Object.entries(node))
      if (key !== 'range' && typeof part === 'object' && part) nodes.add(part);
  }
  return [...nodes];
}
