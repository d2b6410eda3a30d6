/* The compiler for what a game with no mechanics and no house rules may say. A page with such a game loads no more of it. */
import type { Ruleset } from '../ruleset';
import type { Arguments, Cost, Effect, Expression, Operator } from '../script';
import type { Inventory } from './inventory';
import { NONE, type Call, type Program, type Step, type StepIndex, type Term, type TermIndex } from './program';

// prettier-ignore
const operators: Partial<Record<Operator, string>> = {
  '*': 'times', '/': 'over', '+': 'plus', '-': 'minus',
  '=': 'equal', '!=': 'unequal', '<': 'less', '<=': 'atMost', '>': 'more', '>=': 'atLeast',
};

/** The rule, action or card that some steps belong to. */
export type Owner = Pick<Step, 'source' | 'card'>;

export class BasicCompiler {
  readonly terms: Term[] = [];
  readonly steps: Step[] = [];
  readonly sources: string[] = [];

  source = (name: string) => this.sources.push(name) - 1;

  price(_costs?: Cost[]): Step['price'] {
    return [];
  }

  term(expression: Expression | undefined): TermIndex {
    if (expression === undefined) return NONE;
    const add = (term: Term) => this.terms.push(term) - 1;
    if (typeof expression === 'number') return add(expression);
    if (typeof expression === 'string') return add({ value: expression, call: null });
    if ('value' in expression) return add({ value: expression.value, call: this.call(expression) });
    const [left, right = NONE] = expression.args.map((argument) => this.term(argument));
    return add({ operator: operators[expression.op] ?? expression.op, left, right });
  }

  protected call({ amount, city }: Arguments): Call {
    return {
      amount: this.term(amount),
      second: NONE,
      third: NONE,
      role: null,
      how: 'each',
      seat: NONE,
      unit: 0,
      unitOf: NONE,
      place: city ?? null,
      set: NONE,
      deck: NONE,
      piece: NONE,
      target: NONE,
    };
  }

  protected add(op: Step['op'], path: string, owner: Owner, next: StepIndex, fields: Partial<Step>): StepIndex {
    const blank = { effect: null, sort: null, zone: null, where: NONE, price: [], body: NONE, otherwise: NONE };
    return this.steps.push({ ...this.call({}), ...blank, ...owner, op, path, next, ...fields }) - 1;
  }

  /** Gives the first step. They are made from the last, so that each knows the one after it. */
  block(effects: Effect[], path: string, owner: Owner, after = NONE): StepIndex {
    return effects.reduceRight((next, effect, i) => this.step(effect, `${path}.${i}`, owner, next), after);
  }

  protected step(effect: Effect, path: string, owner: Owner, next: StepIndex): StepIndex {
    if ('do' in effect) return this.add('effect', path, owner, next, { ...this.call(effect), effect: effect.do });
    const { if: condition, effects, otherwise } = effect as Extract<Effect, { if: unknown }>;
    return this.add('if', path, owner, next, {
      body: this.block(effects, `${path}.effects`, owner, next),
      otherwise: this.block(otherwise, `${path}.otherwise`, owner, next),
      where: this.term(condition),
    });
  }
}

export const cardsIn = ({ decks }: Inventory) =>
  decks.flatMap(({ cards, path }, deck) => cards.map((card, i) => ({ card, deck, path: `${path}.${i}.` })));

/** The cards and their scripts. */
export function basicProgramOf(ruleset: Ruleset, inventory: Inventory, compiler = new BasicCompiler()): Program {
  let firstCard = 0;
  return {
    rules: [],
    actions: [],
    prohibitions: [],
    modifiers: [],
    cards: cardsIn(inventory).map(({ card: { id, title, count, timing, costs, effects }, deck, path }, card) => {
      const source = compiler.source(title);
      const firstStep = compiler.block(effects, `${path}effects`, { source, card });
      return { id, deck, count, timing, price: compiler.price(costs), firstStep, source };
    }),
    decks: inventory.decks.map(({ name, shows = 0, reshuffles, cards: { length } }) => {
      return { name, shows, reshuffles, firstCard: (firstCard += length) - length, cardCount: length };
    }),
    score: compiler.term(ruleset.score),
    counters: [],
    units: inventory.units,
    sets: [],
    terms: compiler.terms,
    steps: compiler.steps,
    sources: compiler.sources,
  };
}
