import {
  allEffects,
  type Branch,
  type Effect,
  type EffectCall,
  type Expression,
  type Operation,
} from '@roadbook/ruleset';
import { amountOf, condition, count, simplified } from './expressions';
import { slotsOf, type Part, type Scope } from './scope';

/** A number that the expression plainly never exceeds. */
function bound(e: Expression): number {
  if (typeof e === 'number') return e;
  const { op, args } = e as Operation;
  return op === 'min' || op === 'roll' ? Math.min(...args.map(bound)) : Infinity;
}

function deed(call: EffectCall, scope: Scope): Part {
  const { cap = Infinity, money } = scope.table.effects[call.do] ?? {};
  // A card says what will happen, not what was typed.
  let amount = simplified(call.amount ?? 0);
  if (typeof amount === 'number') amount = Math.max(0, Math.min(cap, amount));
  else if (bound(amount) > cap) amount = { op: 'min', args: [amount, cap] };
  const slots = slotsOf(call, scope, { one: amount === 1 });
  const { counter } = slots;
  slots.n =
    money || call.unit ? amountOf(amount, scope, counter?.money ? undefined : counter?.name) : count(amount, scope);
  const said = scope.words.deeds[call.do](slots);
  return typeof said === 'object' && 'by' in said
    ? { subject: said.by, phrases: [said.phrase] }
    : { subject: scope.player, phrases: [said].flat() };
}

function branch({ if: test, effects, otherwise }: Branch, scope: Scope): string {
  const { words } = scope;
  const ambiguous = otherwise.length > 0 && allEffects(effects).some((effect) => 'if' in effect || 'where' in effect);
  const then = `${words.if} ${condition(test, scope)}, ${nested(effects, scope, ambiguous)}`;
  if (!otherwise.length) return then;
  const chained = otherwise.length === 1 && 'if' in otherwise[0] && branch(otherwise[0], scope);
  return `${then}; ${words.otherwise}${chained ? `, ${chained}` : ` ${nested(otherwise, scope)}`}`;
}

/** What one subject does in a row becomes one part. */
export function merged(parts: Part[]): Part[] {
  return parts.reduce((all: Part[], part) => {
    const last = all.at(-1);
    return typeof last === 'object' && typeof part === 'object' && last.subject === part.subject
      ? [...all.slice(0, -1), { ...last, phrases: [...last.phrases, ...part.phrases] }]
      : [...all, part];
  }, []);
}

export const partsOf = (effects: readonly Effect[], scope: Scope): Part[] =>
  merged(
    effects.flatMap((effect) =>
      'do' in effect ? deed(effect, scope) : 'if' in effect ? () => branch(effect, scope) : scope.compound!(effect),
    ),
  );

/** Brackets show where a clause with clauses of its own ends. */
export function joined(parts: Part[], { words }: Scope, inverted = false, closed = parts.length > 1): string {
  const texts = parts.map((part, i) => {
    if (typeof part === 'object') return words.say(part.subject, part.phrases, inverted || i > 0);
    return closed ? `(${part(false)})` : part(inverted);
  });
  return texts.join(`, ${words.then} `) || words.nothing(inverted);
}

/** The effects after "if …," or "otherwise". It must stay clear to which clause an "otherwise" belongs. */
export function nested(effects: readonly Effect[], scope: Scope, followed = false): string {
  const parts = partsOf(effects, scope);
  const open = joined(parts, scope, true);
  return followed || open.includes(';') ? joined(parts, scope, true, true) : open;
}

export const capital = (text: string) => text[0].toUpperCase() + text.slice(1);

/** A German relative clause ends in a comma, which gives way to any other mark. */
export const punctuated = (text: string) => text.replace(/,(?=[.,;:?)]|$)/g, '');

export const sentence = (clause: string) => punctuated(`${capital(clause)}.`);

/** One sentence for each effect. */
export const sentences = (effects: readonly Effect[], scope: Scope) =>
  (effects.length ? effects.map((effect) => partsOf([effect], scope)) : [[]])
    .map((parts) => sentence(joined(parts, scope)))
    .join(' ');
