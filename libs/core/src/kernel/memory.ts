/*
 * Every raw load and store of the core stands here. All else is named fields of `@unmanaged` classes.
 * The build hands TypeScript the layout of each class whose fields are all four bytes wide.
 */
import { MAX_PLAYERS } from '../../generated/primitives/shared';

/** A `bool` that is four bytes wide. */
export type Flag = i32;

export const NONE = -1;
/** A card that the viewer may not know. */
export const UNKNOWN = -2;

/** What lies `offset` bytes into a block. */
export function inside<T, Block>(block: Block, offset: usize): T {
  return changetype<T>(changetype<usize>(block) + offset);
}

export function copy<T>(to: T, from: T, bytes: usize): void {
  memory.copy(changetype<usize>(to), changetype<usize>(from), bytes);
}

export function blank<T>(block: T, bytes: usize, byte: u8 = 0): void {
  memory.fill(changetype<usize>(block), byte, bytes);
}

/** The block at a new size, its content kept. A null block is made afresh. */
export function resized<T>(block: T, bytes: usize): T {
  const address = changetype<usize>(block);
  return changetype<T>(address ? heap.realloc(address, bytes) : heap.alloc(bytes));
}

/** Numbers side by side. */
@unmanaged
export class Numbers<T> {
  @inline
  @operator('[]')
  get(index: i32): T {
    return load<T>(changetype<usize>(this) + ((<usize>index) << alignof<T>()));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: T): void {
    store<T>(changetype<usize>(this) + ((<usize>index) << alignof<T>()), value);
  }

  @inline
  from(index: i32): Numbers<T> {
    return inside<Numbers<T>, Numbers<T>>(this, (<usize>index) << alignof<T>());
  }
}

export type Ints = Numbers<i32>;

/** Objects of one class side by side. */
@unmanaged
export class Row<T> {
  @inline
  @operator('[]')
  get(index: i32): T {
    return changetype<T>(changetype<usize>(this) + <usize>index * offsetof<T>());
  }
}

/** Whole numbers with room for `capacity` of them. As a pile of cards, its end is the top. */
@unmanaged
export class List {
  length: i32;
  capacity: i32;

  @inline
  get items(): Ints {
    return inside<Ints, List>(this, offsetof<List>());
  }

  @inline
  @operator('[]')
  get(index: i32): i32 {
    return this.items[index];
  }

  @inline
  @operator('[]=')
  set(index: i32, value: i32): void {
    this.items[index] = value;
  }

  @inline
  push(value: i32): void {
    this.items[this.length++] = value;
  }

  @inline
  pop(): i32 {
    return this.items[--this.length];
  }

  putUnder(value: i32): void {
    for (let i = this.length++; i > 0; i--) this[i] = this[i - 1];
    this[0] = value;
  }

  indexOf(value: i32): i32 {
    for (let i = 0; i < this.length; i++) if (this[i] == value) return i;
    return NONE;
  }

  /** The later ones close up. */
  removeAt(index: i32): i32 {
    const value = this[index];
    for (let i = index + 1; i < this.length; i++) this[i - 1] = this[i];
    this.length--;
    return value;
  }

  fill(value: i32): void {
    let left = this.length;
    for (; left >= 4; left -= 4) v128.store(changetype<usize>(this.items.from(left - 4)), i32x4.splat(value));
    while (left) this[--left] = value;
  }

  @inline
  swap(i: i32, j: i32): void {
    const value = this[i];
    this[i] = this[j];
    this[j] = value;
  }
}

@unmanaged
export class Held {
  card: i32;
}

/** All players' cards of one kind in one row, player after player and oldest first, so a hand needs no size of its own. */
@unmanaged
export class Hands<T> {
  capacity: i32;

  /** Where each player's cards begin, and where the last one's end. */
  @inline
  get bounds(): Ints {
    return inside<Ints, Hands<T>>(this, 4);
  }

  @inline
  @operator('[]')
  get(index: i32): T {
    return inside<Row<T>, Hands<T>>(this, HANDS_HEADER)[index];
  }

  @inline
  from(player: i32): i32 {
    return this.bounds[player];
  }

  @inline
  to(player: i32): i32 {
    return this.bounds[player + 1];
  }

  @inline
  count(player: i32): i32 {
    return this.to(player) - this.from(player);
  }

  @inline
  get length(): i32 {
    return this.bounds[MAX_PLAYERS];
  }

  /** A blank entry at the end of the player's hand. */
  add(player: i32): T {
    const index = this.to(player);
    if (index < this.length) copy<T>(this[index + 1], this[index], (this.length - index) * offsetof<T>());
    for (let later = player + 1; later <= MAX_PLAYERS; later++) this.bounds[later]++;
    blank<T>(this[index], offsetof<T>());
    return this[index];
  }

  remove(player: i32, index: i32): void {
    for (let later = player + 1; later <= MAX_PLAYERS; later++) this.bounds[later]--;
    if (index < this.length) copy<T>(this[index], this[index + 1], (this.length - index) * offsetof<T>());
  }
}

export const HANDS_HEADER = 4 * (MAX_PLAYERS + 2);

/** Working space that grows to the most ever asked of it, so that play soon allocates nothing. */
@unmanaged
export class Scratch<T> {
  length: i32;
  capacity: i32;
  row: Row<T>;

  static make<T>(): Scratch<T> {
    const scratch = changetype<Scratch<T>>(heap.alloc(offsetof<Scratch<T>>()));
    blank(scratch, offsetof<Scratch<T>>());
    return scratch;
  }

  @inline
  @operator('[]')
  get(index: i32): T {
    return this.row[index];
  }

  /** The first of `count` new entries. Growing moves the old ones: keep indexes across this, not objects. */
  @inline
  add(count: i32 = 1): T {
    const index = this.length;
    this.length = index + count;
    if (index + count > this.capacity) this.grow();
    return this.row[index];
  }

  private grow(): void {
    this.capacity = this.length * 2;
    this.row = resized(this.row, this.capacity * offsetof<T>());
  }
}

/** Blocks that are freed together. Each begins with the address of the one before. */
@unmanaged
export class Arena {
  lastBlock: usize;

  /** Zeroed memory that lasts as long as the arena. */
  allot<T>(bytes: usize): T {
    const block = heap.alloc(bytes + 16);
    memory.fill(block, 0, bytes + 16);
    store<usize>(block, this.lastBlock);
    this.lastBlock = block;
    return changetype<T>(block + 16);
  }

  ints(count: i32): Ints {
    return this.allot<Ints>(count * 4);
  }

  freeAll(): void {
    for (let block = this.lastBlock; block;) {
      const before = load<usize>(block);
      heap.free(block);
      block = before;
    }
  }
}
