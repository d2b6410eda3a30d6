import type { Action, HouseRule, Modifier, Powers, Prohibition } from '../mechanics';
import type { Ruleset } from '../ruleset';
import type { Answer, Arguments, Cost, Effect, Expression, Operator, Selection } from '../script';
import type { Inventory } from './inventory';
import {
  NONE,
  type Call,
  type Power,
  type Program,
  type Step,
  type StepIndex,
  type Term,
  type TermIndex,
} from './program';
import { Symbols } from './symbols';

// prettier-ignore
const operators: Partial<Record<Operator, string>> = {
  '*': 'times', '/': 'over', '+': 'plus', '-': 'minus',
  '=': 'equal', '!=': 'unequal', '<': 'less', '<=': 'atMost', '>': 'more', '>=': 'atLeast',
};

/** The rule, action or card that some steps belong to. */
type Owner = Pick<Step, 'source' | 'card'>;

class Compiler {
  readonly terms: Term[] = [];
  readonly steps: Step[] = [];
  readonly sources: string[] = [];
  /** The card whose power is being compiled. */
  private card = NONE;

  constructor(private readonly symbols: Symbols) {}

  source = (name: string) => this.sources.push(name) - 1;

  price = (costs: Cost[] = []) =>
    costs.map(({ unit, ofThisCard, amount }) => ({
      unit: this.symbols.unit(unit),
      unitOf: ofThisCard ? this.card : NONE,
      amount: this.term(amount),
    }));

  term(expression: Expression | undefined): TermIndex {
    if (expression === undefined) return NONE;
    const add = (term: Term) => this.terms.push(term) - 1;
    if (typeof expression === 'number') return add(expression);
    if (typeof expression === 'string') return add({ value: expression, call: null });
    if ('value' in expression) return add({ value: expression.value, call: this.call(expression) });
    const [left, right = NONE] = expression.args.map((argument) => this.term(argument));
    return add({ operator: operators[expression.op] ?? expression.op, left, right });
  }

  private call({
    amount,
    second,
    third,
    who,
    unit,
    ofThisCard,
    city,
    place = city,
    kind,
    deck,
    card,
    piece,
    target,
  }: Arguments): Call {
    const { symbols } = this;
    const role = typeof who === 'object' ? 'seat N' : (who ?? null);
    return {
      amount: this.term(amount),
      second: this.term(second),
      third: this.term(third),
      role,
      how: role?.startsWith('a random ') ? 'random' : role?.startsWith('a ') ? 'a' : 'each',
      seat: this.term(typeof who === 'object' ? who.seat : undefined),
      // An amount with no unit is in the engine's first.
      unit: unit === undefined ? 0 : symbols.unit(unit),
      unitOf: ofThisCard ? this.card : NONE,
      place: place === undefined ? null : symbols.place(place),
      set: kind !== undefined ? symbols.kind(kind) : card !== undefined ? symbols.cardsTitled(card) : NONE,
      deck: deck === undefined ? NONE : symbols.deck(deck),
      piece: piece === undefined ? NONE : symbols.piece(piece),
      target: target === undefined ? NONE : symbols.piece(target),
    };
  }

  private selection(selection: Selection): Partial<Step> {
    if ('who' in selection) return { ...this.call(selection), sort: 'player' };
    if ('place' in selection) return { ...this.call(selection), sort: 'place' };
    const { how } = selection;
    if ('kind' in selection) return { how, sort: 'place', set: this.symbols.kindOfPlaces(selection.kind) };
    if ('dice' in selection) return { how, sort: 'die' };
    const deck = this.symbols.deck(selection.deck);
    return { how, sort: deck === NONE ? 'stock' : 'card', zone: selection.zone, deck };
  }

  private add(op: Step['op'], path: string, owner: Owner, next: StepIndex, fields: Partial<Step>): StepIndex {
    const blank = { effect: null, sort: null, zone: null, where: NONE, price: [], body: NONE, otherwise: NONE };
    return this.steps.push({ ...this.call({}), ...blank, ...owner, op, path, next, ...fields }) - 1;
  }

  /** Gives the first step. They are made from the last, so that each knows the one after it. */
  block(effects: Effect[], path: string, owner: Owner, after = NONE): StepIndex {
    return effects.reduceRight((next, effect, i) => this.step(effect, `${path}.${i}`, owner, next), after);
  }

  private step(effect: Effect, path: string, owner: Owner, next: StepIndex): StepIndex {
    const add = (op: Step['op'], fields: Partial<Step>) => this.add(op, path, owner, next, fields);
    if ('do' in effect) return add('effect', { ...this.call(effect), effect: effect.do });
    if ('choose' in effect) return add('choose', { body: this.answers(effect.choose, `${path}.choose`, owner, next) });
    const body = this.block(effect.effects, `${path}.effects`, owner, 'for' in effect ? NONE : next);
    if ('for' in effect) return add('for', { ...this.selection(effect.for), where: this.term(effect.where), body });
    const otherwise = this.block(effect.otherwise, `${path}.otherwise`, owner, next);
    if ('may' in effect) return add('may', { price: this.price(effect.may), body, otherwise });
    return add('if', { where: this.term(effect.if), body, otherwise });
  }

  private answers(answers: Answer[], path: string, owner: Owner, next: StepIndex): StepIndex {
    return answers.reduceRight((otherwise, { costs, where, effects }, i) => {
      const body = this.block(effects, `${path}.${i}.effects`, owner, next);
      const fields = { price: this.price(costs), where: this.term(where), body, otherwise };
      return this.add('answer', `${path}.${i}`, owner, next, fields);
    }, NONE);
  }

  power(given: HouseRule | Action | Prohibition | Modifier, path: string, card: number): Power {
    const power: Partial<HouseRule & Action & Prohibition & Modifier> = given;
    const source = this.source(given.name);
    this.card = card;
    return {
      on: power.on ?? power.forbids ?? power.to ?? null,
      at: this.symbols.at(power),
      card,
      where: this.term(power.where),
      amount: this.term(power.adds),
      price: this.price(power.costs),
      times: power.times ?? 0,
      perGame: power.per === 'game',
      firstStep: this.block(power.effects ?? [], `${path}.effects`, { source, card }),
      source,
      path,
    };
  }
}

/** Throws an InputError if the scripts name something that the game lacks. */
export function programOf(ruleset: Ruleset, inventory: Inventory): Program {
  const symbols = new Symbols(ruleset, inventory);
  const compiler = new Compiler(symbols);
  const cards = inventory.decks.flatMap(({ cards, path }, deck) =>
    cards.map((card, i) => ({ card, deck, path: `${path}.${i}.` })),
  );
  const holders = [{ card: ruleset as Powers, path: '' }, ...cards];
  const powers = (list: keyof Powers) =>
    holders.flatMap(({ card, path }, i) =>
      (card[list] ?? []).map((power, at) => compiler.power(power, `${path}${list}.${at}`, i - 1)),
    );
  let firstCard = 0;
  return {
    // The first sources are the house rules, so that a log's number for one is its place in the ruleset.
    rules: powers('rules'),
    actions: powers('actions'),
    prohibitions: powers('prohibitions'),
    modifiers: powers('modifiers'),
    cards: cards.map(({ card: { id, title, count, timing, costs, effects }, deck, path }, card) => {
      const source = compiler.source(title);
      const firstStep = compiler.block(effects, `${path}effects`, { source, card });
      return { id, deck, count, timing, price: compiler.price(costs), firstStep, source };
    }),
    decks: inventory.decks.map(({ name, shows = 0, reshuffles, cards: { length } }) => {
      return { name, shows, reshuffles, firstCard: (firstCard += length) - length, cardCount: length };
    }),
    score: compiler.term(ruleset.score),
    counters: ruleset.counters ?? [],
    units: symbols.units,
    sets: symbols.sets,
    terms: compiler.terms,
    steps: compiler.steps,
    sources: compiler.sources,
  };
}
