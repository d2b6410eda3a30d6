import { openRecord } from '@roadbook/runtime/record';
import { begin, dial, gather, guest, onBothDatabases, shuttle, startNode, take } from '@roadbook/testing/rooms';
import { randomSeed } from '@roadbook/runtime';
import { scratchFolder } from '@roadbook/testing';
import { expect, test } from 'vitest';

const names = ({ info }) => info.seats.map((seat) => seat && (seat.bot ?? seat.name));
const mine = (player) => player.lobby(async (lobby) => (await lobby.mine())[0]);

onBothDatabases((fresh) => {
  test('with nobody connected the timer and the bots run, out of memory and across a restart, and the player is told', async () => {
    const options = { database: await fresh(), limits: { idleMs: 1 } };
    const first = await startNode(options);
    const { ann, bob } = await begin(first.url, { timer: 2 });
    [ann, bob].forEach((player) => player.close());
    await expect.poll(() => Promise.all(['rooms', 'rulesets', 'timers'].map(first.metric))).toEqual([0, 0, 1]);
    await first.close();
    await startNode(options, first.port);
    await expect.poll(async () => (await mine(bob)).waitsForYou).toBe(true);
    await ann.enter();
    expect(ann.info.seats[0].away).toBe('timer');
    expect(ann.info.playedFor).toBeGreaterThan(0);
    await ann.client.request('back', {});
    expect(ann.info.playedFor).toBeUndefined();
  });

  test("a named room's next game is its page's, whatever an earlier page or another site asked for", async () => {
    const options = { database: await fresh(), origins: ['https://own.test', 'https://other.test'] };
    const node = await startNode(options);
    const ann = await guest(node.url).enter('friday', { create: async () => ({ rules: { text: shuttle } }) });
    const configure = async (origin, fields) => {
      const { enter, ask, socket } = await dial(node.url, { origin });
      await enter('friday', randomSeed());
      return (await ask('configure', fields).finally(() => socket.close())).code;
    };
    const race = { rules: { game: 'halfway' }, set: { round_limit: '2' }, timer: 600, seats: [null, 'greedy'] };
    expect(await configure('https://own.test', { rules: { text: shuttle } })).toBeUndefined();
    await ann.client.join('Ann');
    await ann.client.request('start', {});
    expect(await configure('https://own.test', race)).toBe('notNow');
    await ann.play();
    await ann.client.request('rematch', {});
    for (const stranger of ['https://other.test', undefined])
      expect(await configure(stranger, race)).toBe('notYourRoom');
    expect(await configure('https://own.test', race)).toBeUndefined();
    await ann.until(() => ann.info.timer === 600);
    expect([ann.client.rules.ruleset.engine, ...names(ann)]).toEqual(['race', 'Ann', 'greedy']);

    await node.close();
    const { metric } = await startNode(options, node.port);
    await (await ann.enter()).client.request('start', {});
    await ann.play();
    const titleOf = async (earlier) => (await ann.client.request('record', { earlier })).record.ruleset.title;
    expect([await titleOf(0), await titleOf(1)]).toEqual(['Halfway to the Edge', 'Shuttle']);
    await expect(titleOf(2)).rejects.toMatchObject({ code: 'notNow' });
    expect(await metric('rulesets')).toBe(1);
  });
});

test('time that ran out while the server was off is given again', async () => {
  const database = `${scratchFolder()}/rooms.db`;
  const first = await startNode({ database });
  const { ann } = await begin(first.url, { timer: 1 });
  const { deadline } = ann.game;
  await first.close();
  await expect.poll(() => Date.now()).toBeGreaterThan(deadline + 50);
  const restarted = Date.now();
  await startNode({ database }, first.port);
  await (await ann.enter()).until(() => ann.info.seats[0].away);
  expect(Date.now() - restarted).toBeGreaterThanOrEqual(990);
});

test("the host's role passes on and comes back, and whoever has it hands an absent player's seat to a bot", async () => {
  const { ann, bob } = await begin((await startNode()).url);
  await expect(ann.client.request('replace', { seat: 2 })).rejects.toMatchObject({ code: 'notNow' });
  ann.close();
  await bob.until(() => bob.info.host);
  await bob.client.request('remove', { seat: 1 });
  await bob.play(({ view }) => view.round >= 2);
  expect(bob.info.seats[0].away).toBe('absent');
  await (await ann.enter()).client.request('back', {});
  await bob.until(() => !bob.info.host);
  expect(ann.info).toMatchObject({ you: 1, host: true });
});

test('to leave from the list frees the seat, and a rematch has no ghost and keeps its size and the last result', async () => {
  const { url } = await startNode();
  const waiting = await gather(url);
  await waiting.bob.lobby((lobby) => lobby.leave(waiting.room));
  await waiting.ann.until(({ info }) => info.seats[1] === null);

  const { ann, bob, room } = await begin(url, { seats: [null, null] });
  await bob.lobby((lobby) => lobby.leave(room));
  expect(await mine(bob)).toBeUndefined();
  await ann.play();
  const { result } = ann.view;
  await ann.client.request('rematch', {});
  expect(names(ann)).toEqual(['Ann', null]);
  expect((await ann.enter()).info.last).toMatchObject({ result, players: [{ name: 'Ann' }, { name: 'Bob' }] });
});

test('a seat is kept when the server cannot be told that its player leaves', async () => {
  const node = await startNode();
  const { bob, room } = await begin(node.url);
  await node.close();
  await expect(bob.lobby((lobby) => lobby.leave(room))).rejects.toMatchObject({ code: 'offline' });
  expect(bob.keyring.token(node.url, room)).toBe(bob.client.token);
});

test.each([
  ['a claim made for it', (client) => client.allowClaim()],
  ['the token itself', (client) => client.token],
])('a seat moves once by %s, and a move back stands', async (_, claimOf) => {
  const { url } = await startNode();
  const { ann, bob, room } = await begin(url);
  const claim = await claimOf(ann.client);
  expect((await bob.enter(room, { claim })).client.claimed).toBe('seated');
  const phone = await guest(url).enter(room, { claim });
  expect([phone.client.claimed, phone.info.you]).toEqual(['moved', 1]);
  await ann.enter(room, { claim: await phone.client.allowClaim() });
  await phone.enter(room, { claim });
  expect([phone.client.claimed, phone.info.you, (await ann.enter()).info.you]).toEqual(['used', null, 1]);
});

test('a move and a chat line that were never sent are sent by the next page', async () => {
  const { ann, bob } = await begin((await startNode()).url);
  ann.client.transport.drop();
  const sent = Promise.allSettled([ann.client.act('start at Brill'), ann.client.say('Back soon')]);
  ann.close();
  await sent;
  await ann.enter();
  await bob.until(({ client }) => client.chat.length > 0);
  expect([bob.view.players[0].space, bob.client.chat[0].text]).toEqual(['Brill', 'Back soon']);
});

test("a name is never erased, nor another player's or a bot's, and a chat line goes with its author's seat", async () => {
  const { url } = await startNode();
  const { ann, bob, room } = await gather(url);
  await bob.client.say('/join', '');
  await bob.client.say('/join', 'An older name');
  const [twin, cat] = [await guest(url).enter(room), await guest(url).enter(room)];
  for (let i = 0; i < 2; i++) await twin.client.join('ann\u200b');
  await cat.client.join('Bot 2');
  expect(names(cat)).toEqual(['Ann', 'Bob', 'ann\u200b (2)', 'Bot 2 (2)']);
  await cat.client.say('Hello');
  await bob.client.request('leave', {});
  await ann.client.request('start', {});
  expect(ann.client.chat).toMatchObject([{ text: 'Hello', player: 3 }]);
});

test("a named room's first visitor has no say in its game, and a later one clears it once its players are gone", async () => {
  for (const desertedMs of [600_000, 0]) {
    const { url } = await startNode({ limits: { desertedMs } });
    const first = await guest(url).enter('friday', { create: async () => ({ rules: { text: shuttle } }) });
    const players = [await guest(url).enter('friday'), await guest(url).enter('friday')];
    for (const player of players) await player.client.join('Player');
    await players[1].client.request('start', {});
    await players[0].until(({ client }) => client.game);
    await take(players, 'start at Aden');
    await expect(first.client.request('remove', { seat: 1 })).rejects.toMatchObject({ code: 'notHost' });
    await expect(first.client.request('rematch', {})).rejects.toMatchObject({ code: 'notNow' });
    players.forEach((player) => player.close());
    await first.until(({ info }) => info.clearableIn !== undefined);
    const code = await first.client.request('rematch', {}).then(
      () => 'ok',
      ({ code }) => code,
    );
    expect(code).toBe(desertedMs ? 'notNow' : 'ok');
    if (desertedMs) continue;
    expect(names(first)).toEqual([null, null, null, null]);
    expect((await openRecord((await first.client.request('record', {})).record)).length).toBe(1);
  }
});
