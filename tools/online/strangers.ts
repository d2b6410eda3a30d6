/* The clients of the heavy rooms, as a child process of `heavy.ts`. */
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { randomSeed } from '@roadbook/runtime';
import { newTally, openBotRoom, Seat, Table } from './crowd';
import { heavyRules } from './heavy-rules';

const [url] = process.argv.slice(2);
const players = 8;
/** Just within what a socket may send. */
const pauseMs = 25;

const newRow = () => ({ actions: 0, "bots' actions": 0, 'largest frame kB': 0, slowed: false, 'ended at': '' });

/** Opens the two rooms of a file, and keeps them busy. */
async function burden(text: string, row: ReturnType<typeof newRow>) {
  const fields = { rules: { text } };
  const tally = newTally();
  const table = new Table(tally, players);
  await table.open(url, fields, players);
  const bots = await openBotRoom(url, fields, players);
  bots.seat.close();

  const note = ({ largestFrame, info }: Seat) => {
    row['largest frame kB'] = Math.max(row['largest frame kB'], Math.round(largestFrame / 1000));
    row.slowed ||= !!info?.slowed;
    row['ended at'] = info?.spent ?? row['ended at'];
  };
  const play = async () => {
    for (; ; await sleep(pauseMs)) {
      await table.act();
      row.actions = tally.waits.length;
      note(table.host);
    }
  };
  const lookInOnBots = async () => {
    for (; ; await sleep(3000)) {
      const visitor = await Seat.connect(url, newTally());
      await visitor.insist('enter', { room: bots.room, token: randomSeed() });
      visitor.close();
      row["bots' actions"] = visitor.step - 1;
      note(visitor);
    }
  };
  void Promise.all([play(), lookInOnBots()]);
}

process.send!('ready');
await once(process, 'message');
const report = Object.fromEntries(Object.keys(heavyRules).map((name) => [name, newRow()]));
process.on('message', () => process.send!(report));
await Promise.all(Object.entries(heavyRules).map(([name, text]) => burden(text, report[name])));
process.send!('open');
