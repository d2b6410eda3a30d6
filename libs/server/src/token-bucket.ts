/** It fills at a steady rate, up to the size of a burst. */
export class TokenBucket {
  private left: number;
  private at = performance.now();

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {
    this.left = burst;
  }

  get isFull(): boolean {
    return this.fill() >= this.burst;
  }

  spend(cost = 1): boolean {
    if (this.fill() < cost) return false;
    this.left -= cost;
    return true;
  }

  /** 1 if it is full, and below 0 in debt. */
  get level(): number {
    return this.fill() / this.burst;
  }

  get debtMs(): number {
    return this.left >= 0 ? 0 : Math.max(0, (-1000 * this.fill()) / this.perSecond);
  }

  /** For a cost that is known only afterwards. It may run into debt. */
  charge(cost: number) {
    this.left = this.fill() - cost;
  }

  private fill(): number {
    const now = performance.now();
    this.left = Math.min(this.burst, this.left + ((now - this.at) * this.perSecond) / 1000);
    this.at = now;
    return this.left;
  }
}
