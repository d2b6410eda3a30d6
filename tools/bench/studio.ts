/* How quickly the studio answers a key and a drag, in Chromium. */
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

/** Ten rows of ten cities, each joined to the next in its row and its column. */
function hundredCities(): string {
  const all = Array.from({ length: 100 }, (_, i) => i);
  const cities = all.map(
    (i) => `city C${i} at ${(i % 10) * 110 + ((i * 37) % 30)}, ${Math.floor(i / 10) * 100 + ((i * 53) % 30)}`,
  );
  const roads = all.flatMap((i) =>
    [...(i % 10 < 9 ? [i + 1] : []), ...(i < 90 ? [i + 10] : [])].map((to) => `road C${i} - C${to}: . ! .`),
  );
  const contracts = all.map((i) => `contract C${i} -> C${(i + 45) % 100} goods 2 pays 3000 bids 1 2 3 4 5`);
  return `game "Hundred" plays haulage\nboard {\n${[...cities, ...roads].join('\n')}\n}\ndeck contracts {\n${contracts.join('\n')}\n}\n`;
}

/** Runs in the page. It moves the pointer once in each of 120 frames, and resolves with the milliseconds between them. */
const frames = (x: number, y: number) => `new Promise((resolve) => {
  const times = [];
  requestAnimationFrame(function step(now) {
    const turn = times.push(now) / 10;
    const point = { clientX: ${x} + 25 * Math.sin(turn), clientY: ${y} + 25 * Math.cos(turn) };
    document.querySelector('.board').dispatchEvent(new PointerEvent('pointermove', point));
    if (times.length <= 120) requestAnimationFrame(step);
    else resolve(times.slice(1).map((time, i) => time - times[i]));
  });
})`;

/** Runs in the page. It resolves with the milliseconds from the next drop to the painted map. */
const untilRedrawn = `window.shown = new Promise((resolve) => {
  const old = document.querySelector('[data-place]');
  addEventListener('pointerup', ({ timeStamp }) => requestAnimationFrame(function look() {
    if (old.isConnected) requestAnimationFrame(look);
    else setTimeout(() => resolve(performance.now() - timeStamp));
  }), { once: true, capture: true });
}), 0`;

export async function* studioDrag(): AsyncGenerator<Row> {
  const measure = 'The studio: a frame while one of 100 cities is dragged';
  if (noChromium) return yield { measure, figure: 'needs Chromium' };
  const [browser, server] = await Promise.all([launchChromium(), serve(['--database', ':memory:'])]);
  try {
    const page = await browser.newPage({ viewport: { width: 1600, height: 1200 } });
    const draft = JSON.stringify({ format: 1, files: [['hundred.rules', hundredCities()]], changed: 1 });
    await page.addInitScript(`localStorage['roadbook.studio.draft.bench'] = ${JSON.stringify(draft)}`);
    await page.goto(`${server.url}/studio.html#draft=bench`);
    const taken = { idle: [] as number[], dragged: [] as number[], dropped: [] as number[] };
    for (const city of [33, 36, 44, 63, 66]) {
      const box = (await page.locator(`[data-place=C${city}]`).first().boundingBox())!;
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      await page.mouse.move(x, y);
      taken.idle.push(...(await page.evaluate<number[]>(frames(x, y))));
      await page.mouse.down();
      taken.dragged.push(...(await page.evaluate<number[]>(frames(x, y))));
      await page.evaluate(untilRedrawn);
      await page.mouse.up();
      taken.dropped.push(await page.evaluate('shown'));
    }
    const mean = (times: number[]) => times.reduce((sum, time) => sum + time) / times.length;
    const [idle, dragged] = [mean(taken.idle), mean(taken.dragged)];
    yield { measure, figure: `${dragged.toFixed(1)} ms`, ratio: `${(dragged / idle).toFixed(2)} × an idle frame` };
    yield {
      measure: 'The studio: from that drop, until the map is drawn anew',
      figure: `${count(median(taken.dropped))} ms`,
    };
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
