import * as shared from '@roadbook/core/shared';
import { rulesetFormat, type EngineName, type Ruleset, type RulesetOf } from '@roadbook/ruleset';
import {
  programOf,
  type Call,
  type Capacity,
  type Cost,
  type Inventory,
  type Power,
  type Program,
} from '@roadbook/ruleset/ir';
import { codeIn } from './codes';
import { NONE, type Address, type Core, type Layout, type Struct } from './core';
import { Decks } from './script/decks';

type Enums = 'Decision' | 'Effect' | 'Event' | 'Kind' | 'Modifiable' | 'Refusal' | 'Stage' | 'Trigger' | 'Value';

/** From the build: an engine's enums, and those of its settings. */
export type CoreNames = Record<Enums, Layout> & { choices: Record<string, Layout> };

/** How an engine's core knows things. */
export interface EngineCodes<E extends EngineName> {
  names: CoreNames;
  /** The class of its rules in the core. */
  layout: Layout;
  inventory(ruleset: RulesetOf<E>): Inventory;
}

const camelCase = (name: string) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
const codeOrNone = (members: Layout, name: string | null) => (name === null ? NONE : codeIn(members, name));
const maskOf = (powers: { on: number }[]) => powers.reduce((bits, { on }) => bits | (1 << on), 0);

/** Without mechanics there are no loops, and only rules wait their turn. */
const basicCapacity: (program: Program, inventory: Inventory) => Capacity = ({ rules }) => ({
  frames: 0,
  pending: rules.length,
});

/** Writes a Ruleset into the core: the parts that all engines have, and the means for an engine to write its own. */
export class RulesWriter {
  readonly address: Address;
  readonly inventory: Inventory;
  readonly program: Program;
  readonly decks: Decks;

  constructor(
    readonly core: Core,
    private readonly engine: EngineCodes<EngineName>,
    private readonly ruleset: Ruleset,
    private readonly capacityOf = basicCapacity,
  ) {
    this.inventory = engine.inventory(ruleset);
    this.program = programOf(ruleset, this.inventory);
    this.address = core.call.newRules(engine.layout.length);
    this.decks = new Decks(this, core.struct(shared.Program, this.address));
  }

  ints(values: number[]): Address {
    const address = this.core.call.allot(this.address, values.length);
    this.core.setInts(address, values);
    return address;
  }

  /** A field that an item lacks is 0, for the core to fill in. */
  row<L extends Layout>(layout: L, items: Partial<Record<L[number], number | boolean>>[]): Address {
    return this.ints(items.flatMap((item) => layout.map((field: L[number]) => Number(item[field] ?? 0))));
  }

  /** Each setting goes to the field of its name. */
  private settings(): void {
    const { players, ...settings } = this.ruleset.settings;
    if (this.ruleset.format !== rulesetFormat) throw new Error('Stored rules must be read with parseRuleset.');
    const { layout, names } = this.engine;
    const rules = this.core.struct(layout, this.address);
    for (const [name, value] of Object.entries({ ...settings, fewestPlayers: players.min, mostPlayers: players.max })) {
      const field = layout[codeIn(layout, name)];
      rules[field] = Array.isArray(value)
        ? this.ints(value)
        : typeof value === 'string'
          ? codeIn(names.choices[camelCase(name)], value)
          : Number(value);
    }
  }

  /**
   * `placeOf` numbers the places that arguments name, `pieceStarts` are spaces or cells, and the cards of `openDeck` are
   * held openly.
   */
  scripts(placeOf: (name: string) => number, pieceStarts: number[], openDeck?: string): void {
    const { program, inventory } = this;
    const { names } = this.engine;
    const { terms, steps, sets, counters, units, decks, cards } = program;
    const callOf = <T extends Call>({ role, how, place, ...rest }: T) => ({
      ...rest,
      role: codeOrNone(shared.Role, role),
      how: codeIn(shared.How, how),
      place: place === null ? NONE : placeOf(place),
    });
    const priced = <T extends { price: Cost[] }>({ price, ...item }: T) => ({
      ...item,
      price: this.row(shared.Cost, price),
      costs: price.length,
    });
    const powers = (list: Power[], members: Layout) =>
      list.map((power) => ({ ...priced(power), on: codeOrNone(members, power.on) }));
    const [rules, actions, prohibitions] = [program.rules, program.actions, program.prohibitions].map((list) =>
      powers(list, names.Trigger),
    );
    const modifiers = powers(program.modifiers, names.Modifiable);
    const calls: Struct<typeof shared.Call>[] = [];
    const termRow = terms.map((term) => {
      if (typeof term === 'number') return { operator: codeIn(shared.Operator, 'number'), left: term };
      if ('operator' in term) return { ...term, operator: codeIn(shared.Operator, term.operator) };
      const right = term.call ? calls.push(callOf(term.call)) - 1 : 0;
      return { operator: codeIn(shared.Operator, 'value'), left: codeIn(names.Value, term.value), right };
    });
    const uses = (effect: string) => steps.some((step) => step.effect === effect);
    const { frames, pending } = this.capacityOf(program, inventory);

    this.settings();
    Object.assign(this.core.struct(shared.Program, this.address), {
      terms: this.row(shared.Term, termRow),
      calls: this.row(shared.Call, calls),
      steps: this.row(
        shared.Step,
        steps.map((step) => ({
          ...callOf(priced(step)),
          op: codeIn(shared.Op, step.op),
          effect: codeOrNone(names.Effect, step.effect),
          sort: codeOrNone(shared.Sort, step.sort),
          zone: codeOrNone(shared.Zone, step.zone),
        })),
      ),
      sets: this.row(
        shared.ThingSet,
        sets.map(({ sort, members }) => ({
          sort: codeIn(shared.Sort, sort),
          members: this.ints(members),
          size: members.length,
        })),
      ),
      units: this.row(shared.Counter, [
        ...inventory.units.map(() => ({})),
        ...counters.map(({ for: scope, deck, starts, min, max, resets = 'never' }) => ({
          scope: codeIn(shared.CounterScope, scope),
          deck: decks.findIndex(({ name }) => name === deck),
          resets: codeIn(shared.Resets, resets),
          ...{ starts, least: min, most: max },
        })),
      ]),
      decks: this.row(
        shared.Deck,
        decks.map((deck) => ({ ...deck, open: deck.name === openDeck })),
      ),
      cards: this.row(
        shared.Card,
        cards.map((card) => ({ ...priced(card), timing: codeIn(shared.Timing, card.timing) })),
      ),
      rules: this.row(shared.Power, rules),
      actions: this.row(shared.Power, actions),
      prohibitions: this.row(shared.Power, prohibitions),
      modifiers: this.row(shared.Power, modifiers),
      pieceStarts: this.ints(pieceStarts),
      ruleCount: rules.length,
      actionCount: actions.length,
      prohibitionCount: prohibitions.length,
      modifierCount: modifiers.length,
      unitCount: units.length,
      deckCount: decks.length,
      cardCount: cards.length,
      pieceCount: pieceStarts.length,
      score: program.score,
      triggers: maskOf(rules),
      forbidden: maskOf(prohibitions),
      modifiable: maskOf(modifiers),
      hasClaims: uses('claim'),
      hasSecretAnswers: uses('askInSecret'),
      hasOwnDecks: decks.some(({ reshuffles }) => reshuffles),
      mostFrames: frames,
      mostPending: pending,
    });
  }
}
