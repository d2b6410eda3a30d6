/* Loops, offers and questions as clauses. */
import {
  roles,
  type Answer,
  type Cost,
  type Effect,
  type Expression,
  type Loop,
  type Offer,
  type Question,
  type Who,
} from '@roadbook/ruleset';
import { joined, merged, nested, partsOf } from '../clauses';
import { amountOf, condition, simplified } from '../expressions';
import type { Noun } from '../phrases';
import type { Part } from '../scope';
import type { Pronoun, Thing } from './phrases';
import { namedPlace, roleOf, sortOf, sortOfDeck, unitOf, withPlace, withPlayer, type FullScope } from './scope';

export const priceOf = (costs: readonly Cost[], scope: FullScope) =>
  scope.words.list(costs.map(({ amount, unit }) => amountOf(amount, scope, unitOf(unit, scope))));

/** The infinitive phrases of effects that are nothing but deeds of the player at hand. */
export function phrasesOf(effects: readonly Effect[], scope: FullScope): string[] | undefined {
  const [part, ...more] = partsOf(effects, scope);
  return typeof part === 'object' && part.subject === scope.player && !more.length ? part.phrases : undefined;
}

/** What a loop goes through, and the scope with one of them at hand. */
interface Candidates {
  /** Whether the player picks one. */
  picked: boolean;
  noun(chosen: boolean): Noun;
  inside(noun?: Noun): FullScope;
}

function narrowed(noun: Noun, where: Expression | undefined, pronoun: Pronoun, scope: FullScope): Noun {
  return where === undefined
    ? noun
    : scope.words.which(noun, condition(where, { ...scope, relative: pronoun.relative }));
}

const isPicked = (who: Who) => typeof who === 'string' && /^a (?!random)/.test(who);
const isDefinite = (who: Who) => typeof who !== 'string' || !(who.startsWith('a ') || 'several' in roles[who]);

export function candidatesOf({ for: selection, where }: Loop, scope: FullScope): Candidates {
  const { words } = scope;
  if ('who' in selection) {
    const inside = () => withPlayer(scope, words.they);
    const noun = (chosen: boolean) => narrowed(roleOf(selection.who, scope, chosen), where, words.they, inside());
    return { picked: isPicked(selection.who), noun, inside };
  }
  const { how } = selection as Extract<typeof selection, { how: unknown }>;
  const thing: Thing = { article: how, of: 'die', player: scope.player };
  if ('kind' in selection) Object.assign(thing, sortOf(selection.kind, scope));
  if ('zone' in selection) {
    Object.assign(thing, sortOfDeck(selection.deck), { zone: selection.zone });
    // "a loaded chilled contract", and not "a loaded contract that is chilled".
    if (typeof where === 'object' && 'value' in where && where.value === 'kind') {
      const sort = sortOf(where.kind!, scope);
      if (sort.of === thing.of) {
        Object.assign(thing, sort);
        where = undefined;
      }
    }
  }
  const inside = (noun = words.thing({ of: thing.of, builtIn: thing.builtIn, article: 'that' })) => {
    if (!('kind' in selection)) return { ...scope, item: noun };
    return { ...withPlace(scope, noun), item: thing.of === 'tile' ? noun : scope.item };
  };
  const it = words.it(thing);
  const noun = (chosen: boolean) =>
    narrowed(words.thing({ ...thing, chosen: chosen && how === 'a' }), where, it, inside(it));
  return { picked: how === 'a', noun, inside };
}

/** One plain deed that mentions the thing once can name it in place: "discard a loaded contract of your choice". */
function inPlace([effect, ...more]: Effect[], { noun, inside }: Candidates): Part[] | undefined {
  if (!effect || more.length || !('do' in effect) || effect.who === 'the owner') return undefined;
  if ([effect.amount, effect.second].some((amount) => amount !== undefined && typeof simplified(amount) !== 'number'))
    return undefined;
  const { as, own } = noun(true);
  let mentions = 0;
  const counted: Noun = { as: (form) => (mentions++, as(form)), own: (...args) => (mentions++, own(...args)) };
  const parts = partsOf([effect], inside(counted));
  return mentions === 1 ? parts : undefined;
}

/** A loop over a single known player or place is only a change of scope, and its `if` a branch. */
const guarded = ({ where, effects }: Loop): Effect[] =>
  where === undefined ? effects : [{ if: where, effects, otherwise: [] }];

function loop(written: Loop, scope: FullScope): Part[] {
  const { words } = scope;
  const selection = written.for;
  if ('place' in selection) return partsOf(guarded(written), withPlace(scope, namedPlace(selection.place, scope)));
  if ('who' in selection && selection.who === 'me') return partsOf(guarded(written), withPlayer(scope, scope.me));
  const definite = 'who' in selection && isDefinite(selection.who);
  const node = definite ? { for: selection, effects: guarded(written) } : written;
  const { effects } = node;
  const candidates = candidatesOf(node, scope);
  const { picked, noun } = candidates;
  const inside = candidates.inside();

  if ('who' in selection) {
    const [first] = effects;
    const phrases = phrasesOf(effects, inside);
    if (phrases) return [{ subject: noun(true), phrases }];
    if (effects.length === 1 && 'may' in first) return [offer(first, inside, noun(true))];
    if (effects.length === 1 && 'choose' in first) return [question(first, inside, noun(true))];
  } else {
    const parts = inPlace(effects, candidates);
    if (parts) return parts;
    const choice = { subject: scope.player, phrases: [words.choose(noun(false))] };
    if (picked && phrasesOf(effects, inside)) return merged([choice, ...partsOf(effects, inside)]);
  }
  const heading = (inverted: boolean) =>
    picked ? words.say(scope.player, [words.choose(noun(false))], inverted) : words.for(noun(false));
  return [(inverted) => `${heading(inverted)}: ${joined(partsOf(effects, inside), inside)}`];
}

/** What is offered as one infinitive phrase, and whether that says all that follows from accepting. */
export function offered({ may, effects }: Offer, scope: FullScope): [phrase: string, complete: boolean] {
  const { words } = scope;
  const price = priceOf(may, scope);
  const phrases = phrasesOf(effects, scope);
  if (phrases) return [price ? words.payTo(price, phrases) : words.all(phrases), true];
  return [price ? words.pay(price) : words.doThis, !!price && !effects.length];
}

function offer(node: Offer, scope: FullScope, subject = scope.player!): Part {
  const { words } = scope;
  const { may, effects, otherwise } = node;
  const [phrase, complete] = offered(node, scope);
  const followed = otherwise.length > 0;
  const parts = partsOf(effects, scope);
  const then = may.length
    ? `; ${words.ifSo} ${nested(effects, scope, followed)}`
    : `: ${joined(parts, scope, false, followed || parts.length > 1)}`;
  const or = followed ? `; ${words.ifNot} ${nested(otherwise, scope)}` : '';
  return (inverted) => words.may(subject, phrase, inverted) + (complete ? '' : then) + or;
}

function answer({ label, costs = [], where, effects }: Answer, scope: FullScope): string {
  const { words } = scope;
  const paying = costs.length ? [{ subject: scope.player, phrases: [words.pay(priceOf(costs, scope))] }] : [];
  const proviso = where === undefined ? '' : `${words.onlyIf} ${condition(where, scope)}: `;
  return `${words.quoted(label)} (${proviso}${joined(merged([...paying, ...partsOf(effects, scope)]), scope)})`;
}

function question({ choose }: Question, scope: FullScope, subject = scope.player): Part {
  const { words } = scope;
  const answers = choose.map((one) => answer(one, scope));
  return (inverted) => `${words.say(subject, [words.chooseOne], inverted)}: ${words.list(answers, 'or')}`;
}

export function compound(this: FullScope, effect: Loop | Offer | Question): Part[] {
  return 'for' in effect ? loop(effect, this) : ['may' in effect ? offer(effect, this) : question(effect, this)];
}
