/** How often each value came up, and the first game that had it. Four digits are kept, which bounds its size. */
export type Histogram = Map<number, { count: number; game: number }>;

export function note(histogram: Histogram, value: number, game: number, count = 1): void {
  const key = value < 10_000 ? value : Number(value.toPrecision(4));
  const entry = histogram.get(key);
  if (!entry) return void histogram.set(key, { count, game });
  entry.count += count;
  entry.game = Math.min(entry.game, game);
}

/** The least value that this share of the games does not exceed, and a game that had it. */
export function quantile(histogram: Histogram, share: number): { value: number; game: number } {
  const entries = [...histogram].sort(([a], [b]) => a - b);
  let left = share * entries.reduce((games, [, { count }]) => games + count, 0);
  const [value, { game }] = entries.find(([, { count }]) => (left -= count) <= 0)!;
  return { value, game };
}
