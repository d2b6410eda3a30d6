/* Numbers that are worked out before the game begins: `let`s, and all that may stand where a number does. */
import type { Expression } from '@roadbook/ruleset';
import { namesIn, type Term } from '../phrase/reading';
import type { Atom, LetNode, Name } from '../syntax/tree';
import { listed } from '../text/prose';
import type { Span } from '../text/source';
import { expressionOf } from './expressions';
import { evaluate, inRange, wholeNumber } from './numbers';
import { readExpression } from './phrases';
import type { Scope, Value } from './scope';

/** An expression of `let`s and these `values`. `why` there are no others. */
export function fixedExpression(
  term: Term | Atom | undefined,
  values: string[],
  why: string,
  user: Span,
  scope: Scope,
): Expression | undefined {
  const reading = term?.kind === 'phrase' ? readExpression(term, scope) : term;
  return expressionOf(reading, { user, things: [], fixed: { why, values } }, scope);
}

/** A whole number in a range: written out, as a `let`, or as arithmetic in brackets. */
export function numberOf(
  scope: Scope,
  atom: Atom | Term,
  what: string,
  min: number,
  max: number,
  user: Span,
): number | undefined {
  const { values, draft, report } = scope;
  if (atom.kind === 'number') return wholeNumber(atom, what, min, max, report);
  if ('percent' in atom && atom.percent) return report.error(atom, `${what} cannot be a percentage.`);
  if (atom.kind === 'name' && values.all.size === 0 && !draft.removed.size && !draft.incomplete) {
    return report.error(atom, `${what} must be a number, not the word ${atom.text}.`);
  }
  const expression = fixedExpression(atom, [], 'this number is worked out before the game begins', user, scope);
  return expression === undefined ? undefined : inRange(evaluate(expression)!, atom, what, min, max, report);
}

/** Works out each `let` after those that it uses. With a stack of its own, since a chain of them may be long. */
export function resolveLets(scope: Scope): void {
  const { values, draft, report } = scope;
  const nodeOf = ({ name }: Value) => draft.named.let.get(name.key) as LetNode;
  const path = new Map<Value, { term?: Term; uses: Name[] }>();
  const isOpen = (entry?: Value): entry is Value => entry?.kind === 'let' && !('value' in entry);
  for (const first of values.all.values()) {
    for (const stack = isOpen(first) ? [first] : []; stack.length > 0;) {
      const top = stack.at(-1)!;
      const node = nodeOf(top);
      if (!path.has(top)) {
        const term = node.value && readExpression(node.value, scope);
        path.set(top, { term, uses: term ? namesIn(term) : [] });
      }
      const { term, uses } = path.get(top)!;
      const use = uses.pop();
      const next = use && values.all.get(use.key);
      if (!use) {
        const expression = fixedExpression(
          term,
          [],
          'a `let` is a fixed number, worked out before the game begins',
          node,
          scope,
        );
        top.value = expression === undefined ? undefined : evaluate(expression);
        path.delete(stack.pop()!);
      } else if (next && path.has(next)) {
        const others = stack.slice(-6, -1).filter((_, i, all) => i >= all.indexOf(next) && next !== top);
        const through = others[0] ? `, through ${listed(others.map(({ name }) => name.text))}` : '';
        report.error(use, `${top.name.text} is worked out from itself${through}. Give it a number.`);
      } else if (isOpen(next)) {
        stack.push(next);
      }
    }
  }
}
