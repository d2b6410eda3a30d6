import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { haulageApproach } from '@roadbook/testing/haulage-table';
import { pageWith, phone, staticSite, violations, visit } from '@roadbook/testing/pages';
import { TableDriver } from '@roadbook/testing/table';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const game = (more = '') => `<roadbook-game rules="auf-achse" pace="instant" ${more}></roadbook-game>`;

describe.skipIf(noChromium)('the shared table', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  async function open(body, { files = {}, device = {} } = {}) {
    const site = await staticSite({ 'index.html': pageWith(body), ...files });
    const seen = await visit(browser, site.url, { reducedMotion: 'reduce', ...device });
    return { ...seen, table: new TableDriver(seen.page, haulageApproach) };
  }
  async function choose(table, item) {
    await table.button('Menu').click();
    await table.button(item).click();
  }

  it('saves a record, starts anew, refuses a file that is no record, and opens the saved one', async () => {
    const { page, table } = await open(game());
    const view = await table.playUntil(({ round }) => round >= 2);
    const [download] = await Promise.all([page.waitForEvent('download'), choose(table, 'Save record')]);
    expect(download.suggestedFilename()).toBe('auf-achse.json');

    await choose(table, 'New game');
    await page
      .getByRole('dialog', { name: /Give up/ })
      .getByRole('button', { name: 'New game' })
      .click();
    await expect.poll(async () => (await table.view()).round).toBe(0);

    const openFile = async (file) => {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose(table, 'Open record…')]);
      await chooser.setFiles(file);
    };
    await openFile({ name: 'list.json', mimeType: 'application/json', buffer: Buffer.from('[1') });
    await page.getByRole('log').getByText('not the record of a game').waitFor({ state: 'attached' });
    await openFile(await download.path());
    await expect.poll(() => table.view()).toEqual(view);
    await page.reload();
    expect(await table.view()).toEqual(view);
  });

  it('gives a hint on request, and takes it only when told to', async () => {
    const { page, table, events } = await open(game());
    await table.view();
    await table.button('Hint').click();
    const [, space] = /Hint: Start at (.*)/.exec(
      await page
        .getByRole('note')
        .getByText(/^Hint:/)
        .textContent(),
    );
    expect(await page.locator('[data-suggested]').getAttribute('title')).toContain(space);
    expect(events).toEqual([]);
    await table.button('Do it').click();
    await page.getByRole('tabpanel').getByText(`Player 1 started at ${space}.`).waitFor();
  });

  it('shows each tip once, until tips are turned off or on again', async () => {
    const { page, table } = await open(game());
    const tips = async () => (await table.view()) && page.getByRole('note').count();
    expect(await tips()).toBe(1);
    await table.button('Got it').click();
    await page.reload();
    expect(await tips()).toBe(0);

    await table.button('Menu').click();
    expect(await violations(page)).toEqual([]);
    await page.getByLabel('Tips for a first game').dblclick();
    await page.keyboard.press('Escape');
    await table.button('No more tips').click();
    await page.reload();
    expect(await tips()).toBe(0);
  });

  it('gives the map more room while the dashboard is unpinned', async () => {
    const { page, table } = await open(game());
    const width = async () => (await page.locator('.stage').boundingBox()).width;
    const pinned = await width();
    await table.button('Keep the dashboard on screen').click();
    expect(await width()).toBeGreaterThan(pinned + 200);
  });

  it('puts the changes from the base first in the Rules panel, on a phone and in German too', async () => {
    const { page, table } = await open('<roadbook-game rules="auf-achse-classic" lang="de"></roadbook-game>', {
      device: phone,
    });
    await table.button('Verlauf und Regeln').tap();
    await page.getByRole('tab', { name: 'Regeln' }).tap();
    expect(await page.getByRole('tabpanel').getByRole('heading', { level: 3 }).first().textContent()).toContain(
      'Auf Achse',
    );
    expect(await violations(page)).toEqual([]);
  });

  it('leaves a pause before a bot acts', async () => {
    const site = await staticSite({ 'index.html': pageWith('<roadbook-game rules="auf-achse"></roadbook-game>') });
    const { page, events } = await visit(browser, site.url);
    const table = new TableDriver(page, haulageApproach);
    await table.view();
    await page.evaluate(`window.pauses = []; window.setTimeout = (run, ms) => pauses.push({ run, ms })`);
    await table.control('start at Bern').click();

    expect(await page.locator('.prompt p').innerText()).toBe('Bot 2’s turn.');
    expect(await page.evaluate('pauses.map(({ ms }) => ms >= 500)')).toEqual([true]);
    await page.evaluate('pauses[0].run()');
    await expect.poll(() => events.map(({ detail }) => detail.player)).toEqual([1, 2]);
  });

  it('says that the bots are learning new rules, until they have', async () => {
    const files = { 'mine.rules': 'variant "Mine" of "auf-achse"\nsettings { starting_money: 777 }' };
    const { page, table } = await open('<roadbook-game rules="mine.rules" pace="instant"></roadbook-game>', { files });
    const prompt = () => page.locator('.prompt p').innerText();
    const worker = new Promise((resolve) => page.route('**/bots.js', resolve));
    await table.view();
    await table.control('start at Bern').click();
    await expect.poll(prompt).toBe('Bot 2’s turn. The bots are learning the rules.');

    await (await worker).continue();
    await page.getByText('Your turn.', { exact: true }).waitFor();
    expect(await prompt()).not.toContain('learning');
  });
});
