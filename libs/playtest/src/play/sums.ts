import type { Playout, Watcher } from '@roadbook/runtime';

/** Game `n` counts in batch `n % batches`. The spread between batches gives a mean's error, also between two runs. */
export const batches = 128;

/** One figure of every game, added up. */
interface Sum {
  /** By batch. */
  totals: Float64Array;
  /** The most that one game gave, and the first game that did. */
  most: number;
  game: number;
}

/** By name. One that no game added to is missing. */
export type Sums = Map<string, Sum>;

/** The sum of that name, told that one game gave `most`. */
function noted(sums: Sums, name: string, most: number, game: number): Sum {
  if (!sums.has(name)) sums.set(name, { totals: new Float64Array(batches), most, game });
  const sum = sums.get(name)!;
  return most > sum.most || (most === sum.most && game < sum.game) ? Object.assign(sum, { most, game }) : sum;
}

export function mergeSums(into: Sums, from: Sums): void {
  for (const [name, { totals, most, game }] of from) {
    const sum = noted(into, name, most, game);
    totals.forEach((total, batch) => (sum.totals[batch] += total));
  }
}

/** Adds up named figures over one game, and then enters them in the sums of all. */
export class GameSums {
  private readonly amounts = new Map<string, number>();

  add(name: string, amount = 1): void {
    this.amounts.set(name, (this.amounts.get(name) ?? 0) + amount);
  }

  /** Counts the game once, however often this happens in it. */
  mark(name: string): void {
    this.amounts.set(name, 1);
  }

  closeGame(game: number, sums: Sums): void {
    for (const [name, amount] of this.amounts)
      if (amount) noted(sums, name, amount, game).totals[game % batches] += amount;
    this.amounts.clear();
  }
}

/** Turns some of a game's facts into sums. */
export interface Observer {
  watch: Watcher;
  /** `wins` is by player. */
  closeGame(playout: Playout, wins: Int32Array): void;
}
