import { openRecord } from '@roadbook/runtime/record';
import { rulesFrom } from '@roadbook/testing';
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { haulageApproach } from '@roadbook/testing/haulage-table';
import { pageWith, staticSite, visit } from '@roadbook/testing/pages';
import { recordUntil } from '@roadbook/testing/situations';
import { TableDriver } from '@roadbook/testing/table';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const people = ['Ann', 'Ben', 'Cy', 'Di'].map((name) => ({ name }));
const bot = { name: 'Bot', bot: 'greedy' };

/**
 * Runs in the page: plays a whole game, and notes at every drawing who decides, whether they have pressed the
 * hand-over's button, what the hand shows, and all text that is not the Rules' or the board's.
 */
async function playAndWatch(game) {
  const root = game.shadowRoot;
  const steps = [];
  for (let holder = null, last; ;) {
    await game.updateComplete;
    const { scene, session } = game.frame;
    const { view, rulebook } = scene;
    if (view.deciding !== holder) holder = null;
    if (scene !== last) {
      const tiles = [...root.querySelectorAll('[data-tile]:not([data-planned])')].map((it) => it.dataset.tile);
      const labels = [...root.querySelectorAll('.hand [aria-label], .flash [aria-label]')].map((it) => it.ariaLabel);
      const told = [...root.querySelectorAll('.log, [role=log], .ticker, .toast, .prompt')].map((it) => it.textContent);
      steps.push({ length: session.record().actions.length, holder, tiles, labels, told: told.join(' ') });
    }
    last = scene;
    if (view.result) return steps;
    const handOver = root.querySelector('.hand-over button');
    if (handOver) {
      holder = view.deciding;
      handOver.click();
    } else if (view.actions.length) {
      // A discard in Halfway asks the others in turn, and a good player seldom makes one.
      const discard = steps.length % 4 ? undefined : view.actions.find((action) => action.startsWith('discard '));
      game.frame.act(discard ?? rulebook.think(view, { bot: 'greedy', seed: `${steps.length}` }));
    } else await new Promise((resolve) => setTimeout(resolve));
  }
}

/** The secrets on show in a step, as `[player, card]`. */
const secretsShown = {
  haulage: ({ labels, told }, game) =>
    game.position().players.flatMap(({ contracts, events }, i) => {
      const used = game.position().spent.events;
      const inPage = (id) =>
        labels.some((label) => label.startsWith(`${id.replace('->', 'to')},`)) || told.includes(id.replace('->', '→'));
      return [
        ...contracts.filter(({ id, open }) => !open && inPage(id)).map(({ id }) => id),
        ...events.filter(
          (id) => !used.includes(id) && !everyoneKnows(game, id) && labels.some((it) => it.startsWith(id)),
        ),
      ].map((id) => [i + 1, id]);
    }),
  race: ({ tiles, told, holder }, game, players) => {
    const { active, players: racers } = game.view(null);
    const owner = holder ?? active;
    const hands = game.position().players.map(({ hand }) => hand);
    // Equal tiles abound, so a tile counts as its owner's if they have one, and as nobody's if they do not.
    const inHand = tiles
      .filter((tile) => !racers[owner - 1].hand.includes(tile))
      .map((tile) => [hands[owner - 1].includes(tile) ? owner : 0, tile]);
    const drawn = players.flatMap(({ name }, i) =>
      new RegExp(`${name} drew (?!a tile)`).test(told) ? [[i + 1, 'a draw']] : [],
    );
    return [...inHand, ...drawn];
  },
};

const everyoneKnows = (game, card) => game.events(null).some((event) => event.card === card);

describe.skipIf(noChromium)('a screen that people share', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  async function open(record) {
    const html = pageWith('<roadbook-game src="game.json" pace="instant" save="off"></roadbook-game>');
    const site = await staticSite({ 'index.html': html, 'game.json': JSON.stringify(record) });
    const { page } = await visit(browser, site.url, { reducedMotion: 'reduce' });
    await page.locator('.hand-over').waitFor();
    return new TableDriver(page, haulageApproach);
  }

  const games = {
    haulage: `variant "Short" of "auf-achse"; settings { private_contracts: 2; public_contracts: 8; round_limit: 9 }
      rule "Sale" on turn { if round = 2 { hold auction } }`,
    race: 'variant "Short" of "halfway"; settings { finish_tile: shuffled; round_limit: 3 }',
  };
  const tables = [[people[0], bot, people[1]], people.slice(0, 3), people];

  it.each(Object.keys(games).flatMap((engine) => tables.map((players) => ({ engine, players }))))(
    "shows no hand but the decider's, and that only after the hand-over: $engine, table %#",
    async ({ engine, players }) => {
      const start = await recordUntil(await rulesFrom(games[engine]), players, () => true);
      const table = await open(start);
      const steps = await table.game.evaluate(`(${playAndWatch})(document.querySelector('roadbook-game'))`);
      const { actions } = await table.game.evaluate((game) => game.getRecord());

      let game = await openRecord(start);
      const seen = { own: 0, outOfTurn: 0 };
      for (const step of steps) {
        while (game.length < step.length) game = game.apply(actions[game.length]);
        const secrets = secretsShown[engine](step, game, players);
        expect(
          secrets.filter(([player]) => player !== step.holder),
          `after action ${step.length}`,
        ).toEqual([]);
        seen.own += secrets.length;
        if (step.holder && step.holder !== game.view(null).active) seen.outOfTurn++;
      }
      expect(game.result).not.toBeNull();
      expect(seen.own).toBeGreaterThan(0);
      expect(seen.outOfTurn).toBeGreaterThan(0);
    },
  );

  it('saves the record in mid-game only if everyone agrees, and says so in the log', async () => {
    const table = await open(await recordUntil(await rulesFrom(games.haulage), tables[0], () => true));
    const downloads = [];
    table.page.on('download', (download) => downloads.push(download));
    const log = () => table.game.getByRole('tabpanel').textContent();
    const answer = async (...labels) => {
      for (const label of ['Menu', 'Save record', ...labels]) await table.button(label).click();
    };

    await answer('I am Ann: yes', 'Cancel');
    expect(await log()).not.toContain('The record was saved');

    await answer('I am Ann: yes', 'I am Ben: yes');
    await expect.poll(() => downloads.length).toBe(1);
    await table.take();
    expect(await log()).toMatch(/The record was saved here.*Ann started/s);
  });
});
