import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { openRecord, readRecord } from '@roadbook/runtime/record';
import { roadbook, scratchFolder } from '@roadbook/testing';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { phone, violations, visit } from '@roadbook/testing/pages';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lakes } from '../fixtures';

describe.skipIf(noChromium)('the report as a page', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  async function pageOf(args, options = {}, folder = scratchFolder()) {
    const ran = await roadbook([...args, '--html', 'report.html'], folder);
    expect(ran.status, ran.stderr).toBe(0);
    return visit(browser, pathToFileURL(join(folder, 'report.html')).href, options);
  }

  test.each([
    ['playtest auf-achse-tolls --games 100', {}],
    ['playtest halfway --games 100', { ...phone, colorScheme: 'dark' }],
    ['sweep halfway --set max_draw=2,8 --games 40', phone],
  ])('%s is accessible, fits its screen and loads nothing', async (command, options) => {
    const { page, errors } = await pageOf(command.split(' '), options);
    await page.locator('details').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    expect(await page.locator('h2').first().textContent()).toBe('Findings');
    expect(await page.getByRole('img', { name: 'Where the bots drove' }).first().isVisible()).toBe(true);
    expect(await page.getByText('bots are not people').isVisible()).toBe(true);
    expect(await violations(page)).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(page.viewportSize().width);
    expect(await page.evaluate('performance.getEntriesByType("resource").length')).toBe(0);
    expect(errors).toEqual([]);
  });

  test('names stay text, and a game downloads as a record', async () => {
    const folder = scratchFolder();
    const name = "</title></style><script>alert(1)</script><img src=x>&amp;'";
    const text = lakes
      .replace('Four Lakes', name)
      .replaceAll('Drift Wood', `1${name}`)
      .replaceAll('Alder', '__proto__');
    writeFileSync(join(folder, 'odd.rules'), `${text}\nrule "2${name}" on turn { if round = 0 { win } }`);
    const { page, errors } = await pageOf(['playtest', 'odd.rules', '--games', '200', '--seed', name], {}, folder);
    expect(await page.locator('h1').textContent()).toBe(name);
    expect(await page.title()).toBe(`${name}: Playtest report`);
    expect(await page.locator('.findings').textContent()).toContain(`“2${name}” never took effect`);
    expect(await page.getByRole('rowheader', { name: '__proto__ -> Cedar' }).count()).toBe(1);
    expect(await page.locator('script, img').count()).toBe(0);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'A typical game' }).click(),
    ]);
    const record = await readRecord(readFileSync(await download.path()));
    expect([download.suggestedFilename(), record.ruleset.title]).toEqual(['typical.json', name]);
    expect((await openRecord(record)).result.winners).not.toEqual([]);
    expect(errors).toEqual([]);
  });
});
