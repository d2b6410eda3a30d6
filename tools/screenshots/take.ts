/* The manual's pictures: npm run screenshots. */
import type { Game, GameRecord } from '@roadbook/runtime';
import { shippedRuleset } from '@roadbook/shipped';
import { coverOf, familyHeads } from '@roadbook/shipped/covers';
import { launchChromium } from '@roadbook/testing/browser';
import { serve } from '@roadbook/testing/serving';
import { recordUntil } from '@roadbook/testing/situations';
import type { Page } from 'playwright-core';
import { drawFigures } from './figures';

const [browser, server] = await Promise.all([launchChromium(), serve(['--database', ':memory:'])]);

async function take(name: string, path: string, prepare: (page: Page) => Promise<unknown>): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
  await page.goto(`${server.url}/${path}`);
  await prepare(page);
  await page.mouse.move(0, 0);
  await page.waitForLoadState('networkidle');
  await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 85 });
}

/** A table at the first wanted moment of a game between bots, with the first of these controls pressed, if any. */
async function table(name: string, wanted: (game: Game) => boolean, control?: string): Promise<void> {
  const players: GameRecord['players'] = [
    { name: 'Red' },
    ...['Blue', 'Yellow', 'Green'].map((name) => ({ name, bot: 'greedy' as const })),
  ];
  const record = await recordUntil(await shippedRuleset(name), players, (game) => game.deciding === 1 && wanted(game));
  await take(name, '', async (page) => {
    await page.evaluate((record) => {
      document.body.replaceChildren(Object.assign(document.createElement('roadbook-game'), { record, tips: 'off' }));
      document.body.style.height = '100vh';
    }, record);
    await (control ? page.locator(control).first().click() : page.getByText('Red').first().waitFor());
  });
}

const may = (game: Game, verb: string) => game.actions().some((action) => action.startsWith(verb));

try {
  await table('auf-achse', (game) => game.view(1).round > 6 && may(game, 'drive 4') && !may(game, 'drive 1'), '.die');
  await table('halfway', (game) => game.view(1).round > 2 && may(game, 'place Paved'), '[data-tile^=Paved]');
  for (const { name } of familyHeads.filter(({ name }) => coverOf(name).pitch))
    await table(name, (game) => game.view(1).round > 4 && may(game, 'drive'));
  await take('studio', 'studio.html', async (page) => {
    await page.getByRole('button', { name: 'Got it' }).click();
    await page.getByLabel('Place or road').selectOption('Bern – Milan');
  });
  await drawFigures();
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
