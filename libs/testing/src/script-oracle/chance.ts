import type { Chance } from '@roadbook/runtime';

/** The next word of the position's ChaCha8 stream, as a number from 0 to `count` - 1. */
export function below(chance: Chance, count: number): number {
  const key = chance.key.match(/.{8}/g)!.map((word) => parseInt(word, 16));
  const start = Uint32Array.of(0x61707865, 0x3320646e, 0x79622d32, 0x6b206574, ...key, chance.drawn >>> 4, 0, 0, 0);
  const x = start.slice();
  const mix = (sum: number, added: number, turned: number, bits: number) => {
    x[sum] += x[added];
    x[turned] = ((x[turned] ^ x[sum]) << bits) | ((x[turned] ^ x[sum]) >>> (32 - bits));
  };
  for (let quarter = 0; quarter < 32; quarter++) {
    const [a, b, c, d] = [0, 1, 2, 3].map((row) => 4 * row + ((quarter + (quarter & 4 ? row : 0)) % 4));
    mix(a, b, d, 16);
    mix(c, d, b, 12);
    mix(a, b, d, 8);
    mix(c, d, b, 7);
  }
  const at = chance.drawn++ % 16;
  return Math.floor((((x[at] + start[at]) >>> 0) / 2 ** 32) * count);
}

export function shuffle(chance: Chance, cards: string[]): void {
  for (let i = cards.length - 1; i > 0; i--) {
    const other = below(chance, i + 1);
    [cards[i], cards[other]] = [cards[other], cards[i]];
  }
}
