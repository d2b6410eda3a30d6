/* What is at hand at each point of a rule, and how the slots of a row are filled from it. */
import {
  scoreIsMoney,
  primitives,
  type Arguments,
  type Expression,
  type Ruleset,
  type ValueCall,
  type Who,
} from '@roadbook/ruleset';
import { space } from '../../haulage/ids';
import { count, formula, isMoney, isOperation, valueOf } from '../expressions';
import type { Comparison, Key, Noun, Slots, Sort } from '../phrases';
import type { Scope } from '../scope';
import type { MechanicsPhrases } from './phrases';

export interface FullScope extends Scope {
  words: MechanicsPhrases;
  ruleset: Ruleset;
  me: Noun | null;
  /** A place that the trigger or a `for` put at hand. Without one, it is where the player stands. */
  place?: Noun;
  /** Whether that came after the player, so that `away from` measures from it. */
  byPlace?: boolean;
  item: Noun;
}

export const isRace = ({ ruleset }: FullScope) => ruleset.engine === 'race';

export const withPlayer = (scope: FullScope, player: Noun | null): FullScope => ({ ...scope, player, byPlace: false });

export const withPlace = (scope: FullScope, place: Noun): FullScope => ({ ...scope, place, byPlace: true });

export function namedPlace(names: string | string[], scope: FullScope): Noun {
  const race = isRace(scope);
  return scope.words.place([names].flat().map(race ? scope.words.quoted : space), race);
}

/** A kind that the file declares wins over a built-in one. */
export function sortOf(kind: string, scope: FullScope): Sort {
  const declared = scope.ruleset.kinds?.find(({ name }) => name === kind);
  return declared ? { of: declared.of, kind } : { of: isRace(scope) ? 'tile' : 'place', builtIn: kind as Key<'kinds'> };
}

export function sortOfDeck(deck: string): Sort & { deck?: string } {
  const of = new Map<string, Sort['of']>([
    ['contracts', 'contract'],
    ['events', 'event'],
    ['tiles', 'tile'],
  ]).get(deck);
  return of ? { of } : { of: 'card', deck };
}

export function roleOf(who: Who, scope: FullScope, chosen = true): Noun {
  const { words } = scope;
  if (who === 'me') return scope.me ?? words.anyone;
  const [role, n] = typeof who === 'string' ? [who, ''] : (['seat N', count(who.seat, scope)] as const);
  return words.roles[role]({ player: scope.player ?? words.they, chosen, n });
}

function placeOf(scope: FullScope): Noun {
  const { words, place, player } = scope;
  return place ?? (player && player !== words.you ? words.placeOf(player, isRace(scope)) : words.here(isRace(scope)));
}

/** The name of a counter or of one of the engine's units. Money has none. */
export function unitOf(unit: string | undefined, { ruleset, words }: FullScope): string | undefined {
  if (ruleset.counters?.some(({ name }) => name === unit)) return unit;
  return unit === 'gas' || unit === 'speed' ? words.units[unit] : undefined;
}

function slots(this: FullScope, call: Arguments & { value?: string }): Partial<Slots> {
  const { words, ruleset, table } = this;
  const { amount, second, third, unit, kind, deck, card, piece, target } = call;
  const who = call.who && roleOf(call.who, this);
  const named = call.place === undefined ? undefined : namedPlace(call.place, this);
  const place = named ?? placeOf(this);
  const scope = ruleset.counters?.find(({ name }) => name === unit)?.for ?? 'player';
  const name = unitOf(unit, this);
  const player = this.player ?? words.anyone;
  const ofCard = call.ofThisCard ? words.thing({ article: 'this', of: 'card' }) : this.item;
  const filled: Partial<Slots> = {
    race: isRace(this),
    player,
    me: this.me ?? words.anyone,
    who,
    place,
    item: this.item,
    origin: this.byPlace || !this.player ? placeOf(this) : player,
    target: who ?? named ?? (target === undefined ? undefined : words.person(target)),
    counter: { name: name!, for: scope, money: !name, holder: scope === 'card' ? ofCard : place },
    kind: kind === undefined ? undefined : sortOf(kind, this),
    deck,
    card: card && words.quoted(card),
    piece,
    m: second === undefined ? undefined : formula(second, this),
    step: third === undefined ? undefined : formula(third, this),
  };
  if (amount === undefined) return filled;
  if (!call.value || !table.values[call.value]?.form?.includes('VALUE'))
    return { ...filled, n: count(amount, this), bare: formula(amount, this, !!unit && !name) };
  const inner = named ? withPlace(this, named) : withPlayer(this, who ?? words.anyone);
  return { ...filled, value: valueOf(amount, inner) ?? `(${formula(amount, inner, isMoney(amount, inner))})` };
}

const isCall = (e: Expression, value: string): e is ValueCall =>
  typeof e === 'object' && 'value' in e && e.value === value;

function both(this: FullScope, first: Expression, second: Expression, not: boolean): string | undefined {
  const isRent = first === 'owned' && isOperation(second, 'not') && second.args[0] === 'mine';
  return isRent && this.player === this.words.you ? this.words.anothers(placeOf(this), not) : undefined;
}

function idiom(this: FullScope, left: Expression, comparison: Comparison, right: Expression): string | undefined {
  const { words } = this;
  if (typeof right === 'object' && 'value' in right && JSON.stringify(right.amount) === JSON.stringify(left)) {
    const [same, other] = right.value === 'most' ? ['>=', '<'] : ['<=', '>'];
    if (['most', 'least'].includes(right.value) && ['=', '!=', same, other].includes(comparison))
      return words.extreme(formula(left, this), right.value === 'most', comparison === '!=' || comparison === other);
  }
  if (isCall(left, 'awayFrom') && typeof right === 'number') {
    const { origin, target } = this.slots!(left);
    return right === 0 && comparison !== '<' && comparison !== '>='
      ? words.together(origin!, target!, comparison === '!=' || comparison === '>')
      : words.apart(origin!, target!, comparison, right, isRace(this));
  }
  if (comparison !== '=' && comparison !== '!=') return undefined;
  const not = comparison === '!=';
  if (left === 'seat' && isCall(right, 'of') && right.amount === 'seat')
    return words.samePlayer(this.player!, roleOf(right.who!, this), not);
  if (typeof right !== 'number') {
    const money = isMoney(left, this) || isMoney(right, this);
    return words.equal(formula(left, this, money), formula(right, this, money), not);
  }
  if (right === 0 && isOperation(left, 'mod') && typeof left.args[1] === 'number' && left.args[1] > 0)
    return words.multiple(formula(left.args[0], this), words.number(left.args[1]), not);
  return undefined;
}

/** The scope of a rule or card that is the reader's. */
export function scopeOf(ruleset: Ruleset, words: MechanicsPhrases, compound: Scope['compound']): FullScope {
  const item = words.thing({ article: 'the', of: ruleset.engine === 'race' ? 'tile' : 'contract' });
  const [table, me] = [primitives[ruleset.engine], words.you];
  return {
    words,
    ruleset,
    table,
    me,
    player: me,
    item,
    scoreIsMoney: scoreIsMoney(ruleset),
    slots,
    idiom,
    both,
    compound,
  };
}
