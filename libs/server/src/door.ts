import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { messageLimits } from '@roadbook/protocol';
import { InputError } from '@roadbook/ruleset';
import { WebSocketServer, type WebSocket } from 'ws';
import { Accounts, addressOf, lanAddress } from './addresses';
import { Connection } from './connection';
import type { Lobby } from './lobby';
import type { ServerOptions } from './options';
import type { Rooms } from './rooms';
import type { Services } from './services';
import { Visit, type Arrival } from './visit';

/** In milliseconds. Sockets are checked a few at a time, so that thousands of pings do not leave at once. */
const checkEvery = 20_000;
const batches = 100;
const farewell = 2000;

export function originOf(text: string): string {
  const origin = URL.canParse(text) ? new URL(text).origin : 'null';
  if (origin === 'null') throw new InputError(`"${text}" is no origin. Write it like https://example.org.`);
  return origin;
}

/** Lets sockets in at one path of an HTTP server, and leaves all else on that server alone. */
export class Door {
  private readonly sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: messageLimits.frameBytes,
  });
  /** Each with the batch in which it is checked. */
  private readonly connections = new Map<Connection, number>();
  private readonly accounts: Accounts;
  private readonly checker = setInterval(() => this.check(), checkEvery / batches);
  private batch = 0;
  private arrivals = 0;

  constructor(
    private readonly server: Server,
    private readonly options: ServerOptions,
    private readonly services: Services,
    private readonly lobby: Lobby,
    private readonly rooms: Rooms,
  ) {
    this.accounts = new Accounts(services.limits);
    services.metrics.gauge('roadbook_connections', 'Open sockets.', () => this.connections.size);
    server.on('upgrade', this.upgrade);
  }

  async close() {
    this.server.off('upgrade', this.upgrade);
    clearInterval(this.checker);
    const connections = [...this.connections.keys()];
    for (const connection of connections) connection.dismiss();
    const timer = setTimeout(() => connections.forEach((connection) => connection.terminate()), farewell);
    await Promise.all(connections.map(({ ended }) => ended));
    clearTimeout(timer);
  }

  private readonly upgrade = (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    const { server, services, options } = this;
    const turnAway = (status: number, reason: string) => {
      services.metrics.dropped.inc({ reason });
      stream.on('error', () => undefined);
      stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
    };
    if (request.url?.split('?')[0] !== (options.path ?? '/play')) {
      if (server.listenerCount('upgrade') === 1) turnAway(404, 'path');
      return;
    }
    if (!this.allows(request)) return turnAway(403, 'origin');
    if (this.connections.size >= services.limits.connections) return turnAway(503, 'full');
    const account = this.accounts.of(addressOf(request, options.trustProxy ?? 0));
    if (account && (account.connections >= services.limits.connectionsPerAddress || !account.arrivals.spend())) {
      return turnAway(429, 'address');
    }
    const arrival = { account, lan: lanAddress(request, server.address()) };
    this.sockets.handleUpgrade(request, stream, head, (socket) => this.admit(socket, stream, arrival));
  };

  private admit(socket: WebSocket, stream: Duplex, arrival: Arrival) {
    const { services, lobby, rooms } = this;
    const connection = new Connection(socket, stream, services, (line) => new Visit(lobby, rooms, arrival, line));
    this.connections.set(connection, this.arrivals++ % batches);
    if (arrival.account) arrival.account.connections++;
    void connection.ended.then(() => {
      this.connections.delete(connection);
      if (arrival.account) arrival.account.connections--;
    });
  }

  /** A program sends no origin, and could send any. The list is there to keep other people's pages out. */
  private allows({ headers: { origin, host } }: IncomingMessage): boolean {
    const { origins } = this.options;
    return !origins || !origin || origin.endsWith(`//${host}`) || origins.includes(origin);
  }

  private check() {
    this.batch = (this.batch + 1) % batches;
    for (const [connection, batch] of this.connections) if (batch === this.batch) connection.check();
    if (this.batch === 0) this.accounts.forgetIdle();
  }
}
