import { shippedRuleset } from '@roadbook/shipped';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { haulageApproach } from '@roadbook/testing/haulage-table';
import { pageWith, phone, staticSite, strictPolicy, violations, visit } from '@roadbook/testing/pages';
import { recordUntil } from '@roadbook/testing/situations';
import { TableDriver } from '@roadbook/testing/table';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const players = [{ name: 'Ann' }, { name: 'Bot', bot: 'greedy' }];
const may = (view, start) => view.actions.some((action) => action.startsWith(start));
const undriven = (view) => view.decision === 'turn' && !view.driven;

describe.skipIf(noChromium)('the Auf Achse table', () => {
  let browser, ruleset;
  beforeAll(async () => void ([browser, ruleset] = await Promise.all([launchChromium(), shippedRuleset('auf-achse')])));
  afterAll(() => browser.close());

  /** The table at the first moment in which Ann decides and her view is as wanted. */
  async function tableWhen(wanted, { device = {}, attributes = 'pace="instant"' } = {}) {
    const record = await recordUntil(ruleset, players, (game) => game.deciding === 1 && wanted(game.view(1), game));
    const files = {
      'index.html': pageWith(`<roadbook-game src="game.json" ${attributes}></roadbook-game>`),
      'game.json': JSON.stringify(record),
    };
    const site = await staticSite(files, { 'content-security-policy': strictPolicy });
    const { page, events } = await visit(browser, site.url, { reducedMotion: 'reduce', ...device });
    const table = new TableDriver(page, haulageApproach, device === phone ? 'touch' : 'mouse');
    return { page, table, events, view: await table.view() };
  }
  const attributes = (locator, name) =>
    locator.evaluateAll((all, name) => all.map((it) => it.getAttribute(name)), name);
  const routesIn = async (page) =>
    (await attributes(page.locator('.hand [role=img]'), 'aria-label')).map((label) => label.split(',')[0]);

  it('marks the stops of a die by kind, asks a six for its number, and lets the die be changed', async () => {
    const stops = (view, die, short) =>
      view.actions.flatMap(
        (action) => new RegExp(`^drive ${die} ${short ? 'short ' : ''}to (.*)`).exec(action)?.[1] ?? [],
      );
    const both = (view) => stops(view, 6, true).find((space) => stops(view, 6, false).includes(space));
    const { page, table, view } = await tableWhen(
      (view) => undriven(view) && new Set(view.dice).size > 1 && both(view),
    );
    const marked = async (kinds) => (await attributes(page.locator(kinds), 'data-space')).sort();
    const plain = Math.min(...view.dice);
    expect(await marked('.target')).toEqual([]);

    await table.button(`Die: ${plain}`).click();
    expect(await marked('.target.exact, .target.both')).toEqual(stops(view, plain, false).sort());
    await table.button('Die: 6').click();
    expect(await marked('.target')).toEqual([]);
    expect(await page.locator('.prompt p').textContent()).toContain('counts as any number');
    await table.button('Count it as 6').click();
    expect(await marked('.target.exact, .target.both')).toEqual(stops(view, 6, false).sort());
    expect(await marked('.target.short, .target.both')).toEqual(stops(view, 6, true).sort());

    await page.locator(`.target.both[data-space="${both(view)}"]`).click();
    expect(await violations(page)).toEqual([]);
    await table.button(`Drive 6 to ${both(view)}, short stop`).click();
    expect(await table.view()).toMatchObject({ driven: true, decision: 'turn', players: [{ space: both(view) }, {}] });
  });

  it('drives a truck space by space, unless motion is reduced', async () => {
    const four = (view) => view.actions.find((action) => action.startsWith('drive 4 to'));
    const frames = [];
    for (const reducedMotion of ['no-preference', 'reduce']) {
      const { page, table, view } = await tableWhen(four, { device: { reducedMotion }, attributes: '' });
      await page.evaluate(`window.frameCounts = []; const { animate } = Element.prototype;
        SVGElement.prototype.animate = function (frames, time) { frameCounts.push(frames.length); return animate.call(this, frames, time) }`);
      await table.take(four(view));
      frames.push(await page.evaluate('frameCounts'));
    }
    expect(frames).toEqual([[5], []]);
  });

  it("shows a contract's route while it is pointed at, and reorders cards by right click, drag and key", async () => {
    const { page } = await tableWhen(undriven);
    const cards = page.locator('.hand [draggable]');
    const [a, b, c] = await routesIn(page);
    await cards.first().hover();
    expect(await page.locator('.pieces .route path').count()).toBeGreaterThan(0);
    await page.locator('.prompt p').hover();
    expect(await page.locator('.pieces .route path').count()).toBe(0);

    await cards.last().click({ button: 'right' });
    expect(await routesIn(page)).toEqual([c, a, b]);
    await cards.nth(1).dragTo(cards.last());
    expect(await routesIn(page)).toEqual([c, b, a]);
    await cards.first().press('Shift+ArrowRight');
    expect(await routesIn(page)).toEqual([b, c, a]);
  });

  it('turns a grey contract white when it is loaded, and takes that back on undo', async () => {
    const { page, table, view } = await tableWhen((view) => may(view, 'load'));
    const white = () => page.locator('.hand [draggable] svg > g > rect:first-child:not([fill*=waiting])').count();
    expect(await white()).toBe(0);
    await table.take(view.actions.find((action) => action.startsWith('load')));
    expect(await white()).toBe(1);
    expect(await page.getByRole('log').textContent()).toMatch(/Ann loaded/);
    await table.button('Undo').click();
    expect(await table.view()).toEqual(view);
    expect(await white()).toBe(0);
  });

  it('says why a button is disabled, to a finger too', async () => {
    const { page, table } = await tableWhen(
      (view, { undone }) => {
        const { space, trailers, contracts } = view.players[0];
        const waits = contracts.some((it) => !it.loadedIn);
        return undriven(view) && space.includes('~') && !trailers.length && waits && !undone;
      },
      { device: phone },
    );
    const reasons = {
      Load: "Goods are loaded in their contract's first city.",
      'Sell trailer': 'You have no trailer.',
      Undo: 'Nothing to undo. A roll, a card seen or a turn ended is final.',
    };
    for (const [name, reason] of Object.entries(reasons)) {
      await table.button(name).tap({ force: true });
      expect(await page.locator('.toast').textContent()).toBe(reason);
    }
  });

  it('asks for the load first after a double too, and tells all of an action under the map', async () => {
    const { page } = await tableWhen(
      (view) => undriven(view) && may(view, 'load') && !may(view, 'unload') && new Set(view.dice).size === 1,
    );
    expect(await page.locator('.prompt p').textContent()).toContain('You can load here.');

    const { table } = await tableWhen((view) => may(view, 'discard') && view.pile);
    await table.take('discard');
    expect(await table.game.locator('.ticker').textContent()).toMatch(/Ann discarded .* went on display/);
  });

  it('lets goods be loaded while the auction is owed, and moves on only after it', async () => {
    const owed = (view) => view.auctionOwed && may(view, 'load') && !may(view, 'unload');
    const { page, table, view } = await tableWhen(owed, { device: phone });
    expect(await page.locator('.prompt p').textContent()).toContain('You can load here. Choose a displayed contract');
    await table.take(view.actions.find((action) => action.startsWith('load')));
    expect(await table.control('end turn').count()).toBe(0);
    await table.take('discard');
    await table.take('end turn');
  });

  it('gives a plain button to an action that has no control of its own', async () => {
    const { table } = await tableWhen((view) => may(view, 'stay'));
    await table.game.locator('.other-actions').getByRole('button', { name: 'Stay here' }).click();
    expect((await table.view()).decision).not.toBe('freeDrive');
  });

  it('sells a trailer only once that is confirmed, and returns it to the supply', async () => {
    const { page, table, view } = await tableWhen((view) => may(view, 'sell'));
    const supply = async () => (await page.locator('.supply').allTextContents()).map((text) => +text.split('×')[1]);
    expect(await supply()).toEqual(view.supply);
    await table.button('Sell trailer').click();
    await page.getByRole('dialog', { name: 'Sell your smallest trailer for €500?' }).waitFor();
    expect(await violations(page)).toEqual([]);
    await table.button('Cancel').click();
    expect(await table.view()).toEqual(view);
    await table.take('sell trailer');
    const after = await table.view();
    expect(after.players[0].money).toBe(view.players[0].money + 500);
    expect(await supply()).toEqual(after.supply);
  });

  it("opens the display from the pile, and shows and clears cards by a panel's symbols", async () => {
    const { page, table, view } = await tableWhen((view) => undriven(view) && view.players[1].load);
    await table.button(/4 on display/).click();
    expect(await page.getByRole('dialog', { name: 'On display' }).getByRole('img').count()).toBe(4);
    expect(await violations(page)).toEqual([]);

    const own = await routesIn(page);
    const loaded = view.players[1].contracts.filter(({ loadedIn }) => loadedIn).map(({ id }) => id.replace('->', 'to'));
    await table.button(/^Bot, Contracts loaded/).click();
    expect(await routesIn(page)).toEqual([...loaded, ...own]);
    for (const symbol of [/^Bot, Contracts loaded/, /^Ann, Contracts held/, /^Ann, Contracts loaded/])
      await table.button(symbol).click();
    expect(await routesIn(page)).toEqual([]);
  });

  it('holds an auction below the map in a window that can be dragged, and names each bid by its price', async () => {
    const { page, table, view } = await tableWhen((view) => view.decision === 'bid' && may(view, 'bid 5'));
    const window = page.getByRole('dialog', { name: /^Auction/ });
    const before = await window.boundingBox();
    const map = await page.locator('.stage').boundingBox();
    expect(before.y).toBeGreaterThanOrEqual(map.y + map.height);
    await page.mouse.move(before.x + 50, before.y + 15);
    await page.mouse.down();
    await page.mouse.move(before.x - 150, before.y - 85);
    await page.mouse.up();
    await page.keyboard.press('ArrowDown');
    expect(await window.boundingBox()).toMatchObject({
      x: expect.closeTo(before.x - 200, 0),
      y: expect.closeTo(before.y - 68, 0),
    });

    const { bids, payout, id } = ruleset.contracts.find(({ id }) => id === view.auction.contract);
    const [price, profit] = [bids[4], payout - bids[4]].map((amount) => `€${amount.toLocaleString('en')}`);
    await table.button(`Bid ${price}, profit ${profit}`).click();
    await page.getByRole('tabpanel').getByText(`Ann bid ${price}.`).waitFor();
    expect(await page.getByRole('tabpanel').textContent()).toContain(id.replace('->', '→'));
  });

  it('tells the board in words, and walks it from place to place', async () => {
    const { page, table } = await tableWhen(undriven);
    await page.getByRole('tab', { name: 'Board' }).click();
    const panel = page.getByRole('tabpanel');
    await expect.poll(() => panel.textContent()).toMatch(/Ann is at .*Bot is at .*load in /s);
    await panel.getByLabel('Roads from').selectOption('Bern');
    await table.button(/^To Milan: \d+ steps/).click();
    expect(await panel.getByLabel('Roads from').inputValue()).toBe('Milan');
    expect(await violations(page)).toEqual([]);
  });

  it('zooms in on a start that is too small for a finger, and takes it at the second tap', async () => {
    const { table, view } = await tableWhen((view) => view.decision === 'start', { device: phone });
    const start = table.game.locator('.target.plain').first();
    const space = await start.getAttribute('data-space');
    await table.tap(start);
    expect(await table.view()).toEqual(view);
    expect((await start.boundingBox()).width).toBeGreaterThanOrEqual(24);
    await table.tap(start);
    await expect.poll(async () => (await table.view()).players[0].space).toBe(space);
  });

  it('crosses the starting spaces by arrow keys and by letter', async () => {
    const { page, table } = await tableWhen((view) => view.decision === 'start');
    const focused = () => page.locator('.target:focus').evaluate((it) => [it.dataset.space, it.offsetLeft]);
    await table.control('start at Amsterdam').press('w');
    const [city, left] = await focused();
    expect(city).toBe('Warsaw');
    await page.keyboard.press('ArrowLeft');
    expect((await focused())[1]).toBeLessThan(left);
  });

  it.each([
    ['start', { colorScheme: 'dark' }],
    ['auctionOwed', phone],
    ['bid', { colorScheme: 'dark' }],
    ['bid', phone],
    ['roadWorks', {}],
  ])('passes an audit, and spills nothing sideways, at the decision "%s" on %j', async (decision, device) => {
    const { page } = await tableWhen((view) => view.decision === decision || view[decision], { device });
    expect(await violations(page)).toEqual([]);
    expect(await page.locator('.table').evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  });
});
