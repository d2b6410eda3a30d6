/* All that a sentence may say at one point of a game, from the table of primitives, in the words that cards use. */
import { quote, writeExpression } from '@roadbook/lang/text';
import { safeName, type Script, type Step } from '@roadbook/lang/editor';
import {
  eventTimings,
  primitives,
  roles,
  slots,
  slotsOf,
  type Arguments,
  type Context,
  type Effect,
  type Expression,
  type Row,
  type Ruleset,
  type Slot,
  type Who,
} from '@roadbook/ruleset';
import type { MechanicsWords } from '@roadbook/words/mechanics';
import { spoken, type Option } from '../fields';
import { hand } from '../words';

const say = hand.builder;

export const isAmount = (slot: string) => /^(N|M|STEP)$/.test(slot);

/** Stands for any number in a label. No language spells it out. */
const someNumber = 7;

/** The clause's label has said "When" already. */
const afterWhen = (phrase: string) =>
  phrase.replace(`${say.when} `, '').replace(/^./, (letter) => letter.toLowerCase());

export class Vocabulary {
  readonly table;

  /** `timing` is that of the card that the script is on. */
  constructor(
    private readonly game: Ruleset,
    private readonly words: MechanicsWords,
    private readonly timing?: string,
  ) {
    this.table = primitives[game.engine];
  }

  /** Each as a script's sort and subject. */
  get heads(): Option[] {
    const { table, words, timing } = this;
    const triggers = Object.entries(table.triggers).map(([key, row]) => ({ key, form: key, ...row }));
    const on = triggers.map(({ key, form }): Option => [
      `on ${form}`,
      afterWhen(words.parts.trigger(key)),
      say.sorts.on,
    ]);
    if (timing === 'secret') return on.filter(([value]) => value === 'on end');
    return [
      ...on,
      ['action ', afterWhen(say.action), say.sorts.action],
      ...triggers.flatMap(({ key, form, forbidden }): Option[] =>
        forbidden
          ? [[`forbids ${form}`, words.prohibition({ name: '', forbids: key }).slice(0, -1), say.sorts.forbids]]
          : [],
      ),
      ...Object.keys(table.modifiable).map((to): Option => [
        `adds ${to}`,
        say.addsTo(words.parts.modifiable(to)),
        say.sorts.adds,
      ]),
    ];
  }

  /** What is at hand in a script. */
  thingsIn({ sort, subject }: Script): readonly Context[] {
    const { table, timing } = this;
    const player: Context[] = ['player', 'spot'];
    const trigger = Object.entries(table.triggers).find(([key, { form = key }]) => form === subject)?.[1];
    const given = {
      on: trigger?.gives,
      forbids: trigger?.forbidden,
      adds: [...player, ...(table.modifiable[subject] ?? [])],
      action: player,
      effects: timing?.startsWith('event ') ? eventTimings[timing.split(' ').at(-1) as 'now'] : player,
    }[sort];
    return [...(given ?? []), ...(timing === 'stays' ? [...player, 'holder' as const] : [])];
  }

  get locations(): Option[] {
    const own = this.kinds([this.game.engine === 'race' ? 'tile' : 'place']);
    const kinds = [...Object.keys(this.table.kinds), ...own].map((kind): Option => [
      `any ${own.includes(kind) ? safeName(kind) : kind}`,
      (!own.includes(kind) && say.builtIn[kind as 'city']) || say.anyOf(spoken(kind)),
    ]);
    return [['', say.anywhere], ...kinds, ...this.places.map((name): Option => [safeName(name), name, say.places])];
  }

  roles(things: readonly Context[], onlyOne = false): Option[] {
    return Object.entries<{ needs?: readonly Context[]; several?: true; help: string }>(roles).flatMap(
      ([role, row]): Option[] =>
        role === 'seat N' ||
        !has(things, row) ||
        (onlyOne && row.several) ||
        (/partner/.test(role) && !this.game.settings.teams)
          ? []
          : [[role, this.words.parts.role(role as Who)]],
    );
  }

  /** Numbers that can be read, and things that hold or do not. */
  values(things: readonly Context[]): { numbers: Option[]; tests: Option[] } {
    const { game, table, words } = this;
    const calls = Object.entries(table.values).flatMap(([key, row]): [Expression, Row][] => {
      if (!has(things, row)) return [];
      const [first, more] = slotsOf(row.form);
      const fillings: Arguments[] = more
        ? []
        : first?.slot === 'KIND'
          ? this.kinds(row.sorts).map((kind) => ({ kind }))
          : first?.slot === 'COUNTER'
            ? this.counters(things).map((unit) => ({ unit }))
            : key === 'die'
              ? [{ amount: 1 }, { amount: 2 }]
              : [];
      return first ? fillings.map((args) => [{ value: key, ...args }, row]) : [[key, row]];
    });
    const isTest = ([, { help }]: (typeof calls)[number]) => help.startsWith('1 if');
    const roll: Expression = { op: 'roll', args: [game.engine === 'haulage' ? game.settings.die_sides : 6] };
    return {
      numbers: [...calls.filter((call) => !isTest(call)).map(([value]) => value), roll].map((value) => [
        writeExpression(value),
        words.parts.value(value),
      ]),
      tests: calls.filter(isTest).flatMap(([value]): Option[] => [
        [writeExpression(value), words.parts.condition(value)],
        [`not ${writeExpression(value)}`, words.parts.condition({ op: 'not', args: [value] })],
      ]),
    };
  }

  rowOf(key: string): Row & { form: string; money?: true } {
    return this.table.effects[key] ?? this.table.shorthands[key];
  }

  /** The effects that have a meaning there, and whose slots the game can fill. `step` lends its own to its label. */
  effects(things: readonly Context[], step: Step): Option[] {
    return Object.keys({ ...this.table.effects, ...this.table.shorthands }).flatMap((key): Option[] => {
      const own = key === step.row;
      const args = own ? step.args : this.argsFor(key, things);
      const fits = has(things, this.rowOf(key)) && (things.includes('player') || !this.table.effects[key]?.byMe);
      return args && (own || fits) ? [[key, this.label(key, args, things)]] : [];
    });
  }

  /** A first filling of a row's slots, if the game has one. */
  argsFor(key: string, things: readonly Context[]): Step['args'] | undefined {
    const row = this.rowOf(key);
    const args: Step['args'] = {};
    for (const { slot, optional } of slotsOf(row.form)) {
      const first = isAmount(slot) ? '' : this.fillings(slot, row, things)[0]?.[0];
      // An amount with no unit is money, which has forms of its own to be gained and lost by.
      const needed = !optional || (slot === 'UNIT' && (this.game.engine === 'race' || !row.form.includes('WHO')));
      if (needed && first === undefined) return undefined;
      if (needed) args[slot] = first || (slot === 'M' ? '6' : '1');
    }
    return row.money && !args.UNIT ? { ...args, N: '100' } : args;
  }

  /** What may stand in a slot that takes a name. */
  fillings(slot: Slot, row: Row, things: readonly Context[]): Option[] {
    const { game } = this;
    const named = (names: string[], write = safeName) => names.map((name): Option => [write(name), spoken(name)]);
    const decks = (game.decks ?? []).map(({ name }) => name);
    switch (slot) {
      case 'WHO':
      case 'TARGET':
        return [
          ...this.roles(things, row.onePlayer || slot === 'TARGET'),
          ...(slot === 'TARGET' ? named(this.places) : []),
        ];
      case 'UNIT':
        return [...named(this.counters(things)), ...(/WHO|^set/.test(row.form!) ? this.units : [])];
      case 'COUNTER':
        return named((game.counters ?? []).flatMap(({ name, for: scope }) => (scope === 'player' ? name : [])));
      case 'CITY':
        return named(
          game.engine === 'haulage' ? game.board.places.flatMap(({ name, kind }) => (kind === 'city' ? name : [])) : [],
        );
      case 'PLACE':
        return named(this.places);
      case 'KIND':
        return named(this.kinds(row.sorts));
      case 'DECK':
        return named(decks);
      case 'CARD':
        return named(
          (game.decks ?? []).flatMap(({ cards }) => cards.map(({ title }) => title)),
          quote,
        );
      case 'PIECE':
        return named((game.pieces ?? []).map(({ name }) => name));
      default:
        return [];
    }
  }

  /** The engine's own. */
  get units(): Option[] {
    return this.table.units.map((unit) => [unit, say.units[unit as 'money']]);
  }

  counters(things: readonly Context[]): string[] {
    const needs = {
      player: ['player'],
      table: [],
      place: ['spot'],
      playerAndPlace: ['player', 'spot'],
      card: ['card'],
    } as const;
    return (this.game.counters ?? []).flatMap(({ name, for: scope }) =>
      has(things, { needs: needs[scope] }) ? name : [],
    );
  }

  private kinds(sorts?: readonly string[]): string[] {
    return (this.game.kinds ?? []).flatMap(({ name, of }) => (!sorts || sorts.includes(of) ? name : []));
  }

  private get places(): string[] {
    const { game } = this;
    const named =
      game.engine === 'race'
        ? game.tiles.flatMap((tile) => (tile.kind === 'road' ? tile.title : []))
        : [...game.board.places, ...game.board.roads].flatMap(({ name }) => name ?? []);
    return [...new Set(named)];
  }

  /** The effect as a card would say it, with dots for its numbers and its places. */
  private label(key: string, given: Step['args'], things: readonly Context[]): string {
    const args = Object.fromEntries(
      Object.entries(given).map(([slot, text]) => {
        const [field] = slots[slot as Slot];
        if (field === 'who') return [field, text in roles ? text : this.roles(things)[0][0]];
        return [field, isAmount(slot) ? someNumber : /CITY|PLACE/.test(slot) ? '…' : text.replace(/^"|"$/g, '')];
      }),
    ) as Arguments;
    const effect: Effect = this.table.shorthands[key]?.means(args) ?? { do: key, ...args };
    return this.words.effect(effect).replaceAll(String(someNumber), '…').replace(/\.$/, '');
  }
}

const has = (things: readonly Context[], { needs = [] }: Pick<Row, 'needs'>) =>
  needs.every((thing) => things.includes(thing));
