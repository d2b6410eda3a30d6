import { limits, type Expression, type Operator } from '@roadbook/ruleset';
import type { Report } from '../report';
import type { Numeral } from '../syntax/tree';
import { clipped, figure } from '../text/prose';
import { textOf, type Span } from '../text/source';

/** A numeral as a whole number from `min` to `max`. `what` begins the message if it is not. */
export function wholeNumber(
  numeral: Numeral,
  what: string,
  min: number,
  max: number,
  report: Report,
): number | undefined {
  const { digits, value } = numeral;
  if (/^[1-9]\d{0,2}(\.\d{3})+$/.test(digits)) {
    const [large, small] = [digits.replaceAll('.', ''), Math.round(Math.abs(value))];
    const fixes = `Write ${large} or ${digits.replaceAll('.', ',')} for the one, and ${small} for the other.`;
    return report.error(numeral, `${digits} could mean ${large} or about ${small}. ${fixes}`);
  }
  if (digits.includes('.')) return report.error(numeral, `${what} must be a whole number, not ${clipped(digits)}.`);
  if (numeral.percent) return report.error(numeral, `${what} cannot be a percentage.`);
  return inRange(value, numeral, what, min, max, report);
}

export function inRange(value: number, span: Span, what: string, min: number, max: number, report: Report) {
  const most = Math.min(max, limits.number);
  if (value >= min && value <= most) return value;
  if (max === Infinity && value > most) return most;
  const range = max === Infinity ? `${figure(min)} or more` : `from ${figure(min)} to ${figure(most)}`;
  const written = /^[-\d]/.test(textOf(span)) ? clipped(textOf(span), 30) : `${textOf(span)} (${figure(value)})`;
  const limit = value > most ? ` The limit is ${figure(most)}.` : '';
  return report.error(span, `${what} must be ${range}, so ${written} is out of range.${limit}`);
}

/** Reports a number in a list that may as well be two, like `300,600`. `1,000` can only be one. */
export function refuseAmbiguous(numeral: Numeral, report: Report): boolean {
  if (!/^\d+(,[1-9]\d\d)+$/.test(numeral.digits)) return false;
  const [one, several] = [numeral.digits.replaceAll(',', ''), numeral.digits.replaceAll(',', ' ')];
  const fixes = `Write ${clipped(one)} for one number, or ${clipped(several)} for several.`;
  return !report.error(numeral, `In a list, ${clipped(numeral.digits)} could be one number or several. ${fixes}`);
}

const operators: Record<Exclude<Operator, 'roll'>, (a: number, b: number) => number | boolean> = {
  negate: (a) => -a,
  not: (a) => !a,
  '*': (a, b) => a * b,
  '/': (a, b) => b && Math.trunc(a / b),
  mod: (a, b) => b && ((a % b) + b) % b,
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '=': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  and: (a, b) => !!a && !!b,
  or: (a, b) => !!a || !!b,
  min: Math.min,
  max: Math.max,
};

/** What an expression comes to by the engine's arithmetic. Nothing if it needs dice, or more than these `values`. */
export function evaluate(expression: Expression, values: Record<string, number> = {}): number | undefined {
  if (typeof expression === 'number') return expression;
  if (typeof expression === 'string') return values[expression];
  if (!('op' in expression) || expression.op === 'roll') return undefined;
  const args = expression.args.map((argument) => evaluate(argument, values));
  if (args.includes(undefined)) return undefined;
  const result = Number(operators[expression.op](args[0]!, args[1]!));
  return Math.max(-limits.number - 1, Math.min(limits.number, result)) | 0;
}
