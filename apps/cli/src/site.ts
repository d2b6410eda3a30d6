import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { InputError } from '@roadbook/ruleset';
import { attach, isLocal, type GameServer, type ServerOptions } from '@roadbook/server';
import { packageFile } from '@roadbook/shipped/files';
import { hasBearerToken } from './secrets';
import { StaticFiles } from './static-files';

export interface SiteOptions extends Omit<ServerOptions, 'path'> {
  host: string;
  port: number;
  /** The path that everything is served under, such as `/games`. */
  base?: string;
  /** Opens `/metrics` to whoever sends it as a bearer token. */
  metricsToken?: string;
  /** Sees each request first, and says whether it has taken it. */
  routes?(request: IncomingMessage, response: ServerResponse): boolean;
}

export interface Site {
  url: string;
  close(): Promise<void>;
}

/** The site's files, its rooms, `/healthz` and `/metrics`, on one port. */
export async function startSite({
  host,
  port,
  base = '',
  routes,
  metricsToken,
  ...options
}: SiteOptions): Promise<Site> {
  const files = new StaticFiles(packageFile('dist/web'));
  const http = createServer({ requestTimeout: 30_000, headersTimeout: 15_000 });
  const games = await attach(http, { ...options, path: `${base}/play` });
  const mayReadMetrics = (request: IncomingMessage) =>
    (!options.trustProxy && isLocal(request)) || (!!metricsToken && hasBearerToken(request, metricsToken));
  http.on('request', (request, response) => {
    if (routes?.(request, response)) return;
    respond(request, response, base, files, games, mayReadMetrics).catch(() => response.destroy());
  });
  try {
    await once(http.listen({ host, port, backlog: 4096 }), 'listening');
  } catch (error) {
    await games.close();
    throw new InputError(cannotListen(error as NodeJS.ErrnoException, host, port));
  }
  let closing: Promise<void> | undefined;
  const close = async () => {
    const closed = once(http.close(), 'close');
    await games.close();
    http.closeAllConnections();
    await closed;
  };
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(http.address() as AddressInfo).port}`,
    close: () => (closing ??= close()),
  };
}

function cannotListen({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Choose another with --port, or --port 0 for any free one.`;
  if (code === 'EACCES') return `You may not use port ${port}. Choose one above 1023 with --port.`;
  return `Cannot listen on ${host}: ${message}. Give --host an address of this machine, or 0.0.0.0 for all of them.`;
}

async function respond(
  request: IncomingMessage,
  response: ServerResponse,
  base: string,
  files: StaticFiles,
  games: GameServer,
  mayReadMetrics: (request: IncomingMessage) => boolean,
) {
  const say = (status: number, text: string, headers = {}) => {
    const plain = { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' };
    response.writeHead(status, { ...plain, 'x-content-type-options': 'nosniff', ...headers }).end(text);
  };
  if (request.method !== 'GET' && request.method !== 'HEAD') return say(405, 'Only GET.\n', { allow: 'GET, HEAD' });
  const [path] = request.url!.split('?');
  const inside = path.startsWith(`${base}/`) ? path.slice(base.length) : undefined;
  // A load balancer asks at the root, whatever the base.
  if ((inside ?? path) === '/healthz') return (await games.healthy()) ? say(200, 'ok\n') : say(503, 'unavailable\n');
  if ((inside ?? path) === '/metrics') {
    return mayReadMetrics(request)
      ? say(200, await games.metrics())
      : say(403, 'From elsewhere, this needs ROADBOOK_METRICS_TOKEN as a bearer token.\n');
  }
  if (base && (path === base || path === '/')) return say(302, '', { location: `${base}/` });
  if (inside === '/play') return say(426, 'This is a WebSocket.\n', { upgrade: 'websocket' });
  if (!inside || !(await files.send(inside, request, response))) say(404, 'There is no such page.\n');
}
