import { openRecord } from '@roadbook/runtime/record';
import { shippedRuleset } from '@roadbook/shipped';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { pageWith, phone, staticSite, strictPolicy, violations, visit } from '@roadbook/testing/pages';
import { recordUntil } from '@roadbook/testing/situations';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const players = [{ name: 'Ann' }, { name: '<img src=x>' }];

describe.skipIf(noChromium)('<roadbook-replay>', () => {
  let browser;
  const records = {};
  beforeAll(async () => {
    browser = await launchChromium();
    // In the race the second player begins, so that seats and players differ.
    const over = (game) => game.result && (game.view(null).engine === 'haulage' || game.view(null).first === 2);
    for (const name of ['auf-achse', 'halfway'])
      records[name] = await recordUntil(await shippedRuleset(name), players, over);
  });
  afterAll(() => browser.close());

  async function watch(attributes: string, files = {}, device = {}) {
    const games = Object.fromEntries(Object.entries(records).map(([name, it]) => [`${name}.json`, JSON.stringify(it)]));
    const html = pageWith(`<roadbook-replay ${attributes}></roadbook-replay>`);
    const site = await staticSite(
      { 'index.html': html, ...games, ...files },
      { 'content-security-policy': strictPolicy },
    );
    const seen = await visit(browser, site.url, device);
    const replay = seen.page.locator('roadbook-replay');
    const scrubber = replay.getByRole('slider');
    return {
      ...seen,
      site,
      replay,
      scrubber,
      step: async () => Number(await scrubber.inputValue()),
      press: (name) => replay.getByRole('button', { name, exact: true }).click(),
      set: (name, value) => replay.evaluate((it, [name, value]) => it.setAttribute(name, value), [name, value]),
      told: (type) => seen.events.filter((event) => event.type === type).map(({ detail }) => detail),
    };
  }

  it.each([
    ['auf-achse', {}],
    ['halfway', { ...phone, colorScheme: 'dark' }],
  ])('plays %s to its end, and tells its story', async (name, device) => {
    const { actions, result } = records[name];
    const from = actions.length - 30;
    const { page, replay, errors, told } = await watch(
      `src="${name}.json" step="${from}" seat="active" pace="instant" autoplay`,
      {},
      device,
    );

    await replay.getByRole('img', { name: /after each round/ }).waitFor();

    await expect.poll(() => told('roadbook-end')).toEqual([{ result, players }]);
    expect(told('roadbook-action').map(({ action }) => action)).toEqual(actions.slice(from));
    expect(await replay.locator('.story polyline').count()).toBe(2);
    expect(await replay.locator('.story li').count()).toBeGreaterThan(0);
    await replay.getByText('The figures').click();
    expect(await replay.getByRole('columnheader').allTextContents()).toEqual(['Round', 'Ann', '<img src=x>']);
    expect(await replay.getByRole('rowheader').count()).toBe(result.rounds);
    expect(await replay.locator('img').count()).toBe(0);
    expect(await violations(page)).toEqual([]);
    expect(errors).toEqual([]);
  });

  it('steps by action and by turn, and scrubs to the table as it was', async () => {
    const { page, replay, scrubber, step, press } = await watch('src="halfway.json" pace="instant"');
    await press('One action on');
    await press('One action on');
    await press('One action back');
    expect(await step()).toBe(1);
    await press('Next turn');
    expect(await replay.locator('.log .turn').count()).toBe(1);
    const firstTurn = await step();
    await press('Next turn');
    expect(await replay.locator('.log .turn').count()).toBe(2);
    await press('Previous turn');
    expect(await step()).toBe(firstTurn);

    for (const to of [65, 33, 64]) {
      await scrubber.fill(String(to));
      const record = records['halfway'];
      const game = await openRecord({ ...record, actions: record.actions.slice(0, to), result: null });
      expect(await replay.locator('[data-laid]').count()).toBe(game.view(null).laid.length);
    }
    expect(await replay.locator('[data-action]').count()).toBe(0);
    expect(await violations(page)).toEqual([]);
  });

  it("shows a seat's hand, and a spectator none", async () => {
    const { replay, press, set } = await watch('src="halfway.json" pace="instant"');
    const hand = () => replay.locator('[data-tile]').evaluateAll((tiles) => tiles.map((it) => it.dataset.tile));
    await press('Next turn');
    expect(await hand()).toEqual([]);
    const record = records['halfway'];
    const dealt = (player) =>
      openRecord(record).then((game) =>
        game
          .history(player)
          .filter((it) => it.type === 'drew' && it.tile)
          .slice(0, 6),
      );

    await replay.getByRole('combobox', { name: 'Seen by' }).selectOption({ label: 'Ann' });
    expect(new Set(await hand())).toEqual(new Set((await dealt(1)).map(({ tile }) => tile)));
    await set('seat', '1');
    expect(new Set(await hand())).toEqual(new Set((await dealt(2)).map(({ tile }) => tile)));
  });

  it('follows its attributes, and fetches the record again only for another src', async () => {
    const { replay, site, step, set, press } = await watch('src="halfway.json" step="12"');
    expect(await step()).toBe(12);
    await set('step', 'end');
    expect(await step()).toBe(records['halfway'].actions.length);
    await set('step', '3');
    await set('autoplay', '');
    await expect.poll(step).toBeGreaterThan(3);
    await press('Pause');
    await set('lang', 'de');
    await replay.getByRole('button', { name: 'Abspielen' }).waitFor();
    await set('src', 'auf-achse.json');
    await replay.locator('.table.haulage').waitFor();
    expect(site.sent.filter((name) => name.endsWith('.json'))).toEqual(['halfway.json', 'auf-achse.json']);
  });

  it('says what is wrong with a file or an attribute, and recovers', async () => {
    const record = records['halfway'];
    const files = {
      'cut.json': JSON.stringify(record).slice(0, 500),
      'forged.json': JSON.stringify({ ...record, actions: ['fly'] }),
    };
    const { page, replay, set, told, step } = await watch('', files);
    const says = async (message: RegExp) => {
      await replay.getByRole('alert').filter({ hasText: message }).waitFor();
      await expect.poll(() => told('roadbook-error').at(-1)?.message).toMatch(message);
    };
    await says(/address of a saved game/);
    expect(await violations(page)).toEqual([]);
    for (const [src, message] of [
      ['gone.json', /no file at gone.json/],
      ['cut.json', /JSON/],
      ['forged.json', /fly/],
    ]) {
      await set('src', src);
      await says(message);
    }
    await set('src', 'halfway.json');
    await step();
    await set('seat', '3');
    await says(/Use 1 to 2/);
    await set('step', 'soon');
    await set('seat', '2');
    await says(/step="soon"/);
    await set('step', '5');
    expect(await step()).toBe(5);
  });

  it('leaves no timer behind when it is removed while playing', async () => {
    const { page, replay, step, set } = await watch('src="halfway.json"');
    await step();
    await page.evaluate(`{
      const [start, stop] = [setTimeout, clearTimeout];
      window.timers = new Set();
      window.clearTimeout = (id) => (timers.delete(id), stop(id));
      window.setTimeout = (task, delay) => {
        const id = start(() => (timers.delete(id), task()), delay);
        return timers.add(id), id;
      };
    }`);
    await set('autoplay', '');
    await expect.poll(step).toBeGreaterThan(0);
    const timers = await replay.evaluate(async (it) => {
      const before = window.timers.size;
      it.remove();
      await Promise.resolve();
      return [before, window.timers.size];
    });
    expect(timers).toEqual([1, 0]);
  });
});
