import { readFileSync } from 'node:fs';
import { shippedRuleset } from '@roadbook/shipped';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { haulageApproach } from '@roadbook/testing/haulage-table';
import { pageWith, staticSite, violations, visit } from '@roadbook/testing/pages';
import { raceApproach } from '@roadbook/testing/race-table';
import { TableDriver } from '@roadbook/testing/table';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const game = (more = '') => `<roadbook-game rules="auf-achse" pace="instant" ${more}></roadbook-game>`;
const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const released = JSON.parse(sample('embeds-1.json'));

describe.skipIf(noChromium)('saved games', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  async function open(body, { stored = {}, approach = haulageApproach } = {}) {
    const site = await staticSite({ 'index.html': pageWith(body), 'blank.html': '<p>', ...released.files });
    const seen = await visit(browser, `${site.url}blank.html`, { reducedMotion: 'reduce' });
    await seen.page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
    await seen.page.goto(site.url);
    return { ...seen, table: new TableDriver(seen.page, approach) };
  }
  async function secondTab({ page }, url = page.url()) {
    const tab = await page.context().newPage();
    await tab.goto(url);
    return new TableDriver(tab, haulageApproach);
  }
  async function recordOf(table) {
    await table.view();
    return table.game.evaluate((game) => game.getRecord());
  }
  const actionsOf = async (table) => (await recordOf(table)).actions;
  const gamesIn = (page) =>
    page.evaluate(() => Object.entries(localStorage).flatMap(([key, text]) => (/:game:/.test(key) ? text : [])));
  const change = (table, attributes) =>
    table.game.evaluate((game, attributes) => Object.assign(game, attributes).updateComplete, attributes);
  async function savedGames(table) {
    await table.button('Menu').click();
    await table.button('Saved games…').click();
    const dialog = table.page.getByRole('dialog', { name: 'Saved games' });
    await dialog.waitFor();
    return dialog;
  }

  it.each(Object.keys(released.embeds))("resumes the first release's save of %s, and plays on", async (name) => {
    const { html, storage } = released.embeds[name];
    const { record } = JSON.parse(storage[Object.keys(storage).find((key) => key.includes(':game:'))]);
    const approach = { haulage: haulageApproach, race: raceApproach }[record.ruleset.engine];
    const { table, page, errors } = await open(html, { stored: storage, approach });
    expect(await recordOf(table)).toMatchObject({ ...record, ruleset: { settings: record.ruleset.settings } });
    await table.take();
    const further = await recordOf(table);
    expect(further.actions.length).toBeGreaterThan(record.actions.length);
    await page.reload();
    expect(await recordOf(table)).toEqual(further);
    expect(await gamesIn(page)).toHaveLength(1);
    expect(errors).toEqual([]);
  });

  it("plays the game after a released one by today's rules", async () => {
    const { html, storage } = released.embeds['inline rules'];
    const { table } = await open(html, { stored: storage });
    expect((await recordOf(table)).ruleset.settings.early_finish).toBe(true);
    await table.game.evaluate((game) => game.newGame());
    expect((await recordOf(table)).ruleset.settings.early_finish).toBe(false);
  });

  it('resumes a game whose fingerprint another version made', async () => {
    const { html, storage } = released.embeds['a rule URL'];
    const key = Object.keys(storage).find((key) => key.includes(':game:'));
    const saved = { ...JSON.parse(storage[key]), setup: 'other' };
    const { table } = await open(html, { stored: { [key]: JSON.stringify(saved) } });
    expect(await actionsOf(table)).toEqual(saved.record.actions);
  });

  it("reads the first release's preferences, and a game by its name alone", async () => {
    const preferences = released.embeds['a rule URL'].storage['roadbook:preferences'];
    const stored = { 'roadbook:game:old': sample('saved-1.json'), 'roadbook:preferences': preferences };
    const { table, page } = await open('<roadbook-game save="old"></roadbook-game>', { stored });
    expect(await actionsOf(table)).toEqual(JSON.parse(sample('saved-1.json')).record.actions);
    expect(await table.button('Keep the dashboard on screen').getAttribute('aria-pressed')).toBe('false');
    await table.button('Menu').click();
    expect(await page.getByLabel('Pace of play').inputValue()).toBe('fast');
  });

  it('gives back a game that the first release had set aside', async () => {
    const stored = { 'roadbook:unreadable:game:old': sample('saved-1.json') };
    const { table } = await open(game('save="old" set="dice=1"'), { stored });
    await (await savedGames(table)).getByRole('button', { name: 'Open' }).click();
    await expect.poll(() => actionsOf(table)).toEqual(JSON.parse(sample('saved-1.json')).record.actions);
  });

  it.each([
    ['{"format":1,"set', 'damaged'],
    ['null', 'damaged'],
    ['{"format":2}', 'Update Roadbook'],
  ])('leaves %s as it is, says "%s", and offers it as a file', async (text, said) => {
    const { table, page } = await open(game('save="old"'), { stored: { 'roadbook:game:old': text } });
    await table.take();
    expect(await page.getByRole('log').textContent()).toContain(said);
    expect(await page.evaluate(`localStorage.getItem('roadbook:game:old')`)).toBe(text);
    await savedGames(table);
    const [download] = await Promise.all([page.waitForEvent('download'), table.button('Download').click()]);
    expect(readFileSync(await download.path(), 'utf8')).toBe(text);
  });

  it('keeps the line that the record was saved, for another tab and after a reload', async () => {
    const { table, page } = await open(game('seed="7" seats="human, human" names="Ann, Ben"'));
    await table.take();
    const other = await secondTab(table);
    await other.view();
    for (const label of ['Menu', 'Save record', 'I am Ann: yes', 'I am Ben: yes']) await table.button(label).click();
    const log = (at) => at.game.getByRole('tabpanel').textContent();
    await expect.poll(() => log(other)).toContain('The record was saved here');
    await page.reload();
    await expect.poll(() => log(table)).toContain('The record was saved here');
  });

  it('asks everyone before it hands out an unfinished game that cannot be opened', async () => {
    const [text] = Object.values(released.embeds['shipped rules'].storage).filter((text) => text.includes('"record"'));
    const save = JSON.parse(text);
    Object.assign(save.record, { players: [{ name: 'Ann' }, { name: 'Ben' }], actions: ['fly'] });
    const { table, page } = await open(game('save="old"'), { stored: { 'roadbook:game:old': JSON.stringify(save) } });
    const downloads = [];
    page.on('download', (download) => downloads.push(download));
    async function answer(...labels) {
      await (await savedGames(table)).getByRole('button', { name: 'Open' }).click();
      for (const label of ['Download', ...labels]) await table.button(label).click();
    }
    await answer('I am Ann: yes', 'Cancel');
    expect(downloads).toEqual([]);
    await answer('I am Ann: yes', 'I am Ben: yes');
    await expect.poll(() => downloads.length).toBe(1);
  });

  it("plays again by today's rules when only its name resumes a shipped game of the first release", async () => {
    const [text] = Object.values(released.embeds['shipped rules'].storage).filter((text) => text.includes('"record"'));
    const { table } = await open('<roadbook-game save="old" pace="instant"></roadbook-game>', {
      stored: { 'roadbook:game:old': text },
      approach: raceApproach,
    });
    expect((await recordOf(table)).revision).toBe(1);
    await table.game.evaluate((game) => game.frame.session.again());
    expect(await recordOf(table)).toMatchObject({ revision: 2, ruleset: await shippedRuleset('halfway') });
  });

  it('keeps two tabs of one table in step', async () => {
    const { table } = await open(game('seed="7"'));
    await table.take();
    const other = await secondTab(table);
    for (const [mover, follower] of [
      [other, table],
      [table, other],
      [other, table],
    ]) {
      await mover.take();
      await expect.poll(() => actionsOf(follower)).toEqual(await actionsOf(mover));
    }
    expect(await gamesIn(table.page)).toHaveLength(1);
  });

  it('keeps both games if a tab missed the news and went another way', async () => {
    const deaf = `<script>addEventListener('storage', (event) => event.stopImmediatePropagation())</script>`;
    const { table, page } = await open(deaf + game('seed="7" seats="human, human"'));
    const [first, second] = (await table.view()).actions;
    const other = await secondTab(table);
    const act = async (at, action) => (await at.view(), at.game.evaluate((game, it) => game.frame.act(it), action));
    const stored = async () => (await gamesIn(page)).map((text) => JSON.parse(text).record.actions[0]).sort();
    await act(other, first);
    await expect.poll(stored).toEqual([first]);
    await act(table, second);
    expect(await stored()).toEqual([first, second].sort());
  });

  it('keeps a finished game after Play again, until it is deleted', async () => {
    const { table, page } = await open(game('seed="7" set="round_limit=1"'));
    await table.playUntil();
    const finished = await recordOf(table);
    await table.button('Play again').click();
    await expect.poll(async () => (await recordOf(table)).result).toBeNull();
    await page.reload();
    expect((await recordOf(table)).result).toBeNull();
    await savedGames(table);
    expect(await violations(page)).toEqual([]);
    const [download] = await Promise.all([page.waitForEvent('download'), table.button('Download').click()]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(finished);
    await table.button('Delete').click();
    await page
      .getByRole('dialog', { name: /cannot be undone/ })
      .getByRole('button', { name: 'Delete' })
      .click();
    await expect.poll(() => gamesIn(page)).toHaveLength(1);
  });

  it('keeps a game for each `set`, and none that nobody played', async () => {
    const { table, page } = await open(game());
    await table.take();
    const begun = await recordOf(table);
    for (const money of [1000, 2000]) {
      await change(table, { set: `starting_money=${money}` });
      expect((await table.view()).players[0].money).toBe(money);
    }
    expect(await page.getByRole('log').textContent()).toContain('Saved games');
    expect(await gamesIn(page)).toHaveLength(2);
    await change(table, { set: null });
    expect(await recordOf(table)).toEqual(begun);
  });

  it('keeps a game for each query of the address, whoever sent the visitor', async () => {
    const { table, page } = await open(game());
    const records = [];
    for (const query of ['?p=1', '?p=2']) {
      await page.goto(new URL(query, page.url()).href);
      await table.take();
      records.push(await recordOf(table));
    }
    expect(records[1].seed).not.toBe(records[0].seed);
    await page.goto(new URL('?p=1&utm_source=mail', page.url()).href);
    expect(await recordOf(table)).toEqual(records[0]);
  });

  it('asks for persistent storage once a person has moved', async () => {
    const spy = `<script>asked = 0; navigator.storage.persist = async () => !!++asked</script>`;
    const { table, page } = await open(spy + game());
    await table.view();
    expect(await page.evaluate('asked')).toBe(0);
    await table.playUntil(({ round }) => round >= 2);
    expect(await page.evaluate('asked')).toBe(1);
  });

  it('resumes each of several games on a page after a reload', async () => {
    const { page } = await open(game() + game() + game('save="off"'));
    const tables = [0, 1, 2].map(
      (n) => new TableDriver(page, haulageApproach, 'mouse', page.locator('roadbook-game').nth(n)),
    );
    const views = [];
    for (const [n, table] of tables.entries()) views.push(await table.playUntil((view) => view.round >= 1 + (n % 2)));
    await page.reload();
    expect(await tables[0].view()).toEqual(views[0]);
    expect(await tables[1].view()).toEqual(views[1]);
    expect((await tables[2].view()).round).toBe(0);
  });

  it('plays on where storage is forbidden, and says so', async () => {
    const forbid = `<script>Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })</script>`;
    const { table, page, errors } = await open(forbid + game());
    await table.view();
    expect(await page.getByRole('log').textContent()).toContain('cannot keep the game');
    expect((await table.playUntil((view) => view.round)).round).toBe(1);
    expect(errors).toEqual([]);
  });
});
