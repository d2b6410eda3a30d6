import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { messageLimits } from '@roadbook/protocol';
import { requestSchema } from '@roadbook/protocol/schema';
import { scratchFolder } from '@roadbook/testing';
import { randomSeed } from '@roadbook/runtime';
import { begin, dial, gather, guest, onBothDatabases, shuttle, startNode, take } from '@roadbook/testing/rooms';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressOf, lanAddress } from './addresses';

const create = (url, fields) => guest(url).lobby((lobby) => lobby.create({ rules: { game: 'halfway' }, ...fields }));
const from = (address) => ({ headers: { 'x-forwarded-for': address } });

onBothDatabases((fresh) => {
  test('seeded garbage, out-of-turn actions and wrong tokens change nothing and stop nothing', async () => {
    const { url, logged } = await startNode({
      database: await fresh(),
      chat: false,
      uploads: false,
      limits: { rooms: 1 },
    });
    const { ann, bob, room } = await begin(url, { rules: { game: 'auf-achse' } });
    const { view, step, log } = ann.game;
    const { seats } = ann.info;

    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(-1, 1e99, '__proto__', '\ud800', room));
    const likely = (...values) => fc.oneof({ arbitrary: fc.constantFrom(...values), weight: 5 }, value);
    const request = fc.record({
      id: likely(1),
      type: likely(...requestSchema.options.map(({ shape }) => shape.type.value).filter((type) => type !== 'leave')),
      ...{ step: likely(step, 0, 99), action: likely(...view.actions.slice(0, 3), 'pass'), upTo: likely(0, 5, null) },
      ...{ room: likely(room), token: likely(randomSeed()), claim: likely(randomSeed()), version: likely(1) },
      ...{
        seat: likely(1, 2, 8),
        bot: likely('random', null),
        name: likely('Ann', ''),
        text: likely('/join', '/start'),
      },
      ...{
        game: likely('../halfway'),
        rules: likely({ game: 'halfway' }),
        rooms: likely([{ room, token: randomSeed() }]),
      },
    });
    const garbage = fc.oneof(
      { arbitrary: request.map((it) => JSON.stringify(it)), weight: 8 },
      fc.json(),
      fc.string({ unit: 'grapheme' }),
      fc.uint8Array().map((bytes) => Buffer.from(bytes)),
      fc.constantFrom('['.repeat(50_000) + ']'.repeat(50_000), '{"__proto__":{"type":"start","id":1}}'),
    );
    const lines = [await dial(url), await dial(url), await dial(url)];
    await lines[0].enter(room, bob.client.token);
    await lines[1].enter(room, randomSeed());
    const replies = [];
    for (const frame of fc.sample(garbage, { seed: 4, numRuns: 600 })) {
      replies.push(...(await Promise.all(lines.map(({ send }) => send(frame)))));
    }

    const codes = new Set(replies.map(({ code }) => code));
    for (const code of ['badMessage', 'illegal', 'noSeat', 'stale', 'notHost']) expect(codes).toContain(code);
    expect(logged.filter((line) => JSON.parse(line).level > 30)).toEqual([]);
    expect((await ann.enter()).game).toMatchObject({ view, step, log });
    expect(ann.info.seats).toEqual(seats);
    await take([ann, bob], view.actions[0]);
  });

  test('rooms are limited in all, and for one address', async () => {
    const { url } = await startNode({ database: await fresh(), trustProxy: 1, limits: { rooms: 3, roomsPerHour: 2 } });
    const codes = [];
    for (const address of ['192.0.2.1', '192.0.2.1', '192.0.2.1', '192.0.2.2', '192.0.2.3']) {
      const { ask } = await dial(url, from(address));
      await ask('hello', { version: 1 });
      codes.push((await ask('create', { token: randomSeed(), rules: { game: 'halfway' } })).code);
    }
    expect(codes).toEqual([undefined, undefined, 'tooManyRooms', undefined, 'tooManyRooms']);
  });
});

test('a bad or oversized frame closes only that connection', async () => {
  const { url } = await startNode();
  const { ann, bob } = await begin(url);
  const [large, notText, notAFrame] = [await dial(url), await dial(url), await dial(url)];
  large.socket.send('x'.repeat(messageLimits.frameBytes + 1));
  notText.socket.send(Buffer.from([0xff, 0xfe]), { binary: false });
  notAFrame.socket._socket.write(Buffer.alloc(64, 0xff));
  expect(await Promise.all([large.closed, notText.closed, notAFrame.closed])).toEqual([1009, 1007, 1002]);
  await take([ann, bob], 'start at Aden');
  await expect(create(url, { rules: { text: 'x'.repeat(600_000) } })).rejects.toThrow('512 kB');
});

test('the version comes first, and another one is refused', async () => {
  const { ask } = await dial((await startNode()).url);
  expect(await ask('list')).toMatchObject({ code: 'helloFirst' });
  expect(await ask('hello', { version: 2 })).toMatchObject({
    code: 'version',
    reason: expect.stringContaining('Update Roadbook'),
  });
  expect(await ask('hello', { version: 1, later: true })).toMatchObject({ type: 'ok' });
  expect(await ask('start')).toMatchObject({ code: 'notEntered' });
});

test('names, chat and tokens have their limits, and the refusal names the field', async () => {
  const { url } = await startNode({ limits: { entries: 3 } });
  const { ann, bob, room } = await gather(url);
  const names = (field) => ({ code: 'badMessage', reason: expect.stringMatching(`^${field}: `) });
  await expect(bob.client.join('x'.repeat(messageLimits.name + 1))).rejects.toMatchObject(names('name'));
  await expect(bob.client.say('x'.repeat(messageLimits.chat + 1), '')).rejects.toMatchObject(names('text'));
  expect(await (await dial(url)).enter(room, 'guessable')).toMatchObject(names('token'));

  for (const name of ['B', 'Bo']) await bob.client.join(name);
  for (const text of ['1', '2', '3']) await bob.client.say(text);
  await expect(bob.client.join('Bob')).rejects.toMatchObject({ code: 'roomWornOut' });
  await expect(bob.client.say('4')).rejects.toMatchObject({ code: 'roomWornOut' });
  await ann.client.request('start', {});
  await Promise.all([ann.play(), bob.play()]);
});

test('a client that is too fast is told so, and closed if it goes on', async () => {
  const { url, metric } = await startNode({ limits: { messagesPerSecond: 1 } });
  const { ask, closed } = await dial(url);
  const replies = await Promise.all(Array.from({ length: 100 }, () => ask('hello', { version: 1 })));
  expect(replies.filter(({ type }) => type === 'ok').length).toBeGreaterThanOrEqual(40);
  expect(replies.at(-1).code).toBe('tooFast');
  for (let i = 0; i < 500; i++) void ask('ping');
  await closed;
  expect(await metric('dropped_total{reason="flood"}')).toBe(1);
});

test('a slow reader is dropped, not buffered for ever', async () => {
  const { url, metric } = await startNode({ limits: { backlogBytes: 10_000 } });
  const { ann, bob } = await begin(url);
  const slow = await dial(url);
  await slow.ask('hello', { version: 1 });
  slow.socket.pause();
  while ((await metric('dropped_total{reason="slow"}')) === 0) {
    for (let i = 0; i < 20; i++) void slow.ask('rules', { game: 'auf-achse' });
    await ann.client.request('ping', {});
  }
  await expect.poll(() => metric('connections')).toBe(2);
  await take([ann, bob], 'start at Aden');
});

test('connections are limited in all, for one address and for spectators, but a player always gets into their room', async () => {
  const { url } = await startNode({ trustProxy: 1, limits: { connections: 3, connectionsPerAddress: 2 } });
  await dial(url, from('192.0.2.1'));
  await dial(url, from('198.51.100.7, 192.0.2.1'));
  await expect(dial(url, from('198.51.100.8, 192.0.2.1'))).rejects.toThrow('429');
  await dial(url, from('192.0.2.2'));
  await expect(dial(url)).rejects.toThrow('503');

  const crowded = await startNode({ limits: { spectators: 1 } });
  const { ann, room } = await begin(crowded.url);
  await guest(crowded.url).enter(room);
  await expect(guest(crowded.url).enter(room)).rejects.toMatchObject({ code: 'roomCrowded' });
  expect((await ann.enter()).info.you).toBe(1);
});

test.each([
  [0, '203.0.113.9', '192.0.2.1'],
  [1, '198.51.100.1, 203.0.113.9', '203.0.113.9'],
  [2, '198.51.100.1, 203.0.113.9', '198.51.100.1'],
  [1, '203.0.113.9:4711', '203.0.113.9'],
  [1, '[2001:db8:0:1::5]:4711', '2001:db8:0:1::/64'],
  [1, undefined, '192.0.2.1'],
  [1, '::FFFF:cb00:7109', '203.0.113.9'],
  [1, '64:ff9b::203.0.113.9', '64:ff9b::/64'],
  [1, 'fe80::1%eth0', 'fe80::/64'],
  [1, '[::1]:4711', '::1'],
  [1, 'unknown', 'unknown'],
  [3, '203.0.113.9', '203.0.113.9'],
  [1, '2001:db8:0:1::5', '2001:db8:0:1::/64'],
  [1, '2001:0db8:0:1:2:3:4:5', '2001:db8:0:1::/64'],
])("with %i trusted proxies, a request forwarded for %s is %s's", (proxies, forwarded, address) => {
  expect(addressOf({ ...from(forwarded), socket: { remoteAddress: '::ffff:192.0.2.1' } }, proxies)).toBe(address);
});

test("the server's address on its network is told to nobody but its own machine", () => {
  const lan = (headers, remoteAddress, address) => lanAddress({ headers, socket: { remoteAddress } }, { address });
  expect(lan({ host: 'localhost:8080' }, '127.0.0.1', '127.0.0.1')).toBeUndefined();
  expect(lan({ host: 'localhost:8080' }, '192.0.2.1', '0.0.0.0')).toBeUndefined();
  expect(lan({ host: 'example.org' }, '127.0.0.1', '0.0.0.0')).toBeUndefined();
  expect(lan({ host: 'localhost:8080', origin: 'https://example.org' }, '127.0.0.1', '0.0.0.0')).toBeUndefined();
});

test("only the server's own pages connect, and those of the origins that it names", async () => {
  const { url, port } = await startNode({ origins: ['https://Example.org/'] });
  for (const origin of ['https://example.org', `http://127.0.0.1:${port}`, undefined]) await dial(url, { origin });
  for (const origin of ['http://example.org', 'https://example.org.test', 'null']) {
    expect(await (await dial(url, { origin })).closed).toBe(4403);
  }
  expect(await (await dial((await startNode()).url, { origin: 'https://example.org' })).closed).toBe(4403);
  const { ask } = await dial((await startNode({ origins: ['*'] })).url, { origin: 'https://example.org' });
  expect(await ask('hello', { version: 1 })).toMatchObject({ type: 'ok' });
  await expect(startNode({ origins: ['example.org'] })).rejects.toThrow('Write it like https://example.org');
});

test('a host can turn off chat, uploads and the lobby', async () => {
  const { url } = await startNode({ chat: false, uploads: false, lobby: false });
  const { ann } = await gather(url, { rules: { game: 'halfway' }, listed: true });
  expect(ann.client.transport.about).toMatchObject({ chat: false, uploads: false, lobby: false });
  expect(ann.info.listed).toBe(false);
  const turnedOff = { code: 'turnedOff' };
  await expect(ann.client.say('Hello')).rejects.toMatchObject(turnedOff);
  await expect(ann.client.request('list', {})).rejects.toMatchObject(turnedOff);
  await expect(create(url, { rules: { text: shuttle } })).rejects.toMatchObject(turnedOff);
});

test("uploaded rule text reads what came with it, and never the server's files", async () => {
  const path = join(scratchFolder(), 'own.rules');
  writeFileSync(path, shuttle);
  const { url } = await startNode({ rules: [path] });
  for (const files of [undefined, { 'other.rules': '' }]) {
    for (const text of [
      `variant "V" of "${path}"`,
      `variant "V" of "file://${path}"`,
      `${shuttle}\ninclude "${path}"`,
    ]) {
      const refusal = await create(url, { rules: { text, files } }).catch((error) => error);
      const absent = await create(url, { rules: { text: text.replace('own.', 'non.'), files } }).catch(
        (error) => error,
      );
      expect(refusal.code).toBe('badRules');
      expect(refusal.reason.replaceAll('own.', 'non.')).toBe(absent.reason);
    }
  }
  await expect(create(url, { rules: { game: path } })).rejects.toMatchObject({ code: 'noSuchGame' });
  const rules = { text: 'variant "V" of "./base.rules"', files: { 'base.rules': shuttle } };
  expect((await gather(url, { rules })).ann.client.rules.ruleset.changes.base).toBe('Shuttle');
});

test('compiling stops at its deadline, and other rooms go on', async () => {
  const { url } = await startNode({ limits: { compileMs: 1 } });
  const { ann, bob } = await begin(url, { rules: { game: 'halfway' } });
  const text = `${shuttle}\n${Array.from({ length: 10_000 }, (_, i) => `let n${i} = ${i} * 2 + 1`).join('\n')}`;
  const refused = create(url, { rules: { text } }).catch((error) => error);
  await take([ann, bob], 'flick 10');
  expect(await refused).toMatchObject({ code: 'badRules', reason: expect.stringContaining('too large to compile') });
});

test("it shares a site's own HTTP server, under a path of the site's choosing", async () => {
  const { url, port, http, games } = await startNode({ path: '/games/play' });
  const { ann, bob } = await begin(url);
  await Promise.all([ann.play(), bob.play()]);
  await expect(dial(url.replace('/games', ''))).rejects.toThrow('404');
  http.on('upgrade', (request, socket) => request.url === '/own' && socket.end('HTTP/1.1 418 Teapot\r\n\r\n'));
  await expect(dial(url.replace('/games/play', '/own'))).rejects.toThrow('418');

  const { closed } = await dial(url);
  expect(await games.healthy()).toBe(true);
  await games.close();
  expect([await closed, await games.healthy()]).toEqual([1012, false]);
  expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toBe('the site');
});

test("a request that only offers an upgrade reaches the site's own pages, with its body", async () => {
  const { port, http } = await startNode();
  http
    .removeAllListeners('request')
    .on('request', async (given, response) => response.end(`${given.url} ${await text(given)}`));
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': 'AAMAAABk' };
  for (const path of ['/form', '/play']) {
    const [response] = await once(
      request({ host: '127.0.0.1', port, path, method: 'POST', headers }).end('größe=1'),
      'response',
    );
    expect(await text(response)).toBe(`${path} größe=1`);
  }
});
