import { Ints, List, inside } from './memory';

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
  private get block(): Ints {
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

function chacha8(key: Ints, counter: i32, nonce: i32, block: Ints): void {
  block[0] = 0x61707865;
  block[1] = 0x3320646e;
  block[2] = 0x79622d32;
  block[3] = 0x6b206574;
  for (let i = 0; i < KEY_WORDS; i++) block[4 + i] = key[i];
  block[12] = counter;
  block[13] = 0;
  block[14] = nonce;
  block[15] = 0;
  for (let i = 0; i < BLOCK_WORDS; i++) input[i] = block[i];
  for (let round = 0; round < 8; round += 2) {
    for (let i = 0; i < 4; i++) quarterRound(block, i, 4 + i, 8 + i, 12 + i);
    for (let i = 0; i < 4; i++) quarterRound(block, i, 4 + ((i + 1) & 3), 8 + ((i + 2) & 3), 12 + ((i + 3) & 3));
  }
  for (let i = 0; i < BLOCK_WORDS; i++) block[i] += input[i];
}

const input = changetype<Ints>(memory.data(4 * BLOCK_WORDS));

function quarterRound(block: Ints, i: i32, j: i32, k: i32, l: i32): void {
  let a = block[i];
  let b = block[j];
  let c = block[k];
  let d = block[l];
  d = rotl(d ^ (a += b), 16);
  b = rotl(b ^ (c += d), 12);
  d = rotl(d ^ (a += b), 8);
  b = rotl(b ^ (c += d), 7);
  block[i] = a;
  block[j] = b;
  block[k] = c;
  block[l] = d;
}
