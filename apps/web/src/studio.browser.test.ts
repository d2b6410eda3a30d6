import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { packageFile } from '@roadbook/shipped/files';
import { scratchFolder } from '@roadbook/testing';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { haulageApproach } from '@roadbook/testing/haulage-table';
import { phone, violations, visit } from '@roadbook/testing/pages';
import { launch, serve } from '@roadbook/testing/serving';
import { raceApproach } from '@roadbook/testing/race-table';
import { TableDriver } from '@roadbook/testing/table';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';

const variant = 'variant "Mine" of "auf-achse"\n';
const basel = 'board { city Basel at 47.56 N 7.59 E; road Basel - Bern: 2 }\n';

describe.skipIf(noChromium)('the studio', () => {
  let browser, server;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), serve(['--database', ':memory:'])]);
  });
  afterAll(() => Promise.all([browser.close(), server.stop()]));

  async function open(text = undefined, url = `${server.url}/studio.html`, device = {}) {
    const { page, errors } = await visit(browser, url, { reducedMotion: 'reduce', ...device });
    const editor = page.locator('.cm-content');
    const studio = {
      page,
      errors,
      editor,
      place: (name) => page.locator(`.preview [data-place="${name}"]`).first(),
      press: (name) => page.getByRole('button', { name, exact: true }).first().click(),
      line: () => page.locator('.cm-activeLine').first().textContent(),
      async write(text) {
        await editor.press('ControlOrMeta+a');
        await editor.evaluate((it, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData('text/plain', text);
          it.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
        }, text);
      },
      async saved(name) {
        const [download] = await Promise.all([page.waitForEvent('download'), studio.press(name)]);
        return readFileSync(await download.path(), 'utf8');
      },
    };
    await page.locator('.preview .board svg').first().waitFor();
    if (!device.isMobile && (await editor.isHidden())) await studio.press('Text');
    if (text) await studio.write(text);
    return studio;
  }

  it('shows an edit, keeps the last good board while the text is broken, and mends a slip', async () => {
    const { page, place, write, press, errors } = await open(variant + basel);
    await place('Basel').waitFor();
    await write(`${variant}board {`);
    await page.getByText('Showing the last version').waitFor();
    expect(await place('Basel').count()).toBe(1);
    await write(variant + basel.replace('Bern', 'Bren'));
    await page.locator('.problems').getByText('Did you mean Bern?').waitFor();
    expect(await page.locator('.cm-lintRange-error').textContent()).toBe('Bren');
    await press('Fix it');
    await page.getByText('No problems.').waitFor();
    expect(errors).toEqual([]);
  });

  it('applies a fix once on a double click', async () => {
    const slips = `${variant}board { road Pariss - Bern: 9; road Lyonn - Graz: 9 }`;
    const { page, editor } = await open(slips);
    await page.getByText('Did you mean Lyon?').waitFor();
    await page.getByRole('button', { name: 'Fix it' }).first().dblclick();
    await page.getByText('Did you mean Paris?').waitFor({ state: 'detached' });
    expect(await editor.innerText()).toBe(slips.replace('Pariss', 'Paris'));
  });

  it('shows a tab for each of many files, adds to the open one, and opens a room from a shared link', async () => {
    const { page, press, editor } = await open();
    const files = {
      'my-first-variant.rules': 'variant "Many" of "./the-base-game.rules"\ninclude "all-the-extra-cards.rules"\n',
      'the-base-game.rules': 'variant "Base" of "halfway"\ninclude "the-changed-settings.rules"\n',
      'all-the-extra-cards.rules': '# cards\n',
      'the-changed-settings.rules': 'settings { max_gas: 7 }\n',
    };
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Open a file')]);
    await chooser.setFiles(
      Object.entries(files).map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })),
    );
    await page.getByRole('heading', { name: 'Many' }).waitFor();
    expect(await page.locator('.files button').count()).toBe(4);
    expect(await page.locator('.files').evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    await press('the-base-game.rules');
    await press('Add');
    await press('A monument');
    await page
      .locator('.tray')
      .getByRole('button', { name: /Castle/ })
      .waitFor();
    expect(await editor.innerText()).toMatch(/^variant "Base"[^]*monument "Castle"/);

    await press('Share');
    const friend = await open(undefined, await page.getByLabel('Link to this game').inputValue());
    await friend.press('Online room');
    await friend.page.getByPlaceholder('Your name').fill('Ann');
    await friend.press('Open the room');
    await friend.page.waitForURL(/#\/room\//);
  });

  it('colours, completes and explains', async () => {
    const { page, line } = await open(`${variant}settings {\n`);
    await page.keyboard.type('truck_cap');
    await page.getByRole('option', { name: /truck_capacity/ }).click();
    await page.keyboard.type('9}');
    expect(await line()).toContain('truck_capacity: 9');
    await page.locator('.cm-content .property').hover();
    await page.locator('.cm-tooltip').getByText('The goods a truck carries').waitFor();
  });

  it('goes from a city, a road and a card to its line', async () => {
    const { page, place, line } = await open(`${variant}${basel.replace('; ', '\n')}`);
    await place('Basel').click();
    await expect.poll(line).toContain('city Basel');
    await page.getByLabel('Place or road').selectOption('Basel – Bern');
    await expect.poll(line).toContain('road Basel - Bern');
    await page.getByRole('button', { name: /Flat tyre/ }).click();
    await expect.poll(line).toContain('event "Flat tyre"');
  });

  it("rewrites a dragged city's position, also one of the base's", async () => {
    const { page, place, editor } = await open(variant + basel);
    for (const name of ['Basel', 'Paris']) {
      await place(name).hover();
      const { x, y } = await place(name).boundingBox();
      await page.mouse.down();
      await page.mouse.move(x - 20, y - 25, { steps: 3 });
      await page.mouse.up();
    }
    const north = async (name) => Number(new RegExp(`${name} at ([\\d.]+) N`).exec(await editor.innerText())?.[1]);
    await expect.poll(() => north('Basel')).toBeGreaterThan(48);
    await expect.poll(() => north('Paris')).toBeGreaterThan(49.3);
    await page.getByText('No problems.').waitFor();
  });

  it('keeps work in the browser, downloads it, and shares it by a link', async () => {
    const { page, place, press, saved } = await open(variant + basel);
    await page.getByText('Kept in this browser only').waitFor();
    await page.goto(`${server.url}/studio.html`);
    await place('Basel').waitFor();
    expect(await saved('Download')).toBe(variant + basel);
    await press('Share');
    const friend = await open(undefined, await page.getByLabel('Link to this game').inputValue());
    expect(await friend.saved('Download')).toBe(variant + basel);
  });

  it('opens a draft and a link as the first release made them', async () => {
    const { draft, link, text } = JSON.parse(
      readFileSync(new URL('../samples/studio-1.json', import.meta.url), 'utf8'),
    );
    const { page, saved, place } = await open(undefined, `${server.url}/studio.html#game=${link}`);
    expect(await saved('Download')).toBe(text);
    await page.evaluate((draft) => localStorage.setItem('roadbook.studio.draft.old', draft), JSON.stringify(draft));
    await page.goto(`${server.url}/studio.html#draft=old`);
    await place('Linz an der Donau').waitFor();
  });

  it('prints what changed since the last PDF, and gives pictures for a virtual table', async () => {
    const tiny = (pays) => `game "Tiny" plays haulage
      settings { players: 2; private_contracts: 1; public_contracts: 1; display: 1 }
      board { city A at 0, 0; city B at 100, 0; road A - B: 2 }
      deck contracts { 3x contract A -> B goods 1 pays ${pays} bids 1 2 3 4 5 }`;
    const { page, press, write, place, errors } = await open(tiny(100));
    const download = async (name) =>
      readFileSync(await (await Promise.all([page.waitForEvent('download'), press(name)]))[0].path());
    await place('B').waitFor();
    await press('Print');
    const buffer = await download('PDF for A4');
    await press('Close');
    await write(tiny(200));
    await page.locator('.preview').getByText('€200').first().waitFor({ state: 'attached' });
    await press('Print');
    await page.getByLabel('What to print').selectOption('Only what changed since an earlier file');
    await press('PDF for A4');
    await page.getByText('Choose the earlier PDF or rule file first.').waitFor();
    await page.locator('dialog [type=file]').setInputFiles({ name: 'old.pdf', mimeType: 'application/pdf', buffer });
    await page.getByLabel('With backs').uncheck();
    await download('PDF for A4');
    await page.getByText('Your PDF has 3 pages.').waitFor();
    const files = unzipSync(await download('Pictures as PNG'));
    expect(Buffer.from(files['sheets/1-contracts-1.png']).readUInt32BE(16)).toBe(806);
    expect(errors).toEqual([]);
  });

  it('plays the game, prints it and opens a room for it', async () => {
    const { page, press, saved } = await open(`${variant}settings { starting_money: 777 }`);
    await press('Play');
    expect((await new TableDriver(page, haulageApproach).view()).players[0].money).toBe(777);
    await press('Back to the studio');
    await press('Print');
    expect(await saved('PDF for A4')).toMatch(/^%PDF-/);
    await press('Close');
    await press('Online room');
    await page.getByRole('heading', { name: 'Mine' }).waitFor();
    await page.getByPlaceholder('Your name').fill('Ann');
    await press('Open the room');
    await page.waitForURL(/#\/room\//);
  });

  it('finds a cure for an unfair seat, applies it, and compares with a game to watch', async () => {
    const { page, press, editor, errors } = await open(
      `${variant}settings { players: 2 }\nlet odds = 9 # in ten\nrule "Gamble" on setup { if seat = 2 or roll 10 <= odds { win } }`,
    );
    await press('Playtest');
    await page.getByRole('button', { name: /^Find a cure: Seat 1 wins/ }).dblclick();
    expect(await page.getByRole('button', { name: 'Search' }).isDisabled()).toBe(true);
    await page.getByRole('checkbox', { name: 'Odds' }).check();
    await page.getByLabel('Odds (in ten): At most').fill('10');
    expect(await violations(page)).toEqual([]);
    await press('Search');
    await page.getByText('The wish is met: change Odds (in ten) from 9 to 5.').waitFor({ timeout: 120_000 });
    expect(await violations(page)).toEqual([]);
    await press('Apply it');
    await page.getByText('No seat stands out.').waitFor();
    expect(await editor.textContent()).toContain('let odds = 5 # in ten');

    await page.getByLabel('Compare with').selectOption('The last playtest');
    await press('Start');
    await press('Watch: A typical game: Before');
    await page.locator('dialog roadbook-replay').waitFor();
    expect(errors).toEqual([]);
  });

  it.each(['auf-achse', 'halfway'])('playtests a variant of %s, and saves the report', async (base) => {
    const { page, press, saved, errors } = await open(
      `variant "Mine" of "${base}"\nrule "Idle" on turn { if round < 0 { win } }`,
    );
    await press('Playtest');
    await page.getByText('The report is ready.').waitFor();
    expect(await violations(page)).toEqual([]);
    expect(await saved('Save the report')).toContain('Idle');
    expect(errors).toEqual([]);
  });

  it.each([
    ['a desktop', {}],
    ['a phone by night, in German', { ...phone, colorScheme: 'dark', locale: 'de' }],
  ])('fits, and has no axe violation, on %s', async (_, device) => {
    const { page } = await open(undefined, undefined, device);
    for (const tab of await page.locator('.tabs button').all()) {
      await tab.click();
      expect(await violations(page)).toEqual([]);
      expect(await page.evaluate('document.documentElement.scrollWidth - innerWidth')).toBe(0);
    }
  });

  async function recordOf(page) {
    await new TableDriver(page, haulageApproach).view();
    return page.locator('roadbook-game').evaluate((game) => game.getRecord());
  }

  it('opens all that the first release left in a browser, and plays on', async () => {
    const { text, link, storage } = JSON.parse(
      readFileSync(new URL('../samples/site-1.json', import.meta.url), 'utf8'),
    );
    const { page, saved, press, errors } = await open(undefined, `${server.url}/studio.html${link}`);
    expect(await saved('Download')).toBe(text);
    await page.evaluate((storage) => void Object.assign(localStorage, storage), storage);
    async function playOn({ record }) {
      expect(await recordOf(page)).toMatchObject({ ...record, ruleset: { settings: record.ruleset.settings } });
      await new TableDriver(page, { haulage: haulageApproach, race: raceApproach }[record.ruleset.engine]).take();
    }
    await page.goto(`${server.url}/studio.html`);
    expect(await saved('Download')).toBe(text);
    await press('Play');
    await playOn(JSON.parse(storage['roadbook:game:studio']));
    const tables = Object.keys(storage).filter((key) => key.includes(':site-'));
    expect(tables).toHaveLength(2);
    for (const game of tables.map((key) => JSON.parse(storage[key]))) {
      await page.goto(`${server.url}/`);
      await page.locator('.entries').getByText(game.record.ruleset.title).click();
      await playOn(game);
    }
    expect(errors).toEqual([]);
  });

  it('keeps a game in progress through other players, other text and a reload', async () => {
    const { page, press, write } = await open(variant);
    const players = (count) =>
      page.getByRole('dialog').getByLabel('Players', { exact: true }).first().selectOption(count);
    await press('Play');
    await players('3');
    await new TableDriver(page, haulageApproach).take();
    const begun = await recordOf(page);
    await players('2');
    expect((await recordOf(page)).players).toHaveLength(2);
    await players('3');
    await press('Back to the studio');
    await write(variant + basel);
    await press('Play');
    expect((await recordOf(page)).seed).not.toBe(begun.seed);
    await press('Back to the studio');
    await write(variant);
    await page.reload();
    await press('Play');
    expect(await recordOf(page)).toEqual(begun);
  });

  it('leaves a newer draft as it is, and says to update for it and for a newer link', async () => {
    const { page } = await open();
    const [key, newer] = ['roadbook.studio.draft.next', '{"format":2}'];
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, newer]);
    for (const hash of ['draft=next', 'game=2.abc']) {
      await page.goto(`${server.url}/studio.html?${hash}#${hash}`);
      await page.getByText('Update Roadbook').waitFor();
    }
    expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe(newer);
  });

  it('lists every game of the site, finished or newer, and deletes none to make room', async () => {
    const { storage } = JSON.parse(readFileSync(new URL('../samples/site-1.json', import.meta.url), 'utf8'));
    const game = JSON.parse(storage['roadbook:game:studio']);
    const finished = JSON.stringify({ ...game, record: { ...game.record, result: {} } });
    const stored = Object.fromEntries(
      [...Array(7).fill(finished), '{"format":2}'].map((text, i) => [`roadbook:game:site-${i}`, text]),
    );
    const { page } = await visit(browser, server.url);
    await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
    await page.getByRole('button', { name: 'Play now: Auf Achse', exact: true }).click();
    await recordOf(page);
    await page.goBack();
    await page.getByRole('button', { name: 'Show all 9' }).click();
    await page.getByText('Update Roadbook').waitFor();
    expect(await page.evaluate('({ ...localStorage })')).toMatchObject(stored);
  });

  describe('under `dev`', () => {
    const included = `${variant}include "parts/part.rules"\n`;

    async function dev(text, ...flags) {
      const folder = scratchFolder();
      const [main, part] = ['main.rules', 'parts/part.rules'].map((name) => join(folder, name));
      mkdirSync(join(folder, 'parts'));
      writeFileSync(main, text);
      writeFileSync(part, '# part\n');
      const env = { ...process.env, XDG_STATE_HOME: folder };
      const start = async () => {
        const served = await launch([packageFile('dist/node/roadbook.js'), 'dev', main, ...flags], { env });
        onTestFinished(() => void served.stop());
        return served;
      };
      const served = await start();
      const studio = await open(undefined, served.url);
      const type = async (text) => (
        await studio.editor.press('ControlOrMeta+End'),
        studio.page.keyboard.insertText(text)
      );
      return { ...studio, main, part, served, start, type };
    }
    const onDisk = (path) => expect.poll(() => readFileSync(path, 'utf8'));

    async function emptyThenFill(path, text) {
      writeFileSync(path, '');
      await pause(200);
      writeFileSync(path, text);
    }

    it.each([
      ['above it', writeFileSync, ''],
      ['on both sides of it', writeFileSync, '# more of theirs\n'],
      ['by an editor that empties the file first', emptyThenFill, ''],
    ])('saves, follows an include, and undoes only its own edit after a change %s', async (_, save, below) => {
      const { main, part, place, type, editor } = await dev(variant);
      await type('include "parts/part.rules"\n');
      await onDisk(main).toBe(included);
      writeFileSync(part, basel);
      await place('Basel').waitFor();
      await save(main, `# theirs\n${included}${below}`);
      await editor.getByText('# theirs').waitFor();
      await editor.press('ControlOrMeta+z');
      await onDisk(main).toBe(`# theirs\n${variant}${below}`);
    });

    it('stays in an include that is gone for a moment, and saves what was typed meanwhile', async () => {
      const { page, main, part, press, type } = await dev(included);
      await press('parts/part.rules');
      renameSync(part, `${part}~`);
      await page.getByText('is missing, or no longer').waitFor();
      await type('# more');
      renameSync(`${part}~`, part);
      await onDisk(part).toBe('# part\n# more');
      await onDisk(main).toBe(included);
    });

    it('saves what was typed while `dev` was down, once it is back', async () => {
      const { page, main, served, start, type } = await dev(variant);
      await served.stop();
      await type('# meanwhile');
      await page.getByText('Cannot save').waitFor();
      await start();
      await onDisk(main).toBe(`${variant}# meanwhile`);
    });

    it('downloads files in folders as an archive, which opens as the same game', async () => {
      const { page, part, place, press } = await dev(included);
      writeFileSync(part, basel);
      await place('Basel').waitFor();
      const [download] = await Promise.all([page.waitForEvent('download'), press('Download')]);
      const buffer = readFileSync(await download.path());
      expect(Object.keys(unzipSync(buffer))).toEqual(['main.rules', 'parts/part.rules']);
      const site = await open();
      const [chooser] = await Promise.all([site.page.waitForEvent('filechooser'), site.press('Open a file')]);
      await chooser.setFiles({ name: download.suggestedFilename(), mimeType: 'application/zip', buffer });
      await site.place('Basel').waitFor();
    });

    it('opens a room for the game as it is now, with --set', async () => {
      const { page, press, write } = await dev(variant, '--set', 'starting_money=777');
      await write(included.replace('Mine', 'Edited'));
      await page.getByRole('button', { name: 'parts/part.rules', exact: true }).waitFor();
      const [tab] = await Promise.all([page.waitForEvent('popup'), press('Online room')]);
      await tab.getByRole('heading', { name: 'Edited' }).waitFor();
      await tab.getByPlaceholder('Your name').fill('Ann');
      await tab.getByRole('button', { name: 'Open the room' }).click();
      await tab.getByRole('button', { name: 'Start the game' }).click();
      expect((await new TableDriver(tab, haulageApproach).view()).players[0].money).toBe(777);
    });
  });
});
