import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { packageFile } from '@roadbook/shipped/files';
import { examplesIn, readPage } from '@roadbook/testing';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { haulageApproach } from '@roadbook/testing/haulage-table';
import { pageWith, staticSite, strictPolicy, violations, visit } from '@roadbook/testing/pages';
import { TableDriver } from '@roadbook/testing/table';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const game = (more = '', bot = 'greedy') =>
  `<roadbook-game rules="auf-achse" seats="human, ${bot}" seed="7" pace="instant" ${more}></roadbook-game>`;

it('the manual names every attribute and event of the manifest', () => {
  const elements = JSON.parse(readPage('dist/types/custom-elements.json')).modules.flatMap((it) => it.declarations);
  const names = elements.flatMap(({ attributes, events }) => [...attributes, ...events]).map(({ name }) => name);
  expect(names).toContain('seats');
  expect(names.filter((name) => !readPage('docs/embedding.md').includes(`\`${name}\``))).toEqual([]);
});

it('imports in plain Node, and leaves no global behind', () => {
  const script = `const { RoadbookGame } = await import('roadbook/elements');
    console.log(typeof RoadbookGame, typeof HTMLElement, typeof customElements)`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: packageFile('.') });
  expect(String(printed)).toBe('function undefined undefined\n');
});

describe.skipIf(noChromium)('<roadbook-game> on a page', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  async function open(body, { files = {}, headers = {}, script = undefined, device = {} } = {}) {
    const site = await staticSite({ 'index.html': pageWith(body, script), ...files }, headers);
    const seen = await visit(browser, site.url, { reducedMotion: 'reduce', ...device });
    return { ...seen, site, table: new TableDriver(seen.page, haulageApproach) };
  }
  const secondRound = (view) => view.round >= 2;

  it('fetches at most 100 kB gzipped to play against a bot, the WASM once, and as little again to resume', async () => {
    const { table, site, page } = await open(game('', 'search'));
    const fetched = () => site.sent.splice(0).filter((name) => name.startsWith('roadbook/'));
    const weigh = (names) =>
      names.reduce(
        (sum, name) =>
          sum + gzipSync(readFileSync(packageFile(name.replace('roadbook', 'dist/elements'))), { level: 9 }).length,
        0,
      );
    await table.playUntil(secondRound);
    const first = fetched();
    expect(first.filter((name) => name.includes('-wasm-'))).toHaveLength(1);
    expect(page.workers()).toHaveLength(1);
    // The page and the worker share a file, which a browser's cache gives them both.
    expect(weigh([...new Set(first)])).toBeLessThanOrEqual(100_000);

    await page.reload();
    await table.view();
    expect(first).toEqual(expect.arrayContaining(fetched()));
  });

  it("shows the manual's examples", async () => {
    const examples = examplesIn('docs/embedding.md', 'html').map(({ text }) => text);
    const files = { 'final.json': readPage('libs/runtime/samples/halfway.record-1.json') };
    const { page, events, errors } = await open(examples.join(''), { files });
    await expect.poll(() => page.locator('[part=card], roadbook-viewport').count()).toBe(6);
    expect([...errors, ...events.filter(({ type }) => type === 'roadbook-error')]).toEqual([]);
  });

  it('loads twice quietly', async () => {
    const { table, errors, site } = await open(`<script type="module" src="copy/roadbook.js"></script>${game()}`);
    await table.playUntil(secondRound);
    expect(site.sent).toContain('copy/roadbook.js');
    expect(errors).toEqual([]);
  });

  it('says so when a security policy blocks WebAssembly', async () => {
    const { page, events } = await open(game(), { headers: { 'content-security-policy': "default-src 'self'" } });
    expect(await page.getByRole('alert').textContent()).toContain("'wasm-unsafe-eval'");
    await expect.poll(() => events.map(({ type }) => type)).toEqual(['roadbook-error']);
  });

  it.each([
    { policy: false, workers: 1 },
    { policy: true, workers: 0 },
  ])('plays from another origin, with $workers workers where a policy is $policy', async ({ policy, workers }) => {
    const other = await staticSite({}, { 'access-control-allow-origin': '*' });
    const allowed = strictPolicy.replaceAll("'self'", `'self' ${new URL(other.url).origin}`);
    const { table, page } = await open(game('', 'search'), {
      script: `${other.url}roadbook/roadbook.js`,
      headers: policy ? { 'content-security-policy': allowed } : {},
    });
    expect((await table.playUntil(secondRound)).round).toBe(2);
    await expect.poll(() => page.workers().length).toBe(workers);
  });

  it('takes clicks after it is hidden, shown, moved, scaled and resized, and keeps its game', async () => {
    const { table, page } = await open(`<div id="a" hidden>${game('save="off"')}</div><div id="b"></div>`);
    const changes = [
      `a.hidden = false`,
      `b.style.margin = '90px 0 0 140px'; b.append(a.firstChild)`,
      `b.style.transform = 'scale(0.7)'`,
      `b.style.cssText = 'width: 600px; height: 700px'`,
    ];
    for (const [i, change] of changes.entries()) {
      await page.evaluate(change);
      expect((await table.view()).round).toBe(i);
      await table.playUntil((view) => view.round > i);
    }
    expect(await table.game.boundingBox()).toMatchObject({ width: 600, height: 700 });
  });

  it("looks the same whatever the page's CSS says", async () => {
    const hostile = `<style>html { font-size: 5px } body { direction: rtl }
      * { color: lime !important; font: italic 30px/3 monospace !important; letter-spacing: 4px; text-align: center;
        text-transform: uppercase; white-space: pre; --ink: red; --zoom: 9; fill: red; stroke: red; cursor: wait }
      button, svg, p, .root { display: none }</style>`;
    const pictures = [];
    for (const css of ['', hostile]) {
      const { table } = await open(css + game('style="position: fixed; inset: 0"'));
      await table.view();
      pictures.push(await table.game.screenshot());
    }
    expect(pictures[1].equals(pictures[0])).toBe(true);
  });

  it('is themed by custom properties and parts', async () => {
    const css = `<style>roadbook-game { --roadbook-paper: rgb(1, 2, 3); --roadbook-player-1: rgb(4, 5, 6) }
      roadbook-game::part(prompt) { background: rgb(7, 8, 9) }</style>`;
    const { table } = await open(css + game());
    await table.view();
    const colourOf = (part) =>
      table.game
        .locator(`[part=${part}]`)
        .first()
        .evaluate((it) => getComputedStyle(it).backgroundColor);
    expect(await Promise.all(['table', 'player', 'prompt'].map(colourOf))).toEqual([
      'rgb(1, 2, 3)',
      'rgb(4, 5, 6)',
      'rgb(7, 8, 9)',
    ]);
  });

  it('follows its attributes, and keeps the game when only the language or the names change', async () => {
    const { table, page } = await open(game());
    const set = (name, value) =>
      table.game.evaluate((game, [name, value]) => game.setAttribute(name, value), [name, value]);
    await table.playUntil(secondRound);
    await page.evaluate(`document.documentElement.lang = 'de-CH'`);
    await page.getByText('Du bist am Zug.', { exact: true }).waitFor();
    await page.getByRole('list', { name: 'Spieler' }).getByText('Spieler 1').waitFor();
    await set('names', 'Änne');
    await page.getByRole('list', { name: 'Spieler' }).getByText('Änne').waitFor();
    expect((await table.view()).round).toBe(2);

    await set('seats', 'human, easy, hard');
    expect(await table.view()).toMatchObject({ round: 0, players: { length: 3 } });
    await set('set', 'starting_money=123');
    expect((await table.view()).players[0].money).toBe(123);
  });

  it('reads a rule file with its includes, beside the file', async () => {
    const files = {
      'games/mine.rules': 'variant "Mine" of "auf-achse"\ninclude "parts/money.rules"',
      'games/parts/money.rules': 'settings { starting_money: 777 }',
    };
    const { table } = await open('<roadbook-game rules="games/mine.rules"></roadbook-game>', { files });
    expect((await table.view()).players.map(({ money }) => money)).toEqual([777, 777]);
  });

  const zurich = 'variant "Zürich" of "auf-achse"';
  it.each([
    ['UTF-8', Buffer.from(zurich), ''],
    ['UTF-8 with an unknown charset', Buffer.from(zurich), '; charset=none'],
    ['UTF-16 with a mark, whatever the charset', Buffer.from(`\ufeff${zurich}`, 'utf16le'), '; charset=utf-8'],
    ['Windows-1252 with its charset', Buffer.from(zurich, 'latin1'), '; charset="windows-1252"'],
  ])('reads a rule file in %s, and fetches no detector', async (_, bytes, charset) => {
    const { table, page, site } = await open('');
    await page.route('**/my.rules', (route) => route.fulfill({ body: bytes, contentType: `text/plain${charset}` }));
    await page.evaluate(`document.body.innerHTML = '<roadbook-game rules="my.rules"></roadbook-game>'`);
    await table.view();
    expect(await table.game.evaluate(async (game) => (await game.getRecord()).ruleset.title)).toBe('Zürich');
    const scripts = site.sent.filter((name) => name.startsWith('roadbook/'));
    const bytesOf = (name) => gzipSync(readFileSync(packageFile(name.replace('roadbook', 'dist/elements')))).length;
    expect(scripts.reduce((sum, name) => sum + bytesOf(name), 0)).toBeLessThan(250_000);
  });

  it('names the fault in an attribute or a file, and recovers once it is mended', async () => {
    const faults = {
      '': /Give the rules/,
      'rules="auf-axe"': /No shipped game is called “auf-axe”.*auf-achse/,
      'rules="./missing.rules"': /no file at .*missing\.rules \(status 404\)/,
      'rules="broken.rules"': /broken\.rules:2:\d+.*startng_money/s,
      'rules="auf-achse" seats="human, clever"': /A seat cannot be “clever”/,
      'rules="auf-achse" seats="human"': /2 to 6 players, but seats lists 1/,
      'rules="auf-achse" set="dice"': /“dice” sets nothing/,
      'rules="ansi.rules"': /ansi\.rules is not valid UTF-8\. Save the file as UTF-8/,
      'rules="outer.rules"': /outer\.rules:2.*ansi\.rules is not valid UTF-8/s,
      'src="huge.json"': /huge\.json is too large: the limit is 32 MB/,
      'src="broken.rules"': /record/,
      'rules="auf-achse" pace="brisk"': /pace cannot be “brisk”/,
    };
    const body = Object.keys(faults).map((attributes) => `<roadbook-game ${attributes}></roadbook-game>`);
    const files = {
      'ansi.rules': Buffer.from(zurich, 'latin1'),
      'outer.rules': `${zurich}\ninclude "ansi.rules"`,
      'huge.json': Buffer.alloc(2 ** 25 + 1),
      'broken.rules': 'variant "Broken" of "auf-achse"\nsettings { startng_money: 1 }',
    };
    const { page, events } = await open(body.join(''), { files });
    await expect.poll(() => events.length).toBe(body.length);
    const messages = Object.values(faults).map((message) => expect.stringMatching(message));
    expect(await page.getByRole('alert').allTextContents()).toEqual(messages);
    expect(events.map(({ detail }) => detail.message)).toEqual(expect.arrayContaining(messages));
    expect(await violations(page)).toEqual([]);

    const last = page.locator('roadbook-game').last();
    await last.evaluate((game) => game.setAttribute('pace', 'fast'));
    expect((await new TableDriver(page, haulageApproach, 'mouse', last).view()).decision).toBe('start');
  });

  it('leaves no timer or worker behind when it is removed in the middle of a game', async () => {
    const counter = `const timers = new Set(), { setTimeout: start, clearTimeout: stop } = window;
      window.setTimeout = (run, ms) => { const id = start(() => (timers.delete(id), run()), ms); timers.add(id); return id; };
      window.clearTimeout = (id) => (timers.delete(id), stop(id));`;
    const bots = '<roadbook-game rules="auf-achse" seats="search, search" pace="fast"></roadbook-game>';
    const { page, events, table } = await open(`<script>${counter}</script>${bots}`);
    await expect.poll(() => events.length).toBeGreaterThan(2);
    await table.button('Load').dispatchEvent('click');
    expect(page.workers()).toHaveLength(1);
    const left = await table.game.evaluate(async (game) => {
      const before = timers.size;
      game.remove();
      await null;
      return [before > 0, timers.size];
    });
    expect(left).toEqual([true, 0]);
    await expect.poll(() => page.workers()).toEqual([]);
  });

  it("keeps users' text as text", async () => {
    const mark = `<img src=x onerror=alert(1)>`;
    const rules = `variant "${mark}" of "auf-achse"
      board { city "${mark}" at 49 N 13 E; road "${mark}" - Munich: 1 }
      replace deck contracts { 42x contract "${mark}" -> Munich goods 1 pays 900 bids 1 2 3 4 5 }
      replace deck events { 9x event "${mark}" keep { gain 1 } says "${mark}" }
      rule "${mark}" on turn { gain 1 }`;
    const { table, page, errors } = await open(
      `<roadbook-game names="${mark}, __proto__" pace="instant"><script type="text/roadbook">${rules}</script></roadbook-game>`,
    );
    await table.playUntil((view) => view.players[0].load);
    for (const tab of ['Log', 'Cards', 'Rules', 'Board']) {
      await page.getByRole('tab', { name: tab }).click();
      await page.getByRole('tabpanel').getByText(mark).first().waitFor();
      expect(await page.locator('img').count()).toBe(0);
    }
    expect(await page.getByRole('list', { name: 'Players' }).textContent()).toContain('__proto__');
    expect(errors).toEqual([]);
  });
});
