import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { packageFile } from '@roadbook/shipped/files';
import { roadbook, scratchFolder } from '@roadbook/testing';
import { begin, dial, gather, guest, shuttle } from '@roadbook/testing/rooms';
import { launch, metricIn, serve } from '@roadbook/testing/serving';
import { expect, onTestFinished, test } from 'vitest';

async function served(flags = [], folder = scratchFolder()) {
  const server = await serve(flags, folder);
  onTestFinished(() => server.stop());
  return server;
}

/** Unlike `fetch`, it sends the path as it is written. */
const get = (url, path, headers = {}) =>
  new Promise((resolve) => request(url, { path, headers }, (response) => resolve(response.resume())).end());

test('it prints its address and nothing else, needs no set-up, and a clean stop keeps every room', async () => {
  const folder = scratchFolder();
  const server = await served([], folder);
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*$/);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  const { ann } = await begin(`${server.url}/play`);
  await ann.client.act('start at Brill');
  expect(metricIn(await (await fetch(`${server.url}/metrics`)).text(), 'roadbook_actions_total')).toBe(1);

  expect(await server.stop()).toBe(0);
  expect(server.output.stdout).toBe(`${server.url}\n`);
  const logged = server.output.stderr.trim().split('\n');
  expect(logged.map((line) => JSON.parse(line).msg)).toEqual(['started', 'room opened', 'game started', 'stopped']);
  expect(existsSync(join(folder, 'roadbook.db'))).toBe(true);
  await served(['--port', new URL(server.url).port], folder);
  expect((await ann.enter()).view.players[0].space).toBe('Brill');
});

test('the site is compressed, cached and under a strict policy, and nothing outside it is served', async () => {
  const { url } = await served(['--host', 'localhost']);
  expect(url).toMatch(/^http:\/\/localhost:/);
  const page = await get(url, '/?from=a-friend', { 'accept-encoding': 'gzip, br' });
  expect(page.headers).toMatchObject({
    'content-type': 'text/html; charset=utf-8',
    'content-encoding': 'br',
    'cache-control': 'no-cache',
    'content-security-policy': expect.stringMatching(/^default-src 'self'; script-src 'self' 'wasm-unsafe-eval';/),
  });
  expect((await get(url, '/', { 'if-none-match': page.headers.etag })).statusCode).toBe(304);
  expect((await get(url, '/', { 'accept-encoding': 'br;q=0, gzip' })).headers['content-encoding']).toBe('gzip');
  expect(await (await fetch(url)).text()).toContain('<title>Roadbook</title>');

  const entry = await get(url, '/roadbook/roadbook.js');
  expect(entry.headers).toMatchObject({ 'cache-control': 'no-cache', 'access-control-allow-origin': '*' });
  const chunk = readdirSync(packageFile('dist/web/roadbook')).find((name) => /-[A-Z][\w-]{7}\.js$/.test(name));
  expect((await get(url, `/roadbook/${chunk}`)).headers['cache-control']).toContain('immutable');

  const outside = [
    '/../node/roadbook.js',
    '/%2e%2e/node/roadbook.js',
    '/..\\node\\roadbook.js',
    '//x.js',
    '/%',
    '/roadbook',
  ];
  for (const path of outside) expect((await get(url, path)).statusCode, path).toBe(404);
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
});

test('--base puts the site and the socket under a path', async () => {
  const { url } = await served(['--base', 'our/games/']);
  expect((await fetch(`${url}/our/games`)).url).toBe(`${url}/our/games/`);
  for (const path of ['/healthz', '/our/games/healthz']) expect((await get(url, path)).statusCode).toBe(200);
  expect((await get(url, '/index.html')).statusCode).toBe(404);
  await begin(`${url}/our/games/play`);
});

test('RULES are offered with their includes, and a new room gets the latest edit', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'base.rules'), shuttle);
  writeFileSync(join(folder, 'My game.rules'), 'variant "Mine" of "./base.rules"');
  const url = `${(await served(['My game.rules', 'halfway', '--no-uploads'], folder)).url}/play`;
  const [about, ruleset] = await guest(url).lobby((lobby) => Promise.all([lobby.about(), lobby.ruleset('My game')]));
  expect(about).toMatchObject({
    uploads: false,
    chat: true,
    games: [{ name: 'My game', title: 'Mine', engine: 'haulage' }],
  });
  expect(ruleset.settings.display).toBe(2);

  writeFileSync(join(folder, 'base.rules'), shuttle.replace('display: 2', 'display: 3'));
  const { ann } = await gather(url, { rules: { game: 'My game' }, set: { dice: '2' } });
  expect(ann.client.rules.ruleset.settings).toMatchObject({ display: 3, dice: 2 });
  writeFileSync(join(folder, 'base.rules'), `${shuttle}\nrule "Secret plan" on turn { gian 5 }`);
  const { reason } = await gather(url, { rules: { game: 'My game' } }).catch((error) => error);
  expect(reason).toContain('gian');
  expect(reason).not.toMatch(/Secret plan|roadbook-/);
});

test('the guards are set by flags', async () => {
  const flags = '--no-chat --no-lobby --origin https://example.org --trust-proxy --limit connectionsPerAddress=1';
  const url = `${(await served(flags.split(' '))).url}/play`;
  const headers = { 'x-forwarded-for': '192.0.2.1' };
  const { ask } = await dial(url, { headers, origin: 'https://example.org' });
  expect(await ask('hello', { version: 1 })).toMatchObject({ chat: false, lobby: false, uploads: true });
  await expect(dial(url, { headers })).rejects.toThrow('429');
  expect(await (await dial(url, { origin: 'https://example.com' })).closed).toBe(4403);
});

test('a fault at the start is named, and nothing is printed on standard output', async () => {
  const { port } = new URL((await served()).url);
  const faults = [
    [['--port', port], 1, `Port ${port} is in use`],
    [['--port', 'eighty'], 2, 'whole number'],
    [['--host', ''], 2, 'Give an address'],
    [['--limit', 'roms=5'], 1, 'no limit called roms'],
    [['missing.rules'], 1, 'no file or game called missing.rules'],
    [['--database', 'no/such/folder.db'], 1, 'Cannot use no/such/folder.db'],
  ];
  for (const [flags, status, message] of faults) {
    const ran = await roadbook(['serve', '--port', '0', ...flags], scratchFolder());
    expect(ran).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
  }
});

test('/healthz answers a client that offers HTTP/2, and /metrics only this machine and the bearer of its token', async () => {
  const env = { ...process.env, ROADBOOK_METRICS_TOKEN: 'sesame' };
  const server = await launch(
    [packageFile('dist/node/roadbook.js'), 'serve', '--port', '0', '--database', ':memory:'],
    { env },
  );
  onTestFinished(() => server.stop());
  const status = async (path, headers) => (await get(server.url, path, headers)).statusCode;
  expect(await status('/healthz', { connection: 'Upgrade', upgrade: 'h2c' })).toBe(200);
  expect(await status('/metrics')).toBe(200);
  for (const stranger of [{ host: 'example.org' }, { 'x-forwarded-for': '192.0.2.1' }]) {
    expect(await status('/metrics', { ...stranger, authorization: 'Bearer guess' })).toBe(403);
    expect(await status('/metrics', { ...stranger, authorization: 'Bearer sesame' })).toBe(200);
  }
});

test('a backup made during play is restored by copying it, also after a kill; and one server has the file at a time', async () => {
  const folder = scratchFolder();
  const [database, copy] = ['roadbook.db', 'copy.db'].map((name) => join(folder, name));
  const server = await served([], folder);
  const flags = ['--port', new URL(server.url).port];
  const { ann, bob } = await begin(`${server.url}/play`);
  await ann.client.act('start at Brill');
  expect(await roadbook(['backup', 'copy.db'], folder)).toEqual({ status: 0, stdout: '', stderr: '' });
  expect((await roadbook(['backup', 'roadbook.db'], folder)).stderr).toContain('exists already');
  expect((await roadbook(['serve', '--port', '0'], folder)).stderr).toContain('another Roadbook server is using it');
  expect([database, `${database}-wal`, copy].map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
  await bob.client.act('start at Aden');
  const spaces = async () => (await ann.enter()).view.players.map(({ space }) => space);

  await server.stop('SIGKILL');
  const afterKill = await served(flags, folder);
  expect(await spaces()).toEqual(['Brill', 'Aden']);
  await ann.client.act('drive 1 to Aden');
  await afterKill.stop('SIGKILL');
  copyFileSync(copy, database);
  const restored = await served(flags, folder);
  expect(await spaces()).toEqual(['Brill', null]);
  expect(await restored.stop('SIGHUP')).toBe(0);
  expect(statSync(`${database}-wal`, { throwIfNoEntry: false })?.size ?? 0).toBe(0);

  writeFileSync(database, readFileSync(database).fill(7, 5 * 4096, 9 * 4096));
  expect(await roadbook(['serve', '--port', '0'], folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('it is damaged'),
  });
});

test.runIf(process.platform === 'linux')(
  'a database that cannot grow makes it unhealthy, with the cause in its log, and it stops cleanly',
  async () => {
    const server = await served();
    const { ann } = await begin(`${server.url}/play`);
    execFileSync('prlimit', ['--pid', String(server.pid), '--fsize=4096']);
    await expect(ann.client.act('start at Aden')).rejects.toMatchObject({ code: 'storage' });
    expect((await get(server.url, '/healthz')).statusCode).toBe(503);
    expect(await server.stop()).toBe(0);
    expect(server.output.stderr).toContain('it cannot grow');
  },
);
