// npm run bench:heavy -- [--rooms 300] [--seconds 30]
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setPriority } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { limitFlags, serve } from '@roadbook/testing/serving';
import { newTally, openBotRoom, Table } from './crowd';
import { withDatabase } from './databases';
import { drive, giveUpAfter, measure, openAll, percentile, socketOf } from './measure';

const { values } = parseArgs({
  options: { rooms: { type: 'string', default: '300' }, seconds: { type: 'string', default: '30' } },
});
const [rooms, seconds] = [Number(values.rooms), Number(values.seconds)];
const botRooms = 4;
const warmUpSeconds = 8;
giveUpAfter(420 + 6 * seconds);

/** Two shipped games, and uploaded variants of them. */
const ordinary = (i: number) => {
  const game = i % 2 ? 'halfway' : 'auf-achse';
  return { rules: i % 4 < 2 ? { game } : { text: `variant "Ours" of "${game}"\nsettings { round_limit: 400 }` } };
};

await withDatabase('sqlite', async (database) => {
  // A slow machine would refuse the largest files, and so have an easier run.
  const server = await serve(['--database', database, ...limitFlags({ compileMs: 60_000 })]);
  const url = `${socketOf(server)}/play`;
  // In a process of their own, since their frames take long to read. Real strangers would not use our cores at all.
  const strangers = fork(join(import.meta.dirname, 'strangers.ts'), [url]);
  process.on('exit', () => strangers.kill());
  strangers.on('exit', (code) => code && process.exit(code));
  try {
    await once(strangers, 'message');
    setPriority(strangers.pid!, 19);
    const tally = newTally();
    const tables = await openAll(rooms, async (i) => {
      const table = new Table(tally);
      await table.open(url, ordinary(i), 4);
      return table;
    });
    const stop = drive(tables, 1000);
    const gaps: number[] = [];
    const watchers = await openAll(botRooms, async (i) => {
      const { seat } = await openBotRoom(url, ordinary(i), 4);
      let [step, at] = [seat.step, performance.now()];
      seat.moved = () => {
        if (seat.step === step) return;
        gaps.push(performance.now() - at);
        [step, at] = [seat.step, performance.now()];
      };
      return seat;
    });
    const phase = async (ended: Promise<unknown>) => {
      gaps.length = 0;
      const figures = await measure(server, tally, ended);
      return { ...figures, "bots' p99 ms": percentile(gaps, 0.99) };
    };

    await sleep(warmUpSeconds * 1000);
    const alone = await phase(sleep(seconds * 1000));
    strangers.send('begin');
    const opening = await phase(once(strangers, 'message'));
    const beside = await phase(sleep(seconds * 1000));
    strangers.send('report');
    const [report] = (await once(strangers, 'message')) as [object];
    await stop();
    for (const seat of watchers) seat.close();

    console.log(`${rooms} ordinary rooms with an action a second in each, and ${botRooms} of search bots`);
    console.table({ alone, 'while heavy rooms open': opening, 'beside heavy rooms': beside });
    console.log(`Their p99 is ${(beside['p99 ms'] / alone['p99 ms']).toFixed(2)} times what it is alone.`);
    console.log('The heavy rooms: for each file, one of eight people who hurry, and one of eight search bots');
    console.table(report);
    if (server.output.stderr.includes('unexpected error')) throw new Error(server.output.stderr);
  } finally {
    strangers.kill();
    await server.stop();
  }
});
