/* Expressions, and the arguments of effects and values, as the slots of their forms say. */
import {
  limits,
  roles,
  type Arguments,
  type Expression,
  type Kind,
  type RoleName,
  type Row,
  type Slot,
  type Who,
} from '@roadbook/ruleset';
import { formsFor } from '../phrase/forms';
import type { Call, Reading, Term } from '../phrase/reading';
import type { Name } from '../syntax/tree';
import { writeName } from '../text/names';
import { clipped } from '../text/prose';
import { textOf } from '../text/source';
import { aPlayer, demand, traitsOf, withPlace, withThings, type AtHand } from './context';
import { wholeNumber } from './numbers';
import { refuseTooLong } from './phrases';
import { canReach, cityNamed, deckNamed, kindNamed, kindOfSort, placeNamed, unitNamed, whose } from './references';
import type { Scope } from './scope';

/** Nothing if any part is at fault. */
export function expressionOf(reading: Reading | undefined, atHand: AtHand, scope: Scope): Expression | undefined {
  return !reading || refuseTooLong(reading as Term, scope) ? undefined : termOf(reading as Term, atHand, scope);
}

function termOf(term: Term, atHand: AtHand, scope: Scope): Expression | undefined {
  const { report } = scope;
  switch (term.kind) {
    case 'number':
      return wholeNumber(term, 'A number', -limits.number - 1, limits.number, report);
    case 'name':
      return valueNamed(term, atHand, scope);
    case 'call': {
      if (atHand.fixed) return refuseChanging(term, atHand, scope);
      const row = scope.primitives.values[term.form.key];
      const fits = demand(row.needs, `\`${clipped(textOf(term))}\``, term, atHand, scope);
      const args = fits && argumentsOf(term, row, 'value', atHand, scope);
      if (!args) return undefined;
      return Object.keys(args).length > 0 ? scope.from(term, { value: term.form.key, ...args }) : term.form.key;
    }
    case 'operation': {
      const args = term.args.map((argument) => termOf(argument, atHand, scope));
      if (term.op === 'roll' && atHand.fixed)
        return report.error(term, 'No die can be rolled here: only in an effect.');
      if (term.op === 'roll' && typeof args[0] === 'number' && args[0] < 1) {
        return report.error(term.args[0], `A die has 1 side or more, so ${args[0]} is out of range.`);
      }
      return args.includes(undefined) ? undefined : { op: term.op, args: args as Expression[] };
    }
  }
}

const refuseChanging = (term: Term, { fixed }: AtHand, { report }: Scope) =>
  report.error(term, `${clipped(textOf(term))} has no meaning here: ${fixed!.why}.`);

/** The one-word values of the engine that have a meaning here. */
function valuesAtHand({ things, fixed }: Pick<AtHand, 'things' | 'fixed'>, { engine, primitives }: Scope): string[] {
  if (fixed) return [...fixed.values];
  const fits = ({ needs = [] }: Row) => needs.every((thing) => things.includes(thing));
  return [...formsFor(engine).words].filter(([, { key }]) => fits(primitives.values[key])).map(([word]) => word);
}

/** A name that the file declares wins over a built-in value or kind. */
function valueNamed(name: Name, atHand: AtHand, scope: Scope): Expression | undefined {
  const { values, primitives, engine } = scope;
  if (!values.all.has(name.key) && !values.wasRemoved(name)) {
    const form = formsFor(engine).words.get(name.key);
    if (form) scope.forms.set(name, form);
    if (atHand.fixed?.values.includes(name.key)) return name.key;
    if (atHand.fixed && (form || Object.hasOwn(primitives.kinds, name.key))) return refuseChanging(name, atHand, scope);
    if (form) return demand(primitives.values[form.key].needs, name.key, name, atHand, scope) ? form.key : undefined;
    if (Object.hasOwn(primitives.kinds, name.key)) return kindAsValue(name, atHand, scope);
    if (Object.hasOwn(primitives.settings, name.key)) {
      const fix = `Name its number with a \`let\`, and write that here and after \`${name.key}:\`.`;
      return scope.report.error(name, `${name.key} is a setting, which cannot be read. ${fix}`);
    }
  }
  const known = values.all.has(name.key);
  const entry = values.find(name, atHand.fixed ? 'value or `let`' : 'value, `let` or counter', atHand.user, {
    others: known ? [] : valuesAtHand(atHand, scope),
  });
  if (!entry || entry.kind === 'let') return entry?.value;
  if (!known) return undefined;
  if (atHand.fixed) return refuseChanging(name, atHand, scope);
  if (entry.kind === 'kind') return kindAsValue(name, atHand, scope);
  return entry.counter && canReach(entry.counter, name, atHand, scope)
    ? { value: 'counter', unit: entry.name.text, ...whose(entry.counter, atHand) }
    : undefined;
}

function kindAsValue(name: Name, atHand: AtHand, scope: Scope): Expression | undefined {
  const kind = kindNamed(name, atHand.user, scope);
  return kind && hasThingOf(kind, name, atHand, scope) ? { value: 'kind', kind: kind.name } : undefined;
}

function hasThingOf({ name, of }: Kind, span: Name, atHand: AtHand, scope: Scope): boolean {
  const what = writeName(name);
  if (atHand.anyDeck || (atHand.deck !== undefined && traitsOf(atHand.deck, scope).sort === of)) return true;
  if (of === scope.engine.placeSort) return demand(['spot'], what, span, atHand, scope);
  if (of === 'contract') return demand([of], what, span, atHand, scope);
  const fix = `To count those that the player has, write \`holding ${what}\`.`;
  return !!scope.report.error(span, `${what} has no meaning here: no ${of} is at hand. ${fix}`);
}

/** `one` is a single player, and `known` also one whom nobody has to pick. */
export function whoOf(call: Call, takes: 'any' | 'one' | 'known', atHand: AtHand, scope: Scope): Who | undefined {
  const { report } = scope;
  const name = call.form.key as RoleName;
  const role: Row & { several?: true } = roles[name];
  const what = `\`${clipped(textOf(call))}\``;
  if (role.several && takes !== 'any') {
    const fix =
      takes === 'known'
        ? ' To read them all, use `total`, `most` or `least`, or a `for`.'
        : ' Name one, such as `a rival`.';
    return report.error(call, `${what} is several players, and one is needed here.${fix}`);
  }
  if (name.startsWith('a ') && takes === 'known') {
    return report.error(call, `Nobody is picked inside a value. Pick first: for ${name} { … }`);
  }
  if (atHand.nobodys && (name === 'me' || name === 'the active player')) {
    return report.error(
      call,
      `${what} has no meaning here: this rule fires for no player. Use \`for everyone { … }\`.`,
    );
  }
  if (!demand(role.needs, what, call, atHand, scope)) return undefined;
  if (name !== 'seat N') return name;
  const seat = termOf(call.args.N as Term, atHand, scope);
  return seat === undefined ? undefined : { seat };
}

/** What a form's slots hold, in their order. Nothing if any is at fault. */
export function argumentsOf(
  call: Call,
  row: Row,
  use: 'effect' | 'value',
  atHand: AtHand,
  scope: Scope,
): Arguments | undefined {
  const parts = Object.keys(call.args).map((slot) => argumentOf(slot as Slot, call, row, use, atHand, scope));
  const isSound = parts.every((part) => Object.values(part)[0] !== undefined);
  return isSound ? Object.assign({}, ...parts) : undefined;
}

function argumentOf(
  slot: Slot,
  call: Call,
  row: Row,
  use: 'effect' | 'value',
  atHand: AtHand,
  scope: Scope,
): Arguments {
  const { user } = atHand;
  const reading = call.args[slot]!;
  const name = reading as Name;
  const number = () =>
    use === 'effect' ? expressionOf(reading, atHand, scope) : termOf(reading as Term, atHand, scope);
  switch (slot) {
    case 'N':
      return { amount: number() };
    case 'M':
      return { second: number() };
    case 'STEP':
      return { third: number() };
    case 'VALUE':
      return {
        amount: termOf(
          reading as Term,
          call.args.PLACE ? withPlace(atHand, scope) : withThings(atHand, aPlayer),
          scope,
        ),
      };
    case 'WHO':
      return { who: whoOf(reading as Call, use === 'value' ? 'known' : row.onePlayer ? 'one' : 'any', atHand, scope) };
    case 'UNIT':
    case 'COUNTER':
      return unitOf(name, call, atHand, scope) ?? { unit: undefined };
    case 'CITY':
      return { city: cityNamed(name, user, scope) };
    case 'PLACE':
      return { place: placeNamed(name, user, scope) };
    case 'KIND':
      return { kind: kindOfSort(name, row.sorts ?? [scope.engine.placeSort], user, scope) };
    case 'DECK':
      return { deck: deckNamed(name, user, scope) };
    case 'CARD':
      return { card: scope.cards.find(name, 'card', user)?.name.text };
    case 'PIECE':
      return {
        piece: scope.pieces.find(name, 'piece', user, { advice: 'Declare it like this: piece Patrol starts at …' })
          ?.name.text,
      };
    case 'TARGET':
      if (reading.kind === 'call') return { who: whoOf(reading, use === 'value' ? 'known' : 'one', atHand, scope) };
      if (scope.places.all.has(name.key) && !scope.pieces.all.has(name.key))
        return { place: placeNamed(name, user, scope) };
      return {
        target: scope.pieces.find(name, 'piece, place or player', user, {
          others: [...scope.places.all.keys()],
          advice: '',
        })?.name.text,
      };
  }
}

function unitOf(name: Name, { args }: Call, atHand: AtHand, scope: Scope): Arguments | undefined {
  const unit = unitNamed(name, atHand.user, scope);
  if (!unit) return undefined;
  const refuse = (why: string) => scope.report.error(name, `${writeName(unit.name)} is no counter for each ${why}.`);
  if (args.COUNTER && (unit.for !== 'player' || scope.primitives.units.includes(unit.name))) {
    return refuse('player, and an answer needs one. Declare it like this: counter offer');
  }
  if (args.WHO && unit.for !== 'player') return refuse('player, so it cannot pass from one to another');
  if (args.PLACE && !/place/i.test(unit.for)) return refuse('place, so `at` has no meaning');
  const reaches = args.COUNTER || canReach(unit, name, args.PLACE ? withThings(atHand, ['spot']) : atHand, scope);
  return reaches ? { unit: unit.name, ...whose(unit, atHand) } : undefined;
}
