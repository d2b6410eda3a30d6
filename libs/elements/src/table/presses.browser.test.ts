import { shippedRuleset } from '@roadbook/shipped';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { doubleKey, doublePress } from '@roadbook/testing/double-press';
import { haulageApproach } from '@roadbook/testing/haulage-table';
import { pageWith, phone, staticSite, visit } from '@roadbook/testing/pages';
import { raceApproach } from '@roadbook/testing/race-table';
import { recordUntil } from '@roadbook/testing/situations';
import { TableDriver } from '@roadbook/testing/table';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const players = [{ name: 'Ann' }, { name: 'Bot', bot: 'greedy' }];
const undriven = (view) => view.decision === 'turn' && !view.driven;

describe.skipIf(noChromium)('what a press means', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  async function tableWhen(rules, wanted, { means = 'mouse', after = '', seats = players } = {}) {
    const record = await recordUntil(
      await shippedRuleset(rules),
      seats,
      (game) => game.deciding === 1 && wanted(game.view(1)),
    );
    const html = pageWith(`<roadbook-game src="game.json" pace="instant"></roadbook-game>${after}`);
    const site = await staticSite({ 'index.html': html, 'game.json': JSON.stringify(record) });
    const { page } = await visit(browser, site.url, { reducedMotion: 'reduce', ...(means === 'touch' && phone) });
    const table = new TableDriver(page, rules === 'halfway' ? raceApproach : haulageApproach, means);
    const view = await table.view();
    const taken = async () => (await table.game.evaluate((it) => it.getRecord())).actions.slice(record.actions.length);
    const focused = () =>
      table.game.evaluate(({ shadowRoot: { activeElement: it } }) => it?.ariaLabel ?? it?.textContent.trim());
    return { page, table, view, taken, focused };
  }

  it.each([
    ['auf-achse', 'touch'],
    ['auf-achse', 'keyboard'],
    ['halfway', 'mouse'],
    ['halfway', 'touch'],
  ])('lets only the first half of a double press reach any control, in %s by %s', async (rules, means) => {
    const { page, table } = await tableWhen(rules, (view) => view.round, {
      means,
      seats: [players[0], { name: 'Ben' }],
    });
    await table.game.evaluate(({ shadowRoot }) =>
      shadowRoot.querySelector('.root').addEventListener('click', () => window.clicks++, true),
    );
    const press = table.press.bind(table);
    table.press = async (control) => {
      if (await control.evaluate((it) => it.matches('[data-repeats]'))) return press(control);
      await page.evaluate('window.clicks = 0');
      // The last double press must be over.
      await page.keyboard.press('Shift');
      if (means === 'keyboard') await control.focus().then(() => doubleKey(page, 'Enter'));
      else await control.scrollIntoViewIfNeeded().then(() => doublePress(control, means));
      expect(await page.evaluate('window.clicks'), String(control)).toBe(1);
    };
    for (let decisions = 0; decisions < 8; decisions++) await table.take();
  });

  it('begins with the focus on a die, takes it into a window and a hint, and keeps it in the menu', async () => {
    const { page, table, focused } = await tableWhen(
      'auf-achse',
      (view) => undriven(view) && new Set(view.dice).size > 1 && !view.actions.some((it) => /load/.test(it)),
      { means: 'keyboard' },
    );
    expect(await focused()).toMatch(/^Die/);
    for (const [opener, inside] of [
      ['Buy trailer', /^Buy trailer \+/],
      [/on display/, /^Close$/],
    ]) {
      await table.press(table.button(opener));
      expect(await focused()).toMatch(inside);
      await page.keyboard.press('Escape');
      expect(await page.getByRole('dialog').count()).toBe(0);
      expect(await focused()).toMatch(/^Die/);
    }
    await table.press(table.button('Hint'));
    await expect.poll(focused, { timeout: 20_000 }).toBe('Do it');

    await table.press(table.button('Menu'));
    await expect.poll(focused, { timeout: 20_000 }).toBe('New game');
    for (const key of [...Array(9).fill('Tab'), ...Array(9).fill('Shift+Tab')]) {
      await page.keyboard.press(key);
      expect(await page.locator('.dialog :focus').count()).toBe(1);
    }
  });

  it('leaves Space and the wheel to a page that is being read', async () => {
    const { page, table, view, taken, focused } = await tableWhen(
      'auf-achse',
      (view) => undriven(view) && view.actions.some((it) => /^drive . to [^ ]*~/.test(it)),
      { after: '<p style="height: 5000px">More to read</p>' },
    );
    const scrolled = () => page.evaluate('scrollY');
    expect(await focused()).toBeUndefined();
    await table.take(view.actions.find((it) => /^drive . to [^ ]*~/.test(it)));
    const before = await taken();

    await page.evaluate('scrollTo(0, 1500)');
    await page.keyboard.press('Space');
    await expect.poll(scrolled).toBeGreaterThan(1500);
    expect(await taken()).toEqual(before);
    await expect.poll(() => page.locator('roadbook-viewport [data-holds]').count()).toBe(0);
  });

  it.each(['mouse', 'touch'])('lets no window or tip cover the log, the players or the hand, by %s', async (means) => {
    const six = [players[0], ...Array(5).fill(players[1])];
    const { page } = await tableWhen(
      'auf-achse',
      (view) => view.decision === 'bid' && view.active === 5 && view.actions.length > 1,
      {
        means,
        seats: six,
      },
    );
    const boxes = async (selector) => Promise.all((await page.locator(selector).all()).map((it) => it.boundingBox()));
    const meet = (a, b) =>
      a.x < b.x + b.width - 1 && b.x < a.x + a.width - 1 && a.y < b.y + b.height - 1 && b.y < a.y + a.height - 1;
    const floating = await boxes('.window.auction, .advice');
    const fixed = await boxes('.panels:visible, .dashboard, .hand, .controls');
    expect(floating.length).toBe(2);
    expect(floating.flatMap((a) => fixed.filter((b) => meet(a, b)))).toEqual([]);
    const [own] = await boxes('[data-panel="1"]');
    expect(own.x).toBeGreaterThan(0);
  });
});
