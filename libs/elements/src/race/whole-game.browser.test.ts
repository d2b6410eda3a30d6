import { openRecord } from '@roadbook/runtime/record';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { pageWith, phone, staticSite, strictPolicy, violations, visit } from '@roadbook/testing/pages';
import { raceApproach } from '@roadbook/testing/race-table';
import { TableDriver } from '@roadbook/testing/table';
import { expectFocusOnTask, expectTargetsInReach } from '@roadbook/testing/table-checks';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const tile = /: .* to the |piece of a monument/;

/** How each prompt begins, and the name of the control that it asks for. */
const askedFor = [
  [/^Flick/, /^Flick/],
  [/^Choose the left/, /^Start on /],
  [/^Draw tiles/, /Draw \d/],
  [/Lift \d/, /^Lift /],
  [/^Pick a tile to lay/, new RegExp(`${tile.source}|^Done`)],
  [/^(Lay, plan|Plan) or discard \d/, tile],
  [/^Plan or discard if/, /^Done/],
  [/^Choose the cells/, /^Reserve /],
  [/^Add /, /Add to /],
  [/^Pay /, /Pay /],
  [/^Take the discarded/, /^(Take it|Pass)/],
  [/^Choose where to drive/, /^Drive to|ways to drive/],
  [/^No road/, /^Stay put/],
  [/^The station fills/, /Fill up /],
];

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
    if (means === 'touch') table.onPress = () => expectTargetsInReach(table);
    if (means === 'keyboard') table.onDecision = () => expectFocusOnTask(table, askedFor);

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
