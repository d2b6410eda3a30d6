import type { Locator, Page } from 'playwright-core';

/* Each event carries its own time, 150 ms apart, so that a busy machine cannot make two presses of a double one. */
const times = (now = Date.now() / 1000) => [
  { timestamp: now, count: 1 },
  { timestamp: now + 0.15, count: 2 },
];

export async function doublePress(control: Locator, means: 'mouse' | 'touch'): Promise<void> {
  const page = control.page();
  const box = (await control.boundingBox())!;
  const at = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const input = await page.context().newCDPSession(page);
  for (const { timestamp, count } of times()) {
    if (means === 'touch') {
      await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at], timestamp });
      await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    } else {
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await input.send('Input.dispatchMouseEvent', { type, ...at, button: 'left', clickCount: count, timestamp });
    }
    await drawn(page);
  }
}

export async function doubleKey(page: Page, key: string): Promise<void> {
  const input = await page.context().newCDPSession(page);
  const text = key === 'Enter' ? '\r' : undefined;
  for (const { timestamp } of times()) {
    await input.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text, timestamp });
    await input.send('Input.dispatchKeyEvent', { type: 'keyUp', key, timestamp });
    await drawn(page);
  }
}

const drawn = (page: Page) => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
