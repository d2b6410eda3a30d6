import { packageFile } from '@roadbook/shipped/files';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { phone, violations, visit } from '@roadbook/testing/pages';
import { serve } from '@roadbook/testing/serving';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const csv = (text, encoding = 'utf8') => ({
  name: 'woods.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(text, encoding),
});

describe.skipIf(noChromium)("the studio's import", () => {
  let browser, server;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), serve(['--database', ':memory:'])]);
  });
  afterAll(() => Promise.all([browser.close(), server.stop()]));

  async function open(file, device = {}, holdWorker = undefined) {
    const { page, errors } = await visit(browser, `${server.url}/studio.html`, device);
    if (holdWorker) await page.route('**/studio-import-worker.js', holdWorker);
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByRole('button', { name: /^(Open a file|Datei öffnen)$/ }).click(),
    ]);
    await chooser.setFiles(file);
    const dialog = page.getByRole('dialog');
    const says = (text) => dialog.getByRole('status').getByText(text).waitFor();
    const control = (name) => dialog.getByLabel(name, { exact: true });
    return { page, errors, dialog, says, control };
  }

  it('sets its controls to the best guess, follows them, and makes the game', async () => {
    const { page, errors, dialog, says, control } = await open(
      csv('Here;There;Far;Hours\nAsh;Elm;210;2\nElm;Oak;420;2\nOak;Ash;860;3'),
    );
    await says('3 cities, 3 roads and 15 spaces');
    expect(await control('Distance of one step').inputValue()).toBe('100');
    expect(await control('Distance').inputValue()).toBe('Far');
    await control('Distance').selectOption('There');
    expect(await dialog.getByRole('alert').textContent()).toContain('Choose a column for “To”');
    await control('To').selectOption('There');
    await control('Distance').selectOption('Hours');
    await says('3 roads and 7 spaces');
    await control('Distance of one step').fill('0.5');
    await dialog.getByRole('button', { name: 'Make it a new game' }).click();
    await page.getByRole('heading', { name: 'woods', exact: true }).waitFor();
    await page.getByRole('button', { name: 'Text', exact: true }).click();
    expect(await page.locator('.cm-content').textContent()).toContain('road Oak - Ash: 5');
    expect(errors).toEqual([]);
  });

  it('adds to the open game in the encoding that is named, once for a double click', async () => {
    const { page, dialog, says, control } = await open(csv('from,to,steps\nBern,\xcc\xee\xf1\xea\xe2\xe0,3', 'latin1'));
    await says('which gives "Ìîñêâà"');
    await control('Encoding').selectOption('Cyrillic (windows-1251)');
    await dialog.locator('.map text', { hasText: 'Москва' }).first().waitFor();
    await dialog.getByRole('button', { name: 'Add it to this game' }).dblclick();
    await page.locator('.board [data-place="Москва"]').first().waitFor();
    await page.getByRole('button', { name: 'Text', exact: true }).click();
    await page.locator('.cm-content').getByText('Москва').first().waitFor();
    expect((await page.locator('.cm-content').textContent()).match(/city (Bern|Москва)/g)).toEqual(['city Москва']);
  });

  it('reads beside the page, which says so meanwhile, and says if the reader fails', async () => {
    let hold;
    const held = new Promise((resolve) => (hold = resolve));
    const { dialog, says } = await open(csv('from,to\nAsh,Elm'), {}, (route) => hold(route));
    await says('Reading…');
    await (await held).abort();
    await dialog.getByRole('alert').getByText('The import broke off').waitFor();
    expect(await dialog.getByRole('button', { name: 'Make it a new game' }).isDisabled()).toBe(true);
  });

  it('takes a workbook on a phone, in German', async () => {
    const { page, errors, dialog, says } = await open(packageFile('libs/sheets/samples/towns.xlsx'), {
      ...phone,
      locale: 'de',
    });
    await says('Der Spielplan hat 5 Städte, 6 Straßen');
    expect(await violations(page)).toEqual([]);
    expect(await dialog.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
    expect(errors).toEqual([]);
  });
});
