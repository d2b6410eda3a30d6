import { shippedRuleset } from '@roadbook/shipped';
import { rulesFrom } from '@roadbook/testing';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { doubleKey } from '@roadbook/testing/double-press';
import { pageWith, phone, staticSite, strictPolicy, violations, visit } from '@roadbook/testing/pages';
import { raceApproach } from '@roadbook/testing/race-table';
import { recordUntil } from '@roadbook/testing/situations';
import { TableDriver } from '@roadbook/testing/table';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const againstBots = [{ name: 'Ann' }, { name: 'Ben', bot: 'greedy' }, { name: 'Cleo', bot: 'greedy' }];
const cellOf = ({ row, column }) => `${row},${column}`;

/** A record that stops where the first player must decide, and `wanted` finds something among the choices. */
async function situation(wanted, players = againstBots, ruleset?) {
  let found, choices, view;
  const record = await recordUntil(ruleset ?? (await shippedRuleset('halfway')), players, (game) => {
    if (game.deciding !== 1) return false;
    view = game.view(1);
    choices = game.rulebook.choices(view);
    return (found = choices.find((choice) => wanted(choice, view, choices)));
  });
  return { record, found, choices, view };
}

describe.skipIf(noChromium)("Halfway's table", () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  async function sit(record, { means = 'mouse', pace = 'instant', ...device } = {}) {
    const html = pageWith(`<roadbook-game src="game.json" pace="${pace}"></roadbook-game>`);
    const site = await staticSite(
      { 'index.html': html, 'game.json': JSON.stringify(record) },
      { 'content-security-policy': strictPolicy },
    );
    const seen = await visit(browser, site.url, { reducedMotion: 'reduce', ...device });
    const table = new TableDriver(seen.page, raceApproach, means);
    await table.view();
    const { game } = table;
    return {
      ...seen,
      table,
      game,
      tile: (id) => game.locator(`[data-tile=${JSON.stringify(id)}]`).first(),
      cell: (it) => game.locator(`.target[data-cell="${cellOf(it)}"]`),
      lit: () => game.locator('.target').evaluateAll((all) => all.map((it) => it.dataset.cell).sort()),
      lastAction: () => game.evaluate(async (it) => (await it.getRecord()).actions.at(-1)),
    };
  }

  const curveThatCovers = (it, view) =>
    it.type === 'place' && it.penalty && /curve/.test(it.tile) && !view.players[0].planned.length;

  it('lights every cell that a held tile fits, with its score or penalty, and turns it through every way', async () => {
    const { record, found, choices } = await situation(curveThatCovers);
    const { page, game, tile, cell, lit } = await sit(record);
    const fits = choices.filter((it) => it.type === 'place' && it.tile === found.tile);
    expect(await lit()).toEqual([]);

    await tile(found.tile).click();

    expect(await lit()).toEqual([...new Set(fits.map(cellOf))].sort());
    expect(await game.locator('.lit text').allTextContents()).toEqual(
      expect.arrayContaining([`+${found.score}`, `−${found.penalty}`]),
    );
    expect(await cell(found).getAttribute('aria-label')).toContain(`with a penalty of ${found.penalty} for covering`);
    const offered = new Set();
    const names = new Set();
    for (const turn of [
      () => tile(found.tile).click(),
      () => page.keyboard.press('r'),
      () => page.keyboard.press('Enter'),
      () => {},
    ]) {
      for (const action of await game.locator('.target').evaluateAll((all) => all.map((it) => it.dataset.action)))
        offered.add(action);
      names.add(await tile(found.tile).textContent());
      await turn();
    }
    expect(offered).toEqual(new Set(fits.map(({ text }) => text)));
    expect(names.size).toBe(4);
  });

  it('says why a tile does not fit, to the mouse and to a walk in words', async () => {
    const { record, found } = await situation(
      (it, view) => it.type === 'place' && /straight/.test(it.tile) && view.laid.length === 4,
    );
    const { page, table, game, tile } = await sit(record);
    await tile(found.tile).click();

    const { x, y, width, height } = await game.locator('.targets').boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    expect(await game.locator('.toast').textContent()).toBe('It must join a road that is already on the table.');

    await game.getByRole('tab', { name: 'Board' }).click();
    const here = () => game.getByRole('tabpanel').getByRole('status').innerText();
    await table.button('To the car').click();
    expect(await here()).toMatch(/^Row 0, column 10: .*north; Ann's car\. That cell is taken/);
    await table.button('Go north').click();
    expect(await here()).toMatch(/^Row 1, column 10: empty\. Lay .* straight at row 1, column 10: scores/);
    expect(
      await game
        .getByRole('tabpanel')
        .getByText(/to the north$/)
        .count(),
    ).toBe(4);
  });

  it("draws the measure and a monument's template, and undoes both", async () => {
    const { record, found, view } = await situation((it) => it.templates?.length > 2);
    const { table, game, tile, cell, errors } = await sit(record);
    await tile(found.tile).click();
    await cell(found).hover();
    expect(await game.locator('.measure').count()).toBeGreaterThan(0);
    expect(await game.locator('.ground').count()).toBe(found.templates.length);

    await cell(found).click();
    await game.locator('.sketches').waitFor();
    await game.locator('[data-tile]').first().click();
    await table.take((await table.view()).actions.at(-1));
    expect(errors).toEqual([]);
    expect((await table.view()).sites).toContainEqual(expect.objectContaining(found.templates.at(-1)));

    await table.button('Undo').click();
    await table.button('Undo').click();
    expect(await table.view()).toEqual(view);
  });

  it("shows a drive's cost on the dials before it is made, and the car then drives there", async () => {
    const alone = (it, _, all) =>
      it.route?.length > 2 && !it.finishes && all.filter((other) => cellOf(other) === cellOf(it)).length === 1;
    const { record, found, choices, view } = await situation(alone, [{ name: 'Ann' }, { name: 'Ben' }]);
    const { table, game, cell, lit, lastAction } = await sit(record, {
      ...phone,
      means: 'touch',
      pace: 'slow',
      reducedMotion: 'no-preference',
    });
    const { gas, speed } = view.players[0];
    expect(await lit()).toEqual([...new Set(choices.filter((it) => it.route).map(cellOf))].sort());
    expect(await cell(found).getAttribute('aria-label')).toContain(`for ${found.gas} gas and ${found.speed} speed`);
    const car = await game.locator('.car[data-player="1"]').elementHandle();
    await car.evaluate((it) => (it.animate = (frames) => (it.frames = frames)));

    await table.tap(cell(found));
    expect(await game.locator('.dials').textContent()).toMatch(
      new RegExp(`${gas}→${gas - found.gas}.*${speed}→${speed - found.speed}`, 's'),
    );
    expect(await lastAction()).toBe(record.actions.at(-1));
    await table.tap(cell(found));

    expect(await lastAction()).toBe(found.text);
    const frames = await car.evaluate((it) =>
      it.frames.map(({ transform }) => transform.match(/-?[\d.]+/g).map(Number)),
    );
    const crossed = frames
      .filter((_, i) => i && i % 2 === 0)
      .map(([x, y]) => `${12 - Math.floor(y / 100)},${Math.floor(x / 100)}`);
    expect(crossed).toEqual(found.route.map(cellOf));
  });

  it('says what is at stake as a discard goes round', async () => {
    const people = [{ name: 'Ann' }, { name: 'Ben' }, { name: 'Cleo' }];
    const { record, found } = await situation(
      (it, view) => it.type === 'discard' && view.round === 1 && view.first === 1,
      people,
    );
    const { table, game } = await sit(record);

    await table.take(found.text);
    await table.view();
    expect(await game.locator('.offer').innerText()).toContain('Ann pays no penalty');
    await table.take('pass');
    await table.view();
    expect(await game.locator('.offer').innerText()).toContain('Ann pays a penalty of 1');
  });

  it.each([
    ['Delete', (tile) => `discard ${tile} from hand`],
    ['p', (tile) => `plan ${tile}`],
  ])('takes %s to mean the tile with the focus, not the one picked up, and only once', async (key, action) => {
    const { record, choices } = await situation((_, __, all) => all.filter((it) => it.type === 'discard').length > 2);
    const [picked, focused] = choices.filter((it) => it.type === 'discard').map((it) => it.tile);
    const { page, game, tile } = await sit(record);
    await tile(picked).click();
    await tile(focused).focus();
    await doubleKey(page, key);
    const { actions } = await game.evaluate((it) => it.getRecord());
    expect(actions.slice(record.actions.length).filter((it) => /^(plan|discard)/.test(it))).toEqual([action(focused)]);
  });

  it('keeps the board still, and the tip about keys in sight, when the focus leaves the held tile', async () => {
    const { record, found } = await situation((it) => it.type === 'place' && it.penalty === 0);
    const { page, table, game, tile } = await sit(record, { means: 'keyboard' });
    await table.press(tile(found.tile));
    const tip = game.locator('.advice', { hasText: 'Arrow up goes to the lit cells' });
    while (!(await tip.count())) await table.button('Got it').evaluate((it) => it.click());
    const box = await game.locator('roadbook-viewport').boundingBox();
    await page.keyboard.press('ArrowUp');
    expect(await game.locator('.target:focus').count()).toBe(1);
    expect(await game.locator('roadbook-viewport').boundingBox()).toEqual(box);
    expect(await tip.count()).toBe(1);
  });

  it.each([{}, phone])('shows all of a large hand, and the planning area, on %j', async (device) => {
    const six = [...againstBots, ...againstBots.slice(1), againstBots[1]];
    const { record } = await situation(
      (it, view) => it.type === 'plan' && new Set(view.players[0].hand).size > 10,
      six,
    );
    const { game } = await sit(record, device);
    const spill = await game
      .locator('.racks')
      .evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
    expect(spill).toEqual([0, 0]);
  });

  it("says that a rival's car is in the way", async () => {
    const { record, view } = await situation((it, view) => it.type === 'stay' && view.round === 1);
    const { page, game, table } = await sit(record);
    await table.button('Show the whole board').click();
    const { x, y, width, height } = await game.locator('.car[data-player="2"]').boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    expect(view.players[1].car).not.toEqual(view.players[0].car);
    expect(await game.locator('.toast').textContent()).toContain('Ben’s car is on that road');
  });

  it('does not call the deck empty while it holds Finish tiles', async () => {
    const scarce = await rulesFrom(`variant "Scarce" of "halfway"
      settings { players: 3..3 }
      replace deck tiles { 7x tile "Road" value 1 { highway N-S }; 9x start_finish { paved N }; station { paved N-S } }`);
    const { record } = await situation((it, view) => it.type === 'lift' && view.deck, againstBots, scarce);
    const { game } = await sit(record);
    expect(await game.locator('.prompt p').textContent()).toContain('The deck holds only Finish tiles');
  });

  it.each([
    ['', 'The first car on a Finish wins, whatever the points.'],
    ['settings { round_limit: 3 }', 'No car reached a Finish, so the one farthest ahead wins.'],
  ])('ranks the cars by how far they came, and says why one with fewer points won: %s', async (change, reason) => {
    const ruleset = await rulesFrom(`variant "Test" of "halfway"\n${change}`);
    const record = await recordUntil(ruleset, againstBots, ({ result }) =>
      result?.seats.some(({ score }) => score > result.seats[result.winners[0] - 1].score),
    );
    const { game } = await sit(record);
    await game.locator('.ending').getByText(reason).waitFor();
    const lines = await game.locator('.standings li').allInnerTexts();
    const rows = lines.map((line) => Number(/Row (\d+)/.exec(line)?.[1] ?? 99));
    expect(rows).toEqual(rows.toSorted((a, b) => b - a));

    await game.getByRole('tab', { name: 'Rules' }).click();
    await game.getByRole('tabpanel').getByText('drive onto a Finish').waitFor();
    expect(await game.getByRole('tabpanel').innerText()).toMatch(/the last one \d+ more.*one tile for each player/s);
  });

  it('resumes after a reload, teaches with tips, and points out a hint', async () => {
    const { record } = await situation((it) => it.type === 'draw');
    const { page, table, game } = await sit(record);
    expect(await game.getByRole('note').innerText()).toContain('Lay roads from your car');
    await table.take('draw 3');
    const before = await table.view();

    await page.reload();

    expect(await table.view()).toEqual(before);
    await table.button('Hint').click();
    await game.locator('[data-tile][aria-pressed=true], .pointed').first().waitFor();
  });

  it('moves among the lit cells by arrow keys, and plans by a key', async () => {
    const { record, found } = await situation(
      (it, view) => it.type === 'place' && /straight/.test(it.tile) && view.laid.length === 4,
    );
    const { page, table, tile, game, lastAction } = await sit(record, { means: 'keyboard' });
    const focused = () =>
      game.evaluate(({ shadowRoot: { activeElement } }) => activeElement.dataset.cell ?? activeElement.dataset.tile);
    await table.press(tile(found.tile));
    const visited = [];
    for (const key of ['ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowLeft', 'Escape']) {
      await page.keyboard.press(key);
      visited.push(await focused());
    }
    expect(visited).toEqual(['1,6', '1,8', '1,10', '1,8', found.tile]);
    await page.keyboard.press('p');
    expect(await lastAction()).toBe(`plan ${found.tile}`);
  });

  it("keeps a designer's and a player's text as text", async () => {
    const title = '<img src=x onerror=alert(1)>';
    const ruleset = await rulesFrom(
      `variant "Odd" of "halfway"\ndeck tiles { 9x monument "${title}" size 1 x 2 value 1 bonus 1\n9x tile "__proto__" value 1 { paved N-S } }`,
    );
    const players = [{ name: title }, againstBots[1]];
    const { record, found } = await situation(
      (it, view) => it.type === 'place' && it.tile === title && view.players[0].hand.includes('__proto__'),
      players,
      ruleset,
    );
    const { table, game, errors } = await sit(record);
    await table.take(found.text);
    await table.playUntil(({ decision }) => decision === 'place');
    await table.take('plan __proto__');
    expect(await game.locator('.log').innerText()).toContain(`${title} laid ${title} at row`);
    expect(await game.locator('img').count()).toBe(0);
    expect(errors).toEqual([]);
  });

  it.each([
    { means: 'mouse', device: {} },
    { means: 'touch', device: { ...phone, colorScheme: 'dark' } },
  ])('takes every kind of action by $means, on screens where axe-core finds nothing', async ({ means, device }) => {
    const scarce = await rulesFrom(`variant "Scarce" of "halfway"
      settings { players: 3..3 }
      board { blocked 5, 3 }
      replace deck tiles { 7x tile "Road" value 1 { highway N-S }; 2x start_finish { paved N }; station { paved N-S } }`);
    const slow = await rulesFrom('variant "Slow" of "halfway"; settings { max_draw: 1; finish_tile: dealt }');
    const kinds = [
      'flick',
      'start',
      'station',
      'place',
      'template',
      'score',
      'pay',
      'take',
      'drive',
      'fill',
      'pitStop',
      'lift',
    ];
    const { page, table, game, errors } = await sit((await situation(() => true)).record, { means, ...device });
    for (const kind of kinds) {
      const { record, found } = await situation(
        (it) => it.type === kind,
        againstBots,
        { pitStop: slow, lift: scarce, fill: slow }[kind],
      );
      await game.evaluate((it, record) => Object.assign(it, { record, save: 'off' }).updateComplete, record);
      await table.view();
      if (kind === 'place') await table.press(game.locator(`[data-tile="${found.tile}"]`).first());
      expect(await violations(page), kind).toEqual([]);
      await table.take(found.text);
      const { actions } = await game.evaluate((it) => it.getRecord());
      expect(actions[record.actions.length], kind).toBe(found.text);
    }
    expect(errors).toEqual([]);
  });
});
