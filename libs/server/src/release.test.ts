import { execFile } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { openRecord } from '@roadbook/runtime/record';
import { scratchFolder } from '@roadbook/testing';
import { dial, guest, onBothDatabases, releasedDatabase, releasedSample, startNode } from '@roadbook/testing/rooms';
import { expect, test } from 'vitest';
import { Postgres } from './storage/postgres';
import { Sqlite } from './storage/sqlite';

const sample = (name) => JSON.parse(readFileSync(releasedSample(name), 'utf8'));
const forever = { keepDays: 1e6, recordDays: 1e6 };

/** Puts the released database, row for row, in that place. */
async function install(location) {
  if (!location.startsWith('postgres:')) return copyFileSync(releasedDatabase(), location);
  const [from, to] = [new Sqlite(releasedDatabase()), new Postgres(location)];
  for (const { name, type, sql } of await from.query('select * from sqlite_master where sql is not null')) {
    await to.query(sql);
    for (const row of type === 'table' ? await from.query(`select * from ${name}`) : []) {
      const values = Object.values(row);
      await to.query(`insert into ${name} values (${values.map((_, i) => `$${i + 1}`)})`, ...values);
    }
  }
  await Promise.all([from.close(), to.close()]);
}

onBothDatabases((fresh) => {
  test('every room of the released database opens whole, and is played to its end at the revision it began with', async () => {
    const database = await fresh();
    await install(database);
    // A room that has never started would be deleted after a week.
    const direct = database.startsWith('postgres:') ? new Postgres(database) : new Sqlite(database);
    await direct.query(
      "update roadbook_log set at = $1 where room in (select room from roadbook_rooms where phase = 'waiting')",
      Date.now(),
    );
    await direct.close();
    const { url } = await startNode({ database, limits: forever });
    for (const { about, room, players, record } of sample('rooms.json')) {
      const guests = [];
      for (const { token, room: info, chat, game } of players) {
        const player = guest(url);
        player.keyring.keep(url, room, token);
        guests.push(await player.enter(room));
        expect(player.info, about).toMatchObject(info);
        expect(player.client.chat, about).toEqual(chat);
        // Only the core reads a view's `stage`, and it names a finished game's differently now.
        if (game?.view.result) delete game.view.stage;
        if (game)
          expect(
            player.frames.find(({ type }) => type === 'game'),
            about,
          ).toMatchObject(game);
      }
      const [{ client, info }] = guests;
      if (record) expect((await client.request('record', {})).record, about).toMatchObject(record);
      if (info.phase === 'waiting') await client.request('start', {});
      await Promise.all(guests.map((player) => player.play()));
      const ended = (await client.request('record', {})).record;
      expect((await openRecord(ended)).result, about).toEqual(client.game.view.result);
      if (info.phase !== 'waiting') expect(ended.revision, about).toBe(1);
    }
  });
});

test("a released client's frames get the answers that they got then", async () => {
  const { send, texts } = await dial((await startNode({ limits: { botPauseMs: 60_000 } })).url);
  const conversation = sample('frames.json');
  for (const { sent } of conversation) if (sent) await send(JSON.stringify(sent));
  // What follows from the seed, the time or the compiler's output may differ.
  const varying = ['hash', 'ruleset', 'changed', 'view', 'events', 'patch'];
  const steady = (frame) =>
    JSON.parse(JSON.stringify(frame, (key, value) => (varying.includes(key) ? typeof value : value)));
  const received = conversation.flatMap(({ received }) => received ?? []);
  expect(texts.map((text) => steady(JSON.parse(text)))).toMatchObject(received.map(steady));
});

test('the client in the released manual still plays a game', async () => {
  const { url } = await startNode();
  const script = readFileSync(releasedSample('client.js'), 'utf8');
  const options = { env: { ...process.env, SERVER: url }, cwd: import.meta.dirname };
  expect((await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], options)).stdout).toBe(
    '3\n',
  );
});

test('a log entry or rules of a newer version are refused with what to do', async () => {
  const database = join(scratchFolder(), 'rooms.db');
  await install(database);
  const [first, second] = sample('rooms.json').slice(1);
  const direct = new Sqlite(database);
  await direct.query(
    'insert into roadbook_log select $1, max(seq) + 1, max(at), null, null, $2 from roadbook_log where room = $1',
    first.room,
    '{"type":"teamed"}',
  );
  await direct.query(
    `update roadbook_rules set ruleset = json_set(ruleset, '$.format', 99) where hash = (select rules from roadbook_rooms where room = $1)`,
    second.room,
  );
  await direct.close();
  const { url } = await startNode({ database, limits: forever });
  for (const { room } of [first, second]) {
    await expect(guest(url).enter(room)).rejects.toMatchObject({
      code: 'unreadable',
      reason: expect.stringContaining('Update Roadbook'),
    });
  }
});
