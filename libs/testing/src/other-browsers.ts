import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { WebSocket } from 'ws';
import { daemonFolder, startDaemon } from './daemons';
import { lacks } from './needs';
import { onPath } from './programs';
import { freePort } from './serving';

/* Playwright drives only its own builds of these two, so they are driven by the protocols of WebDriver. */

export interface Tab {
  goto(url: string): Promise<unknown>;
  /** Gives the value as JSON carries it. */
  evaluate(expression: string): Promise<unknown>;
  perform(input: Input): Promise<unknown>;
  close(): Promise<unknown>;
}

interface Input {
  id: string;
  type: string;
  actions: object[];
}

const downAndUp = (kind: string, which: object) => ['Down', 'Up'].map((way) => ({ type: kind + way, ...which }));
const enterKey = '\uE007';

export const clickAt = (x: number, y: number): Input => ({
  id: 'mouse',
  type: 'pointer',
  actions: [{ type: 'pointerMove', x, y, duration: 0 }, ...downAndUp('pointer', { button: 0 })],
});

export const typeLine = (text: string): Input => ({
  id: 'keyboard',
  type: 'key',
  actions: [...text, enterKey].flatMap((value) => downAndUp('key', { value })),
});

const size = { width: 1280, height: 900 };
const [firefox, webKitDriver, xvfb] = [onPath('firefox-esr', 'firefox'), onPath('WebKitWebDriver'), onPath('Xvfb')];

/** A home folder of its own for a browser, with its settings. */
function homeWith(files: Record<string, string>, env = {}) {
  const folder = daemonFolder();
  folder.write(files);
  const { cwd } = folder.options;
  return { options: { cwd, env: { PATH: process.env.PATH, HOME: cwd, ...env } } };
}

async function openFirefox(): Promise<Tab> {
  const port = await freePort();
  const command = [firefox!, '--headless', '--no-remote', '--profile', '.', `--remote-debugging-port=${port}`];
  const home = homeWith({
    'user.js': 'user_pref("network.dns.disabled", true); user_pref("ui.prefersReducedMotion", 1);',
  });
  const browser = await startDaemon(command, home, port, { says: 'WebDriver BiDi listening' });
  const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
  let sent = 0;
  async function send(method: string, params: object) {
    const id = ++sent;
    socket.send(JSON.stringify({ id, method, params }));
    for await (const [data] of on(socket, 'message')) {
      const answer = JSON.parse(data);
      if (answer.id !== id) continue;
      const fault = answer.message ?? answer.result.exceptionDetails?.text;
      if (fault) throw new Error(`Firefox: ${fault}`);
      return answer.result;
    }
  }
  try {
    await once(socket, 'open');
    await send('session.new', { capabilities: {} });
    const { context } = await send('browsingContext.create', { type: 'tab' });
    await send('browsingContext.setViewport', { context, viewport: size });
    return {
      goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
      async evaluate(source) {
        const expression = `Promise.resolve(${source}).then((value) => JSON.stringify(value ?? null))`;
        const { result } = await send('script.evaluate', { target: { context }, expression, awaitPromise: true });
        return JSON.parse(result.value);
      },
      perform: (input) => send('input.performActions', { context, actions: [input] }),
      close: () => (socket.terminate(), browser.stop()),
    };
  } catch (error) {
    await browser.stop();
    throw error;
  }
}

/** It has no headless mode, so it gets a screen of its own. */
async function openWebKit(): Promise<Tab> {
  const flags = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', `${size.width}x${size.height}x24`];
  const screen = spawn(xvfb!, flags, { stdio: ['ignore', 'pipe', 'ignore'] });
  const DISPLAY = `:${parseInt((await once(screen.stdout, 'data'))[0])}`;
  const port = await freePort();
  const home = homeWith(
    { '.config/gtk-3.0/settings.ini': '[Settings]\ngtk-enable-animations = false\n' },
    { DISPLAY, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  );
  const driver = await startDaemon([webKitDriver!, `--port=${port}`], home, port);
  const stop = () => driver.stop().finally(() => screen.kill());
  let session = `http://127.0.0.1:${port}/session`;
  async function send(path: string, body?: object) {
    const response = await fetch(session + path, { method: body ? 'POST' : 'DELETE', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    const { sessionId } = await send('', { capabilities: {} });
    session += `/${sessionId}`;
    await send('/window/rect', { x: 0, y: 0, ...size });
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    goto: (url) => send('/url', { url }),
    evaluate: (expression) => send('/execute/sync', { script: `return ${expression}`, args: [] }),
    perform: (input) => send('/actions', { actions: [input] }),
    close: () => send('').finally(stop),
  };
}

export const otherBrowsers = [
  { name: 'Firefox', open: openFirefox, missing: lacks('Firefox', firefox) },
  { name: 'WebKit', open: openWebKit, missing: lacks('WebKitWebDriver', webKitDriver) || lacks('Xvfb', xvfb) },
];
