import { Rulebook } from '@roadbook/runtime';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { haulageApproach } from '@roadbook/testing/haulage-table';
import { pageWith, phone, staticSite, strictPolicy, violations, visit } from '@roadbook/testing/pages';
import { TableDriver } from '@roadbook/testing/table';
import { expectFocusOnTask, expectTargetsInReach } from '@roadbook/testing/table-checks';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const short = `<script type="text/roadbook">
  variant "Short haul" of "auf-achse"
  settings { private_contracts: 1; public_contracts: 2; display: 2 }
</script>`;

/** How each prompt begins, and the name of the control that it asks for. */
const askedFor = [
  [/^Pass the screen/, /^I am /],
  [/^Choose where your truck starts/, /^Start at /],
  [/^You can unload/, /^Unload$/],
  [/^You can load/, /^Load$/],
  [/^Choose a die/, /^Die: /],
  [/^The 6 counts/, /^Count it as /],
  [/^Choose a marked space/, /^Drive /],
  [/^Put the road works/, /^Road works on /],
  [/^Put the traffic jam/, /^Traffic jam at /],
  [/^Drive up to/, /^(Move to|Stay)/],
  [/^Choose a displayed/, /^Auction /],
  [/^Bid for/, /^(Bid|Pass)/],
  [/^(Move on|No die)/, /^(Move on|Spend)/],
];

describe.skipIf(noChromium)('a whole game of Auf Achse under a strict security policy', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  it.each([
    { means: 'mouse', game: 'rules="auf-achse" seats="human, greedy, greedy"', inside: '', device: {} },
    { means: 'keyboard', game: 'seats="human, human"', inside: short, device: { colorScheme: 'dark' } },
    { means: 'touch', game: 'seats="human, greedy"', inside: short, device: phone },
  ])('is played by $means', async ({ means, game, inside, device }) => {
    const html = `<roadbook-game ${game} seed="7" pace="instant">${inside}</roadbook-game>`;
    const site = await staticSite({ 'index.html': pageWith(html) }, { 'content-security-policy': strictPolicy });
    const { page, errors, events } = await visit(browser, site.url, { reducedMotion: 'reduce', ...device });
    const table = new TableDriver(page, haulageApproach, means);
    if (means === 'touch') table.onPress = () => expectTargetsInReach(table);
    if (means === 'keyboard') table.onDecision = () => expectFocusOnTask(table, askedFor);

    const { result } = await table.playUntil();

    expect(result.hitLimit).toBe(false);
    await table.game.getByRole('heading', { name: /wins!|share the win!/ }).waitFor();
    expect(await violations(page)).toEqual([]);
    const record = await table.game.evaluate((game) => game.getRecord());
    const replayed = (await Rulebook.open(record.ruleset)).replay({ ...record, players: record.players.length });
    expect(replayed.result).toEqual(result);
    const told = (type) => events.filter((event) => event.type === type).map(({ detail }) => detail);
    expect(told('roadbook-action').map(({ action }) => action)).toEqual(record.actions);
    expect(told('roadbook-end')).toEqual([{ result, players: record.players }]);
    expect(errors).toEqual([]);
  });
});
