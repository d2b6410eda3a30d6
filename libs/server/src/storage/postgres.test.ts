import { randomSeed } from '@roadbook/runtime';
import { lacks, onPath } from '@roadbook/testing';
import { runSql, startPgBouncer, startPostgres } from '@roadbook/testing/postgres';
import { atPort, inTransaction, Relay } from '@roadbook/testing/relay';
import { begin, dial, gather, onPostgres, shuttle, startNode, take } from '@roadbook/testing/rooms';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';

const pgbouncer = onPath('pgbouncer');

async function relayTo(url) {
  const relay = await Relay.to(url);
  onTestFinished(() => relay.close());
  return relay;
}

/** A node whose way to the database can go silent. The way is cut at the end, so that closing need not wait. */
async function nodeBehindRelay(database) {
  const relay = await relayTo(database);
  const node = await startNode({ database: relay.url });
  onTestFinished(() => relay.close());
  return { ...node, relay };
}

const ours = 'from pg_stat_activity where datname = current_database()';
const listeners = (database) => runSql(database, `select pid ${ours} and query = 'listen roadbook' and state = 'idle'`);

onPostgres((fresh) => {
  test.skipIf(lacks('PgBouncer', pgbouncer)).each(['session', 'transaction'])(
    'two nodes share a game behind PgBouncer in %s mode',
    async (mode) => {
      const direct = await fresh();
      const pool = await startPgBouncer(pgbouncer, direct, mode);
      onTestFinished(() => pool.stop());
      const [one, other] = await Promise.all([1, 2].map(() => startNode({ database: atPort(direct, pool.port) })));
      const { ann, bob } = await begin(one.url, { set: { round_limit: '1' } }, other.url);
      await Promise.all([ann.play(), bob.play()]);
      expect(bob.view.result).toEqual(ann.view.result);
      expect([await one.games.healthy(), await other.games.healthy()]).toEqual([true, true]);
    },
  );

  test('a locked room waits alone', async () => {
    const database = await fresh();
    const { url } = await startNode({ database });
    const [stuck, free] = [await begin(url), await begin(url)];
    const holder = new pg.Client(database);
    await holder.connect();
    onTestFinished(() => holder.end());
    await holder.query('begin');
    await holder.query('select 1 from roadbook_rooms where room = $1 for update', [stuck.room]);
    const waiting = stuck.ann.client.act('start at Brill');
    await take([free.ann, free.bob], 'start at Aden', 'start at Aden');
    expect(stuck.ann.view.players[0].space).toBeNull();
    await holder.query('rollback');
    await waiting;
    await stuck.bob.until(({ view }) => view.players[0].space === 'Brill');
  });

  test.each([
    ['making a room', 'insert into roadbook_rooms', 'beforeCommit'],
    ['a join', 'update roadbook_rooms', 'beforeCommit'],
    ['half a statement', 'update roadbook_rooms', 'midStatement'],
    ['noting who is there', 'insert into roadbook_presence', 'beforeCommit'],
  ])('a node that vanishes in %s stops no other, nor one that starts later', async (_, statement, place) => {
    const database = await fresh();
    const [lost, one] = await Promise.all([nodeBehindRelay(database), startNode({ database })]);
    const { room, ann } = await gather(one.url, { seats: [null, null, null] });
    const vanished = lost.relay.silenceAfter(inTransaction(statement)[place]);
    const cleo = await dial(lost.url);
    void cleo.enter(room, randomSeed()).then(async () => {
      await cleo.ask('join', { name: 'Cleo' });
      await cleo.ask('create', { token: randomSeed(), rules: { text: shuttle } });
    });
    await vanished;

    await ann.client.say('Hello');
    const later = await startNode({ database });
    const next = await begin(one.url, {}, later.url);
    await take([next.ann, next.bob], 'start at Aden', 'start at Brill');
    expect([await one.games.healthy(), await later.games.healthy()]).toEqual([true, true]);
    await expect
      .poll(() => runSql(database, `select query ${ours} and wait_event = 'ClientRead' and state <> 'idle'`))
      .toEqual([]);
  });

  test('a node that cannot reach the database is unhealthy and lets its players go, and then recovers', async () => {
    const { url, games, relay } = await nodeBehindRelay(await fresh());
    const { ann, bob } = await begin(url);
    relay.silence();
    const [healthy] = await Promise.all([games.healthy(), ann.until(({ client }) => !client.connected)]);
    expect(healthy).toBe(false);
    relay.resume();
    await expect.poll(() => games.healthy()).toBe(true);
    await Promise.all([ann, bob].map((player) => player.until(({ client }) => client.connected)));
    await take([ann, bob], 'start at Aden');
  });

  test('a LISTEN that has gone silent is noticed, logged and made anew', async () => {
    const database = await fresh();
    const { relay, logged } = await nodeBehindRelay(database);
    await expect.poll(() => listeners(database)).toHaveLength(1);
    relay.silence('listen roadbook');
    await expect.poll(() => listeners(database)).toHaveLength(2);
    expect(logged.join()).toContain('LISTEN hears nothing');
  });

  test('a standby is refused and makes a node unhealthy, and once it takes over, games go on from what it has', async () => {
    const database = await fresh();
    const { url, games, relay, logged } = await nodeBehindRelay(database);
    const { ann, bob } = await begin(url);
    const replication = await relayTo(database);
    const standby = await startPostgres({ copyOf: replication.url });
    onTestFinished(() => standby.stop());
    const copy = atPort(database, standby.port);
    await expect(startNode({ database: copy })).rejects.toThrow('it is read-only, as a standby is');
    replication.close();
    await take([ann, bob], 'start at Aden');

    relay.target = standby.port;
    await runSql(database, `select pg_terminate_backend(pid, 5000) ${ours} and application_name like 'roadbook%'`);
    await expect.poll(async () => !(await games.healthy()) && logged.join()).toContain('as a standby is');
    await runSql(copy, 'select pg_promote()');
    await Promise.all(
      [ann, bob].map((player) => player.until(({ view, client }) => client.connected && !view.players[0].space)),
    );
    await take([ann, bob], 'start at Brill');
    expect(bob.view.players[0].space).toBe('Brill');
    await expect.poll(() => games.healthy()).toBe(true);
  });
});
