import { openRecord, parseRecord } from '@roadbook/runtime/record';
import { randomSeed } from '@roadbook/runtime';
import { begin, dial, gather, guest, onBothDatabases, shuttle, startNode, take } from '@roadbook/testing/rooms';
import { expect, test } from 'vitest';

const names = (guest) => guest.info.seats.map((seat) => seat && (seat.bot ?? seat.name));

onBothDatabases((fresh) => {
  const node = async (options = {}) => startNode({ database: await fresh(), ...options });

  test.each(['auf-achse', 'halfway'])('%s is played to its end by two people, a bot and a spectator', async (game) => {
    const { url } = await node();
    const { ann, bob, room } = await begin(url, { rules: { game }, seats: [null, null, 'greedy'] });
    const eve = await guest(url).enter(room);
    await Promise.all([ann.play(), bob.play(), eve.until(() => eve.view.result)]);

    const { record } = await eve.client.request('record', {});
    expect(record.players).toEqual([{ name: 'Ann' }, { name: 'Bob' }, { name: 'Bot 3', bot: 'greedy' }]);
    const replayed = await openRecord(parseRecord(JSON.stringify(record)));
    for (const { view, game } of [ann, bob, eve]) {
      expect(view).toEqual(replayed.view(view.viewer));
      expect(game.log).toEqual(replayed.history(view.viewer));
    }
    const steps = ann.frames.filter(({ type }) => type === 'step');
    expect(JSON.stringify(steps).length / steps.length).toBeLessThan(JSON.stringify(ann.view).length / 2);
  });

  test('the lobby lists open rooms, those that wait first, and no private one', async () => {
    const { url } = await node();
    const playing = await begin(url, { listed: true });
    const waiting = await gather(url, { listed: true, timer: 60, seats: [null, null, 'search', null] });
    await begin(url, { listed: true });
    await gather(url);
    const rooms = await guest(url).lobby((lobby) => lobby.rooms());
    expect(rooms.map(({ phase }) => phase)).toEqual(['waiting', 'playing', 'playing']);
    expect(rooms[2].room).toBe(playing.room);
    expect(rooms[0]).toEqual({
      ...{ room: waiting.room, title: 'Shuttle', engine: 'haulage', phase: 'waiting', timer: 60 },
      seats: [{ name: 'Ann' }, { name: 'Bob' }, { name: '', bot: 'search' }, null],
      changed: expect.any(Number),
    });
  });

  test("a browser's games are listed, and those that wait for it are marked", async () => {
    const { url } = await node();
    const { ann, bob, room } = await begin(url);
    const mine = () => Promise.all([ann, bob].map((guest) => guest.lobby(async (lobby) => (await lobby.mine())[0])));
    expect(await mine()).toMatchObject([
      { room, you: 1, waitsForYou: true },
      { you: 2, waitsForYou: false },
    ]);
    await take([ann, bob], 'start at Aden');
    expect(await mine()).toMatchObject([{ waitsForYou: false }, { waitsForYou: true }]);
  });

  test('a room takes its settings, and says what is wrong with its rules', async () => {
    const { url } = await node();
    const { ann } = await begin(url, { rules: { game: 'auf-achse' }, set: { starting_money: '8000' } });
    expect(ann.view.players[0].money).toBe(8000);
    const create = (fields) => ann.lobby((lobby) => lobby.create(fields));
    const badRules = (reason) => ({ code: 'badRules', reason: expect.stringMatching(reason) });
    await expect(create({ rules: { text: shuttle.replace('Aden - Brill', 'Aden - Bril') } })).rejects.toMatchObject(
      badRules(/Did you mean Brill/),
    );
    await expect(create({ rules: { game: 'halfway' }, set: { dice: '1' } })).rejects.toMatchObject(badRules(/dice/));
    await expect(create({ rules: { game: 'halfway' }, seats: [null] })).rejects.toMatchObject(badRules(/2 to 6/));
    await expect(create({ rules: { game: '__proto__' } })).rejects.toMatchObject({ code: 'noSuchGame' });
  });

  test('the first visitor makes a named room, and later ones find it as it is', async () => {
    const { url } = await node();
    const create = async () => ({ rules: { game: 'halfway' } });
    const visitors = await Promise.all([1, 2, 3].map(() => guest(url).enter('Freitag: Zürich', { create })));
    const late = await guest(url).enter('Freitag: Zürich', { create: async () => ({ rules: { game: 'auf-achse' } }) });
    await expect.poll(() => visitors.filter(({ info }) => info.host)).toHaveLength(1);
    expect(late.client.rules.ruleset.engine).toBe('race');
    await late.client.join('Late');
    expect(late.info.manages).toBe(true);
    await expect(guest(url).enter('elsewhere')).rejects.toMatchObject({ code: 'noSuchRoom' });
  });

  test('a create that is sent twice makes one room', async () => {
    const { ask } = await dial((await node()).url);
    await ask('hello', { version: 1 });
    const fields = { token: randomSeed(), rules: { game: 'halfway' }, listed: true };
    expect((await ask('create', fields)).room).toBe((await ask('create', fields)).room);
    expect((await ask('list')).rooms).toHaveLength(1);
  });

  test('/join and /start work in the chat, and bots fill the seats that the game needs', async () => {
    const { url } = await node();
    const ann = guest(url);
    await ann.enter(await ann.lobby((lobby) => lobby.create({ rules: { text: shuttle } })));
    await expect(ann.client.say('/start')).rejects.toMatchObject({ code: 'noSeat' });
    await ann.client.say('/join Ann Lee');
    await ann.client.say('/START');
    expect(names(ann)).toEqual(['Ann Lee', 'greedy']);
    expect(ann.client.chat).toEqual([]);
    await ann.play();
    expect(ann.info.phase).toBe('over');
  });

  test('chat is numbered apart, so it makes no action stale, and a line sent twice is said once', async () => {
    const { url } = await node();
    const { ann, bob, room } = await begin(url);
    const eve = await guest(url).enter(room);
    const { step } = ann.game;
    for (let i = 0; i < 2; i++)
      await bob.client.request('chat', { text: ' <b>hi</b>\u0000\u202e ', name: 'Ann', key: 'k' });
    await eve.client.say("'); drop table roadbook_log; --", '__proto__');
    await ann.client.request('act', { step, action: 'start at Aden' });
    expect((await ann.enter()).client.chat).toEqual([
      { n: 1, name: 'Bob', player: 2, text: '<b>hi</b>' },
      { n: 2, name: '__proto__', player: null, text: "'); drop table roadbook_log; --" },
    ]);
  });

  test('everyone sees who is connected', async () => {
    const { url } = await node();
    const { ann, bob, room } = await begin(url);
    await guest(url).enter(room);
    bob.close();
    await ann.until(() => !ann.info.seats[1].connected);
    expect(ann.info).toMatchObject({ watching: 1, seats: [{ connected: true, host: true }, { connected: false }] });
  });

  test('only the host seats bots and starts, until the host goes away', async () => {
    const { url } = await node();
    const { ann, bob, room } = await gather(url, { seats: [null, null, null] });
    await expect(bob.client.request('start', {})).rejects.toMatchObject({ code: 'notHost' });
    await expect(bob.client.request('seat', { seat: 3, bot: 'random' })).rejects.toMatchObject({ code: 'notHost' });
    await expect(ann.client.request('seat', { seat: 2, bot: 'random' })).rejects.toMatchObject({ code: 'seatTaken' });
    await ann.client.request('seat', { seat: 3, bot: 'search' });
    await expect((await guest(url).enter(room)).client.join('Eve')).rejects.toMatchObject({ code: 'roomFull' });
    ann.close();
    await bob.until(() => bob.info.manages);
    await bob.client.request('start', {});
    expect(names(bob)).toEqual(['Ann', 'Bob', 'search']);
  });

  test('the host removes a player, who cannot come back, and whose seat a bot plays to the end', async () => {
    const { url } = await node();
    const waiting = await gather(url);
    await expect(waiting.bob.client.request('remove', { seat: 1 })).rejects.toMatchObject({ code: 'notHost' });
    await waiting.ann.client.request('remove', { seat: 2 });
    expect(names(waiting.ann)).toEqual(['Ann', null, null, null]);
    await expect(waiting.bob.client.join('Bob')).rejects.toMatchObject({ code: 'removed' });

    const { ann, bob } = await begin(url);
    await ann.client.request('remove', { seat: 2 });
    await expect(bob.client.request('back', {})).rejects.toMatchObject({ code: 'noSeat' });
    expect(bob.view.players[1].contracts[0].id).toBeNull();
    await ann.play();
    expect(ann.info).toMatchObject({ phase: 'over', seats: [{}, { name: 'Bob', away: 'removed' }] });
  });

  test('a seat moves to another device, once', async () => {
    const { url } = await node();
    const { ann, room } = await begin(url);
    const phone = await guest(url).enter(room, { claim: ann.client.token });
    expect(phone.info).toMatchObject({ you: 1, host: true });
    await phone.client.act('start at Aden');
    await ann.until(() => ann.view.viewer === null);
    expect((await guest(url).enter(room, { claim: ann.client.token })).info.you).toBeNull();
    expect((await phone.enter()).info.you).toBe(1);
  });

  test('a rematch keeps the seats and the chat, deals anew, and keeps the last record at hand', async () => {
    const database = await fresh();
    const first = await startNode({ database });
    const { ann, bob } = await begin(first.url);
    await expect(ann.client.request('rematch', {})).rejects.toMatchObject({ code: 'notNow' });
    await ann.client.say('Good luck');
    await Promise.all([ann.play(), bob.play()]);
    const { record } = await ann.client.request('record', {});
    await Promise.all([ann, bob].map(({ client }) => client.request('rematch', {})));

    await first.close();
    await startNode({ database }, first.port);
    await bob.enter();
    expect([bob.info.phase, ...names(bob)]).toEqual(['waiting', 'Ann', 'Bob', null, null]);
    expect(bob.client.chat).toHaveLength(1);
    expect((await bob.client.request('record', {})).record).toEqual(record);
    await ann.client.request('start', {});
    await bob.until(({ client }) => client.game);
    await Promise.all([ann.play(), bob.play()]);
    expect((await ann.client.request('record', {})).record.seed).not.toBe(record.seed);
    expect(ann.game.log.filter(({ type }) => type === 'started')).toHaveLength(2);
  });
});
