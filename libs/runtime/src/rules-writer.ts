import type { Effect, Expression, Operator, Ruleset } from '@roadbook/ruleset';
import type { CoreNames } from './codec';
import { NONE, type Address, type Core, type Layout, type Struct } from './core';

// prettier-ignore
const operators: Partial<Record<Operator, string>> = {
  '*': 'times', '/': 'over', '+': 'plus', '-': 'minus',
  '=': 'equal', '!=': 'unequal', '<': 'less', '<=': 'atMost', '>': 'more', '>=': 'atLeast',
};

const camelCase = (name: string) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

/** Writes a Ruleset into the core: the parts that all engines have, and the means for an engine to write its own. */
export class RulesWriter {
  readonly address: Address;
  private readonly terms: Struct<CoreNames['Term']>[] = [];
  private readonly steps: Struct<CoreNames['Step']>[] = [];

  constructor(
    readonly core: Core,
    private readonly names: CoreNames,
    private readonly ruleset: Ruleset,
  ) {
    this.address = core.call.newRules();
  }

  get stepCount(): number {
    return this.steps.length;
  }

  ints(values: number[]): Address {
    const address = this.core.call.allot(this.address, values.length);
    this.core.setInts(address, values);
    return address;
  }

  row<L extends Layout>(layout: L, items: Struct<L>[]): Address {
    return this.ints(items.flatMap((item) => layout.map((field: L[number]) => item[field])));
  }

  /** Each number and switch goes to the field of its name, and so does each choice that has its enum in `choices`. */
  settings(layout: Layout, choices: Record<string, Layout>): void {
    const rules = this.core.struct(layout, this.address);
    for (const [name, value] of Object.entries(this.ruleset.settings)) {
      const field = camelCase(name);
      if (field in choices) rules[field] = choices[field].indexOf(camelCase(value as string));
      else if (typeof value === 'number' || typeof value === 'boolean') rules[field] = Number(value);
    }
  }

  /** `subjectOf` numbers what `at` and `go to` name. */
  houseRules(subjectOf: (name: string) => number): void {
    const houseRules = this.ruleset.rules.map(({ on, at, effects }) => ({
      trigger: this.names.Trigger.indexOf(on),
      subject: at === undefined ? NONE : subjectOf(at),
      firstStep: this.script(effects, subjectOf),
    }));
    Object.assign(this.core.struct(this.names.Rules, this.address), {
      houseRules: this.row(this.names.HouseRule, houseRules),
      houseRuleCount: houseRules.length,
      triggers: houseRules.reduce((bits, { trigger }) => bits | (1 << trigger), 0),
    });
  }

  /** Adds effects in the order written, and gives the first step. Saved positions count steps in this order. */
  script(effects: Effect[], subjectOf: (name: string) => number): number {
    const start = { next: NONE };
    this.chain(effects, [(step) => (start.next = step)], subjectOf);
    return start.next;
  }

  /** `leads` point the steps before at the first of these; the result does the same for the step after. */
  private chain(effects: Effect[], leads: Lead[], subjectOf: (name: string) => number): Lead[] {
    for (const effect of effects) {
      const isBranch = 'if' in effect;
      const amount = isBranch ? effect.if : effect.amount;
      const step = {
        effect: this.names.Effect.indexOf(isBranch ? 'if' : effect.do),
        amount: amount === undefined ? NONE : this.term(amount),
        city: isBranch || effect.city === undefined ? NONE : subjectOf(effect.city),
        next: NONE,
        otherwise: NONE,
      };
      for (const lead of leads) lead(this.steps.length);
      this.steps.push(step);
      leads = [(next) => (step.next = next)];
      if (!isBranch) continue;
      leads = [
        ...this.chain(effect.effects, leads, subjectOf),
        ...this.chain(effect.otherwise, [(next) => (step.otherwise = next)], subjectOf),
      ];
    }
    return leads;
  }

  private term(expression: Expression): number {
    const add = (operator: string, left: number, right = NONE) =>
      this.terms.push({ operator: (this.names.Operator as Layout).indexOf(operator), left, right }) - 1;
    if (typeof expression === 'number') return add('number', expression);
    if (typeof expression === 'string') return add('value', this.names.Value.indexOf(expression));
    const [left, right] = expression.args.map((argument) => this.term(argument));
    return add(operators[expression.op] ?? expression.op, left, right);
  }

  finish(): void {
    Object.assign(this.core.struct(this.names.Rules, this.address), {
      terms: this.row(this.names.Term, this.terms),
      steps: this.row(this.names.Step, this.steps),
    });
    this.core.call.prepare(this.address);
  }
}

type Lead = (step: number) => void;
