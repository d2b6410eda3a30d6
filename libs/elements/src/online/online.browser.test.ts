import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { openRecord, readRecord } from '@roadbook/runtime/record';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { haulageApproach } from '@roadbook/testing/haulage-table';
import { pageWith, phone, staticSite, violations, visit } from '@roadbook/testing/pages';
import { raceApproach } from '@roadbook/testing/race-table';
import { guest, releasedDatabase, releasedSample, shuttle, startNode } from '@roadbook/testing/rooms';
import { limitFlags, serveSeeded } from '@roadbook/testing/serving';
import { TableDriver } from '@roadbook/testing/table';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';

/** A way to the server that can be cut. */
async function line(port) {
  const sockets = new Set();
  const state = { up: true };
  const relay = createServer((near) => {
    if (!state.up) return near.destroy();
    const far = connect(port, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.setNoDelay());
      from
        .on('error', () => undefined)
        .on('close', () => to.destroy())
        .pipe(to);
    }
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  const cut = () => {
    state.up = false;
    sockets.forEach((socket) => socket.destroy());
  };
  onTestFinished(() => void (cut(), relay.close()));
  return { port: relay.address().port, cut, mend: () => (state.up = true) };
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

async function type(page, name, text) {
  await page.getByRole('textbox', { name, exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

async function openTab(page, name) {
  const tab = page.getByRole('tab', { name });
  if (!(await tab.isVisible())) await page.locator('.drawer-toggle button').click();
  await tab.click();
}

describe.skipIf(noChromium)('online play in a browser', () => {
  let browser;
  // A name that is not localhost makes a page as limited as one on a home network.
  beforeAll(async () => void (browser = await launchChromium('--host-resolver-rules=MAP home.test 127.0.0.1')));
  afterAll(() => browser.close());

  /** A page of another site, with a room in it. */
  async function embed(
    attributes,
    options = {},
    inside = `<script type="text/roadbook">${shuttle}</script>`,
    files = {},
  ) {
    const node = await startNode({ origins: ['*'], seed: () => 'friday', ...options });
    const game = `<roadbook-game server="${node.url}" room="friday" pace="instant" tips="off" ${attributes}>${inside}</roadbook-game>`;
    return { node, url: (await staticSite({ 'index.html': pageWith(game), ...files })).url };
  }

  async function seatedPair(url, bobsOptions) {
    const ann = await visit(browser, url);
    await type(ann.page, 'Your name', 'Ann');
    const bob = await visit(browser, url, bobsOptions);
    await type(bob.page, 'Your name', 'Bob');
    await sees(ann.page, 'Bob');
    return [ann, bob];
  }

  test.each([
    ['auf-achse', haulageApproach, { public_contracts: '4', private_contracts: '1' }],
    ['halfway', raceApproach, { finish_tile: 'dealt', round_limit: '8' }],
  ])(
    '%s is ended by two pages and a spectator, through a reload and a dropped connection, on plain HTTP under a sub-path',
    async (game, approach, set) => {
      const server = await serveSeeded([
        '--database',
        ':memory:',
        '--base',
        '/games',
        ...limitFlags({ botPauseMs: 0 }),
      ]);
      onTestFinished(() => server.stop());
      const { port } = new URL(server.url);
      const room = await guest(`${server.url}/games/play`).lobby((lobby) => lobby.create({ rules: { game }, set }));
      const bobsLine = await line(Number(port));
      const still = { reducedMotion: 'reduce' };
      const ann = await visit(browser, `http://home.test:${port}/games/#/room/${room}`, still);
      expect(await ann.page.evaluate('[isSecureContext, "clipboard" in navigator]')).toEqual([false, false]);
      await type(ann.page, 'Your name', 'Ann');
      await press(ann.page, 'Copy');
      await sees(ann.page, 'The link is copied.');
      const invitation = await ann.page.getByRole('textbox', { name: 'Link to this room' }).inputValue();
      const bob = await visit(browser, invitation.replace(port, bobsLine.port), still);
      await type(bob.page, 'Message', '/join Bob');
      const eve = await visit(browser, invitation, { ...phone, ...still });
      await sees(ann.page, '1 person is watching');
      await type(bob.page, 'Message', '/start');

      const [anns, bobs, eves] = [ann, bob, eve].map(({ page }) => new TableDriver(page, approach));
      const annPlays = async () => {
        await anns.playUntil((view) => view.round >= 2);
        await expect.poll(() => ann.page.title()).toMatch(/^● Your turn · /);
        const before = await anns.view();
        await ann.page.reload();
        expect(await anns.view()).toEqual(before);
        return anns.playUntil();
      };
      const bobPlays = async () => {
        await bobs.playUntil((view) => view.round >= 2);
        bobsLine.cut();
        await sees(bob.page, 'Connection lost. Reconnecting…');
        bobsLine.mend();
        await bobs.take();
        expect(await bob.page.getByText('Connection lost').count()).toBe(0);
        return bobs.playUntil();
      };
      const views = [...(await Promise.all([annPlays(), bobPlays()])), await eves.view()];

      expect(await eve.page.getByRole('button', { name: 'Play again' }).count()).toBe(0);
      const saved = eve.page.waitForEvent('download');
      await eve.page
        .locator('.controls')
        .getByRole('button', { name: /record/ })
        .click();
      const record = await readRecord(readFileSync(await (await saved).path()));
      const ended = await openRecord(record);
      expect(views).toEqual([1, 2, null].map((viewer) => ended.view(viewer)));
      const fired = (type) => eve.events.filter((event) => event.type === type).map(({ detail }) => detail);
      expect(fired('roadbook-action').map(({ action }) => action)).toEqual(record.actions);
      expect(fired('roadbook-end')).toHaveLength(1);
      expect(await ann.page.title()).not.toContain('Your turn');
      expect([...ann.errors, ...eve.errors]).toEqual([]);
    },
  );

  test('a die that was picked stays picked when the connection comes back', async () => {
    const node = await startNode({ origins: ['*'], seed: () => 'friday' });
    const annsLine = await line(node.port);
    const game = `<roadbook-game server="ws://127.0.0.1:${annsLine.port}/play" room="friday" rules="auf-achse" pace="instant"></roadbook-game>`;
    const { page } = await visit(browser, (await staticSite({ 'index.html': pageWith(game) })).url);
    await type(page, 'Your name', 'Ann');
    await press(page, 'Add a bot');
    await press(page, 'Start the game');
    await new TableDriver(page, haulageApproach).playUntil(
      (view) => view.decision === 'turn' && !view.driven && new Set(view.dice).size > 1,
    );
    await page.locator('.die').last().click();
    annsLine.cut();
    await sees(page, 'Connection lost.');
    annsLine.mend();
    await sees(page, 'Connected again.');
    expect(await page.locator('.die').last().getAttribute('aria-pressed')).toBe('true');
  });

  test('an embedded room is made by its first visitor, takes answers ahead, and offers a new game when one ends', async () => {
    const { url } = await embed('');
    const [ann, bob] = await seatedPair(url, { ...phone, colorScheme: 'dark' });
    await sees(ann.page, 'This link works on this machine only.');
    await sees(ann.page, 'roadbook serve --host 0.0.0.0');
    await type(bob.page, 'Message', '<img src=x onerror=alert(1)>');
    await sees(ann.page, '<img src=x onerror=alert(1)>');
    await press(ann.page, 'Add a bot');
    await bob.page.getByRole('combobox', { name: 'Strength of Bot 3' }).selectOption('random');
    for (const { page } of [ann, bob]) expect(await violations(page)).toEqual([]);
    await press(ann.page, 'Remove Bot 3');
    await press(ann.page, 'Start the game');

    const [anns, bobs] = [ann, bob].map(({ page }) => new TableDriver(page, haulageApproach));
    const take = async (table, action) => table.take((await table.view()).actions.find((it) => it.startsWith(action)));
    for (const [table, action] of [
      [anns, 'start at Aden'],
      [bobs, 'start at Aden'],
      [anns, 'drive'],
      [anns, 'auction'],
    ]) {
      await take(table, action);
    }
    await ann.page.getByRole('combobox', { name: 'Answer ahead, in secret' }).selectOption({ label: 'Bid up to €300' });
    await openTab(ann.page, 'Room');
    expect(await violations(ann.page)).toEqual([]);
    await take(bobs, 'bid 2');
    expect((await bobs.view()).auction).toMatchObject({ bid: 2, holder: 1 });

    await Promise.all([anns.playUntil(), bobs.playUntil()]);
    await openTab(bob.page, 'Chat');
    expect(await violations(bob.page)).toEqual([]);
    await press(ann.page, 'Play again');
    await press(bob.page, 'Go to the room');
    await sees(bob.page, "Save the last game's record");
    await sees(bob.page, /Ann: €.* · Bob: €/);
    await press(bob.page, 'Start the game');
    expect(await anns.view()).toMatchObject({ round: 0, result: null });
    expect([...ann.errors, ...bob.errors]).toEqual([]);
  });

  test('a seat moves to another device, a player leaves and comes back, and the host removes them', async () => {
    const { url } = await embed('timer="600"');
    const [ann, bob] = await seatedPair(url);
    await press(ann.page, 'Start the game');
    await bob.page
      .getByRole('timer', { name: 'Time left' })
      .getByText(/^\s*9:5\d\s*$/)
      .waitFor();
    await openTab(bob.page, 'Room');
    await bob.page.getByText('Move your seat to another device').click();
    const link = await bob.page.getByRole('textbox', { name: 'Link to your seat' }).inputValue();
    const moved = await visit(browser, link);
    await sees(bob.page, 'You are watching.');
    expect(moved.page.url()).toBe(url);
    await sees((await visit(browser, link)).page, 'That link to a seat has been used already.');

    await openTab(moved.page, 'Room');
    await press(moved.page, 'Leave the game');
    await moved.page.getByRole('dialog').getByRole('button', { name: 'Leave the game' }).click();
    await ann.page.getByRole('img', { name: 'a bot stands in' }).waitFor();
    expect(await violations(moved.page)).toEqual([]);
    await press(moved.page, 'Take my seat back');
    await ann.page.getByRole('img', { name: 'a bot stands in' }).waitFor({ state: 'detached' });

    await openTab(ann.page, 'Room');
    await press(ann.page, 'Remove Bob');
    await press(ann.page, 'Remove');
    await sees(moved.page, 'You are watching.');
  });

  test('in German, with a rule file that includes another; and a removed element leaves no socket', async () => {
    const files = { 'games/v.rules': 'variant "Pendler" of "./base/b.rules"', 'games/base/b.rules': shuttle };
    const { url, node } = await embed('lang="de" rules="games/v.rules" seats="human, greedy"', {}, '', files);
    const { page, errors } = await visit(browser, url, phone);
    await page.getByRole('heading', { name: 'Pendler' }).first().waitFor();
    await type(page, 'Dein Name', 'Jörg');
    await page.getByRole('checkbox', { name: 'Ton, wenn ich dran bin' }).check();
    await page.evaluate(
      'OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.chimed = true); 0',
    );
    await press(page, 'Spiel starten');
    await expect.poll(() => page.title()).toBe('● Du bist dran · Test');
    expect(await page.evaluate('window.chimed')).toBe(true);
    await page.evaluate('document.querySelector("roadbook-game").remove()');
    await expect.poll(() => node.metric('connections')).toBe(0);
    expect([await page.title(), errors]).toEqual(['Test', []]);
  });

  test('what waits to be sent is shown and outlasts the page, and a player who returns is told what they missed', async () => {
    const { url, node } = await embed('');
    const annsLine = await line(node.port);
    const game = `<roadbook-game server="ws://127.0.0.1:${annsLine.port}/play" room="friday" pace="instant" tips="off"></roadbook-game>`;
    const annsUrl = (await staticSite({ 'index.html': pageWith(game) })).url;
    const bob = await visit(browser, url);
    await sees(bob.page, 'Seats');
    annsLine.cut();
    const ann = await visit(browser, annsUrl);
    await sees(ann.page, 'cannot be reached. Still trying');
    annsLine.mend();
    await type(ann.page, 'Your name', 'Ann');
    await sees(bob.page, 'Ann');
    await type(bob.page, 'Your name', 'Bob');
    await press(bob.page, 'Start the game');
    const [anns, bobs] = [ann, bob].map(({ page }) => new TableDriver(page, haulageApproach));
    await anns.view();

    annsLine.cut();
    await sees(ann.page, 'Connection lost.');
    await anns.control('start at Aden').click();
    await sees(ann.page, /Waiting to be sent: .*Aden/);
    await anns.control('start at Brill').click();
    await sees(ann.page, 'Your last move is still waiting to be sent');
    await openTab(ann.page, 'Chat');
    await type(ann.page, 'Message', 'Tunnel');
    await sees(ann.page, '(waiting to be sent)');
    const warnings = [];
    ann.page.on('dialog', (dialog) => (warnings.push(dialog.type()), dialog.accept()));
    await ann.page.goto('about:blank');
    expect(warnings).toEqual(['beforeunload']);
    annsLine.mend();
    await ann.page.goto(annsUrl);
    expect((await bobs.view()).players[0].space).toBe('Aden');
    await openTab(bob.page, 'Chat');
    await sees(bob.page, 'Tunnel');

    await ann.page.goto('about:blank');
    await type(bob.page, 'Message', 'Still there?');
    await bobs.take('start at Aden');
    await openTab(bob.page, 'Room');
    await press(bob.page, 'Hand to a bot: Ann');
    await bob.page.getByRole('dialog').getByRole('button', { name: 'Hand to a bot' }).click();
    await bobs.view();
    await ann.page.goto(annsUrl);
    await sees(ann.page, /While you were away, a bot made \d+ moves? for you/);
    await ann.page.getByText('What happened').click();
    await ann.page.locator('.notice li').getByText('Bob').first().waitFor();
    await ann.page.getByRole('tab', { name: /Chat\s*1/ }).waitFor();
    expect(await violations(ann.page)).toEqual([]);
  });

  test("a page's new attributes hold in its room, and a seat that storage will not take is not dropped in silence", async () => {
    const { url, node } = await embed('');
    const { page } = await visit(browser, url);
    await sees(page, 'No time limit');
    await page.evaluate(`localStorage.clear();
      Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') };
      Object.assign(document.querySelector('roadbook-game'), { rules: 'halfway', timer: '60' }); 0`);
    await sees(page, '1 minute a decision');
    await page.getByRole('heading', { name: 'Halfway to the Edge' }).first().waitFor();
    await type(page, 'Your name', 'Ann');
    await sees(page, 'This browser cannot save your seat');
    await page.getByText('Move your seat to another device').first().click();
    const link = await page.getByRole('textbox', { name: 'Link to your seat' }).first().inputValue();
    const claim = /seat=(\w+)/.exec(link)[1];
    expect((await guest(node.url).enter('friday', { claim })).info.you).toBe(1);
  });

  test('the tokens that the release stored, and a link to a seat that it made, still open that seat', async () => {
    const { site, room, link, storage } = JSON.parse(readFileSync(releasedSample('browser.json'), 'utf8'));
    const database = releasedDatabase();
    // The room has never started, so it lasts a week.
    const made = JSON.parse(readFileSync(releasedSample('frames.json'), 'utf8')).find(({ received }) => received?.rooms)
      .received.rooms[0].changed;
    vi.useFakeTimers({ toFake: ['Date'], now: made });
    const node = await startNode({ database, origins: ['*'] }).finally(() => vi.useRealTimers());
    const { url } = await staticSite({
      'index.html': pageWith(`<roadbook-game server="${node.url}" room="${room}"></roadbook-game>`),
    });
    const { page } = await visit(browser, url);
    const moved = JSON.stringify(storage).replaceAll(new URL(site).host, new URL(node.url).host);
    await page.evaluate(`Object.assign(localStorage, ${moved}); 0`);
    await page.reload();
    await page.getByRole('button', { name: 'Give up your seat' }).waitFor();
    const other = await visit(browser, url + new URL(link).hash);
    await press(other.page, 'Start the game');
    expect(await new TableDriver(other.page, haulageApproach).view()).toMatchObject({ viewer: 1 });
  });

  test('with six players the chat has space, and on a phone the clock leaves the name in sight', async () => {
    const { url } = await embed('rules="halfway" timer="600" seats="human, easy, easy, easy, easy, easy"', {}, '');
    const ann = await visit(browser, url, phone);
    await type(ann.page, 'Your name', 'Annabella');
    await press(ann.page, 'Start the game');
    const card = ann.page.locator('.player', { has: ann.page.getByRole('timer') });
    expect((await card.locator('.name > b').boundingBox()).width).toBeGreaterThan(40);
    const { page } = await visit(browser, url);
    await page.getByRole('tab', { name: 'Chat' }).click();
    expect((await page.getByRole('log', { name: 'Chat' }).boundingBox()).height).toBeGreaterThan(150);
  });

  test('a game that the server ended at a limit says so, and its log reaches back in pages', async () => {
    // Few events fit in a frame, since each is long.
    const rule = `rule "${'€'.repeat(70)} N" on setup { gain 1 }`;
    const text = shuttle + Array.from({ length: 1000 }, (_, i) => `\n${rule.replace('N', i)}`).join('');
    const { node, url } = await embed('', { limits: { actions: 2 } }, '');
    const ann = guest(node.url);
    await ann.enter('friday', { create: async () => ({ rules: { text }, seats: ['random', 'random'] }) });
    await ann.client.request('start', {});
    await ann.until(({ info }) => info.spent);

    const { page } = await visit(browser, url);
    await sees(page, 'This game has had more moves than the server allows, and was ended.');
    const earlier = page.locator('.panel-log button');
    await earlier.waitFor();
    const fetched = () => page.locator('.log li').count();
    while (await earlier.isVisible()) {
      const before = await fetched();
      await earlier.dispatchEvent('click');
      await expect.poll(async () => (await fetched()) > before || !(await earlier.isVisible())).toBe(true);
    }
    expect(await page.locator('.log li').first().textContent()).toContain('contract');
  });

  test.each([
    ['a room that is not there', '', {}, 'There is no such room.'],
    ['a game that is not there', 'rules="chess"', {}, 'This server does not have that game.'],
    ['a bad timer', 'timer="soon"', {}, 'The timer cannot be “soon”.'],
    ['a server that will not have this site', '', { origins: [] }, 'Start it with --origin http://127.0.0.1:'],
  ])('%s is named in the element and fires roadbook-error', async (_, attributes, options, message) => {
    const { page, events } = await visit(browser, (await embed(attributes, options, '')).url);
    await sees(page, message);
    await expect
      .poll(() => events)
      .toEqual([{ type: 'roadbook-error', detail: { message: expect.stringContaining(message) } }]);
  });
});
