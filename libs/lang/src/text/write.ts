import {
  primitives,
  slots,
  type Arguments,
  type Cost,
  type Effect,
  type Expression,
  type Row,
} from '@roadbook/ruleset';
import type { Selection, SettingValue, Slot, Who } from '@roadbook/ruleset';
import { isSlot, levelOf, precedence, spellingsOf } from './forms';
import { quote, writeName } from './names';

export function writeSetting(value: SettingValue | readonly number[]): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'object') return String(value);
  return 'min' in value ? `${value.min}..${value.max}` : value.join(' ');
}

/** Compiled effects as rule text on one line, which compiles to the same effects. */
export function writeEffects(effects: readonly Effect[]): string {
  return effects.map(writeEffect).join('; ');
}

const block = (effects: Effect[]) => (effects[0] ? `{ ${writeEffects(effects)} }` : '{}');
const condition = (where?: Expression) => (where === undefined ? '' : ` if ${writeExpression(where)}`);

function writeEffect(effect: Effect): string {
  if ('do' in effect) {
    const text = writeCall(rowOf('effects', effect.do), effect, 0);
    return effect.amount === 1 ? text.replace(/(?<=^\w+ 1 (turn|tile))s$/, effect.unit ? 's' : '') : text;
  }
  if ('for' in effect) return `for ${writeSelection(effect.for)}${condition(effect.where)} ${block(effect.effects)}`;
  if ('choose' in effect) {
    const answers = effect.choose.map(
      ({ label, costs, where, effects }) =>
        `${quote(label)}${costs ? ` costs ${writePrice(costs)}` : ''}${condition(where)} ${block(effects)}`,
    );
    return answers[0] ? `choose { ${answers.join('; ')} }` : 'choose {}';
  }
  const head =
    'if' in effect ? `if ${writeExpression(effect.if)}` : effect.may[0] ? `may pay ${writePrice(effect.may)}` : 'may';
  return `${head} ${block(effect.effects)}${effect.otherwise[0] ? ` else ${block(effect.otherwise)}` : ''}`;
}

export function writePrice(costs: readonly Cost[]): string {
  const unitOf = ({ amount, unit }: Cost) =>
    unit === 'money' && typeof amount === 'number' ? '' : ` ${writeName(unit)}`;
  return costs.map((cost) => writeExpression(cost.amount, levelOf('+')) + unitOf(cost)).join(' and ');
}

function writeSelection(selection: Selection): string {
  if ('who' in selection) return writeWho(selection.who);
  if ('place' in selection) return writeName(selection.place);
  const how = selection.how === 'random' ? 'a random' : selection.how;
  if ('kind' in selection) return `${how} ${writeName(selection.kind)}`;
  if ('dice' in selection) return `${how} die`;
  const { zone, deck } = selection;
  return `${how} ${zone} ${/^(contracts|tiles)$/.test(deck) ? deck.slice(0, -1) : `card from ${writeName(deck)}`}`;
}

/** Tighter than any operator: one number or word, or else brackets. */
const tightest = precedence.length;

const writeWho = (who: Who) => (typeof who === 'string' ? who : `seat ${writeExpression(who.seat, tightest)}`);

function rowOf(table: 'effects' | 'values', key: string): Row & { form: string } {
  return { form: key, ...Object.values(primitives).find((engine) => key in engine[table])![table][key] };
}

/** The longest spelling of the form whose slots can all be filled. */
function writeCall({ form }: { form: string }, args: Arguments, least: number): string {
  const fieldOf = (slot: string) => slots[slot as Slot].find((field) => args[field] !== undefined);
  const items = spellingsOf(form).find((items) => items.filter(isSlot).every(fieldOf))!;
  const write = (slot: string) => {
    const field = fieldOf(slot)!;
    if (field === 'who') return writeWho(args.who!);
    if (field === 'amount' || field === 'second' || field === 'third') return writeExpression(args[field]!, least);
    return (field === 'card' ? quote : writeName)(args[field]!);
  };
  return items.map((item) => (isSlot(item) ? write(item) : item)).join(' ');
}

/** In brackets if it binds more loosely than the level `least`. */
export function writeExpression(expression: Expression, least = 0): string {
  const within = (level: number, text: string) => (level < least ? `(${text})` : text);
  if (typeof expression === 'number') return within(expression < 0 ? tightest - 1 : tightest, String(expression));
  if (typeof expression === 'string') return rowOf('values', expression).form;
  if ('value' in expression) {
    const row = rowOf('values', expression.value);
    return within(row.form.includes(' ') ? tightest - 1 : tightest, writeCall(row, expression, tightest));
  }
  const { op, args } = expression;
  const level = levelOf(op);
  if (level < 0) return `${op}(${args.map((argument) => writeExpression(argument)).join(', ')})`;
  const first = writeExpression(args[0], level);
  const prefix = op === 'negate' ? (typeof args[0] === 'number' ? `-(${first})` : `-${first}`) : `${op} ${first}`;
  return within(level, args.length === 1 ? prefix : `${first} ${op} ${writeExpression(args[1], level + 1)}`);
}
