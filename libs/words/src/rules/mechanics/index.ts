/* Every part of a game's rules in words. */
import {
  nodeAt,
  powersOf,
  type Action,
  type Cell,
  type Cost,
  type Counter,
  type Effect,
  type Expression,
  type HouseRule,
  type Located,
  type Modifier,
  type OwnCard,
  type Piece,
  type Prohibition,
  type Ruleset,
  type Who,
} from '@roadbook/ruleset';
import type { Prompt, ScriptChoice } from '@roadbook/runtime';
import { space } from '../../haulage/ids';
import { section, worded, type Language } from '../../section';
import { capital, joined, partsOf, punctuated, sentence, sentences } from '../clauses';
import { amountOf, condition, formula, simplified, unsigned } from '../expressions';
import { cardWords } from '../index';
import type { Key } from '../phrases';
import { candidatesOf, compound, offered, phrasesOf, priceOf } from './compounds';
import { en } from './en';
import { isRace, namedPlace, roleOf, scopeOf, sortOf, sortOfDeck, unitOf, withPlace, type FullScope } from './scope';

export type MechanicsWords = Awaited<ReturnType<typeof mechanicsWords>>;

const phrases = section(en, () => import('./de'));

/** These triggers put a place at hand. In all others it is where the player stands. */
const placing: string[] = ['pass', 'place', 'cover', 'monument'] satisfies Key<'triggers'>[];

export async function mechanicsWords(ruleset: Ruleset, language: Language) {
  const [words, cards] = await Promise.all([phrases.in(language), cardWords.in(language)]);
  const yours = scopeOf(ruleset, words, compound);
  const race = isRace(yours);

  const locationOf = ({ at, atAny }: Located) =>
    atAny ? words.thing({ article: 'any', ...sortOf(atAny, yours) }) : at ? namedPlace(at, yours) : undefined;
  const scopeOn = (trigger: string): FullScope =>
    placing.includes(trigger) ? withPlace(yours, words.thing({ article: 'that', of: race ? 'tile' : 'place' })) : yours;
  const proviso = (where: Expression | undefined, scope = yours) =>
    where === undefined ? undefined : `${words.if} ${condition(where, scope)}`;
  const effects = (all: readonly Effect[]) => sentences(all, yours);
  const price = (costs: readonly Cost[] = []) => priceOf(costs, yours);

  /** A place as views and events name it. */
  function place(id: string): string {
    const [row, column] = id.split(',').map(Number);
    return race ? words.cell({ row, column }) : space(id);
  }

  /** A `round` rule is nobody's, unless it stands on a card. */
  function rule(rule: HouseRule, onCard = false): string {
    const scope = rule.on === 'round' && !onCard ? { ...yours, me: null, player: null } : scopeOn(rule.on);
    return `${words.triggers[rule.on as Key<'triggers'>](locationOf(rule), race)}: ${sentences(rule.effects, scope)}`;
  }

  function prohibition(rule: Prohibition): string {
    const ban = words.forbidden[rule.forbids as keyof typeof words.forbidden](locationOf(rule), race);
    const when = proviso(rule.where, scopeOn(rule.forbids));
    const clause = words.may(words.you, ban, false);
    // "That place" can only follow the place.
    if (when && placing.includes(rule.forbids)) return sentence(words.provided(clause, when));
    return sentence(when ? `${when}, ${words.may(words.you, ban, true)}` : clause);
  }

  function modifier({ adds, to, where }: Modifier): string {
    const amount = simplified(adds);
    const size = unsigned(amount) ?? amount;
    const negative = size !== amount;
    const text = yours.table.values[to]?.money ? amountOf(size, yours) : words.object(formula(size, yours));
    const clause = words.say(words.you, [words.add(text, words.modifiable[to as Key<'modifiable'>], negative)], true);
    return sentence([proviso(where), clause].filter(Boolean).join(', '));
  }

  /** The parts of an action, for a control that shows them apart. Only `effect` is a sentence. */
  const actionParts = (action: Action) => ({
    limit: words.limit(action),
    place: locationOf(action)?.as('at'),
    condition: proviso(action.where),
    price: price(action.costs),
    effect: effects(action.effects),
  });

  function action(action: Action): string {
    const { limit, place, condition, price, effect } = actionParts(action);
    const deeds = phrasesOf(action.effects, yours);
    const paying = price && sentence(words.say(words.you, [words.pay(price)], false));
    const body = !price ? effect : deeds ? sentence(words.doPayTo(price, deeds)) : `${paying} ${effect}`;
    return `${capital([limit, place, condition].filter(Boolean).join(', '))}: ${body}`;
  }

  /** What a card's face says. `lines` has one entry for each effect, rule and action. */
  function cardParts(card: OwnCard) {
    const { timing, actions = [], rules = [], prohibitions = [], modifiers = [] } = card;
    const lines = [
      ...card.effects.map((effect) => effects([effect])),
      ...modifiers.map(modifier),
      ...prohibitions.map(prohibition),
      ...rules.map((one) => rule(one, true)),
      ...actions.map((one) => `${words.quoted(one.name)}. ${action(one)}`),
    ];
    const immediate = timing === 'now' || timing === 'keep';
    return {
      timing: immediate ? cards.timings[timing] : words.timings[timing],
      price: price(card.costs),
      lines: immediate && !lines.length ? [effects([])] : lines,
    };
  }

  function card(card: OwnCard): string {
    const { timing, price, lines } = cardParts(card);
    return [`${timing}.`, price && words.costs(price), ...lines].filter(Boolean).join(' ');
  }

  /** The scope of the player who is asked, with what the loops round the question have put at hand. */
  function scopeAt({ effect, place: id }: Prompt, by?: string): FullScope {
    let scope: FullScope = { ...yours, me: by === undefined ? words.you : words.person(by) };
    const keys = effect.split('.');
    for (let depth = 1; depth < keys.length; depth++) {
      const outer = nodeAt(ruleset, keys.slice(0, depth).join('.'));
      if ('for' in outer && 'how' in outer.for) scope = candidatesOf(outer, scope).inside();
    }
    return id ? { ...scope, place: words.place([place(id)], race) } : scope;
  }

  /** What the deciding player is asked. `by` names the player whose rule or card it is, if that is someone else. */
  function question(prompt: Prompt, by?: string): string {
    const scope = scopeAt(prompt, by);
    const node = nodeAt(ruleset, prompt.effect);
    const order = (phrase: string) => `${words.say(words.you, [phrase], false)}.`;
    const asked = () => {
      if (prompt.type === 'keep') return order(words.keepOne);
      if ('choose' in node) return order(words.chooseOne);
      if ('may' in node) {
        const [phrase, complete] = offered(node, scope);
        return `${words.all([phrase])}?${complete ? '' : ` ${sentences(node.effects, scope)}`}`;
      }
      if (!('for' in node)) return `${joined(partsOf([node], scope), scope)}.`;
      const { noun, inside } = candidatesOf(node, scope);
      return `${order(words.choose(noun(false)))} ${sentences(node.effects, inside())}`;
    };
    return `${prompt.source}: ${punctuated(asked())}`;
  }

  /** What follows from one answer to an offer or a `choose`. For any other it is empty. */
  function outcome(prompt: Prompt, choice: ScriptChoice, by?: string): string {
    const node = nodeAt(ruleset, prompt.effect);
    const block =
      'may' in node
        ? node[choice.type === 'accept' ? 'effects' : 'otherwise']
        : 'choose' in node && node.choose.find(({ label }) => 'label' in choice && label === choice.label)?.effects;
    return block ? sentences(block, scopeAt(prompt, by)) : '';
  }

  const all = {
    ...cards,
    effects,
    effect: (effect: Effect) => effects([effect]),
    price,
    place,
    rule,
    prohibition,
    modifier,
    action,
    actionParts,
    card,
    cardParts,
    question,
    outcome,
    /** The parts of a rule, each by itself, for putting one together. */
    parts: {
      trigger: (on: string) => words.triggers[on as Key<'triggers'>](undefined, race),
      modifiable: (to: string) => words.modifiable[to as Key<'modifiable'>],
      role: (who: Who) => roleOf(who, yours).as('nom'),
      value: (value: Expression) => formula(value, yours),
      condition: (test: Expression) => condition(test, yours),
    },
    list: words.list,
    quoted: words.quoted,
    /** The sentence of the rule that a refusal names. A card may have several under its title. */
    prohibitionNamed: (name: string) =>
      powersOf(ruleset)
        .flatMap(({ prohibitions = [] }) => prohibitions)
        .flatMap((rule) => (rule.name === name ? prohibition(rule) : []))
        .join(' '),
    /** So much of a counter, or of money, gas or speed. */
    amount: (amount: number, unit: string) => amountOf(amount, yours, unitOf(unit, yours)),
    counter: (counter: Counter) =>
      words.counter(counter, words.thing({ article: 'each', ...sortOfDeck(counter.deck ?? 'contracts') })),
    piece: ({ starts }: Piece<string | Cell>) =>
      words.piece(words.place([typeof starts === 'string' ? space(starts) : words.cell(starts)], race)),
    score: (score: Expression) => words.score(formula(score, yours, yours.scoreIsMoney)),
    scoreIsMoney: !!yours.scoreIsMoney,
  };
  return worded(all, ruleset, language);
}
