/* The WebAssembly instance, and its memory by the names that the build took from the core's classes. */
import { List, MAX_PLAYERS, NONE, UNKNOWN } from '@roadbook/core/shared';
import { InputError } from '@roadbook/ruleset';

export type Address = number;
export type Layout = readonly string[];
/** A live window on an object in the core. */
export type Struct<L extends Layout> = Record<L[number], number>;

export { NONE, UNKNOWN };

/** Words before the items of a `List` and of `Hands`. */
const LIST_HEADER = List.length;
const HANDS_HEADER = MAX_PLAYERS + 2;

/** See `libs/core/src/exports/shared.ts`. */
export interface Exports {
  memory: WebAssembly.Memory;
  newRules(words: number): Address;
  allot(rules: Address, words: number): Address;
  prepare(rules: Address): void;
  free(rules: Address): void;
  clear(rules: Address): void;
  start(rules: Address, revision: number, players: number, seed: Address, length: number): void;
  restore(game: Address): void;
  listLegal(game: Address): Address;
  listIgnoringProhibitions(game: Address): Address;
  prohibition(game: Address, low: number, high: number): number;
  answersAreSecret(): number;
  amountsOf(game: Address, price: Address, costs: number, ofAction: boolean, card: number): Address;
  placeAsked(game: Address): number;
  isPlace(game: Address, place: number): number;
  refusal(game: Address, low: number, high: number): number;
  play(game: Address, low: number, high: number): void;
  events(): Address;
  viewOf(game: Address, viewer: number): Address;
  scoreOf(game: Address, player: number): number;
  standingOf(game: Address, player: number): number;
  seedBots(seed: Address, length: number): void;
  think(game: Address, bot: number, thought: number): Address;
  imagine(view: Address): Address;
  playOn(game: Address, bots: Address, thought: number, events: bigint): number;
  thoughtEffort(): number;
  effortSpent(): number;
  practise(game: Address, round: number, player: number, limit: number): void;
  endNow(game: Address): void;
  plainScoreOf(game: Address, player: number): number;
  heldBy(game: Address, player: number, holding: number): number;
  hold(game: Address, owner: number, holding: number, amount: number): number;
  compareWith(game: Address, player: number, round: number): void;
  gainSince(game: Address, player: number): number;
}

export class Core {
  /** When a bot must stop thinking, by `performance.now()`. */
  deadline = Infinity;
  call!: Exports;
  private view = new Int32Array();
  private readonly windows = new Map<Layout, new (word: number) => object>();

  private constructor(readonly module: WebAssembly.Module) {}

  static async start(module: WebAssembly.Module): Promise<Core> {
    const core = new Core(module);
    const timeIsUp = () => core.deadline !== Infinity && performance.now() >= core.deadline;
    core.call = (await WebAssembly.instantiate(module, { host: { timeIsUp } })).exports as unknown as Exports;
    return core;
  }

  /** Good until the next call into the core, since memory that grows leaves its old views empty. */
  get words(): Int32Array {
    return this.view.length ? this.view : (this.view = new Int32Array(this.call.memory.buffer));
  }

  /** The object at an address, or the one at `index` in a row of them. */
  struct<L extends Layout>(layout: L, address: Address, index = 0): Struct<L> {
    const Window = this.windows.get(layout) ?? this.windowOn(layout);
    return new Window((address >>> 2) + index * layout.length) as Struct<L>;
  }

  private windowOn(layout: Layout): new (word: number) => object {
    const words = () => this.words;
    class Window {
      constructor(readonly $word: number) {}
    }
    layout.forEach((field, offset) =>
      Object.defineProperty(Window.prototype, field, {
        get(this: Window) {
          return words()[this.$word + offset];
        },
        set(this: Window, value: number) {
          words()[this.$word + offset] = value;
        },
      }),
    );
    this.windows.set(layout, Window);
    return Window;
  }

  ints(address: Address, count: number): number[] {
    const { words } = this;
    const values: number[] = [];
    for (let i = 0; i < count; i++) values.push(words[(address >>> 2) + i]);
    return values;
  }

  setInts(address: Address, values: ArrayLike<number>): void {
    this.words.set(values, address >>> 2);
  }

  setFloats(address: Address, values: ArrayLike<number>): void {
    new Float32Array(this.words.buffer).set(values, address >>> 2);
  }

  list(address: Address): number[] {
    return this.ints(address + 4 * LIST_HEADER, this.words[address >>> 2]);
  }

  /** `what` names the items, for when there are too many. */
  setList(address: Address, values: number[], what: string): void {
    const [, capacity] = this.ints(address, LIST_HEADER);
    checkRoom(values.length, capacity, what);
    this.setInts(address, [values.length, capacity, ...values]);
  }

  hand<L extends Layout>(layout: L, address: Address, player: number): Struct<L>[] {
    const [from, to] = this.ints(address + 4 * (1 + player), 2);
    const cards: Struct<L>[] = [];
    for (let i = from; i < to; i++) cards.push(this.struct(layout, address + 4 * HANDS_HEADER, i));
    return cards;
  }

  setHands<L extends Layout>(layout: L, address: Address, hands: Struct<L>[][], what: string): void {
    const cards = hands.flat();
    checkRoom(cards.length, this.words[address >>> 2], what);
    this.setInts(
      address + 4,
      Array.from({ length: MAX_PLAYERS + 1 }, (_, player) => hands.slice(0, player).flat().length),
    );
    cards.forEach((card, i) => Object.assign(this.struct(layout, address + 4 * HANDS_HEADER, i), card));
  }

  /** The words of a `Scratch` whose entries are `width` words each. */
  scratch(address: Address, width: number): Int32Array {
    const [length, , row] = this.ints(address, 3);
    return this.words.subarray(row >>> 2, (row >>> 2) + length * width);
  }

  /** Empties a `Scratch`. Its words stay good until the next call into the core. */
  drain(address: Address, width: number): Int32Array {
    const words = this.scratch(address, width);
    this.words[address >>> 2] = 0;
    return words;
  }
}

export function checkRoom(count: number, most: number, what: string): void {
  if (count > most) throw new InputError(`There are ${count} ${what}, and this game has room for ${most}.`);
}
