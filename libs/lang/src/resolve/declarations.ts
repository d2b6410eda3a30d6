/* Declares names before anything is read, since how a phrase splits depends on them. */
import { count } from './count';
import { checkedText } from './names';
import type { Scope } from './scope';

export function declareValues(scope: Scope): void {
  const { draft, values, report, primitives } = scope;
  noteRemovals(scope);
  for (const kind of ['let', 'counter', 'kind'] as const) {
    for (const node of draft.named[kind].values()) {
      const { name } = node;
      checkedText(name, report);
      if (kind !== 'let') count(`${kind}s`, node, scope);
      if (kind !== 'let' && primitives.units.includes(name.key)) {
        report.error(name, `Every player already has ${name.key}. Give this ${kind} another name.`);
      } else {
        values.declare({ name, kind });
      }
    }
  }
}

/** All but the places, which each engine declares as it reads its board. */
export function declareThings(scope: Scope): void {
  const { draft, decks, cards, pieces, report } = scope;
  noteRemovals(scope);
  for (const [part, name] of draft.ownDecks) {
    count('decks', name, scope);
    checkedText(name, report);
    decks.declare({ name, kind: 'deck' });
    for (const { node } of draft.entries(part, 'card')) {
      if ('name' in node && node.name && !cards.all.has(node.name.key))
        cards.declare({ name: node.name, kind: 'card' });
    }
  }
  for (const node of draft.named.piece.values()) {
    count('pieces', node, scope);
    checkedText(node.name, report);
    pieces.declare({ name: node.name, kind: 'piece' });
  }
}

function noteRemovals(scope: Scope): void {
  for (const [node, by] of scope.draft.removed) {
    if ('name' in node && node.name) scope.namesDeclaredBy(node.kind)?.removed(node.name, by);
  }
}
