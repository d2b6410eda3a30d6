import { readFileSync } from 'node:fs';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { haulageApproach } from '@roadbook/testing/haulage-table';
import { phone, staticSite, strictPolicy, violations, visit } from '@roadbook/testing/pages';
import { serve } from '@roadbook/testing/serving';
import { TableDriver } from '@roadbook/testing/table';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const files = {
  'main.rules':
    '# A private remark\nvariant "Größe </title> & Co" of "auf-achse"\ninclude "part.rules"\nsettings { round_limit: 2 }',
  'part.rules': 'settings { starting_money: 777 }',
};

describe.skipIf(noChromium)('Embed in the studio', () => {
  let browser, server;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), serve(['--database', ':memory:'])]);
  });
  afterAll(() => Promise.all([browser.close(), server.stop()]));

  it('leads from the Embed page to a zip that plays on a static site, as its own page and by the two lines', async () => {
    const { page } = await visit(browser, `${server.url}/gallery.html`);
    await page.getByRole('link', { name: 'Open the studio' }).click();
    const [picker] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByRole('button', { name: 'Open a file' }).click(),
    ]);
    await picker.setFiles(
      Object.entries(files).map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })),
    );
    await page.getByRole('heading', { name: 'Größe' }).waitFor();
    await page.getByRole('button', { name: 'Embed', exact: true }).click();
    await page.getByRole('dialog').getByLabel('Players', { exact: true }).selectOption('3');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download the zip' }).click(),
    ]);
    const lines = await page.getByLabel('The two lines').inputValue();
    expect(lines.split('\n')).toHaveLength(2);
    expect(await violations(page)).toEqual([]);

    const unpacked = Object.entries(unzipSync(readFileSync(await download.path()))).filter(([, { length }]) => length);
    expect(unpacked.filter(([name]) => !/^grosse-title-co\/.*\.(html|js|json|txt)$/.test(name))).toEqual([]);
    const hosted = Object.fromEntries(unpacked.map(([name, bytes]) => [name, Buffer.from(bytes)]));
    expect(String(hosted['grosse-title-co/README.txt'])).toContain(lines);
    expect(String(hosted['grosse-title-co/game.json'])).not.toContain('private remark');

    const site = await staticSite(
      { ...hosted, 'index.html': `<!doctype html><title>Mine</title>${lines}` },
      { 'content-security-policy': strictPolicy },
    );
    const pasted = await visit(browser, site.url, { reducedMotion: 'reduce' });
    const table = new TableDriver(pasted.page, haulageApproach);
    expect((await table.view()).players).toMatchObject([{ money: 777 }, {}, {}]);
    expect((await table.playUntil()).result).toMatchObject({ rounds: 2 });
    expect(pasted.errors).toEqual([]);
    // The parser is by far the largest script.
    expect(site.sent.filter((name) => name.includes('-source-') || hosted[name]?.length > 200_000)).toEqual([]);

    const own = await visit(browser, `${(await staticSite(hosted)).url}grosse-title-co/index.html`, phone);
    await new TableDriver(own.page, haulageApproach, 'touch').take();
    expect(await own.page.title()).toBe('Größe </title> & Co');
    expect(own.errors).toEqual([]);
  });

  it('gives no zip with a file missing', async () => {
    const { page } = await visit(browser, `${server.url}/studio.html`);
    await page.route('**/roadbook/licenses.txt', (route) => route.abort());
    await page.getByRole('button', { name: 'Embed', exact: true }).click();
    await page.getByRole('button', { name: 'Download the zip' }).click();
    expect(await page.getByText('could not be fetched').textContent()).toContain('try again');
  });

  it.each([
    ['rules="cut.json"', 'is not a compiled game'],
    ['rules="cut.json" set="dice=1"', 'set needs a rule file'],
  ])('says what is wrong with %s', async (attributes, message) => {
    const site = await staticSite({
      'cut.json': '{"format": 2, "ti',
      'index.html': `<script type="module" src="roadbook/roadbook.js"></script><roadbook-game ${attributes}>`,
    });
    const { page } = await visit(browser, site.url);
    expect(await page.getByRole('alert').textContent()).toContain(message);
  });
});
