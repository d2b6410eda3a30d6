import type { Counter, Kind, Mechanics } from '@roadbook/ruleset';
import type { PieceNode } from '../syntax/tree';
import { aPlayer } from './context';
import { expressionOf } from './expressions';
import { ownDecksOf } from './own-decks';
import { readExpression } from './phrases';
import { powersOf } from './powers';
import type { Scope } from './scope';

/** What is resolved before the board, since boards and decks refer to it. */
export interface Early {
  counters: Counter[];
  kinds: Kind[];
}

/** All that a game may declare in either engine. An engine calls this once its places are declared. */
export function mechanicsOf<Start>(
  early: Early,
  startOf: (node: PieceNode) => Start | undefined,
  scope: Scope,
): Mechanics<Start> {
  const { named } = scope.draft;
  const nodes = [...named.rule.values(), ...named.action.values()];
  for (const node of nodes.toReversed()) scope.origins.set(`rule ${node.name.text}`, node);
  const { rules = [], ...powers } = powersOf(nodes, scope);
  const pieces = [...named.piece.values()].flatMap((node) => {
    const starts = node.starts && startOf(node);
    return starts === undefined ? [] : scope.from(node, { name: node.name.text, starts });
  });
  const lists = Object.entries({ ...early, decks: ownDecksOf(scope), pieces }).filter(([, list]) => list.length > 0);
  const node = named.score.get('score');
  const score = node?.value && expressionOf(readExpression(node.value, scope), { user: node, things: aPlayer }, scope);
  return { rules, ...powers, ...Object.fromEntries(lists), ...(score !== undefined && { score }) };
}
