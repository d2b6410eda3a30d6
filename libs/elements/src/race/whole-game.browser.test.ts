import { openRecord } from '@roadbook/runtime/record';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { pageWith, phone, staticSite, strictPolicy, violations, visit } from '@roadbook/testing/pages';
import { raceApproach } from '@roadbook/testing/race-table';
import { TableDriver } from '@roadbook/testing/table';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

describe.skipIf(noChromium)('a whole game of Halfway under a strict security policy', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  it.each([
    { means: 'mouse', seats: 'human, greedy, greedy', device: {} },
    { means: 'keyboard', seats: 'human, greedy', device: { colorScheme: 'dark' } },
    { means: 'touch', seats: 'human, greedy', device: phone },
  ])('is played by $means', async ({ means, seats, device }) => {
    const html = `<roadbook-game rules="halfway" seats="${seats}" seed="${means}" pace="instant"></roadbook-game>`;
    const site = await staticSite({ 'index.html': pageWith(html) }, { 'content-security-policy': strictPolicy });
    const { page, errors, events } = await visit(browser, site.url, { reducedMotion: 'reduce', ...device });
    const table = new TableDriver(page, raceApproach, means);

    const { result, players } = await table.playUntil();

    expect(players.some(({ arrived }) => arrived)).toBe(true);
    await table.game.getByRole('heading', { name: /wins!/ }).waitFor();
    expect(await violations(page)).toEqual([]);
    const record = await table.game.evaluate((game) => game.getRecord());
    expect((await openRecord(record)).result).toEqual(result);
    const mine = events.filter(({ type, detail }) => type === 'roadbook-action' && detail.player === 1);
    const verbs = mine.map(({ detail }) => detail.action.split(' ')[0]);
    expect(verbs).toEqual(expect.arrayContaining(['flick', 'draw', 'place', 'add', 'done', 'drive']));
    expect(errors).toEqual([]);
  });
});
