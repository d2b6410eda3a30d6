import { Session } from 'node:inspector/promises';
import type { HeapProfiler } from 'node:inspector';

/** One line of the benchmark's table. */
export interface Row {
  measure: string;
  figure: string;
  /** Against something measured in the same run. */
  ratio?: string;
  goal?: string;
}

export const count = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });
export const times = (value: number, what = ''): string => `${count(value)} × ${what}`.trim();

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Calls a second, after a warm-up. `work` is given the number of the call. */
export function perSecond(work: (call: number) => unknown, seconds = 1): number {
  const run = (milliseconds: number) => {
    const start = performance.now();
    let calls = 0;
    while (performance.now() - start < milliseconds) for (let i = 0; i < 16; i++) work(calls++);
    return (1000 * calls) / (performance.now() - start);
  };
  run(250 * seconds);
  return run(1000 * seconds);
}

type Gauge = () => number | Promise<number>;

/** A shared machine's speed drifts, so the two take turns. This gives the pair whose ratio is the middle one of five. */
export async function sideBySide(one: Gauge, other: Gauge): Promise<[number, number]> {
  const pairs: [number, number][] = [];
  while (pairs.length < 5) pairs.push([await one(), await other()]);
  return pairs.sort(([a, b], [c, d]) => a / b - c / d)[2];
}

/** All that is allocated, whether it is kept or not. */
export async function allocatedMegabytes(work: () => unknown): Promise<number> {
  const session = new Session();
  session.connect();
  const all = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  await session.post('HeapProfiler.startSampling', { samplingInterval: 1024, ...all });
  await work();
  const { profile } = await session.post('HeapProfiler.stopSampling');
  session.disconnect();
  const bytes = (node: HeapProfiler.SamplingHeapProfileNode): number =>
    node.children.reduce((sum, child) => sum + bytes(child), node.selfSize);
  return bytes(profile.head) / 1e6;
}
