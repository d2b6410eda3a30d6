import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Rulebook } from '@roadbook/runtime';
import { scratchFolder } from '@roadbook/testing';
import { begin, gather, guest, onBothDatabases, openAuction, startNode, take } from '@roadbook/testing/rooms';
import { expect, onTestFinished, test } from 'vitest';
import { openStorage } from '.';
import { Postgres } from './postgres';
import { Sqlite } from './sqlite';
import { Storage } from './storage';

const day = 86_400_000;

/** A way in beside the server's own. */
function connectTo(location) {
  const database = location.startsWith('postgres:') ? new Postgres(location) : new Sqlite(location);
  onTestFinished(() => database.close());
  return database;
}

onBothDatabases((fresh) => {
  test('a restored game rolls as an unbroken one would, and its bots and timer go on', async () => {
    const database = await fresh();
    let node = await startNode({ database });
    const set = { round_limit: '4' };
    const { ann, bob } = await begin(node.url, {
      rules: { game: 'auf-achse' },
      set,
      seats: [null, null, 'greedy'],
      timer: 3600,
    });
    for (const round of [1, 2, 3]) {
      await Promise.all(
        [ann, bob].map((guest) =>
          guest.play(({ view }) => view.round > round || (view.round === round && view.active === 3)),
        ),
      );
      await node.close();
      node = await startNode({ database }, node.port);
      await Promise.all([ann.enter(), bob.enter()]);
      await ann.until(() => ann.game.deadline);
    }
    await Promise.all([ann.play(), bob.play()]);
    const { ruleset, seed, actions } = (await ann.client.request('record', {})).record;
    const rolls = ann.frames
      .flatMap(({ type, events }) => (type === 'step' ? events : []))
      .filter(({ type }) => type === 'rolled');
    const unbroken = (await Rulebook.open(ruleset)).replay({ players: 3, seed, actions });
    expect(ann.game.log).toEqual(unbroken.history(1));
    expect(unbroken.history(1)).toEqual(expect.arrayContaining(rolls));
  });

  test('a timer runs out after a restart, and an answer given ahead outlives one', async () => {
    const database = await fresh();
    const node = await startNode({ database });
    const auction = await begin(node.url);
    await openAuction([auction.ann, auction.bob]);
    await auction.ann.client.answerAhead(2);
    const timed = await begin(node.url, { timer: 2 });
    await node.close();
    await startNode({ database }, node.port);

    await auction.bob.client.act('bid 2');
    await auction.bob.until(({ view }) => view.auction?.holder === 1);
    await timed.bob.until(({ view }) => view.players[0].space);
    expect(timed.bob.info.seats[0].away).toBe('timer');
  });

  test('if storage fails the action is refused with a reason, and the game stands as it was', async () => {
    const database = await fresh();
    const { url, metric, logged } = await startNode({ database });
    const { ann, bob } = await begin(url);
    const { game } = ann;
    const direct = connectTo(database);
    await direct.query('alter table roadbook_log rename to elsewhere');
    await expect(ann.client.act('start at Aden')).rejects.toMatchObject({ code: 'storage' });
    await expect(ann.lobby((lobby) => lobby.create({ rules: { game: 'halfway' } }))).rejects.toMatchObject({
      code: 'storage',
    });
    expect([ann.game, bob.game.step]).toEqual([game, game.step]);
    expect(await metric('storage_errors_total')).toBeGreaterThan(0);
    expect(logged.join()).toContain('storage failed');

    await direct.query('alter table elsewhere rename to roadbook_log');
    await take([ann, bob], 'start at Brill');
    expect((await bob.enter()).view.players[0].space).toBe('Brill');
  });

  test("a bot's turn that could not be stored is taken when storage is back", async () => {
    const database = await fresh();
    const { url, metric, games } = await startNode({ database, limits: { botPauseMs: 300 } });
    const ann = guest(url);
    await ann.enter(
      await ann.lobby((lobby) => lobby.create({ rules: { game: 'auf-achse' }, seats: ['greedy', 'greedy'] })),
    );
    await ann.client.request('start', {});
    const direct = connectTo(database);
    await direct.query('alter table roadbook_log rename to elsewhere');
    await expect.poll(() => metric('storage_errors_total')).toBeGreaterThan(1);
    expect(await games.healthy()).toBe(false);
    const { step } = ann.game;
    await direct.query('alter table elsewhere rename to roadbook_log');
    await ann.until(() => ann.game.step > step);
    expect(await games.healthy()).toBe(true);
  });

  test('of two entries with one number the first stays, with its summary', async () => {
    const database = await fresh();
    const { room } = await gather((await startNode({ database })).url);
    const storage = new Storage(connectTo(database));
    const [{ summary }] = await storage.overviews.of([room]);
    const append = (room, seq, title) => {
      const entry = { type: 'extended', deadline: title.length };
      return storage.log.append({ room, seq, at: 1, due: null, deciding: null, entry, summary: { ...summary, title } });
    };
    expect(await Promise.all([append(room, 3, 'first'), append('no room', 2, 'none')])).toEqual([true, false]);
    expect(await append(room, 3, 'second')).toBe(false);
    expect((await storage.overviews.of([room]))[0].summary.title).toBe('first');
  });

  test('a game that stands still is ended and keeps its record, and old rooms go with their logs and rules', async () => {
    const database = await fresh();
    const node = await startNode({ database });
    const finished = async (...setUp) => {
      const table = await begin(...setUp);
      await Promise.all([table.ann.play(), table.bob.play()]);
      return table;
    };
    const tables = [
      [await gather(node.url), 6, 'waiting'],
      [await gather(node.url, { rules: { game: 'halfway' } }), 8, undefined],
      [await begin(node.url), 89, 'playing'],
      [await finished(node.url), 364, 'over'],
      [await finished(node.url), 366, undefined],
      [await begin(node.url), 1000, 'over'],
    ];
    for (const [{ ann, bob }] of tables) [ann, bob].forEach((guest) => guest.close());
    await node.close();
    const direct = connectTo(database);
    for (const [{ room }, days] of tables) {
      await direct.query('update roadbook_log set at = $2 where room = $1', room, Date.now() - days * day);
    }
    await startNode({ database }, node.port);
    const listings = await Promise.all(tables.map(([{ ann }]) => ann.lobby(async (lobby) => (await lobby.mine())[0])));
    expect(listings.map((listing) => listing?.phase)).toEqual(tables.map(([, , phase]) => phase));
    expect(listings.at(-1)).toMatchObject({ expired: true, waitsForYou: false });
    expect(await direct.query('select distinct room from roadbook_log')).toHaveLength(4);
    expect(await direct.query('select hash from roadbook_rules')).toHaveLength(1);
    const { client } = await tables.at(-1)[0].ann.enter();
    await expect(client.act('start at Aden')).rejects.toMatchObject({ code: 'notNow' });
    expect((await client.request('record', {})).record).toMatchObject({ result: null, actions: [] });
  });

  test('a database that version 1 wrote still opens, and its games go on', async () => {
    const database = await fresh();
    const sample = JSON.parse(readFileSync(join(import.meta.dirname, 'samples/version-1.json'), 'utf8'));
    await connectTo(database).transaction(sample.statements);
    const { url } = await startNode({ database, limits: { keepDays: 1e6 } });
    for (const { room, tokens, chat, step, view } of sample.rooms) {
      const guests = tokens.map((token) => {
        const player = guest(url);
        player.keyring.keep(url, room, token);
        return player;
      });
      await Promise.all(guests.map((player) => player.enter(room)));
      expect(guests[0].frames.find(({ type }) => type === 'game')).toMatchObject({ step, view });
      expect(guests[0].client.chat).toEqual(chat);
      await Promise.all(guests.map((player) => player.play(({ game }) => game.step > step + 5)));
    }
  });

  test('nodes that start at once migrate once, and a database from a newer version is left alone', async () => {
    const database = await fresh();
    const nodes = await Promise.all(
      (database.startsWith('postgres:') ? [1, 2, 3] : [1]).map(() => startNode({ database })),
    );
    await Promise.all(nodes.map(({ close }) => close()));
    const direct = connectTo(database);
    expect(await direct.query('select version from roadbook_versions')).toEqual([{ version: 1 }, { version: 2 }]);
    await direct.query('insert into roadbook_versions values (99)');
    await expect(startNode({ database })).rejects.toThrow(/version 99, from a newer Roadbook.*Update Roadbook/);
  });
});

test('a database that cannot be used is named, but never its password', async () => {
  const notes = join(scratchFolder(), 'notes.txt');
  writeFileSync(notes, 'These are not the rooms. '.repeat(100));
  await expect(openStorage(notes)).rejects.toThrow(/Cannot use .*notes.txt: file is not a database/);
  expect(readFileSync(notes, 'utf8')).toBe('These are not the rooms. '.repeat(100));
  await expect(openStorage(join(notes, 'rooms.db'))).rejects.toThrow(/^Cannot use /);
  await expect(openStorage(join(scratchFolder(), 'no/rooms.db'))).rejects.toThrow('its folder does not exist');
  const { port, close } = await startNode();
  await close();
  for (const scheme of ['postgres', 'mysql']) {
    const error = await openStorage(`${scheme}://ann:hunter2@127.0.0.1:${port}/rooms`).catch((error) => error);
    expect([error.name, error.message.includes('hunter2')]).toEqual(['InputError', false]);
  }
});
