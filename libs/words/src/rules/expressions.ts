import type { Expression, Operation, Operator } from '@roadbook/ruleset';
import type { Comparison, Quantity, Value } from './phrases';
import { slotsOf, type Scope } from './scope';

const opposites: Record<string, Comparison> = { '=': '!=', '!=': '=', '<': '>=', '<=': '>', '>': '<=', '>=': '<' };

/** How tightly a phrase holds together. One that is looser than its place allows goes in brackets. */
const [loose, sum, product, atom] = [0, 1, 2, 3];
type Phrase = [text: string, tightness: number];

export const isOperation = (e: Expression, ...ops: Operator[]): e is Operation =>
  typeof e === 'object' && 'op' in e && (!ops.length || ops.includes(e.op));

export function isMoney(e: Expression, scope: Scope): boolean {
  if (typeof e === 'number') return false;
  if (typeof e === 'string') return scope.table.values[e]?.money ?? (e === 'score' && !!scope.scoreIsMoney);
  if ('value' in e) return !!scope.table.values[e.value]?.form?.includes('VALUE') && isMoney(e.amount!, scope);
  return !/^(roll|not|and|or|[!<=>]+)$/.test(e.op) && e.args.some((arg) => isMoney(arg, scope));
}

export function valueOf(e: Expression, scope: Scope): Value | undefined {
  if (typeof e === 'number' || (typeof e === 'object' && 'op' in e)) return undefined;
  const call = typeof e === 'string' ? { value: e } : e;
  return scope.words.values[call.value](slotsOf(call, scope));
}

function quantityOf(e: Expression, scope: Scope): Partial<Quantity> {
  const value = valueOf(e, scope);
  return typeof value === 'object' ? value : {};
}

/** What follows its minus sign, if it has one. */
export const unsigned = (e: Expression) =>
  typeof e === 'number' ? (e < 0 ? -e : undefined) : isOperation(e, 'negate') ? e.args[0] : undefined;

/** "Subtract 300 × x" and "a − b", not "add 300 × (−x)" and "a + (−b)". */
function withSignInFront(op: Operator, args: Expression[]): Expression {
  const [a, b] = args.map(unsigned);
  if (op === 'negate' && a !== undefined) return a;
  if ((op === '+' || op === '-') && b !== undefined) return { op: op === '+' ? '-' : '+', args: [args[0], b] };
  if (op !== '*' && op !== '/') return { op, args };
  const size = { op, args: [a ?? args[0], b ?? args[1]] };
  return (a === undefined) === (b === undefined) ? size : { op: 'negate', args: [size] };
}

/** Works out sums of plain numbers, such as named numbers leave behind: "€400", not "€200 × 2". */
export function simplified(e: Expression): Expression {
  if (!isOperation(e)) return e;
  const args = e.args.map(simplified);
  const [a, b] = args.map((arg) => (typeof arg === 'number' ? arg : NaN));
  const results: Record<string, number> = { '+': a + b, '-': a - b, '*': a * b, '/': a / b, negate: -a };
  // Whatever would round or overflow is left for the engine to say.
  return (results[e.op] | 0) === results[e.op] ? results[e.op] | 0 : withSignInFront(e.op, args);
}

/** Whether it may be negative, so that rounding toward zero is not always rounding down. */
const isSigned = (e: Expression): boolean =>
  isOperation(e)
    ? e.op === '-' || e.op === 'negate' || e.args.some(isSigned)
    : typeof e === 'object' || /^(-|money|score|points)/.test(`${e}`);

/** The two sides of a product or a limit, a plain number last. */
const ordered = ({ args: [a, b] }: Operation) => (typeof a === 'number' ? [b, a] : [a, b]);

function phrase(e: Expression, money: boolean, scope: Scope): Phrase {
  const { words } = scope;
  if (typeof e === 'number') return [money ? words.money(e) : words.number(e), atom];
  const value = valueOf(e, scope);
  if (typeof value === 'function') return [words.oneIf(value(false)), loose];
  if (value) return [typeof value === 'string' ? value : value.name, atom];
  const part = (of: Expression, least: number, asMoney = money) => {
    const [text, tightness] = phrase(of, asMoney, scope);
    return tightness < least ? `(${text})` : text;
  };
  const { op, args } = e as Operation;
  const [a, b] = args;
  const [other, fixed] = ordered(e as Operation);
  switch (op) {
    case 'roll':
      return [words.roll(part(a, atom, false)), atom];
    case 'negate':
      return [`−${part(a, atom)}`, sum];
    case 'min':
    case 'max':
      return [`${part(other, sum)} (${op === 'min' ? words.atMost : words.atLeast} ${part(fixed, sum)})`, loose];
    case '+':
    case '-':
      return [`${part(a, sum)} ${op === '+' ? op : '−'} ${part(b, op === '+' ? sum : product)}`, sum];
    case '*': {
      if (money && typeof fixed === 'number' && !isMoney(other, scope)) {
        const { each } = quantityOf(other, scope);
        const price = part(fixed, atom);
        return each ? [`${price} ${each}`, loose] : [`${price} × ${part(other, atom, false)}`, product];
      }
      const price = !money ? -1 : isMoney(b, scope) ? 1 : 0;
      return [`${part(a, product, price === 0)} × ${part(b, atom, price === 1)}`, product];
    }
    case '/': {
      const { share } = quantityOf(a, scope);
      const text =
        share && typeof b === 'number' && b > 0 && 100 % b === 0
          ? `${words.percent(100 / b)} ${share}`
          : `${part(a, product)} ÷ ${part(b, atom, false)}`;
      return [`${text} (${words.rounded(args.some(isSigned))})`, sum];
    }
    case 'mod':
      return [words.remainder(`${part(a, product)} ÷ ${part(b, atom, false)}`), loose];
    default:
      return [words.oneIf(condition(e, { ...scope, relative: undefined })), loose];
  }
}

export const formula = (e: Expression, scope: Scope, money = false) => phrase(simplified(e), money, scope)[0];

/** A number of things, bracketed where a noun could not follow it. */
export const count = (e: Expression, scope: Scope) =>
  typeof simplified(e) === 'number' ? formula(e, scope) : `(${formula(e, scope)})`;

/** So much money, or so much of a `unit`, as the object of a verb. */
export function amountOf(written: Expression, scope: Scope, unit?: string): string {
  const { words } = scope;
  const e = simplified(written);
  const [counted, factor] = isOperation(e, '*') ? ordered(e) : [e, 1];
  const { each } = quantityOf(counted, scope);
  if (each && typeof factor === 'number') return `${amountOf(factor, scope, unit)} ${each}`;
  if (unit) return typeof e === 'number' ? `${words.number(e)} ${unit}` : words.asMuch(unit, formula(e, scope));
  const priced = (e: Expression): boolean => isOperation(e) && (e.op === '*' || e.args.some(priced));
  if (typeof e === 'number' || isMoney(e, scope) || priced(e)) return words.object(formula(e, scope, true));
  const [text, tightness] = phrase(e, false, scope);
  return words.inMoney(tightness < atom ? `(${text})` : words.object(text));
}

function comparison(e: Expression, scope: Scope, negated: boolean): string {
  const { words } = scope;
  const { op, args } = isOperation(e) && e.op in opposites ? e : { op: '!=', args: [e, 0] };
  const sign = negated ? opposites[op] : (op as Comparison);
  const [left, right] = args;
  const value = valueOf(left, scope);
  if (typeof value === 'function' && (right === 0 || right === 1) && (sign === '=' || sign === '!='))
    return value((sign === '=') === !right);
  if (left === 'rank' && right === 1 && sign !== '<' && sign !== '>=')
    return words.leading(scope.player!, sign === '!=' || sign === '>');
  const money = args.some((arg) => isMoney(arg, scope));
  return (
    scope.idiom?.(left, sign, right) ?? words.compare(formula(left, scope, money), sign, formula(right, scope, money))
  );
}

/** A clause that can follow "if". A `not` is pushed inward, since "is at most" reads better than "is not more than". */
export function condition(e: Expression, scope: Scope, negated = false, within?: string): string {
  const { op, args } = e as Operation;
  if (op === 'not') return condition(args[0], scope, !negated, within);
  const said = (clause: string) => scope.relative?.(clause) ?? clause;
  const asOne = op === 'and' && scope.both?.(args[0], args[1], negated);
  if (asOne) return said(asOne);
  if (op === 'and' || op === 'or') {
    const joint = (op === 'and') === negated ? scope.words.or : scope.words.and;
    const text = args.map((arg) => condition(arg, scope, negated, joint)).join(` ${joint} `);
    return within && within !== joint ? `(${text})` : text;
  }
  return said(comparison(simplified(e), scope, negated));
}
