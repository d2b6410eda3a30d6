import { limits, type Counter } from '@roadbook/ruleset';
import { formsFor } from '../phrase/forms';
import type { Term } from '../phrase/reading';
import { examples, type CounterNode, type Name } from '../syntax/tree';
import { figure } from '../text/prose';
import { numberOf } from './constants';
import { traitsOf } from './context';
import { readParts } from './phrases';
import { deckNamed } from './references';
import type { Scope } from './scope';

export function countersOf(scope: Scope): Counter[] {
  return [...scope.values.all.values()].flatMap((entry) => {
    if (entry.kind !== 'counter') return [];
    return (entry.counter = counterOf(scope.draft.named.counter.get(entry.name.key)!, scope)) ?? [];
  });
}

function counterOf(node: CounterNode, scope: Scope): Counter | undefined {
  const { report } = scope;
  const expecting = { example: examples.counter, end: 'the end of the line' };
  const parts = node.head && readParts(node.head, formsFor(scope.engine).counter, expecting, scope);
  if (!parts) return undefined;
  if (parts.for && parts.deck)
    return report.error(parts.deck, 'This counter already says what it is for. Keep one of the two.');
  const named = parts.deck?.args.DECK as Name | undefined;
  const deck = named ? deckNamed(named, node, scope) : parts.deck?.form.means;
  if (named && deck === undefined) return undefined;
  if (named && !traitsOf(deck!, scope).counters) {
    return report.error(named, `The ${deck} cannot have counters. The cards of your own decks can.`);
  }
  const number = (label: string, min: number, max: number) => {
    const written = parts[label]?.args.NUMBER as Term | undefined;
    return written && numberOf(scope, written, `A counter's \`${label}\``, min, max, node);
  };
  const min = number('min', -limits.amount, limits.amount) ?? 0;
  const max = number('max', -limits.amount, limits.amount) ?? limits.amount;
  if (max < min)
    return report.error(
      parts.max!,
      `The top of this counter is below its bottom, ${figure(min)}. Raise \`max\`, or lower \`min\`.`,
    );
  const starts = number('starts', min, max) ?? Math.max(min, Math.min(max, 0));
  const where =
    deck === undefined
      ? { for: (parts.for?.form.means ?? 'player') as Counter['for'] }
      : { for: 'card' as const, deck };
  const resets = parts.resets?.form.means as Counter['resets'];
  return scope.from(node, { name: node.name.text, ...where, starts, min, max, ...(resets && { resets }) });
}
