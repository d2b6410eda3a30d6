export class Mean {
  count = 0;
  private sum = 0;
  private squares = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.squares += value * value;
  }

  get value(): number {
    return this.sum / Math.max(this.count, 1);
  }

  get spread(): number {
    return Math.sqrt(Math.max(this.squares / Math.max(this.count, 1) - this.value * this.value, 0));
  }

  /** Of the mean. */
  get variance(): number {
    return (this.spread * this.spread) / (this.count - 1);
  }

  /** By so many standard errors. Too few samples prove nothing. */
  exceeds(other: Mean, errors: number): boolean {
    return (
      Math.min(this.count, other.count) >= 30 &&
      this.value - other.value > errors * Math.sqrt(this.variance + other.variance)
    );
  }

  /** The mean, shrunk towards what was expected as far as the difference may be noise (James and Stein). */
  shrunk(expected: number): number {
    const difference = this.value - expected;
    if (this.count < 2 || !difference) return expected;
    return expected + difference * Math.max(0, 1 - (1.5 * this.variance) / (difference * difference));
  }
}

/** Gives numbers from 0 to `count` - 1, by Lehmer's generator. */
export function seeded(state: number): (count: number) => number {
  return (count) => Math.floor(((state = (state * 48271) % 0x7fffffff) / 0x7fffffff) * count);
}

/** The nearest row from 0 that only rises or only falls (isotonic regression). */
export function monotone(values: number[]): number[] {
  const sign = Math.sign(values.reduce((sum, value) => sum + value));
  const blocks: Mean[] = [];
  for (const value of values) {
    const block = new Mean();
    block.add(sign * value);
    while (blocks.length && blocks.at(-1)!.value > block.value) {
      const { count, value } = blocks.pop()!;
      for (let i = 0; i < count; i++) block.add(value);
    }
    blocks.push(block);
  }
  return blocks.flatMap(({ count, value }) => Array<number>(count).fill(sign * (value - blocks[0].value)));
}
