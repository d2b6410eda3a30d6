// npm run bench:load -- [--only steady|flat] [--rooms 1000] [--seconds 30] [--database sqlite|postgres]
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { NewRoom } from '@roadbook/protocol';
import { launch, limitFlags, serve } from '@roadbook/testing/serving';
import { Match } from './baseline';
import { newTally, Table, type Tally } from './crowd';
import { withDatabase } from './databases';
import { drive, giveUpAfter, measure, metric, openAll, socketOf } from './measure';

const { values } = parseArgs({
  options: {
    only: { type: 'string' },
    rooms: { type: 'string', default: '1000' },
    seconds: { type: 'string', default: '30' },
    database: { type: 'string', default: 'sqlite' },
  },
});
const [rooms, seconds] = [Number(values.rooms), Number(values.seconds)];
giveUpAfter(300 + 6 * seconds);

/** By actions and not by time, so that a slow machine's compiler is as far on as a quick one's. */
async function warmUp(tally: Tally) {
  while (tally.waits.length < 8 * rooms) await sleep(100);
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
      const stop = drive(tables, intervalMs);
      await warmUp(tally);
      return { ...(intervalMs > 0 && held), ...(await measure(server, tally, sleep(duration * 1000)).finally(stop)) };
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
  const stop = drive(matches, 0);
  await warmUp(tally);
  return measure(server, tally, sleep(duration * 1000), false).finally(() => stop().then(() => server.stop()));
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
