import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { metricIn, type Served } from '@roadbook/testing/serving';
import { newTally, type Tally } from './crowd';

export const socketOf = ({ url }: Served) => url.replace('http', 'ws');

export const metric = async ({ url }: Served, name: string) =>
  metricIn(await (await fetch(`${url}/metrics`)).text(), name);

export const percentile = (values: number[], share: number) =>
  Number(values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]?.toFixed(1));

/** Whatever happens, the run ends, and its servers with it. */
export function giveUpAfter(seconds: number) {
  setTimeout(() => {
    console.error('The run took too long.');
    process.exit(1);
  }, seconds * 1000).unref();
}

/** Twenty at a time. */
export async function openAll<T>(count: number, open: (i: number) => Promise<T>): Promise<T[]> {
  const opened: T[] = [];
  let next = 0;
  const opener = async () => {
    while (next < count) opened.push(await open(next++));
  };
  await Promise.all(Array.from({ length: 20 }, opener));
  return opened;
}

interface Played {
  act(): Promise<void>;
  close(): void;
}

/** Has each room act at that interval, or flat out at 0. Gives what stops and closes them. */
export function drive(rooms: Played[], intervalMs: number): () => Promise<void> {
  let playing = true;
  const drivers = rooms.map(async (room) => {
    for (let due = performance.now() + Math.random() * intervalMs; playing; due += intervalMs) {
      if (intervalMs > 0) await sleep(Math.max(0, due - performance.now()));
      await room.act();
    }
    room.close();
  });
  return async () => {
    playing = false;
    await Promise.all(drivers);
  };
}

/** Times syncs on the disk that has the databases. Gives what stops that, and has the times. */
function probeDisk(): () => Promise<number[]> {
  const folder = mkdtempSync(join(tmpdir(), 'roadbook-'));
  const probe = new Worker(join(import.meta.dirname, 'sync-probe.js'), {
    workerData: join(folder, 'probe'),
    execArgv: [],
  });
  const times: number[] = [];
  probe.on('message', (ms: number) => times.push(ms));
  return async () => {
    await probe.terminate();
    rmSync(folder, { recursive: true });
    return times;
  };
}

/** Of rooms that are being driven, until `ended`. A server that is not ours has neither a disk nor a figure for its memory. */
export async function measure(server: Served, tally: Tally, ended: Promise<unknown>, isOurs = true) {
  const stopProbe = isOurs ? probeDisk() : undefined;
  const cpuBefore = await metric(server, 'process_cpu_seconds_total');
  const began = performance.now();
  Object.assign(tally, newTally(), { failures: tally.failures });
  let memory = 0;
  const over = ended.then(() => true);
  while (!(await Promise.race([over, sleep(500)]))) {
    if (isOurs) memory = Math.max(memory, await metric(server, 'process_resident_memory_bytes'));
  }
  const cpu = (await metric(server, 'process_cpu_seconds_total')) - cpuBefore;
  const elapsed = (performance.now() - began) / 1000;
  const { bytes, frames, failures } = tally;
  const waits = [...tally.waits];
  const syncs = await stopProbe?.();
  if (failures > 0) throw new Error(`${failures} actions were refused, or sockets closed.`);
  return {
    'actions/s': Math.round(waits.length / elapsed),
    'actions/CPU s': Math.round(waits.length / cpu),
    'median ms': percentile(waits, 0.5),
    'p99 ms': percentile(waits, 0.99),
    'bytes/frame': Math.round(bytes / frames),
    ...(syncs && {
      'sync median': percentile(syncs, 0.5),
      'sync p99': percentile(syncs, 0.99),
      'peak MB': Math.round(memory / 1e6),
    }),
  };
}
