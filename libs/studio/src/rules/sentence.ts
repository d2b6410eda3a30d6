/* One script as a sentence of controls. They change the script in place, and then call `changed`. */
import { safeName, type Condition, type Script, type Step } from '@roadbook/lang/editor';
import { slotsOf, type Context, type Slot } from '@roadbook/ruleset';
import { html, nothing } from 'lit';
import { input, select, spoken, type Option } from '../fields';
import { once, tool } from '../tool';
import { hand } from '../words';
import { isAmount, type Vocabulary } from './vocabulary';

const say = hand.builder;

export class Sentence {
  private readonly things: readonly Context[];

  constructor(
    private readonly script: Script,
    private readonly vocabulary: Vocabulary,
    /** For the steps that are more than its controls can hold. */
    private readonly readings: Map<Step, string>,
    private readonly changed: () => void,
  ) {
    this.things = vocabulary.thingsIn(script);
  }

  view(onCard: boolean): unknown {
    const { script } = this;
    const { sort, conditions } = script;
    const acts = sort !== 'forbids' && sort !== 'adds';
    const branches = conditions.length > 0 && (sort === 'on' || sort === 'effects');
    const clause = (part: 'when' | 'if' | 'then' | 'otherwise', content: unknown, label = say[part]) =>
      html`<div class="clause ${part}" role="group" aria-label=${label}>
        <b aria-hidden="true">${label}</b>
        <div>${content}</div>
      </div>`;
    // Steps that would not be written stay in sight, so that none is lost unawares.
    const effects = (part: 'then' | 'otherwise', written: boolean) =>
      written || script[part][0]
        ? clause(part, [
            written ? nothing : html`<p class="banner" role="alert">${say.stranded}</p>`,
            this.steps(script[part]),
          ])
        : nothing;
    return html`${sort === 'effects' ? nothing : clause('when', this.head(onCard), acts ? say.when : say.leads[sort])}
    ${clause(
      'if',
      this.list(
        conditions,
        (it) => this.condition(it),
        say.addCondition,
        () => this.freshCondition(),
      ),
    )}
    ${effects('then', acts)}${effects('otherwise', branches)}`;
  }

  private set<Part extends object>(part: Part, values: Partial<Part>): void {
    Object.assign(part, values);
    this.changed();
  }

  private list<Item>(items: Item[], view: (item: Item) => unknown, more: string, fresh: () => Item) {
    const drop = (i: number) => (items.splice(i, 1), this.changed());
    return html`${items.map(
      (item, i) =>
        html`<div class="words">
          ${view(item)}${tool(
            'close',
            say.drop,
            once(() => drop(i)),
            'quiet bare',
          )}
        </div>`,
    )}
    ${tool(
      'add',
      more,
      once(() => (items.push(fresh()), this.changed())),
    )}`;
  }

  private head(onCard: boolean): unknown {
    const { script, vocabulary, things } = this;
    const { sort, subject, at = '', times = '', amount = '' } = script;
    const pick = (value: string) => {
      const [sort, ...words] = value.split(' ');
      const next = { ...script, sort: sort as Script['sort'], subject: words.join(' ') };
      this.set(script, { ...next, amount: amount || '1', at: vocabulary.thingsIn(next).includes('spot') ? at : '' });
    };
    const often = Object.entries(say.times).map(([value, name]): Option => [
      value === 'once a turn' && !times ? '' : value,
      name,
    ]);
    return html`<div class="words">
        ${select(say.when, `${sort} ${subject}`, vocabulary.heads, pick)}
        ${sort === 'adds' ? this.amount(say.amount, amount, (amount) => this.set(script, { amount }), true) : nothing}
        ${sort !== 'adds' && things.includes('spot') ? select(say.where, at, vocabulary.locations, (at) => this.set(script, { at })) : nothing}
      </div>
      ${
        sort === 'action'
          ? html`<div class="words">
              ${onCard ? input(say.name, script.name ?? '', (name) => this.set(script, { name })) : nothing}
              ${select(say.often, times, often, (times) => this.set(script, { times }))}<span>${say.costs}</span>${this.price()}
            </div>`
          : nothing
      }`;
  }

  private price(): unknown {
    const { script, vocabulary, things } = this;
    const units = [
      ...vocabulary.units,
      ...vocabulary.counters(things).map((name): Option => [safeName(name), spoken(name)]),
    ];
    const { costs = '' } = script;
    const named = units.find(
      ([unit]) => costs.endsWith(` ${unit}`) && !/[-+*/]$/.test(costs.slice(0, -unit.length).trim()),
    )?.[0];
    const [amount, unit] = [named ? costs.slice(0, -named.length - 1) : costs, named ?? units[0][0]];
    const write = (amount: string, unit: string) =>
      this.set(script, { costs: /^0?$/.test(amount) ? '' : unit === 'money' ? amount : `${amount} ${unit}` });
    return html`${input(say.price, amount || '0', (typed) => write(typed, unit), { number: true, length: 400 })}
    ${units[1] ? select(say.slots.UNIT, unit, units, (picked) => write(amount || '1', picked)) : nothing}`;
  }

  /** A number, perhaps times a value. */
  private amount(label: string, text: string, commit: (text: string) => void, signed = false): unknown {
    const { vocabulary, things } = this;
    const { numbers } = vocabulary.values(things);
    const factors = text.split(' * ');
    const per =
      factors.length > 2 || /[-+/(] ?\w/.test(text.slice(1))
        ? undefined
        : numbers.find(([value]) => factors.includes(value))?.[0];
    const count = per ? (factors.toSpliced(factors.indexOf(per), 1)[0] ?? '1') : text;
    // By itself, a counter's name could also be the unit.
    const write = (count: string, per = '') =>
      commit(
        !per
          ? count
          : count === '1' && !vocabulary.counters(things).includes(per)
            ? per
            : `${/^-?\w+$/.test(count) ? count : `(${count})`} * ${per}`,
      );
    const options = numbers.map(([value, name]): Option => [value, `× ${name}`]);
    return html`${input(label, count, (typed) => write(typed, per), { number: true, min: signed ? -1e9 : 0 })}
    ${select(say.per(label), per ?? '', [['', say.flat], ...options], (picked) => write(count, picked))}`;
  }

  private freshCondition(): Condition {
    return { left: this.vocabulary.values(this.things).numbers[0][0], op: '>', right: '0' };
  }

  private condition(condition: Condition): unknown {
    const { numbers, tests } = this.vocabulary.values(this.things);
    const { left, op, right } = condition;
    const pick = (value: string) =>
      this.set(
        condition,
        tests.some(([test]) => test === value)
          ? { left: value.replace(/^not /, ''), op: value.startsWith('not ') ? 'not' : '', right: '' }
          : { left: value, op: right ? op : '>', right: right || '0' },
      );
    return html`${select(say.what, op === 'not' ? `not ${left}` : left, [...numbers, ...tests], pick)}
    ${
      right
        ? [
            select(say.comparison, op, Object.entries(say.comparisons), (op) => this.set(condition, { op: op as '=' })),
            this.amount(say.number, right, (right) => this.set(condition, { right }), true),
          ]
        : nothing
    }`;
  }

  private steps(steps: Step[]): unknown {
    const fresh = (): Step => {
      const who = this.things.includes('player') ? undefined : 'everyone';
      const [row] = Object.keys(this.vocabulary.table.effects);
      return { row, who, args: this.vocabulary.argsFor(row, this.things)! };
    };
    return this.list(steps, (step) => this.step(step), say.addEffect, fresh);
  }

  private step(step: Step): unknown {
    const { vocabulary } = this;
    const { row: key, args, who = '' } = step;
    if (!key) return html`<p>${this.readings.get(step) ?? step.text}<small>${say.onlyInText}</small></p>`;
    const things: readonly Context[] = who ? [...this.things, 'player', 'spot'] : this.things;
    const row = vocabulary.rowOf(key);
    const set = (values: Partial<Step>) => this.set(step, { ...values, text: undefined });
    const slot = ({ slot, optional }: { slot: Slot; optional: boolean }) => {
      const label = say.slots[slot as 'N'];
      const value = args[slot] ?? '';
      const fill = (text: string) => set({ args: { ...args, [slot]: text } });
      if (optional && !value && !/^(M|KIND|UNIT)$/.test(slot)) return nothing;
      if (slot === 'N') return this.amount(label, value, fill, vocabulary.table.effects[key]?.signed);
      if (isAmount(slot))
        return input(label, value, fill, { number: true, optional, placeholder: optional ? say.keep : undefined });
      const options = vocabulary.fillings(slot, row, things);
      const shown = value || (slot === 'UNIT' ? 'money' : '');
      if (slot === 'KIND') options.unshift(['', say.anyKind]);
      return options.length > 1 ? select(label, shown, options, fill) : nothing;
    };
    const others = vocabulary.roles(this.things).filter(([role]) => role !== 'me');
    return html`${select(say.who, who, [['', this.things.includes('player') ? say.you : say.nobody], ...others], (who) => set({ who }))}
    ${select(say.effect, key, vocabulary.effects(things, step), (row) => set({ row, args: vocabulary.argsFor(row, things) }))}
    ${slotsOf(row.form).map(slot)}`;
  }
}
