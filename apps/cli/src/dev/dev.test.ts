import { mkdirSync, readFileSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { packageFile } from '@roadbook/shipped/files';
import { roadbook, scratchFolder } from '@roadbook/testing';
import { launch } from '@roadbook/testing/serving';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';

const variant = 'variant "Mine" of "auf-achse"\n';

/** `roadbook dev` on game/main.rules in a scratch folder, which also holds these files. */
async function dev(files: Record<string, string | Buffer> = {}) {
  const folder = scratchFolder();
  const path = (name) => join(folder, 'game', name);
  mkdirSync(path('.'));
  for (const [name, content] of Object.entries({ 'main.rules': variant, ...files })) writeFileSync(path(name), content);
  const env = { ...process.env, XDG_STATE_HOME: scratchFolder() };
  const start = async (file = 'game/main.rules') => {
    const served = await launch([packageFile('dist/node/roadbook.js'), 'dev', file], { cwd: folder, env });
    onTestFinished(() => void served.stop());
    return served;
  };
  const served = await start();
  const url = new URL(served.url);

  const ask = (route, body?, headers = {}) =>
    new Promise<{ status; text }>((resolve, reject) => {
      const all = { authorization: `Bearer ${url.hash.slice('#dev='.length)}`, ...headers };
      request(new URL(route, url), { method: body ? 'PUT' : 'GET', headers: all }, async (response) =>
        resolve({ status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() }),
      )
        .on('error', reject)
        .end(typeof body === 'object' ? JSON.stringify(body) : body);
    });
  return {
    url,
    ask,
    path,
    served,
    start,
    read: (name) => readFileSync(path(name), 'utf8'),
    list: async () => JSON.parse((await ask('dev/files')).text).files,
    save: async (name, text, was, headers = {}) => (await ask('dev/files', { name, text, was }, headers)).status,
  };
}

test('it prints a link on loopback, serves the studio, and leaves nothing behind', async () => {
  const { url, ask, served, path } = await dev();
  expect(url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/studio\.html#dev=[\w-]{24}$/);
  expect((await ask('studio.html')).text).toContain('studio.js');
  expect(await served.stop('SIGINT')).toBe(0);
  expect(readdirSync(path('..'), { recursive: true })).toEqual(['game', 'game/main.rules']);
});

test('it follows saves in place and by renaming, and an include from when it appears', async () => {
  const { list, path, ask } = await dev();
  const { stamp } = JSON.parse((await ask('dev/files')).text);
  expect((await ask(`dev/files?known=${stamp}`)).status).toBe(204);

  writeFileSync(path('new'), `${variant}include "extra.rules"\n`);
  renameSync(path('new'), path('main.rules'));
  expect(await list()).toMatchObject([{ name: 'main.rules', text: expect.stringContaining('include') }]);
  for (const text of ['let toll = 100', 'let toll = 2000']) {
    writeFileSync(path('extra.rules'), text);
    expect((await list())[1]).toEqual({ name: 'extra.rules', text, writable: true });
  }
});

test('a file that stays empty is shown as empty', async () => {
  const { list, path } = await dev();
  expect(await list()).toMatchObject([{ text: variant }]);
  writeFileSync(path('main.rules'), '');
  expect(await list()).toMatchObject([{ text: '' }]);
});

test('it saves, but never over a newer file', async () => {
  const { save, read, path } = await dev();
  expect(await save('main.rules', `${variant}# one`, variant)).toBe(204);
  expect(read('main.rules')).toBe(`${variant}# one`);
  writeFileSync(path('main.rules'), `${variant}# two`);
  expect(await save('main.rules', `${variant}# three`, `${variant}# one`)).toBe(409);
  expect(read('main.rules')).toBe(`${variant}# two`);
});

test('a file that was deleted comes back with the next edit', async () => {
  const { save, read, path } = await dev();
  rmSync(path('main.rules'));
  expect(await save('main.rules', `${variant}# still here`, variant)).toBe(204);
  expect(read('main.rules')).toContain('still here');
});

test.each(['utf8', 'utf16le'] as const)('a file keeps its %s, its mark and its line breaks', async (encoding) => {
  const saved = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, encoding);
  const { list, save, path } = await dev({ 'main.rules': saved(variant) });
  expect(await list()).toMatchObject([{ text: variant }]);
  expect(await save('main.rules', `${variant}# Zürich\n`, variant)).toBe(204);
  expect(readFileSync(path('main.rules'))).toEqual(saved(`${variant}# Zürich\n`));
});

test("it writes only the game's own files, and shows no others, whatever the page includes", async () => {
  const others = { '../base.rules': '#', '../diary.txt': '#', '.env': '#', 'notes.txt': '#', 'other.rules': '#' };
  const { list, save, read, path } = await dev(others);
  symlinkSync(path('../diary.txt'), path('link.rules'));
  const named = ['../base.rules', '../diary.txt', '.env', 'notes.txt', 'link.rules', '../made.rules'];
  expect(await save('main.rules', variant + named.map((name) => `include "${name}"\n`).join(''), variant)).toBe(204);

  expect((await list()).map(({ name, writable }) => [name, writable])).toEqual([
    ['main.rules', true],
    ['../base.rules', false],
    ['notes.txt', false],
  ]);
  for (const name of [...named, 'other.rules', path('other.rules')])
    expect(await save(name, 'changed', '#'), name).toBe(403);
  expect(Object.keys(others).map(read)).toEqual(Object.values(others));
  expect(readdirSync(path('..'))).not.toContain('made.rules');
});

test('it answers only its own page', async () => {
  const { save, ask, read, url } = await dev();
  const strangers = [
    { authorization: '' },
    { authorization: 'Bearer 000000000000000000000000' },
    { origin: 'https://example.org' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { host: `example.org:${url.port}`, origin: `http://example.org:${url.port}` },
  ];
  for (const headers of strangers) {
    expect([
      await save('main.rules', 'changed', variant, headers),
      (await ask('dev/files', undefined, headers)).status,
    ]).toEqual([403, 403]);
  }
  expect((await ask('studio.html', undefined, { host: 'example.org' })).status).toBe(403);
  expect(read('main.rules')).toBe(variant);
  expect(await save('main.rules', 'changed', variant, { origin: url.origin })).toBe(204);
});

test('the token guards the rooms and the figures too', async () => {
  const { ask, url } = await dev();
  for (const route of ['play', 'metrics', 'healthz?x'])
    expect((await ask(route, undefined, { authorization: '' })).status, route).toBe(403);
  const enter = (headers) =>
    new Promise((resolve) => {
      const socket = new WebSocket(`ws://${url.host}/play`, { headers });
      socket.on('open', () => (resolve('open'), socket.close())).on('error', ({ message }) => resolve(message));
    });
  expect(await enter({})).toContain('403');
  expect(await enter({ cookie: `roadbook-dev-${url.port}=guess` })).toContain('403');
  expect(await enter({ authorization: `Bearer ${url.hash.slice('#dev='.length)}` })).toBe('open');
});

test('a file gets the same link at every start, even with an error, and another file gets another', async () => {
  const { served, start, url } = await dev({ 'main.rules': 'variant {', 'other.rules': variant });
  expect(new URL((await start('game/other.rules')).url).hash).not.toBe(url.hash);
  expect(new URL((await start()).url).port).not.toBe(url.port);
  await served.stop();
  expect((await start()).url).toBe(url.href);
});

test('a bad or oversized save changes nothing and stops nothing', async () => {
  const { ask, save, list } = await dev();
  for (const body of ['{', 'null', { name: 'main.rules', text: 7, was: variant }])
    expect((await ask('dev/files', body)).status).toBe(400);
  expect(await save('main.rules', '#'.repeat(2 ** 21 + 1), variant)).toBe(413);
  expect(await list()).toMatchObject([{ text: variant }]);
});

test('a missing file is refused, and a shipped game opens as a new variant', async () => {
  expect(await roadbook(['dev', 'nothing.rules'], scratchFolder())).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('nothing.rules'),
  });
  const served = await launch([packageFile('dist/node/roadbook.js'), 'dev', 'halfway']);
  await served.stop();
  expect(served.url).toMatch(/studio\.html#from=halfway$/);
});
