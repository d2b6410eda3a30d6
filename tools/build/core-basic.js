/*
 * The core for games that declare no mechanics and no house rules, which is half the size. It is the same source, with the fields that
 * such a game leaves empty read as constants and the cases that it never reaches left out. The optimiser does the rest.
 */
import { readFileSync } from 'node:fs';
import { Node, NodeKind } from 'assemblyscript';
import { nodesIn, statementsIn } from './core-syntax.js';

const zero = `actionCount anyClosed depth forbidden hasClaims hasOwnDecks hasSecretAnswers kindCount marketSize modifiable passesKinds
  presetCount reshuffles resets ruleCount teams triggers unitCount`;
const none = 'lastRoundBy question role score';
const constants = new Map([
  ...zero.split(/\s+/).map((name) => [name, 0]),
  ...none.split(' ').map((name) => [name, -1]),
]);

const isRead = ({ range: { source, end } }) => !/^\s*([|+-]?=[^=]|\+\+|--|\()/.test(source.text.slice(end, end + 4));

export function keepBasic(sources) {
  const unreached = new Set(JSON.parse(readFileSync('libs/core/generated/primitives/mechanics.json', 'utf8')));
  for (const label of ['Op.For', 'Op.May', 'Op.Choose']) unreached.add(label);
  for (const node of nodesIn(statementsIn(sources))) {
    if (node.kind === NodeKind.Switch) node.cases = node.cases.filter(({ label }) => !unreached.has(`${label?.range}`));
    // The optimiser does not see that a loop up to 0 never runs.
    if (node.kind === NodeKind.For && constants.get(node.condition?.right?.property?.text) === 0)
      node.condition = node.condition.right;
    for (const [key, part] of Object.entries(node)) {
      if (part?.kind !== NodeKind.PropertyAccess || !constants.has(part.property.text) || !isRead(part)) continue;
      node[key] = Node.createIntegerLiteralExpression(
        globalThis.i64_new(constants.get(part.property.text), constants.get(part.property.text)),
        part.range,
      );
    }
  }
}
