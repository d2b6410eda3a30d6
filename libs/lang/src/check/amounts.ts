/* Amounts that count for less than they say. */
import type { Cost, EffectCall, Expression } from '@roadbook/ruleset';
import { evaluate } from '../resolve/numbers';
import type { Scope } from '../resolve/scope';
import { figure } from '../text/prose';
import { textOf } from '../text/source';
import { callsIn, nodesIn, type Check } from './check';

/** Each effect and part of a price that has an amount, with the span of that amount. */
function amountsIn(game: Parameters<Check>[0], scope: Scope) {
  return nodesIn(game).flatMap((node) => {
    const span = 'amount' in node && !('value' in node) && scope.spanOf(node, 'amount');
    return span ? { node: node as unknown as Partial<EffectCall> & Cost, span } : [];
  });
}

const opposites: Record<string, string> = { gain: 'pay', pay: 'gain', lose: 'gain' };

export const negativeAmount: Check = (game, scope) => {
  for (const { node, span } of amountsIn(game, scope)) {
    const value = evaluate(node.amount) ?? 0;
    if (value >= 0 || (node.do && scope.primitives.effects[node.do].signed)) continue;
    const whole = scope.spanOf(node)!;
    const [verb, rest] = [
      textOf({ ...whole, end: span.start })
        .trim()
        .toLowerCase(),
      textOf({ ...whole, start: span.end }),
    ];
    const opposite =
      /\bto\b|\)/.test(rest) || !Object.hasOwn(opposites, verb)
        ? undefined
        : verb === 'gain' && rest
          ? 'lose'
          : opposites[verb];
    const fix =
      opposite &&
      `${opposite} ${textOf(span)
        .replace(/^-\s*(?=[\p{L}\d_,]+$)/u, '')
        .replace(/^.*[-+*/ ].*$/, String(-value))}${rest}`;
    const advice = fix ? `Write \`${fix}\`.` : 'Make it 0 or more.';
    scope.report.error(
      fix ? whole : span,
      `This amount is ${figure(value)}, and a negative amount counts as 0. ${advice}`,
      fix,
    );
  }
};

/** Why a product comes to 0 whatever its other factors are, if a division is the cause. */
function lostIn(expression: Expression): 'zero' | 'fraction' | undefined {
  if (typeof expression !== 'object' || !('op' in expression)) return undefined;
  const { op, args } = expression;
  if (op === '*') return lostIn(args[0]) ?? lostIn(args[1]);
  if (op !== '/') return undefined;
  if (evaluate(args[1]) === 0) return 'zero';
  return evaluate(args[0]) && evaluate(expression) === 0 ? 'fraction' : lostIn(args[0]);
}

export const amountLostInDivision: Check = (game, scope) => {
  for (const { node, span } of amountsIn(game, scope)) {
    const cause = lostIn(node.amount);
    if (cause === 'zero') scope.report.error(span, 'This divides by 0, which gives 0. Divide by another number.');
    if (cause !== 'fraction') continue;
    const [, top, bottom, factor] = /^([^-+*/()]+?) *\/ *([^-+*/()]+?) *\* *([^-+*/()]+)$/.exec(textOf(span)) ?? [];
    const fix = factor && `${top} * ${factor} / ${bottom}`;
    const fault = 'There are no fractions, so this division gives 0, and so does the whole amount.';
    scope.report.error(span, `${fault} Multiply first, as in ${fix ?? 'payout * 3 / 4'}.`, fix);
  }
};

export const amountPastItsCap: Check = (game, scope) => {
  for (const call of callsIn(game)) {
    const { cap } = scope.primitives.effects[call.do];
    if (cap === undefined || (evaluate(call.amount!) ?? 0) <= cap) continue;
    scope.report.warn(scope.spanOf(call, 'amount')!, `This counts as ${cap}, which is the most that the effect does.`);
  }
};
