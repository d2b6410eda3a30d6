import { Rulebook } from '@roadbook/runtime';
import { reach } from '@roadbook/runtime/haulage';
import { shippedRuleset } from '@roadbook/shipped';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { pageWith, phone, staticSite, strictPolicy, violations, visit } from '@roadbook/testing/pages';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

describe.skipIf(noChromium)('<roadbook-board> and <roadbook-card>', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  async function open(body, device = {}) {
    const site = await staticSite({ 'index.html': pageWith(body) }, { 'content-security-policy': strictPolicy });
    return { ...(await visit(browser, site.url, { reducedMotion: 'reduce', ...device })), site };
  }
  const set = (element, name, value) =>
    element.evaluate((it, [name, value]) => it.setAttribute(name, value), [name, value]);

  it('marks where a truck may stop, and follows its attributes', async () => {
    const rulebook = await Rulebook.open(await shippedRuleset('auf-achse'));
    const { page, errors } = await open('<roadbook-board rules="auf-achse" from="bern" steps="4"></roadbook-board>');
    const marked = async () =>
      (await page.locator('[data-stop]').evaluateAll((all) => all.map((it) => it.dataset.space))).sort();
    const stops = (query) =>
      [...new Set(Object.values(reach(rulebook, { from: 'Bern', steps: 4, ...query })).flat())].sort();
    await expect.poll(marked).toEqual(stops({}));
    await set(page.locator('roadbook-board'), 'blocked', 'Bern~Milan~2');
    await expect.poll(marked).toEqual(stops({ blocked: ['Bern~Milan~2'] }));
    expect(await violations(page)).toEqual([]);
    expect(errors).toEqual([]);
  });

  it("shows a designer's own cards, and the badges and pieces of a board", async () => {
    const { page, errors } = await open(
      `<roadbook-card rules="night-freight" card="turbo"></roadbook-card>
      <roadbook-card rules="night-freight" card="Vigo -> Madrid"></roadbook-card>
      <roadbook-card rules="halfway-overdrive" card="Paved fork"></roadbook-card>
      <roadbook-board><script type="text/roadbook">
        variant "Hunt" of "night-freight"
        piece Patrol starts at Madrid
      </script></roadbook-board>`,
    );
    const marks = () => page.locator('svg g > title').allTextContents();
    await expect
      .poll(async () => [...new Set(await marks())])
      .toEqual(expect.arrayContaining(['upgrade', 'fresh', 'crate', 'port', 'Patrol']));
    expect(errors).toEqual([]);
  });

  it('shows the boards, cards and tiles of both games on one page, with neither the parser nor an engine', async () => {
    const cards = { 'Bern → Graz': 'auf-achse', 'flat tyre': 'auf-achse', 'trailer 4': 'auf-achse', Lake: 'halfway' };
    const { page, site, errors } = await open(
      ['auf-achse', 'halfway-roadblocks']
        .map((rules) => `<roadbook-board rules="${rules}"></roadbook-board>`)
        .join('') +
        Object.entries(cards)
          .map(([card, rules]) => `<roadbook-card rules="${rules}" card="${card}"></roadbook-card>`)
          .join(''),
      phone,
    );
    await expect.poll(() => page.locator('[part=card], roadbook-viewport').count()).toBe(6);
    await set(page.locator('roadbook-card').nth(1), 'lang', 'de');
    await page.getByRole('img', { name: /Reifenpanne.*Zahle/s }).waitFor();
    expect(site.sent.filter((name) => /wasm|rule-files|compile/.test(name))).toEqual([]);
    expect(await violations(page)).toEqual([]);
    expect(errors).toEqual([]);
  });

  it.each([
    ['<roadbook-board rules="auf-achse" from="Atlantis"></roadbook-board>', /Atlantis/],
    ['<roadbook-board rules="auf-achse" from="Bern" steps="99"></roadbook-board>', /99/],
    ['<roadbook-card rules="auf-achse" card="Joker"></roadbook-card>', /Joker/],
    ['<roadbook-card rules="halfway"></roadbook-card>', /card/],
  ])('says what is wrong with %s', async (html, message) => {
    const { page, events } = await open(html);
    expect(await page.getByRole('alert').textContent()).toMatch(message);
    await expect.poll(() => events).toMatchObject([{ type: 'roadbook-error' }]);
  });

  const tall = `<roadbook-board rules="auf-achse"></roadbook-board>${'<p>More</p>'.repeat(200)}`;
  const scrolled = (page) => page.evaluate('scrollY');
  const width = async (page) => (await page.locator('.sheet').boundingBox()).width;

  it('lets a reader scroll past by wheel, and takes the wheel after a click', async () => {
    const { page } = await open(tall);
    const before = await width(page);
    await page.mouse.move(600, 400);
    await page.mouse.wheel(0, 100);
    await expect.poll(() => scrolled(page)).toBe(100);
    await page.mouse.click(600, 400);
    await page.mouse.wheel(0, -300);
    await expect.poll(() => width(page)).toBeGreaterThan(before);
    expect(await scrolled(page)).toBe(100);
  });

  it.each(['left', 'right'])('pans by dragging with the %s button', async (button) => {
    const { page } = await open(tall);
    const before = await page.locator('.sheet').boundingBox();
    await page.mouse.move(600, 400);
    await page.mouse.down({ button });
    await page.mouse.move(500, 400, { steps: 4 });
    await page.mouse.up({ button });
    expect((await page.locator('.sheet').boundingBox()).x).toBeLessThan(before.x - 50);
  });

  it('lets a finger scroll past, and zooms by a pinch', async () => {
    const { page } = await open(tall, phone);
    const before = await width(page);
    const session = await page.context().newCDPSession(page);
    async function swipe(pointsAt) {
      for (let i = 0; i <= 10; i++)
        await session.send('Input.dispatchTouchEvent', {
          type: i ? 'touchMove' : 'touchStart',
          touchPoints: pointsAt(i),
        });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await swipe((i) => [-1, 1].map((side) => ({ x: 170 + side * (20 + 8 * i), y: 150 })));
    await expect.poll(() => width(page)).toBeGreaterThan(2 * before);
    await page.reload();
    await width(page);
    await swipe((i) => [{ x: 150, y: 250 - 15 * i }]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
  });
});
