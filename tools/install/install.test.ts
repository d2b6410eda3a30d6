/* Installs the package outside the checkout, from `npm pack` and from a git URL, and uses it as its users do. */
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { packageFile } from '@roadbook/shipped/files';
import { examplesIn } from '@roadbook/testing';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { haulageApproach } from '@roadbook/testing/haulage-table';
import { staticSite, visit } from '@roadbook/testing/pages';
import { launch } from '@roadbook/testing/serving';
import { TableDriver } from '@roadbook/testing/table';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';

const root = packageFile('.');
const scratch = mkdtempSync(join(tmpdir(), 'roadbook-install-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// Whatever tries to compile fails.
const env = { ...process.env, CC: 'false', CXX: 'false', MAKE: 'false' };
const run = async (cwd, command, ...args) =>
  promisify(execFile)(command, args, { cwd, env, maxBuffer: Infinity }).then(
    ({ stdout }) => stdout,
    ({ message, stdout }) => Promise.reject(new Error(`${message}\n${stdout}`)),
  );

const sources = {
  async 'npm pack'() {
    // A list before npm 12, and an object since.
    const [{ filename }] = Object.values(
      JSON.parse(await run(root, 'npm', 'pack', '--json', '--pack-destination', scratch)),
    );
    return join(scratch, filename);
  },
  /** Of the files as they stand, committed or not. */
  async 'a git URL'() {
    const repository = join(scratch, 'repository');
    const left = ['.git', '.nx', 'node_modules', 'dist', 'generated'];
    cpSync(root, repository, { recursive: true, filter: (path) => !left.includes(basename(path)) });
    const git = (...args) =>
      run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', ...args);
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Everything']]) await git(...args);
    return `git+${pathToFileURL(repository)}`;
  },
};

describe.each(Object.keys(sources))('installed from %s', (source) => {
  const project = join(scratch, source.replaceAll(' ', '-'));
  const write = (files) => Object.entries(files).forEach(([name, text]) => writeFileSync(join(project, name), text));
  const roadbook = (...args) => run(project, 'npx', '--no', 'roadbook', ...args);

  beforeAll(async () => {
    mkdirSync(project);
    write({ 'package.json': '{ "private": true, "type": "module" }' });
    await run(project, 'npm', 'install', '--no-audit', '--no-fund', '--allow-git=root', await sources[source]());
  });

  test('the command plays both games, and prints', async () => {
    for (const game of ['auf-achse', 'halfway']) {
      const played = await roadbook('playtest', game, '--games', '20', '--json', '--records', game);
      expect(JSON.parse(played)).toMatchObject({ games: 20, hit_limit: 0 });
      expect(JSON.parse(await roadbook('replay', `${game}/typical.json`, '--json')).winners).not.toEqual([]);
      await roadbook('print', game, '--out', 'sheets.pdf');
      expect(readFileSync(join(project, 'sheets.pdf'), 'latin1')).toMatch(/^%PDF-/);
    }
  });

  test('the command serves', async () => {
    const server = await launch(['node_modules/.bin/roadbook', 'serve', '--port', '0'], { cwd: project });
    onTestFinished(() => server.stop());
    for (const path of ['', 'studio.html', 'roadbook/roadbook.js', 'healthz'])
      expect((await fetch(`${server.url}/${path}`)).status, path).toBe(200);
  });

  test('the three entry points load, with their types', async () => {
    write({
      'use.ts': `import { createServer } from 'node:http';
        import * as library from 'roadbook';
        import * as elements from 'roadbook/elements';
        import * as server from 'roadbook/server';

        const game = await library.startGame(await library.shippedRuleset('halfway'), { players: 2 });
        const games: server.GameServer = await server.attach(createServer(), { database: ':memory:', log: false });
        await games.close();
        export const seats = (): string | null | undefined => document.querySelector('roadbook-game')!.seats;
        // @ts-expect-error An action is a text.
        export const wrong = () => game.apply(1);
        console.log(JSON.stringify([library, server, elements].map(Object.keys)));`,
    });
    const types = ['--typeRoots', packageFile('node_modules/@types'), '--types', 'node'];
    await run(project, packageFile('node_modules/.bin/tsc'), 'use.ts', '--strict', '--module', 'nodenext', ...types);
    expect(JSON.parse(await run(project, process.execPath, 'use.js'))).toEqual([
      ['InputError', 'Refused', 'compile', 'openRecord', 'resumeGame', 'shippedGames', 'shippedRuleset', 'startGame'],
      ['attach'],
      ['RoadbookBoard', 'RoadbookCard', 'RoadbookGame', 'RoadbookReplay'],
    ]);
  });

  if (source !== 'npm pack') return;

  test.skipIf(noChromium)('a React app built by Vite plays a game', async () => {
    await run(project, 'npm', 'install', '--no-audit', '--no-fund', 'react@19.2.0', 'react-dom@19.2.0');
    write({
      'index.html': '<!doctype html><div id="app"></div><script type="module" src="./main.jsx"></script>',
      'main.jsx': examplesIn('docs/embedding.md', 'jsx')[0].text,
    });
    await run(project, packageFile('node_modules/.bin/vite'), 'build', '--base', './');
    const built = readdirSync(join(project, 'dist/assets')).map((name) => `assets/${name}`);
    const site = await staticSite(
      Object.fromEntries(['index.html', ...built].map((name) => [name, readFileSync(join(project, 'dist', name))])),
    );
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const { page, errors } = await visit(browser, site.url, { reducedMotion: 'reduce' });
    const table = new TableDriver(page, haulageApproach);
    await table.game.evaluate((game) => game.setAttribute('pace', 'instant'));

    const { result } = await table.playUntil();

    await page.getByText(`That took ${result.rounds} rounds.`).waitFor();
    expect(page.workers()).toHaveLength(1);
    expect(errors).toEqual([]);
  });
});
