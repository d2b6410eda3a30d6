import { primitives, type Effect, type Expression, type SettingValue } from '@roadbook/ruleset';
import { writeName } from './names';

export function writeSetting(value: SettingValue | readonly number[]): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'object') return String(value);
  return 'min' in value ? `${value.min}..${value.max}` : value.join(' ');
}

/** Compiled effects as rule text on one line, which compiles to the same effects. */
export function writeEffects(effects: readonly Effect[]): string {
  return effects.map(writeEffect).join('; ');
}

function writeEffect(effect: Effect): string {
  if ('if' in effect) {
    const block = (effects: Effect[]) => (effects[0] ? `{ ${writeEffects(effects)} }` : '{}');
    const otherwise = effect.otherwise[0] ? ` else ${block(effect.otherwise)}` : '';
    return `if ${writeExpression(effect.if)} ${block(effect.effects)}${otherwise}`;
  }
  const { form } = Object.values(primitives).find(({ effects }) => effect.do in effects)!.effects[effect.do];
  return (effect.amount === 1 ? form.replace(/(turn|tile)s$/, '$1') : form).replace(/N|CITY/, (slot) =>
    slot === 'N' ? writeExpression(effect.amount!) : writeName(effect.city!),
  );
}

/** Loosest first. */
const levels = [
  ['or'],
  ['and'],
  ['not'],
  ['=', '!=', '<', '<=', '>', '>='],
  ['+', '-'],
  ['*', '/'],
  ['negate', 'roll'],
];

function writeExpression(expression: Expression, least = 0): string {
  if (typeof expression !== 'object') return String(expression);
  const { op, args } = expression;
  const level = levels.findIndex((operators) => operators.includes(op));
  if (level < 0) return `${op}(${args.map((argument) => writeExpression(argument)).join(', ')})`;
  const first = writeExpression(args[0], level);
  const prefix = op === 'negate' ? (typeof args[0] === 'number' ? `-(${first})` : `-${first}`) : `${op} ${first}`;
  const text = args.length === 1 ? prefix : `${first} ${op} ${writeExpression(args[1], level + 1)}`;
  return level < least ? `(${text})` : text;
}
