import type { Board } from '@roadbook/ruleset';

/**
 * The board as places and the steps between them. Searching places rather than spaces, and stopping at the last place
 * asked for, keeps the distances of thousands of contracts quick.
 */
export class Network {
  readonly indexOf: Map<string, number>;
  /** For each place, the places one road on; and those one road back. */
  readonly exits: number[][];
  readonly entries: number[][];
  private readonly lengths: number[][];

  constructor({ places, roads }: Board) {
    this.indexOf = new Map(places.map(({ name }, index) => [name, index]));
    [this.exits, this.entries, this.lengths] = [0, 1, 2].map(() => places.map((): number[] => []));
    const join = (from: number, to: number, steps: number) => {
      this.exits[from].push(to);
      this.lengths[from].push(steps);
      this.entries[to].push(from);
    };
    for (const { from, to, oneWay, spaces } of roads) {
      join(this.indexOf.get(from)!, this.indexOf.get(to)!, spaces.length + 1);
      if (!oneWay) join(this.indexOf.get(to)!, this.indexOf.get(from)!, spaces.length + 1);
    }
  }

  /** The fewest steps of each route; none where there is no way. */
  distances(routes: { from: string; to: string }[]): (number | undefined)[] {
    const found: (number | undefined)[] = routes.map(() => undefined);
    const byStart = new Map<number, number[]>();
    routes.forEach(({ from }, route) => {
      const start = this.indexOf.get(from)!;
      if (!byStart.get(start)?.push(route)) byStart.set(start, [route]);
    });
    const steps = new Int32Array(this.exits.length);
    const search = this.searcher(steps);
    for (const [start, own] of byStart) {
      const ends = own.map((route) => this.indexOf.get(routes[route].to)!);
      search(start, ends);
      own.forEach((route, i) => (found[route] = steps[ends[i]] < far ? steps[ends[i]] : undefined));
    }
    return found;
  }

  /** Dijkstra's search with a bucket for each distance, on flat arrays that every search shares. */
  private searcher(steps: Int32Array): (start: number, ends: number[]) => void {
    const firstExit = new Int32Array(steps.length + 1);
    this.exits.forEach((exits, place) => (firstExit[place + 1] = firstExit[place] + exits.length));
    const [leadsTo, length] = [Int32Array.from(this.exits.flat()), Int32Array.from(this.lengths.flat())];
    const buckets = new Int32Array(length.reduce((sum, steps) => sum + steps, 1));
    const [queued, next] = [new Int32Array(length.length + 2), new Int32Array(length.length + 2)];
    return (start, ends) => {
      steps.fill(far);
      steps[start] = next[1] = 0;
      queued[1] = start;
      buckets[0] = 1;
      let [items, farthest, settled] = [1, 0, 0];
      for (let distance = 0; distance <= farthest && settled < ends.length; distance++) {
        for (let item = buckets[distance]; item > 0; item = next[item]) {
          const place = queued[item];
          if (steps[place] !== distance) continue;
          for (let exit = firstExit[place]; exit < firstExit[place + 1]; exit++) {
            const total = distance + length[exit];
            if (total >= steps[leadsTo[exit]]) continue;
            steps[(queued[++items] = leadsTo[exit])] = total;
            next[items] = buckets[total];
            buckets[total] = items;
            if (total > farthest) farthest = total;
          }
        }
        while (settled < ends.length && steps[ends[settled]] <= distance + 1) settled++;
      }
      buckets.fill(0, 0, farthest + 1);
    };
  }

  /** For each place, the number of its region: the places that can all be driven to from one another. */
  regions(): number[] {
    // Kosaraju's two passes, without recursion.
    const finished: number[] = [];
    const tried = this.exits.map(() => -1);
    for (const root of this.exits.keys()) {
      for (const path = tried[root] < 0 ? [root] : []; path.length > 0;) {
        const place = path.at(-1)!;
        const next = this.exits[place][++tried[place]];
        if (next === undefined) finished.push(path.pop()!);
        else if (tried[next] < 0) path.push(next);
      }
    }
    const region = this.exits.map(() => -1);
    for (const root of finished.reverse()) {
      if (region[root] >= 0) continue;
      region[root] = root;
      for (const open = [root]; open.length > 0;) {
        for (const before of this.entries[open.pop()!])
          if (region[before] < 0) region[(open.push(before), before)] = root;
      }
    }
    return region;
  }
}

const far = 2 ** 30;
