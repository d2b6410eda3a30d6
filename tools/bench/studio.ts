/* From a key in the studio to the frame that shows its result, in Chromium. */
import { launchChromium, noChromium } from '@roadbook/testing/browser';
import { serve } from '@roadbook/testing/serving';
import { count, median, type Row } from './measure';

/** Runs in the page. It resolves with the milliseconds from the next key to the painted place. */
const untilShown = (name: string) => `window.shown = new Promise((resolve) => {
  addEventListener('keydown', ({ timeStamp }) => requestAnimationFrame(function look() {
    if (!document.querySelector('[data-place=${name}]')) requestAnimationFrame(look);
    else setTimeout(() => resolve(performance.now() - timeStamp));
  }), { once: true, capture: true });
}), 0`;

export async function* studioEdit(): AsyncGenerator<Row> {
  const measure = "The studio: a key that renames a city, until it is on Auf Achse's map";
  if (noChromium) return yield { measure, figure: 'needs Chromium' };
  const [browser, server] = await Promise.all([launchChromium(), serve(['--database', ':memory:'])]);
  try {
    const page = await browser.newPage();
    await page.goto(`${server.url}/studio.html#copy=auf-achse`);
    await page.getByRole('button', { name: 'Text', exact: true }).click();
    await page.locator('.cm-content').press('ControlOrMeta+End');
    await page.keyboard.type('board { city Basel');
    await page.locator('[data-place=Basel]').first().waitFor();
    const taken: number[] = [];
    for (let name = 'Baselx'; taken.length < 15; name += 'x') {
      await page.evaluate(untilShown(name));
      await page.keyboard.press('x');
      taken.push(await page.evaluate('shown'));
    }
    yield { measure, figure: `${count(median(taken))} ms, ${count(Math.max(...taken))} at worst`, goal: '200 ms' };
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
