// npm run bench:load -- [--only steady|flat] [--rooms 1000] [--seconds 30] [--database sqlite|postgres]
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { NewRoom } from '@roadbook/protocol';
import { launch, limitFlags, metricIn, serve, type Served } from '@roadbook/testing/serving';
import { Match } from './baseline';
import { Table, type Tally } from './crowd';
import { withDatabase } from './databases';

const { values } = parseArgs({
  options: {
    only: { type: 'string' },
    rooms: { type: 'string', default: '1000' },
    seconds: { type: 'string', default: '30' },
    database: { type: 'string', default: 'sqlite' },
  },
});
const [rooms, seconds] = [Number(values.rooms), Number(values.seconds)];
const warmUpSeconds = Math.min(5, seconds);

// Whatever happens, the run ends, and its servers with it.
setTimeout(
  () => {
    console.error('The run took too long.');
    process.exit(1);
  },
  (300 + 6 * seconds) * 1000,
).unref();

interface Played {
  act(): Promise<void>;
  close(): void;
}

const socketOf = ({ url }: Served) => url.replace('http', 'ws');
const metric = async ({ url }: Served, name: string) => metricIn(await (await fetch(`${url}/metrics`)).text(), name);
const newTally = (): Tally => ({ waits: [], frames: 0, bytes: 0, failures: 0 });

/** Twenty at a time. */
async function openAll<T>(count: number, open: (i: number) => Promise<T>): Promise<T[]> {
  const opened: T[] = [];
  let next = 0;
  const opener = async () => {
    while (next < count) opened.push(await open(next++));
  };
  await Promise.all(Array.from({ length: 20 }, opener));
  return opened;
}

/** Has each room act at that interval, or flat out at 0, and measures after a warm-up. */
async function measure(server: Served, played: Played[], tally: Tally, intervalMs: number, duration: number) {
  let playing = true;
  const drivers = played.map(async (room) => {
    for (let due = performance.now() + Math.random() * intervalMs; playing; due += intervalMs) {
      if (intervalMs > 0) await sleep(Math.max(0, due - performance.now()));
      await room.act();
    }
  });
  await sleep(warmUpSeconds * 1000);
  const cpuBefore = await metric(server, 'process_cpu_seconds_total');
  const began = performance.now();
  Object.assign(tally, newTally(), { failures: tally.failures });
  let memory = 0;
  for (let second = 1; second <= duration; second++) {
    await sleep(began + second * 1000 - performance.now());
    if (intervalMs > 0) memory = Math.max(memory, await metric(server, 'process_resident_memory_bytes'));
  }
  const cpu = (await metric(server, 'process_cpu_seconds_total')) - cpuBefore;
  const elapsed = (performance.now() - began) / 1000;
  const waits = tally.waits.toSorted((a, b) => a - b);
  playing = false;
  await Promise.all(drivers);
  for (const room of played) room.close();
  if (tally.failures > 0) throw new Error(`${tally.failures} actions were refused, or sockets closed.`);
  const percentile = (share: number) => Number(waits[Math.floor(share * (waits.length - 1))].toFixed(1));
  return {
    'actions/s': Math.round(waits.length / elapsed),
    'actions/CPU s': Math.round(waits.length / cpu),
    'median ms': percentile(0.5),
    'p99 ms': percentile(0.99),
    'bytes/frame': Math.round(tally.bytes / tally.frames),
    ...(memory > 0 && { 'peak MB': Math.round(memory / 1e6) }),
  };
}

function ours(count: number, sockets: number, rulesOf: (i: number) => NewRoom, intervalMs: number, duration: number) {
  return withDatabase(values.database, async (database) => {
    const server = await serve(['--database', database, ...limitFlags(intervalMs ? {} : { messagesPerSecond: 1e6 })]);
    const tally = newTally();
    try {
      const tables = await openAll(count, async (i) => {
        const table = new Table(tally);
        await table.open(`${socketOf(server)}/play`, rulesOf(i), sockets);
        return table;
      });
      const held = {
        sockets: await metric(server, 'roadbook_connections'),
        'rule sets': await metric(server, 'roadbook_rulesets'),
      };
      return { ...(intervalMs > 0 && held), ...(await measure(server, tables, tally, intervalMs, duration)) };
    } finally {
      await server.stop();
    }
  });
}

async function theirs(count: number, duration: number) {
  const server = await launch([join(import.meta.dirname, 'baseline-server.js')], { env: { NODE_ENV: 'production' } });
  const tally = newTally();
  const matches = await openAll(count, async (i) => {
    const match = new Match(tally, `match ${i}`);
    await match.open(socketOf(server), 4);
    return match;
  });
  return measure(server, matches, tally, 0, duration).finally(() => server.stop());
}

if (values.only !== 'flat') {
  console.log(
    `Steady: ${rooms} rooms of four players and a spectator, an action a second in each, on ${values.database}`,
  );
  const rulesOf = (i: number) => ({
    rules: { game: i % 2 ? 'halfway' : 'auf-achse' },
    set: { round_limit: String(300 + (i % 100)) },
  });
  console.table({ 'both games': await ours(rooms, 5, rulesOf, 1000, seconds) });
}

if (values.only !== 'steady') {
  const [count, duration] = [Math.ceil(rooms / 10), Math.ceil(seconds / 3)];
  console.log(`Flat out: ${count} rooms of four clients, on ${values.database}`);
  const baseline = await theirs(count, duration);
  const rows: Record<string, object> = { 'boardgame.io': baseline };
  for (const game of ['auf-achse', 'halfway']) {
    const result = await ours(count, 4, () => ({ rules: { game } }), 0, duration);
    rows[game] = { ...result, ratio: Number((result['actions/CPU s'] / baseline['actions/CPU s']).toFixed(2)) };
  }
  console.table(rows);
}
