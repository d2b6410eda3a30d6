import type { Action, HouseRule, Modifier, Powers, Prohibition } from '../mechanics';
import type { Ruleset } from '../ruleset';
import type { Answer, Arguments, Cost, Effect, Selection } from '../script';
import { BasicCompiler, basicProgramOf, cardsIn, type Owner } from './compile-basic';
import type { Inventory } from './inventory';
import { NONE, type Call, type Power, type Program, type Step, type StepIndex } from './program';
import { Symbols } from './symbols';

class Compiler extends BasicCompiler {
  /** The card whose power is being compiled. */
  private card = NONE;

  constructor(private readonly symbols: Symbols) {
    super();
  }

  override price(costs: Cost[] = []): Step['price'] {
    return costs.map(({ unit, ofThisCard, amount }) => ({
      unit: this.symbols.unit(unit),
      unitOf: ofThisCard ? this.card : NONE,
      amount: this.term(amount),
    }));
  }

  protected override call({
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

  protected override step(effect: Effect, path: string, owner: Owner, next: StepIndex): StepIndex {
    const add = (op: Step['op'], fields: Partial<Step>) => this.add(op, path, owner, next, fields);
    if ('do' in effect || 'if' in effect) return super.step(effect, path, owner, next);
    if ('choose' in effect) return add('choose', { body: this.answers(effect.choose, `${path}.choose`, owner, next) });
    const body = this.block(effect.effects, `${path}.effects`, owner, 'for' in effect ? NONE : next);
    if ('for' in effect) return add('for', { ...this.selection(effect.for), where: this.term(effect.where), body });
    const otherwise = this.block(effect.otherwise, `${path}.otherwise`, owner, next);
    return add('may', { price: this.price(effect.may), body, otherwise });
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
  const holders = [{ card: ruleset as Powers, path: '' }, ...cardsIn(inventory)];
  const powers = (list: keyof Powers) =>
    holders.flatMap(({ card, path }, i) =>
      (card[list] ?? []).map((power, at) => compiler.power(power, `${path}${list}.${at}`, i - 1)),
    );
  // The first sources are the house rules, so that a log's number for one is its place in the ruleset.
  const compiled = {
    rules: powers('rules'),
    actions: powers('actions'),
    prohibitions: powers('prohibitions'),
    modifiers: powers('modifiers'),
  };
  return {
    ...basicProgramOf(ruleset, inventory, compiler),
    ...compiled,
    counters: ruleset.counters ?? [],
    units: symbols.units,
    sets: symbols.sets,
  };
}
