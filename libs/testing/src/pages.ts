import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { packageFile } from '@roadbook/shipped/files';
import type { AxeResults } from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { onTestFinished, TestRunner } from 'vitest';
import { countingRandom } from './serving';

export const strictPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const types: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
};

export interface StaticSite {
  /** Ends in a slash. */
  url: string;
  /** The name of every file that was sent, once for each time. */
  sent: string[];
}

/** A plain static site under a sub-path, with the built elements in `roadbook/`. It ends with the test. */
export async function staticSite(
  files: Record<string, string | Buffer>,
  headers: Record<string, string> = {},
): Promise<StaticSite> {
  const sent: string[] = [];
  const server = createServer((request, response) => {
    const name = new URL(request.url!, 'http://site').pathname.replace('/some/path/', '') || 'index.html';
    const built = packageFile(name.replace(/^(copy|roadbook)\//, 'dist/elements/'));
    const body =
      files[name] ?? (/^(copy|roadbook)\/./.test(name) && existsSync(built) ? readFileSync(built) : undefined);
    if (body === undefined) return void response.writeHead(name === '/favicon.ico' ? 204 : 404, headers).end();
    sent.push(name);
    response.writeHead(200, { 'content-type': types[extname(name)] ?? 'text/plain', ...headers }).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/some/path/`, sent };
}

/** A page around some HTML. `copy/roadbook.js` is a second copy of the script. */
export const pageWith = (body: string, script = 'roadbook/roadbook.js') =>
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Test</title>
  <script type="module" src="${script}"></script><main><h1 hidden>Test</h1>${body}</main></html>`;

export interface Visit {
  page: Page;
  /** Uncaught exceptions and errors in the console, which include breaches of a security policy. */
  errors: string[];
  /** The `roadbook-*` events that have reached the document. */
  events: { type: string; detail: Record<string, unknown> }[];
}

const visitors = new WeakMap<object, number>();

/** Each visitor of a test counts from a number of their own, which deals their games and makes their tokens. */
function nextVisitor(): number {
  const test = TestRunner.getCurrentTest()!;
  const visitor = (visitors.get(test) ?? (test.suite ?? test.file).tasks.indexOf(test) * 10) + 1;
  visitors.set(test, visitor);
  return visitor;
}

/** Opens a URL in a browser profile of its own, which closes with the test. Its games are the same in each run. */
export async function visit(browser: Browser, url: string, options: BrowserContextOptions = {}): Promise<Visit> {
  const random = countingRandom(nextVisitor() * 1000);
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  onTestFinished(() => context.close());
  context.setDefaultTimeout(30_000);
  const page = await context.newPage();
  const seen: Visit = { page, errors: [], events: [] };
  page.on('pageerror', (error) => seen.errors.push(error.stack ?? String(error)));
  page.on('console', (message) => message.type() === 'error' && seen.errors.push(message.text()));
  await page.exposeFunction('report', (event: Visit['events'][number]) => seen.events.push(event));
  await page.addInitScript(`for (const type of ['roadbook-action', 'roadbook-end', 'roadbook-error'])
    document.addEventListener(type, ({ detail }) => report({ type, detail }))`);
  await page.addInitScript(random);
  await page.goto(url);
  return seen;
}

/** What axe-core finds wrong with the page as it stands. A test page has no heading of its own. */
export async function violations(page: Page): Promise<string[]> {
  if (!(await page.evaluate('"axe" in window'))) {
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  }
  const results = await page.evaluate<AxeResults>(
    `axe.run({ preload: false, resultTypes: ['violations'], rules: { 'page-has-heading-one': { enabled: false } } })`,
  );
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}
