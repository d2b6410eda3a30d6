import { openRecord } from '@roadbook/runtime/record';
import { begin, dial, guest, onPostgres, startNode, take } from '@roadbook/testing/rooms';
import { serve } from '@roadbook/testing/serving';
import { expect, onTestFinished, test } from 'vitest';
import { openStorage } from '.';
import { Postgres } from './postgres';

onPostgres((fresh) => {
  async function twoNodes() {
    const database = await fresh();
    return { database, nodes: await Promise.all([startNode({ database }), startNode({ database })]) };
  }

  test('players on different nodes share a game, its chat and who is connected', async () => {
    const [one, other] = (await twoNodes()).nodes;
    const { ann, bob } = await begin(one.url, { seats: [null, null, 'greedy'] }, other.url);
    await bob.client.say('Hello');
    await ann.until(() => ann.client.chat.length && ann.info.seats[1].connected);
    await Promise.all([ann.play(), bob.play()]);
    expect(bob.view.result).toEqual(ann.view.result);
    bob.close();
    await ann.until(() => !ann.info.seats[1].connected);
  });

  test("the log's key settles a race between nodes", async () => {
    const { nodes } = await twoNodes();
    for (let i = 0; i < 5; i++) {
      const { ann, room } = await begin(nodes[0].url);
      const tabs = await Promise.all(nodes.map(({ url }) => dial(url)));
      for (const { enter } of tabs) await enter(room, ann.client.token);
      const { step } = ann.game;
      const replies = await Promise.all(
        tabs.map(({ ask }, i) => ask('act', { step, action: `start at ${['Aden', 'Brill'][i]}` })),
      );
      expect(replies.map(({ code }) => code).sort()).toEqual(['stale', undefined]);
      await ann.until(() => ann.game.step > step);
      expect(ann.view.players[0].space).toBe(replies[0].code ? 'Brill' : 'Aden');
    }
  });

  test('a missed notice is caught up from the log, and broken connections to the database are made again', async () => {
    const { database, nodes } = await twoNodes();
    const { ann, bob, room } = await begin(nodes[0].url, {}, nodes[1].url);
    const direct = new Postgres(database);
    onTestFinished(() => direct.close());
    await direct.query(`select pg_terminate_backend(pid, 5000) from pg_stat_activity
                      where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()`);
    const entry = JSON.stringify({ type: 'acted', player: 1, action: 'start at Brill' });
    await direct.query('insert into roadbook_log values ($1, 4, $2, null, 2, $3)', room, Date.now(), entry);
    await Promise.all([ann, bob].map((guest) => guest.until(() => guest.view.players[0].space)));
    await take([ann, bob], 'start at Aden');
    expect(ann.view.round).toBe(1);
  });

  test('one node is killed in mid-game, and the game ends on the other with a record that replays', async () => {
    const database = await fresh();
    const survivor = await startNode({ database });
    const doomed = await serve(['--database', database, '--limit', 'botPauseMs=0']);
    onTestFinished(() => void doomed.stop('SIGKILL'));
    const fields = { rules: { game: 'auf-achse' }, set: { round_limit: '8' }, seats: [null, null, 'greedy'] };
    const { ann, bob, room } = await begin(survivor.url, fields, `${doomed.url}/play`);
    const annPlays = ann.play();
    await bob.play(({ view }) => view.round >= 3);
    await doomed.stop('SIGKILL');
    await ann.until(() => !ann.info.seats[1].connected);

    bob.server = survivor.url;
    await bob.enter(room);
    await Promise.all([annPlays, bob.play()]);
    const { record } = await bob.client.request('record', {});
    expect((await openRecord(record)).result).toEqual(ann.view.result);
    for (const { step, action } of [...ann.confirmed, ...bob.confirmed]) expect(record.actions[step - 1]).toBe(action);
  });

  test('any node takes a turn that is overdue in a room whose own node is stuck', async () => {
    const database = await fresh();
    const idle = await startNode({ database });
    const stuck = await serve(['--database', database]);
    onTestFinished(() => void stuck.stop('SIGKILL'));
    const ann = guest(`${stuck.url}/play`);
    await ann.enter(
      await ann.lobby((lobby) => lobby.create({ rules: { game: 'auf-achse' }, seats: ['greedy', 'greedy'] })),
    );
    await ann.client.request('start', {});
    await ann.until(() => ann.game.step > 2);
    void stuck.stop('SIGSTOP');
    await expect.poll(() => idle.metric('actions_total')).toBeGreaterThan(0);
    const { storage } = await openStorage(database);
    expect((await storage.log.read(ann.client.room)).length).toBeGreaterThan(ann.game.step);
    await storage.close();
  });
});
