import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { openRecord } from '@roadbook/runtime/record';
import { scratchFolder } from '@roadbook/testing';
import { clickAt, otherBrowsers, typeLine } from '@roadbook/testing/other-browsers';
import { pageWith, staticSite, strictPolicy } from '@roadbook/testing/pages';
import { guest } from '@roadbook/testing/rooms';
import { limitFlags, serveSeeded } from '@roadbook/testing/serving';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';

/** Runs in the page, and gives it `probe`. */
function installProbe() {
  const errors = [];
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation', 'roadbook-error'])
    addEventListener(type, (it) =>
      errors.push(`${type} ${it.error ?? it.reason ?? it.blockedURI ?? it.detail?.message}`),
    );
  const rootsIn = (root) => [
    root,
    ...[...root.querySelectorAll('*')].flatMap((it) => (it.shadowRoot ? rootsIn(it.shadowRoot) : [])),
  ];
  const all = (selector) => rootsIn(document).flatMap((root) => [...root.querySelectorAll(selector)]);
  const scene = () => all('roadbook-game')[0]?.frame?.scene;
  let [seenView, pressed] = [];
  // A click that was aimed before the game moved on could land on anything, such as Play again.
  addEventListener('click', (click) => scene()?.view !== seenView && click.stopPropagation(), true);

  /** The middle of the first such control that lies on top, and has not been pressed since the game moved on. */
  function spotOf(selectors) {
    if (!pressed || scene()?.view !== seenView) [seenView, pressed] = [scene()?.view, new Set()];
    for (const control of selectors.flatMap(all)) {
      if (pressed.has(control) || control.matches(':disabled, [aria-disabled=true]')) continue;
      if (!control.closest('roadbook-viewport')) control.scrollIntoView({ block: 'nearest' });
      const box = control.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
      if (control.contains(control.getRootNode().elementFromPoint(x, y))) return pressed.add(control) && [x, y];
    }
    // A control may have moved from under the pointer.
    pressed.clear();
    return null;
  }
  const result = () => scene()?.view.result ?? null;
  const actions = () => scene()?.view.actions.length ?? 0;
  const texts = (selector) => all(selector).map((it) => it.textContent.trim());
  window.probe = { errors, spotOf, result, actions, texts, game: () => all('roadbook-game')[0] };
}

/** In the order in which a hasty player tries them. */
const controls = [
  '.controls [data-action^=place], .controls [data-action^=drive]',
  '.target',
  '.numbers button',
  'button.die',
  '[data-tile]',
  '[data-action]',
];

describe.for(otherBrowsers)('in $name', ({ open, missing }) => {
  if (missing) return test.skip('games are played');
  let tab, lastPress;
  beforeAll(async () => void (tab = await open()));
  afterAll(() => tab?.close());

  async function visit(url) {
    await tab.goto(url);
    await tab.evaluate(`(${installProbe})()`);
  }

  async function clickOn([x, y]) {
    // Two presses on one spot within 0.4 s count as one.
    if (lastPress && Math.hypot(x - lastPress.x, y - lastPress.y) < 32)
      await pause(Math.max(0, lastPress.time + 410 - Date.now()));
    await tab.perform(clickAt(x, y));
    lastPress = { x, y, time: Date.now() };
  }

  const spotOf = (selectors) => `probe.spotOf(${JSON.stringify(selectors)})`;
  const waitFor = (expression) => vi.waitUntil(() => tab.evaluate(expression), { timeout: 120_000, interval: 30 });
  const press = async (selector) => clickOn(await waitFor(spotOf([selector])));

  /** Plays with the mouse. The browser's record must come to the same end in Node. */
  async function playToTheEnd() {
    for (
      let next;
      (next = await waitFor(`probe.result() ? 'over' : probe.actions() && ${spotOf(controls)}`)) !== 'over';
    )
      await clickOn(next);
    const [result, record] = await tab.evaluate('Promise.all([probe.result(), probe.game().getRecord()])');
    expect((await openRecord(record)).result).toEqual(result);
    await waitFor(`probe.texts('button').includes('Play again')`);
    expect(await tab.evaluate('probe.errors')).toEqual([]);
    return { result, record };
  }

  async function site(...files) {
    const server = await serveSeeded([
      ...files,
      '--database',
      ':memory:',
      ...limitFlags({ compileMs: 120_000, workMsPerMinute: 1e9, botPauseMs: 0 }),
    ]);
    onTestFinished(() => server.stop());
    return server.url;
  }

  test("a game is played at the site's table, and is there after a reload", async () => {
    const file = join(scratchFolder(), 'short.rules');
    writeFileSync(file, 'variant "Short" of "auf-achse"\nsettings { round_limit: 2 }');
    await visit(await site(file));
    await press('[aria-label="Play now: Short"]');
    const { result } = await playToTheEnd();
    const address = await tab.evaluate('location.href');
    await tab.goto('about:blank');
    await visit(address);
    expect(await waitFor('probe.result()')).toEqual(result);
  });

  test('a game is played in a room', async () => {
    const url = await site();
    const bob = guest(`${url}/play`);
    const fields = { rules: { game: 'auf-achse' }, set: { round_limit: '2' }, name: 'Bob' };
    await bob.enter(await bob.lobby((lobby) => lobby.create(fields)));
    await visit(`${url}/#/room/${bob.client.room}`);
    await press('input[autocomplete=nickname]');
    await tab.perform(typeLine('Ann'));
    await bob.until(({ info }) => info.seats[1]?.name === 'Ann');
    await bob.client.request('start', {});
    const [{ result }] = await Promise.all([playToTheEnd(), bob.play()]);
    expect(result).toEqual(bob.view.result);
  });

  test('an embedded game is played from rule text, against a bot and under a strict policy', async () => {
    const game = '<roadbook-game rules="short.rules" seats="human, greedy" seed="a" pace="instant"></roadbook-game>';
    const files = {
      'index.html': pageWith(game),
      'short.rules': 'variant "Short" of "halfway"\nsettings { round_limit: 2 }',
    };
    await visit((await staticSite(files, { 'content-security-policy': strictPolicy })).url);
    const { record } = await playToTheEnd();
    expect(record.actions.join()).toMatch(/place/);
  });
});
