import type { Expression } from '@roadbook/ruleset';
import type { Comparison, Phrases } from './phrases';

const opposites: Record<string, Comparison> = { '=': '!=', '!=': '=', '<': '>=', '<=': '>', '>': '<=', '>=': '<' };
const signs: Record<string, string> = { '+': '+', '-': '−', '*': '×', '/': '÷' };

/** How tightly a phrase holds together. One that is looser than its place allows goes in brackets. */
const [loose, sum, product, atom] = [0, 1, 2, 3];
type Phrase = [text: string, tightness: number];

const isMoney = (e: Expression): boolean =>
  typeof e === 'object' ? e.op !== 'roll' && e.args.some(isMoney) : e === 'money' || e === 'payout';

const valueOf = (e: Expression, words: Phrases) =>
  typeof e === 'string' ? words.values[e as keyof Phrases['values']] : undefined;

/** Works out sums of plain numbers, such as named numbers leave behind: "€400", not "€200 × 2". */
export function simplified(e: Expression): Expression {
  if (typeof e !== 'object') return e;
  const args = e.args.map(simplified);
  const [a, b] = args.map((arg) => (typeof arg === 'number' ? arg : NaN));
  const results: Record<string, number> = { '+': a + b, '-': a - b, '*': a * b, '/': a / b };
  // Whatever would round or overflow is left for the engine to say.
  return (results[e.op] | 0) === results[e.op] ? results[e.op] | 0 : { op: e.op, args };
}

function phrase(e: Expression, money: boolean, words: Phrases): Phrase {
  if (typeof e === 'number') return [money ? words.money(e) : words.number(e), atom];
  if (typeof e === 'string') return [valueOf(e, words)!.term ?? valueOf(e, words)!.subject, atom];
  const part = (of: Expression, least: number, asMoney = money) => {
    const [text, tightness] = phrase(of, asMoney, words);
    return tightness < least ? `(${text})` : text;
  };
  const [a, b] = e.args;
  const [other, fixed] = typeof a === 'number' ? [b, a] : [a, b];
  switch (e.op) {
    case 'roll':
      return [words.roll(part(a, atom, false)), atom];
    case 'negate':
      return [`−${part(a, atom)}`, sum];
    case 'min':
    case 'max':
      return [`${part(other, sum)} (${e.op === 'min' ? words.atMost : words.atLeast} ${part(fixed, sum)})`, loose];
    case '+':
    case '-':
      return [`${part(a, sum)} ${signs[e.op]} ${part(b, product)}`, sum];
    case '*': {
      const each = money && typeof fixed === 'number' && valueOf(other, words)?.each;
      if (each) return [`${part(fixed, atom)} ${each}`, loose];
      if (money && typeof fixed === 'number' && !isMoney(other))
        return [`${part(fixed, atom)} × ${part(other, atom, false)}`, product];
      const price = !money ? -1 : isMoney(b) ? 1 : 0;
      return [`${part(a, product, price === 0)} × ${part(b, atom, price === 1)}`, product];
    }
    case '/': {
      const share = valueOf(a, words)?.share;
      if (share && typeof b === 'number' && b > 0 && 100 % b === 0)
        return [`${words.percent(100 / b)} ${share}`, product];
      return [`${part(a, product)} ÷ ${part(b, atom, false)}`, product];
    }
    default:
      return [words.oneIf(condition(e, words)), loose];
  }
}

export const sumOfMoney = (e: Expression, words: Phrases) => phrase(e, true, words)[0];

/** A number of things, bracketed where a noun could not follow it. */
export function count(e: Expression, words: Phrases): string {
  const [text] = phrase(e, false, words);
  return typeof e === 'number' ? text : `(${text})`;
}

/** A clause that can follow "if". A `not` is pushed inward, since "is at most" reads better than "is not more than". */
export function condition(e: Expression, words: Phrases, negated = false, within?: string): string {
  if (typeof e === 'object' && e.op === 'not') return condition(e.args[0], words, !negated, within);
  if (typeof e === 'object' && (e.op === 'and' || e.op === 'or')) {
    const joint = (e.op === 'and') === negated ? words.or : words.and;
    const text = e.args.map((arg) => condition(arg, words, negated, joint)).join(` ${joint} `);
    return within && within !== joint ? `(${text})` : text;
  }
  const { op, args } = typeof e === 'object' && e.op in opposites ? e : { op: '!=', args: [e, 0] };
  const comparison = negated ? opposites[op] : (op as Comparison);
  if (args[0] === 'rank' && args[1] === 1) {
    if (comparison === '=' || comparison === '<=') return words.leading;
    if (comparison === '!=' || comparison === '>') return words.notLeading;
  }
  const [left, right] = args.map((arg) => valueOf(arg, words)?.subject ?? phrase(arg, args.some(isMoney), words)[0]);
  return words.compare(left, comparison, right);
}
