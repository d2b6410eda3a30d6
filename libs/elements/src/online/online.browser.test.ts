import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { openRecord, readRecord } from '@roadbook/runtime/record';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { haulageApproach } from '@roadbook/testing/haulage-table';
import { pageWith, phone, staticSite, violations, visit } from '@roadbook/testing/pages';
import { raceApproach } from '@roadbook/testing/race-table';
import { guest, shuttle, startNode } from '@roadbook/testing/rooms';
import { limitFlags, serve } from '@roadbook/testing/serving';
import { TableDriver } from '@roadbook/testing/table';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';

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

// These games take their seeds from the system, so now and then one lacks the moment that a test waits for.
describe.skipIf(noChromium)('online play in a browser', { retry: 2 }, () => {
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
    const node = await startNode(options);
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
      const server = await serve(['--database', ':memory:', '--base', '/games', ...limitFlags({ botPauseMs: 0 })]);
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
    const moved = await visit(browser, await bob.page.getByRole('textbox', { name: 'Link to your seat' }).inputValue());
    await sees(bob.page, 'You are watching.');
    expect(moved.page.url()).toBe(url);

    await openTab(moved.page, 'Room');
    await press(moved.page, 'Leave the game');
    await moved.page.getByRole('dialog').getByRole('button', { name: 'Leave the game' }).click();
    await ann.page.getByRole('img', { name: 'a bot stands in' }).waitFor();
    expect(await violations(moved.page)).toEqual([]);
    await press(moved.page, 'Take my seat back');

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

  test.each([
    ['a room that is not there', '', {}, 'There is no such room.'],
    ['a game that is not there', 'rules="chess"', {}, 'This server does not have that game.'],
    ['a bad timer', 'timer="soon"', {}, 'The timer cannot be “soon”.'],
    ['a server that will not have this site', '', { origins: ['https://example.org'] }, 'cannot be reached'],
  ])('%s is named in the element and fires roadbook-error', async (_, attributes, options, message) => {
    const { page, events } = await visit(browser, (await embed(attributes, options, '')).url);
    await sees(page, message);
    await expect
      .poll(() => events)
      .toEqual([{ type: 'roadbook-error', detail: { message: expect.stringContaining(message) } }]);
  });
});
