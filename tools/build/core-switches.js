import { NodeKind } from 'assemblyscript';
import { membersOf, nodesIn, statementsIn } from './core-syntax.js';

/** Every member of these comes from a row of the table of primitives, and must have its own case. */
const withoutDefault = /^(Shared)?(Effect|Value)$|^Role$/;

/** AssemblyScript has no such check: a `switch` over an enum has a case for each member, or says `default`. */
export function checkSwitches(sources) {
  const statements = statementsIn(sources);
  const enums = new Map(
    statements.filter(({ kind }) => kind === NodeKind.EnumDeclaration).map((node) => [node.name.text, node]),
  );
  for (const { cases, range } of nodesIn(statements).filter(({ kind }) => kind === NodeKind.Switch)) {
    const labels = cases.flatMap(({ label }) => (label ? `${label.range}` : []));
    const names = new Set(labels.map((label) => label.split('.')[0]).filter((name) => enums.has(name)));
    for (const name of names) {
      if (labels.length < cases.length && !withoutDefault.test(name)) continue;
      const missing = membersOf(enums.get(name)).filter((member) => !labels.includes(`${name}.${member}`));
      const { source, start } = range;
      if (missing.length)
        throw new Error(`${source.normalizedPath}:${source.lineAt(start)}: no case for ${name}.${missing[0]}.`);
    }
  }
}
