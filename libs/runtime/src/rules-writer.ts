import * as shared from '@roadbook/core/shared';
import { rulesetFormat, type EngineName, type Ruleset, type RulesetOf } from '@roadbook/ruleset';
import {
  basicProgramOf,
  type Call,
  type Capacity,
  type Cost,
  type Inventory,
  type Program,
} from '@roadbook/ruleset/ir';
import { camelCase, codeIn } from './codes';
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

export const codeOrNone = (members: Layout, name: string | null) => (name === null ? NONE : codeIn(members, name));

/** Without mechanics there are no loops, and only rules wait their turn. */
const basicCapacity: (program: Program, inventory: Inventory) => Capacity = ({ rules }) => ({
  frames: 0,
  pending: rules.length,
});

/** Writes a Ruleset into the basic core: the parts that all engines have, and the means for an engine to write its own. */
export class RulesWriter {
  readonly address: Address;
  readonly inventory: Inventory;
  readonly program: Program;
  readonly decks: Decks;

  constructor(
    readonly core: Core,
    protected readonly engine: EngineCodes<EngineName>,
    private readonly ruleset: Ruleset,
    private readonly capacityOf = basicCapacity,
  ) {
    this.inventory = engine.inventory(ruleset);
    this.program = this.compile(ruleset);
    this.address = core.call.newRules(engine.layout.length);
    this.decks = new Decks(this, core.struct(shared.Program, this.address));
  }

  protected compile(ruleset: Ruleset): Program {
    return basicProgramOf(ruleset, this.inventory);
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

  protected priced<T extends { price: Cost[] }>({ price, ...item }: T) {
    return { ...item, price: this.row(shared.Cost, price), costs: price.length };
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
    const { terms, steps, decks, cards } = program;
    const callOf = <T extends Call>({ role, how, place, ...rest }: T) => ({
      ...rest,
      role: codeOrNone(shared.Role, role),
      how: codeIn(shared.How, how),
      place: place === null ? NONE : placeOf(place),
    });
    const calls: Struct<typeof shared.Call>[] = [];
    const termRow = terms.map((term) => {
      if (typeof term === 'number') return { operator: codeIn(shared.Operator, 'number'), left: term };
      if ('operator' in term) return { ...term, operator: codeIn(shared.Operator, term.operator) };
      const right = term.call ? calls.push(callOf(term.call)) - 1 : 0;
      return { operator: codeIn(shared.Operator, 'value'), left: codeIn(names.Value, term.value), right };
    });
    const { frames, pending } = this.capacityOf(program, inventory);

    this.settings();
    Object.assign(this.core.struct(shared.Program, this.address), {
      terms: this.row(shared.Term, termRow),
      calls: this.row(shared.Call, calls),
      steps: this.row(
        shared.Step,
        steps.map((step) => ({
          ...callOf(this.priced(step)),
          op: codeIn(shared.Op, step.op),
          effect: codeOrNone(names.Effect, step.effect),
          sort: codeOrNone(shared.Sort, step.sort),
          zone: codeOrNone(shared.Zone, step.zone),
        })),
      ),
      decks: this.row(
        shared.Deck,
        decks.map((deck) => ({ ...deck, open: deck.name === openDeck })),
      ),
      cards: this.row(
        shared.Card,
        cards.map((card) => ({ ...this.priced(card), timing: codeIn(shared.Timing, card.timing) })),
      ),
      pieceStarts: this.ints(pieceStarts),
      deckCount: decks.length,
      cardCount: cards.length,
      pieceCount: pieceStarts.length,
      score: program.score,
      mostFrames: frames,
      mostPending: pending,
    });
  }
}
