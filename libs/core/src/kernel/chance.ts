import { Ints, List, Numbers, inside } from './memory';

const KEY_WORDS = 8;
const BLOCK_WORDS = 16;
export const CHANCE_BYTES = 4 * (1 + KEY_WORDS + BLOCK_WORDS);

/** The game's dice and shuffles: a ChaCha8 stream, so that no number of rolls gives the deck away. */
@unmanaged
export class Chance {
  /** How many words of the stream are used. */
  drawn: i32;

  @inline
  get key(): Ints {
    return inside<Ints, Chance>(this, 4);
  }

  @inline
  get block(): Ints {
    return this.key.from(KEY_WORDS);
  }

  /** Stirs a text of any length into the key, eight characters at a time. */
  seed(text: Ints, length: i32): void {
    for (let i = 0; i < KEY_WORDS; i++) this.key[i] = 0;
    for (let at = 0; at <= length; at += KEY_WORDS) {
      for (let i = 0; i < KEY_WORDS && at + i < length; i++) this.key[i] ^= text[at + i];
      chacha8(this.key, at, length + 1, this.block);
      for (let i = 0; i < KEY_WORDS; i++) this.key[i] = this.block[i];
    }
    this.skipTo(0);
  }

  skipTo(drawn: i32): void {
    this.drawn = drawn;
    this.refill();
  }

  /** Makes the block that `drawn` points into. */
  refill(): void {
    chacha8(this.key, this.drawn >>> 4, 0, this.block);
  }

  /** From 0 to `count` - 1. The bias is `count` in 2^32, which no game can show. */
  @inline
  below(count: i32): i32 {
    const word = <u32>this.block[this.drawn & 15];
    if ((++this.drawn & 15) == 0) this.refill();
    return <i32>((<u64>word * <u64>count) >> 32);
  }

  @inline
  roll(sides: i32): i32 {
    return 1 + this.below(sides);
  }

  shuffle(cards: List): void {
    for (let i = cards.length - 1; i > 0; i--) cards.swap(i, this.below(i + 1));
  }
}

/** The four rows of a block are a vector each, so a round does its four quarters at once. */
function chacha8(key: Ints, counter: i32, nonce: i32, block: Ints): void {
  const constants = i32x4(0x61707865, 0x3320646e, 0x79622d32, 0x6b206574);
  const position = i32x4(counter, 0, nonce, 0);
  const keys = inside<Numbers<v128>, Ints>(key, 0);
  let a = constants;
  let b = keys[0];
  let c = keys[1];
  let d = position;
  for (let round = 0; round < 8; round++) {
    d = rotated(v128.xor(d, (a = i32x4.add(a, b))), 16);
    b = rotated(v128.xor(b, (c = i32x4.add(c, d))), 12);
    d = rotated(v128.xor(d, (a = i32x4.add(a, b))), 8);
    b = rotated(v128.xor(b, (c = i32x4.add(c, d))), 7);
    // Rounds work on the columns and on the diagonals in turn.
    b = round & 1 ? i32x4.shuffle(b, b, 3, 0, 1, 2) : i32x4.shuffle(b, b, 1, 2, 3, 0);
    c = i32x4.shuffle(c, c, 2, 3, 0, 1);
    d = round & 1 ? i32x4.shuffle(d, d, 1, 2, 3, 0) : i32x4.shuffle(d, d, 3, 0, 1, 2);
  }
  const rows = inside<Numbers<v128>, Ints>(block, 0);
  rows[0] = i32x4.add(a, constants);
  rows[1] = i32x4.add(b, keys[0]);
  rows[2] = i32x4.add(c, keys[1]);
  rows[3] = i32x4.add(d, position);
}

function rotated(words: v128, bits: i32): v128 {
  return v128.or(i32x4.shl(words, bits), i32x4.shr_u(words, 32 - bits));
}
