import { readdirSync, readFileSync } from 'node:fs';
import { packageFile } from '@roadbook/shipped/files';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { haulageApproach } from '@roadbook/testing/haulage-table';
import { staticSite, strictPolicy, violations, visit } from '@roadbook/testing/pages';
import { serve } from '@roadbook/testing/serving';
import { TableDriver } from '@roadbook/testing/table';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const tablet = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };

describe.skipIf(noChromium)('a game made by hand', () => {
  let browser, server;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), serve(['--database', ':memory:'])]);
  });
  afterAll(() => Promise.all([browser.close(), server.stop()]));

  async function open(hash, device = {}, stored = {}) {
    const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
    const storageState = { cookies: [], origins: [{ origin: server.url, localStorage }] };
    const options = { reducedMotion: 'reduce', storageState, ...device };
    const { page, errors } = await visit(browser, `${server.url}/studio.html${hash}`, options);
    const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' }).first();
    const field = (label) => page.getByLabel(label, { exact: true }).first();
    const sheet = page.locator('.board svg').first();
    const files = () =>
      page.evaluate('JSON.parse(localStorage["roadbook.studio.draft." + location.hash.slice(7)] ?? "{}").files');
    // The map is drawn anew after each edit, so an element is found and measured in one go.
    const boxOf = async (locator) => (
      await locator.waitFor({ state: 'attached' }),
      locator.evaluateAll(([it]) => it.getBoundingClientRect().toJSON())
    );
    await sheet.waitFor();
    return {
      page,
      errors,
      button,
      field,
      press: (name) => button(name).click(),
      text: (file = 0) => expect.poll(async () => (await files())?.[file][1]),
      type: async (label, text) => (await field(label).fill(text), field(label).press('Enter')),
      /** A point of the sheet, by shares of its width and height. */
      async at(across, down) {
        const { x, y, width, height } = await boxOf(sheet);
        return [x + width * across, y + height * down];
      },
      async placeAt(name) {
        const { x, y, width, height } = await boxOf(page.locator(`[data-place="${name}"]`).first());
        return [x + width / 2, y + height / 2];
      },
      async saved(name) {
        const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
        return readFileSync(await download.path());
      },
    };
  }

  const draft = (...files) => ({ 'roadbook.studio.draft.mine': JSON.stringify({ format: 1, files, changed: 1 }) });

  it('goes from a blank sheet to the table, the printer and a static site, and never shows its text', async () => {
    const { page, press, field, type, at, placeAt, saved, errors } = await open('');
    await press('New game');
    await page.getByRole('link', { name: 'Freight on a map' }).click();
    await page.getByText('Begin with the map').waitFor();
    await page.getByText('Click where the new city goes').waitFor();
    await page.evaluate('document.fonts.ready.then(() => {})');

    // prettier-ignore
    const cities = { Ash: [0.3, 0.35], Birch: [0.5, 0.25], Cedar: [0.7, 0.35], Elm: [0.7, 0.65], Fir: [0.5, 0.75], 'Old Oak': [0.3, 0.65] };
    const names = Object.keys(cities);
    for (const name of names) {
      const point = await at(...cities[name]);
      await page.mouse.click(...point);
      await page.locator('.details input:focus').waitFor();
      await page.keyboard.type(`${name}\n`);
      // The map stands still: a city is where it was put.
      expect(await placeAt(name)).toEqual(point.map((pixel) => expect.closeTo(pixel, -1)));
    }
    await press('Road');
    for (const [i, name] of names.entries()) {
      await page.mouse.move(...(await at(...cities[name])));
      await page.mouse.down();
      await page.mouse.move(...(await at(...cities[names[(i + 1) % 6]])), { steps: 2 });
      await page.mouse.up();
      await page.getByText(`counted from ${name}`).waitFor();
    }
    await field('Space 2').check();
    await press('Make them for me');
    await page.getByText('the public pile now has 20 contracts').waitFor();
    await type('Pays, row 1', '7000');
    await expect.poll(() => field('Bids, row 1').getAttribute('placeholder')).toBe('700 1750 2800 3850 4900');

    await press(/^Events/);
    await press('Add an event');
    await field('Title, row 1').fill('Fog');
    await press(/Gain €500/);
    await page.getByRole('dialog', { name: 'What “Fog” does' }).waitFor();
    await field('Effect').selectOption('missTurns');
    await page.getByRole('dialog').getByText('Miss a turn.').waitFor();
    expect(await violations(page)).toEqual([]);
    await press('Save');

    await press('Rules');
    await press(/Pick a recipe/);
    await field('Tank').fill('30');
    expect(await violations(page)).toEqual([]);
    await press('Add Fuel');
    await press('Settings');
    await type('Title of the game', 'Woods');
    await type('Currency', 'crowns');
    await page.getByText('starts with 5,000 crowns').waitFor();
    await type('Most rounds', '4');
    await page.getByText('The game ends after round 4').waitFor();
    await page.getByText('No problems.').waitFor();

    await press('Play');
    const table = new TableDriver(page, haulageApproach);
    await table.take();
    const { ruleset } = await page.locator('roadbook-game').evaluate((game) => game.getRecord());
    expect(ruleset.board.places.map(({ name }) => name)).toEqual(names);
    expect(ruleset.board.roads.map(({ spaces }) => spaces.includes('!'))).toEqual([
      false,
      false,
      false,
      false,
      false,
      true,
    ]);
    expect(ruleset).toMatchObject({
      events: [{ title: 'Fog', effects: [{ do: 'missTurns' }] }],
      counters: [{ name: 'fuel', max: 30 }],
    });
    expect(ruleset.contracts).toHaveLength(28);
    await press('Back to the studio');
    await press('Playtest');
    await page.getByText('The report is ready.').waitFor();
    await press('Print');
    expect(String(await saved('PDF for A4'))).toMatch(/^%PDF-/);
    await press('Close');
    await press('Embed');
    const zip = unzipSync(await saved('Download the zip'));
    const lines = await field('The two lines').inputValue();
    expect(await page.locator('.cm-content').isHidden()).toBe(true);
    expect(errors).toEqual([]);

    const hosted = Object.fromEntries(Object.entries(zip).map(([name, bytes]) => [name, Buffer.from(bytes)]));
    const site = await staticSite(
      { ...hosted, 'index.html': `<!doctype html><title>Mine</title>${lines}` },
      { 'content-security-policy': strictPolicy },
    );
    const visitor = await visit(browser, site.url, { reducedMotion: 'reduce' });
    const end = await new TableDriver(visitor.page, haulageApproach).playUntil();
    expect(end.result.rounds).toBe(4);
    expect(Math.min(...end.players.map(({ counters }) => counters.fuel))).toBeLessThan(30);
    expect(visitor.errors).toEqual([]);
    // Nothing that a player's page could load holds any of the editor.
    const studio = readdirSync(packageFile('dist/web')).filter((name) => name.endsWith('.js'));
    const [made, played] = [studio.map((name) => readFileSync(packageFile(`dist/web/${name}`))), Object.values(hosted)];
    for (const mark of ['Make them for me', 'cm-content', 'a an any each me everyone'])
      expect([made, played].map((files) => files.some((file) => file.includes(mark)))).toEqual([true, false]);
  }, 360_000);

  it('is drawn with the keyboard alone', async () => {
    const { page, button, field, text } = await open('#new=haulage');
    for (const name of ['Ash', 'Elm']) {
      await button('Add a city').press('Enter');
      await page.locator('.details input:focus').waitFor();
      await page.keyboard.type(`${name}\n`);
      await text().toContain(`city ${name}`);
    }
    await text().toContain('city Ash at 360, 250');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await field('Spaces between its ends').fill('2');
    await page.keyboard.press('Tab');
    await field('Space 2').press('Space');
    await text().toContain('road Elm - Ash: . !');

    await field('Place or road').press('a');
    await button(/^Ash. The arrow keys/).focus();
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowUp']) await page.keyboard.press(key);
    await text().toContain('city Ash at 380, 240');
    await page.keyboard.press('Delete');
    await text().not.toContain('Ash');
    await page.keyboard.press('ControlOrMeta+z');
    await text().toContain('road Elm - Ash: . !');
  });

  it('is drawn with a finger on a tablet', async () => {
    const { page, button, field, at, placeAt, text } = await open('#new=haulage', tablet);
    const tap = async (...point) => page.touchscreen.tap(...point);
    expect((await page.locator('.board').boundingBox()).width).toBe(tablet.viewport.width);
    await tap(...(await at(0.3, 0.5)));
    await text().toContain('city "New town" at');
    await tap(...(await at(0.7, 0.5)));
    await page.getByText('Now join your cities').waitFor();
    await button('Road').tap();
    await tap(...(await placeAt('New town')));
    await page.getByText('From New town to where?').waitFor();
    await tap(...(await placeAt('New town 2')));
    await text().toContain('road "New town" - "New town 2": . . . . . .');

    await button('Event space').tap();
    const spaces = await page.locator('path.strip').evaluate((road) => {
      const { x, y } = road.getPointAtLength((road.getTotalLength() * 2) / 7).matrixTransform(road.getScreenCTM());
      return [x, y];
    });
    await tap(...spaces);
    await text().toContain(': . ! . . . .');
    await button('Kind').tap();
    await field('A new kind').fill('port');
    await button('Add').tap();
    await field('Paint with').waitFor();
    await tap(...(await placeAt('New town')));
    await text().toMatch(/city "New town" at .* is port\n/);

    await button('Move').tap();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    await touch('touchStart', await placeAt('New town 2'));
    for (const down of [0.6, 0.8]) await touch('touchMove', await at(0.7, down));
    await touch('touchEnd');
    await text().toMatch(/city "New town 2" at 50\d, (39|40)\d/);
    expect(await violations(page)).toEqual([]);
  });

  it('follows a new name through every file, refuses one that is taken, and undoes it as one step', async () => {
    const main = 'variant "Mine" of "auf-achse"\ninclude "more.rules"\nboard { city Basel at 47.56 N 7.59 E } # new\n';
    const more = 'board { road Basel - Bern: 2 }\nrule "Toll" on stop at Basel { pay 5 } # cheap\n';
    const { page, field, type, press, text } = await open(
      '#draft=mine',
      {},
      draft(['mine.rules', main], ['more.rules', more]),
    );
    await field('Place or road').selectOption('Basel');
    await type('Name', 'bern');
    await page.getByText('Something is already called “bern”').waitFor();
    await expect.poll(() => field('Name').inputValue()).toBe('Basel');
    await type('Name', 'New town');
    await text(0).toBe(main.replace('Basel', '"New town"'));
    await text(1).toBe(more.replaceAll('Basel', '"New town"'));
    await press('Undo');
    await text(0).toBe(main);
    await text(1).toBe(more);
    await press('Redo');
    await text(1).toContain('New town');
  });

  it("edits a base's cards where they stand, and takes rows from a spreadsheet", async () => {
    const { page, field, type, press, button, text } = await open('#from=auf-achse');
    await press('Cards');
    const to = await field('To, row 2').inputValue();
    await type('Goods, row 2', '1');
    await text().toMatch(new RegExp(`remove (contract \\S+ -> ${to})\\n  \\1 goods 1\\n`));
    expect(await field('To, row 2').inputValue()).toBe(to);
    await button('Remove row 1').dblclick();
    await button('Contracts 53').waitFor();

    await press('Paste rows');
    await field('Rows').fill('Pays\tFrom\tTo\n3.000 €\tbern\tGraz\n\tParis\tBren\n');
    await press('Add these rows');
    await page.getByText('Row 3 has “Bren”').waitFor();
    await field('Rows').fill('Pays\tFrom\tTo\n3.000 €\tbern\tGraz\n\tParis\tBern\n');
    await press('Add these rows');
    await text().toContain('contract Bern -> Graz goods 2 pays 3000\n  contract Paris -> Bern goods 2\n');
    await button('Contracts 55').waitFor();
  });

  it('leads from a problem to its card or its city, and not to the text', async () => {
    const main = `variant "Mine" of "auf-achse"
board { city Isle at 47 N 3 E }
deck contracts { contract Bern -> Bern goods 1 }`;
    const { page, field, press } = await open('#draft=mine', {}, draft(['mine.rules', main]));
    await press(/^Contracts, row 55: This contract ends where it starts/);
    await page.locator('[aria-label="From, row 55"]:focus').waitFor();
    await press(/^Isle: /);
    await expect.poll(() => field('Name').inputValue()).toBe('Isle');
    expect(await page.locator('.cm-content').isHidden()).toBe(true);
  });

  it('builds a rule as a sentence, and says why one cannot work', async () => {
    const { page, field, press, text } = await open('#from=auf-achse');
    const dialog = page.getByRole('dialog');
    const pick = (label, value) => dialog.getByRole('combobox', { name: label, exact: true }).selectOption(value);
    await press('Rules');
    await press(/Build a rule/);
    await pick('When', 'on delivery');
    expect(await dialog.locator('option:checked').first().textContent()).toBe('you deliver a contract');
    await pick('Where', 'Bern');
    await press('Add a condition');
    await pick('What is tested', 'goods');
    await field('Number').fill('3');
    await press('Add an effect');
    await pick('Who', 'each rival');
    await pick('Effect', 'pay');
    await pick('Amount times', 'distance');
    await pick('When', 'on turn');
    await dialog.getByText('This cannot work yet.').waitFor();
    await pick('When', 'on delivery');
    await press('Add the rule');
    await text().toContain(
      'rule "Bonus" on delivery at Bern { if goods > 3 { for each rival { pay 100 * distance } } }',
    );
    await press('Change Bonus');
    await field('Amount').fill('20');
    await press('Save');
    await text().toContain('{ pay 20 * distance }');
  });

  it('keeps the parts of a rule that a sentence cannot hold, and warns before one would go', async () => {
    const main = `variant "Mine" of "auf-achse"
rule "Booth" on stop at Bern {
  if not owned { may pay 50 { claim } } # once
  else { if not mine { pay 9 to the owner } }
}
`;
    const { page, field, press, text } = await open('#draft=mine', {}, draft(['mine.rules', main]));
    await press('Rules');
    await press('Change Booth');
    await page.getByText('can be changed only in the text').first().waitFor();
    await field('Where').selectOption('Graz');
    await press('Save');
    await text().toBe(main.replace('Bern', 'Graz'));
    await press('Change Booth');
    await press('Take this out');
    const otherwise = page.getByRole('group', { name: 'Otherwise' });
    await otherwise.getByRole('alert').getByText('If you save it so, the part goes').waitFor();
    await otherwise.getByText('pay €9 to the owner').waitFor();
  });

  it.each(['en', 'de'])('says in full where the work is kept, at any width: %s', async (locale) => {
    const { page } = await open('#draft=mine', { locale }, draft(['mine.rules', 'variant "Mine" of "halfway"']));
    for (const width of [320, 380, 420, 900, 1100, 1220, 1380, 1600]) {
      await page.setViewportSize({ width, height: 800 });
      const hidden = await page.locator('.which p').evaluate((line) => line.scrollHeight - line.clientHeight);
      expect(hidden, `at ${width}`).toBeLessThan(4);
    }
  });

  it("draws a race's tiles by their edges, and its obstacles on the table", async () => {
    const { page, press, field, at, text } = await open('#new=race');
    await press('Obstacles');
    await page.mouse.click(...(await at(0.5, 0.5)));
    await text().toContain('blocked 4, 6');
    await press('Cards');
    await press('Add a tile');
    await field('Draw a second road, as a bridge').check();
    await press('Right edge');
    await text().toContain('paved E }');
    await press('Left edge');
    await text().toContain('paved E-W');
    await field('Surface').selectOption('highway');
    await text().toContain('tile "New tile" value 2 { paved N-S; highway E-W }');
    await page.getByText('No problems.').waitFor();
    expect(await violations(page)).toEqual([]);
  });

  it('keeps versions, says what changed, playtests two, goes back, and has the report after a reload', async () => {
    const stored = JSON.parse(readFileSync(new URL('../samples/studio-version-1.json', import.meta.url), 'utf8'));
    const { page, press, field, type, text } = await open('#draft=old', {}, stored);
    await field('Place or road').selectOption('Bern');
    await type('Name', 'Berne');
    await text().toContain('Berne');
    await press('Report');
    await field('Games').selectOption('100');
    await press('Versions');
    await page.getByText('Starting money').waitFor();
    expect((await page.locator('.differences p').allInnerTexts()).map((line) => line.replace(/\s+/g, ' '))).toEqual([
      'New name Berne Before: Bern',
      'Starting money Each player starts with €5,000. Before: Each player starts with €9,000.',
    ]);
    expect(await violations(page)).toEqual([]);
    await press('Playtest both');
    await page.getByText('The report is ready.').waitFor();
    await press('Versions');
    await press('Go back to Rich');
    await text().toContain('include "money.rules"');
    await text(1).toContain('9000');
    await page.reload();
    await press('Report');
    await page.getByRole('heading', { name: /Rich.*Now|Now.*Rich/ }).waitFor();
    await page.getByText('The game has changed since this report').waitFor();
    await press('Versions');
    await press('Go back to Before going back');
    await text().toContain('Berne');
  });

  it('opens a report as it was first stored', async () => {
    const { page, press, saved } = await open('#draft=mine', {}, draft(['mine.rules', 'variant "Mine" of "halfway"']));
    const report = readFileSync(new URL('../samples/studio-report-1.json', import.meta.url), 'utf8');
    await page.evaluate(`new Promise((done) => {
      const request = indexedDB.open('roadbook');
      request.onupgradeneeded = () => request.result.createObjectStore('values').put(${report}, 'studio.report.mine');
      request.onsuccess = () => done();
    })`);
    await press('Report');
    await page.getByRole('heading', { name: 'Sprint is fair' }).waitFor();
    expect(String(await saved('Save the report'))).toContain('<h1>Sprint is fair</h1>');
  });

  it('gives each new draft a name of its own', async () => {
    const { page } = await open('#from=auf-achse', {}, draft(['mine.rules', 'variant "My Auf Achse" of "auf-achse"']));
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('My Auf Achse 2');
  });
});
