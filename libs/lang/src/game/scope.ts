import { limits, primitives, type Expression, type Primitives } from '@roadbook/ruleset';
import type { Report } from '../report';
import type { Atom, LetNode, Name, Statement, Term } from '../syntax/tree';
import { listed } from '../text/prose';
import type { Span } from '../text/source';
import type { Draft } from './draft';
import { checkedText, Names, type Declared } from './names';
import { evaluate, inRange, wholeNumber } from './numbers';

/** What an expression may use where it stands. */
export interface Reach {
  /** The statement that it is part of. */
  user: Span;
  values: string[];
  /** Why another of the engine's values has no meaning here. */
  without(value: string): string;
  dice?: boolean;
}

type Let = Declared<'let'> & { node: LetNode; value?: number };

/** All that turning a draft into a game needs at every step, and all that an editor asks about afterwards. */
export class Scope {
  readonly vocabulary: Primitives;
  readonly lets: Names<Let>;
  /** What `at` and `go to` can name: places and roads, or tiles. */
  readonly spots: Names<Declared>;
  /** The statement behind each part of the game, by keys such as `place Bern`, `road 3` or `events Flat tyre`. */
  readonly origins = new Map<string, Statement>();
  effects = 0;

  constructor(
    readonly draft: Draft,
    readonly report: Report,
  ) {
    this.vocabulary = primitives[draft.engine];
    this.lets = new Names(report, draft.incomplete);
    this.spots = new Names(report, draft.incomplete);
    for (const [node, by] of draft.removed) {
      if (node.kind === 'let') this.lets.removed(node.name, by);
      else if (/city|junction|road|tile|monument/.test(node.kind) && 'name' in node && node.name)
        this.spots.removed(node.name, by);
    }
    for (const node of draft.named.let.values()) this.declareLet(node);
    for (const entry of this.lets.all.values()) this.settle(entry);
  }

  /** A whole number in a range, written out or as a `let`. */
  number(atom: Atom, what: string, min: number, max: number, user: Span): number | undefined {
    if (atom.kind === 'number') return wholeNumber(atom, what, min, max, this.report);
    if (this.lets.all.size === 0 && !this.draft.removed.size && !this.draft.incomplete) {
      return this.report.error(atom, `${what} must be a number, not the word ${atom.text}.`);
    }
    const value = this.lets.find(atom, '`let`', user)?.value;
    return value === undefined ? undefined : inRange(value, atom, what, min, max, this.report);
  }

  /** Undefined if any part is at fault. */
  expression(term: Term, reach: Reach): Expression | undefined {
    const { report } = this;
    if (term.kind === 'number') return wholeNumber(term, 'A number', -limits.number - 1, limits.number, report);
    if (term.kind === 'name') {
      if (reach.values.includes(term.key)) return term.key;
      if (Object.hasOwn(this.vocabulary.values, term.key) && !this.lets.all.has(term.key)) {
        return report.error(term, `${term.key} has no meaning here: ${reach.without(term.key)}.`);
      }
      return this.lets.find(term, 'value or `let`', reach.user, reach.values)?.value;
    }
    const args = term.args.map((argument) => this.expression(argument, reach));
    if (term.op === 'roll' && !reach.dice) return report.error(term, 'No die can be rolled here: only in an effect.');
    if (term.op === 'roll' && typeof args[0] === 'number' && args[0] < 1) {
      return report.error(term.args[0], `A die has 1 side or more, so ${args[0]} is out of range.`);
    }
    return args.includes(undefined) ? undefined : { op: term.op, args: args as Expression[] };
  }

  private declareLet(node: LetNode): void {
    const { name } = node;
    checkedText(name, this.report);
    if (Object.hasOwn(this.vocabulary.settings, name.key)) {
      this.report.error(
        name,
        `${name.key} is a setting. Write settings { ${name.key}: … }, or give this \`let\` another name.`,
      );
    } else if (Object.hasOwn(this.vocabulary.values, name.key)) {
      this.report.error(name, `${name.key} is one of the game's own values. Give this \`let\` another name.`);
    }
    this.lets.declare({ name, kind: 'let', node });
  }

  /** Works out a `let` after those that it uses. With a stack of its own, since a chain of them may be long. */
  private settle(first: Let): void {
    const path = new Map<Let, Name[]>();
    const stack = [first];
    while (stack.length > 0) {
      const top = stack.at(-1)!;
      if (!path.has(top)) path.set(top, 'value' in top ? [] : namesIn(top.node.value));
      const use = path.get(top)!.pop();
      const next = use && this.lets.all.get(use.key);
      if (next && path.has(next)) {
        const others = stack.slice(-6, -1).filter((other, i, all) => i >= all.indexOf(next) && next !== top);
        const through = others[0] ? `, through ${listed(others.map(({ name }) => name.text))}` : '';
        this.report.error(use, `${top.name.text} is worked out from itself${through}. Give it a number.`);
      } else if (next) {
        stack.push(next);
      } else if (!use) {
        if (!('value' in top)) top.value = this.constant(top.node);
        path.delete(stack.pop()!);
      }
    }
  }

  private constant(node: LetNode): number | undefined {
    const without = () => 'a `let` is a fixed number, worked out before the game begins';
    const expression = node.value && this.expression(node.value, { user: node, values: [], without });
    return expression === undefined ? undefined : evaluate(expression);
  }
}

const namesIn = (term?: Term): Name[] =>
  term?.kind === 'operation' ? term.args.flatMap(namesIn) : term?.kind === 'name' ? [term] : [];
