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

  private fill(): number {
    const now = performance.now();
    this.left = Math.min(this.burst, this.left + ((now - this.at) * this.perSecond) / 1000);
    this.at = now;
    return this.left;
  }
}
