import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shippedGames } from '@roadbook/shipped';
import { shippedSource } from '@roadbook/shipped/sources';
import { packageFile } from '@roadbook/shipped/files';
import { rulesFrom, scratchFolder } from '@roadbook/testing';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { haulageApproach } from '@roadbook/testing/haulage-table';
import { phone, violations, visit } from '@roadbook/testing/pages';
import { serveSeeded } from '@roadbook/testing/serving';
import { TableDriver } from '@roadbook/testing/table';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';

const variant = 'variant "<b>Rich</b> roads" of "auf-achse"\nsettings { starting_money: 9000 }\n';

describe.skipIf(noChromium)('the site, under a sub-path and a strict policy', () => {
  let browser, server, home;
  beforeAll(async () => {
    [browser, server] = await Promise.all([
      launchChromium(),
      serveSeeded(['--database', ':memory:', '--base', '/games']),
    ]);
    home = `${new URL(server.url).origin}/games/`;
  });
  afterAll(() => Promise.all([browser.close(), server.stop()]));

  const open = (path = '', options = {}, site = home) =>
    visit(browser, site + path, { reducedMotion: 'reduce', ...options });
  const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
  const follow = (page, name) => page.getByRole('link', { name }).first().click();
  const recordOf = (page) => page.locator('roadbook-game').evaluate((game) => game.getRecord());
  const choose = (page, name, text) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

  it('takes a game’s pitch and its level of difficulty from its rule file', async () => {
    const { page, errors } = await open();
    await page.getByText('The river has burst its banks').waitFor();
    await follow(page, 'Choose players: Relief Convoy');
    await page.getByText('You all play together').waitFor();
    await page.getByLabel('Hard', { exact: true }).check();
    await press(page, 'Start the game');
    await expect
      .poll(async () => (await recordOf(page))?.ruleset)
      .toEqual(await rulesFrom(await shippedSource('relief-convoy'), { level: '3' }));
    expect(errors).toEqual([]);
  });

  it('plays at one click, and resumes after a reload and from the list', async () => {
    const { page, errors } = await open();
    await page.locator('.scene > svg').nth(1).waitFor();
    const titles = await page.locator('.box h2, .variants strong').allTextContents();
    expect(titles.sort()).toEqual(shippedGames.map(({ title }) => title).sort());

    await press(page, 'Play now: Auf Achse');
    const table = new TableDriver(page, haulageApproach);
    await table.take();
    const view = await table.view();
    await page.reload();
    expect(await table.view()).toEqual(view);

    await follow(page, 'Roadbook');
    await follow(page, /Auf Achse.*Round 1.*On this device/s);
    expect(await table.view()).toEqual(view);

    await page.goBack();
    page.once('dialog', (dialog) => dialog.accept());
    await press(page, 'Remove Auf Achse from this list');
    await expect.poll(() => page.getByText('Your games').count()).toBe(0);
    expect(errors).toEqual([]);
  });

  it('seats people and bots with other settings, says what is wrong with those, and remembers the seats', async () => {
    const { page } = await open('#/new/auf-achse');
    await page.getByLabel('Name of player 1').fill('Ann, <i>A</i>');
    await page.getByLabel('Player 2', { exact: true }).selectOption('Hard bot');
    await press(page, 'Add a player');
    await page.getByLabel('Player 4', { exact: true }).selectOption('Easy bot');
    await press(page, 'Remove player 3');
    await page.getByText('Settings').click();
    await page.getByLabel('Contracts dealt to each').fill('40');
    await press(page, 'Start the game');
    expect(await page.getByRole('alert').textContent()).toMatch(/contracts/);

    await page.getByLabel('Contracts dealt to each').fill('2');
    await page.getByLabel('Auctions').uncheck();
    await press(page, 'Start the game');
    await new TableDriver(page, haulageApproach).view();
    const { players, ruleset } = await recordOf(page);
    expect(players.map(({ name, bot }) => bot ?? name)).toEqual(['Ann, <i>A</i>', 'search', 'random']);
    expect(ruleset.settings).toMatchObject({ private_contracts: 2, auctions: false });

    await page.goto(`${home}#/new/halfway`);
    expect(await page.getByLabel('Name of player 1').inputValue()).toBe('Ann, <i>A</i>');
  });

  it('opens a room from a rule file, lists it, and marks it for the player whose turn it is', async () => {
    const ann = await open();
    await choose(ann.page, 'rich.rules', variant);
    await ann.page.getByRole('radio', { name: /Online/ }).check();
    await ann.page.getByLabel('Your name').fill('  ');
    expect(await ann.page.getByLabel('Your name').evaluate((input) => input.checkValidity())).toBe(false);
    await ann.page.getByLabel('Your name').fill('Ann');
    await ann.page.getByLabel('List the room').check();
    await press(ann.page, 'Open the room');
    await ann.page.waitForURL(/#\/room\//);

    const bob = await open();
    await follow(bob.page, /<b>Rich<\/b> roads.*Ann.*1 free seat/s);
    expect(bob.page.url()).toBe(ann.page.url());

    await press(ann.page, 'Start the game');
    await new TableDriver(ann.page, haulageApproach).view();
    await follow(ann.page, 'Roadbook');
    await expect.poll(() => ann.page.title()).toBe('(1) Your turn · Roadbook');
    await follow(ann.page, /Rich.*Your turn/s);
    expect((await new TableDriver(ann.page, haulageApproach).view()).players[0].money).toBe(9000);

    await follow(ann.page, 'Roadbook');
    ann.page.once('dialog', (dialog) => dialog.accept());
    await press(ann.page, 'Remove <b>Rich</b> roads from this list');
    await bob.page.getByRole('img', { name: 'a bot stands in' }).waitFor();
    await expect.poll(() => ann.page.getByText('Your games').count()).toBe(0);
    expect([...ann.errors, ...bob.errors]).toEqual([]);
  });

  it('replays a record, plays on from an unfinished one, and says what is wrong with a bad file', async () => {
    const { page } = await open();
    await choose(page, 'broken.rules', variant.replace('starting_money', 'startng_money'));
    expect(await page.getByRole('alert').textContent()).toMatch(/broken\.rules:2:12[^]*Did you mean starting_money/);

    const record = JSON.parse(readFileSync(packageFile('dist/web/sample-game.json'), 'utf8'));
    const unfinished = {
      ...record,
      players: [{ name: 'A' }, { name: 'B' }, { name: 'C' }],
      actions: record.actions.slice(0, 3),
      result: null,
    };
    await choose(page, 'game.json', JSON.stringify(unfinished));
    await page.locator('roadbook-replay').getByRole('slider').waitFor();
    await page.reload();
    await press(page, 'Play on from the last move');
    await expect.poll(async () => (await recordOf(page))?.actions).toEqual(unfinished.actions);

    await page.goto(`${home}#/play/site-unknown`);
    expect(await page.getByRole('alert').textContent()).toBe('There is no such page or game here.');
  });

  it('offers the files given to `serve`', async () => {
    const file = join(scratchFolder(), 'rich.rules');
    writeFileSync(file, variant);
    const own = await serveSeeded([file, '--database', ':memory:', '--no-lobby']);
    onTestFinished(() => own.stop());
    const { page } = await open('', {}, own.url);
    await follow(page, 'Choose players: <b>Rich</b> roads');
    await press(page, 'Start the game');
    expect((await new TableDriver(page, haulageApproach).view()).players[0].money).toBe(9000);
  });

  it('makes the printable PDF in the browser', async () => {
    const { page, errors } = await open('#/new/halfway');
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Print and play')]);
    expect(download.suggestedFilename()).toBe('Halfway to the Edge.pdf');
    expect(readFileSync(await download.path(), 'latin1')).toMatch(/^%PDF-[^]*DejaVuSansCondensed[^]*%%EOF\s*$/);
    expect(errors).toEqual([]);
  });

  it('runs each example of the gallery, and copies its HTML', async () => {
    const { page, errors, events } = await open('gallery.html', { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.locator('.live').first().waitFor();
    for (const element of await page.locator('.live > *').all())
      await element.locator('svg').first().waitFor({ state: 'attached' });
    await page.getByRole('group', { name: 'Code: A board' }).getByRole('button').click();
    expect(await page.evaluate('navigator.clipboard.readText()')).toBe(
      '<roadbook-board rules="auf-achse" from="Bern" steps="4"></roadbook-board>',
    );
    expect([...errors, ...events.filter(({ type }) => type === 'roadbook-error')]).toEqual([]);
    expect(await violations(page)).toEqual([]);
  });

  it.each([
    ['on a desktop, by day, in English', { locale: 'en-GB' }, 'Play now: Auf Achse'],
    ['on a phone, by night, in German', { ...phone, colorScheme: 'dark', locale: 'de-CH' }, 'Losspielen: Auf Achse'],
  ])('fits and has no axe violation %s', async (_, options, playNow) => {
    const { page } = await open('', options);
    await press(page, playNow);
    await new TableDriver(page, haulageApproach).view();
    const screens = [
      ['#/', '.entries'],
      ['#/new/auf-achse-junior?online', '.room'],
      ['#/nowhere', '.problem'],
      ['#/new/halfway', 'form'],
    ];
    expect(await violations(page)).toEqual([]);
    for (const [address, ready] of screens) {
      await page.goto(home + address);
      await page.locator(ready).first().waitFor();
      for (const summary of await page.locator('summary').all()) await summary.click();
      expect(await violations(page)).toEqual([]);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(
        page.viewportSize().width,
      );
    }
  });

  it('keeps the language that was chosen, and reads what an earlier visit stored', async () => {
    const { page } = await open();
    const stored = JSON.parse(readFileSync(new URL('../samples/storage.json', import.meta.url), 'utf8'));
    await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
    await page.goto(`${home}#/new/auf-achse`);
    await page.reload();
    expect(await page.getByLabel('Name auf Platz 2').inputValue()).toBe('Zoë');
    await press(page, 'English');
    await page.getByLabel('Name of player 2').waitFor();
    await follow(page, 'Embed');
    await page.getByRole('heading', { name: 'Put a game on any page' }).waitFor();
  });
});
