/*
 * The core for games that have no mechanics and no house rules. It is the same source, with the fields that such a game leaves
 * empty read as constants, and the cases and functions that it never reaches left out. The optimiser does the rest.
 */
import { readFileSync } from 'node:fs';
import { AssertionKind, Node, NodeKind } from 'assemblyscript';
import { nodesIn, statementsIn } from './core-syntax.js';

const zero = `actionCount anyClosed depth dropped forbidden hasClaims hasOwnDecks hasSecretAnswers kindCount marketSize met
  modifiable passes passesKinds presetCount prohibitionCount reshuffles resets ruleCount teams triggers unitCount`;
const none = 'lastRoundBy question role score';
const constants = new Map([
  ...zero.split(/\s+/).map((name) => [name, 0]),
  ...none.split(' ').map((name) => [name, -1]),
]);

/** The optimiser keeps these, as it keeps any function that is passed as a value. */
const uncalled = new Set('answerInSecret beginRule endTurnAfter haul passBy useTwice'.split(' '));

/** The runtime calls these only for a game with mechanics. */
export const mechanicsExports = `amountsOf answersAreSecret compareWith endNow gainSince heldBy hold isPlace
  listIgnoringProhibitions placeAsked plainScoreOf prohibition tellingPlaces`.split(/\s+/);

const trap = (range) =>
  Node.createReturnStatement(
    Node.createCallExpression(Node.createIdentifierExpression('unreachable', range), null, [], range),
    range,
  );

function constantFor({ property: { text }, range }) {
  const literal = Node.createIntegerLiteralExpression(
    globalThis.i64_new(constants.get(text), constants.get(text)),
    range,
  );
  const u64 = Node.createNamedType(Node.createSimpleTypeName('u64', range), null, false, range);
  return text === 'met' ? Node.createAssertionExpression(AssertionKind.Prefix, literal, u64, range) : literal;
}

const isRead = ({ range: { source, end } }) => !/^\s*([|+-]?=[^=]|\+\+|--|\()/.test(source.text.slice(end, end + 4));

export function keepBasic(sources) {
  const unreached = new Set(JSON.parse(readFileSync('libs/core/generated/primitives/mechanics.json', 'utf8')));
  for (const label of ['Op.For', 'Op.May', 'Op.Choose']) unreached.add(label);
  for (const node of nodesIn(statementsIn(sources))) {
    if (node.kind === NodeKind.Switch) node.cases = node.cases.filter(({ label }) => !unreached.has(`${label?.range}`));
    if (node.kind === NodeKind.FunctionDeclaration && uncalled.has(node.name.text))
      node.body.statements = [trap(node.range)];
    // The optimiser does not see that a loop up to 0 never runs.
    if (node.kind === NodeKind.For && constants.get(node.condition?.right?.property?.text) === 0)
      node.condition = node.condition.right;
    for (const [key, part] of Object.entries(node)) {
      if (part?.kind !== NodeKind.PropertyAccess || !constants.has(part.property.text) || !isRead(part)) continue;
      node[key] = constantFor(part);
    }
  }
}
