import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { messageLimits, originRefused } from '@roadbook/protocol';
import { InputError } from '@roadbook/ruleset';
import { WebSocketServer, type WebSocket } from 'ws';
import { Quotas, addressOf, lanAddress, type Peer } from './addresses';
import { GuardedSocket } from './guarded-socket';
import type { Lobby } from './lobby';
import type { ServerOptions } from './options';
import type { Rooms } from './rooms';
import type { Services } from './services';
import { declineUpgrade } from './upgrade-offers';
import { Connection } from './connection';

/** In milliseconds. Sockets are checked a few at a time, so that thousands of pings do not leave at once. */
const checkEvery = 20_000;
const batches = 100;
const closeTimeout = 2000;

export function originOf(text: string): string {
  if (text === '*') return text;
  const origin = URL.canParse(text) ? new URL(text).origin : 'null';
  if (origin === 'null') throw new InputError(`"${text}" is no origin. Write it like https://example.org.`);
  return origin;
}

/** Lets sockets in at one path of an HTTP server, and leaves all else on that server alone. */
export class SocketAcceptor {
  private readonly sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: messageLimits.frameBytes,
  });
  /** Each with the batch in which it is checked. */
  private readonly connections = new Map<GuardedSocket, number>();
  private readonly quotas: Quotas;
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
    this.quotas = new Quotas(services.limits);
    services.metrics.gauge('roadbook_connections', 'Open sockets.', () => this.connections.size);
    server.on('upgrade', this.upgrade);
  }

  async close() {
    this.server.off('upgrade', this.upgrade);
    clearInterval(this.checker);
    const connections = [...this.connections.keys()];
    for (const connection of connections) connection.dismiss();
    const timer = setTimeout(() => connections.forEach((connection) => connection.terminate()), closeTimeout);
    await Promise.all(connections.map(({ ended }) => ended));
    clearTimeout(timer);
  }

  private readonly upgrade = (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    const { server, services, options } = this;
    const refuse = (status: number, reason: string) => {
      services.metrics.dropped.inc({ reason });
      stream.on('error', () => undefined);
      stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
    };
    const isSocket = request.headers.upgrade?.toLowerCase() === 'websocket';
    if (!isSocket || request.url?.split('?')[0] !== (options.path ?? '/play')) {
      if (server.listenerCount('upgrade') > 1) return;
      return isSocket ? refuse(404, 'path') : declineUpgrade(server, request, stream, head);
    }
    if (options.admits?.(request) === false) return refuse(403, 'host');
    if (this.connections.size >= services.limits.connections) return refuse(503, 'full');
    const quota = this.quotas.of(addressOf(request, options.trustProxy ?? 0));
    if (quota && (quota.connections >= services.limits.connectionsPerAddress || !quota.arrivals.spend())) {
      return refuse(429, 'address');
    }
    if (!this.allows(request)) return this.refuseOrigin(request, stream, head);
    const peer = { quota, origin: request.headers.origin, lan: lanAddress(request, server.address()) };
    this.sockets.handleUpgrade(request, stream, head, (socket) => this.admit(socket, stream, peer));
  };

  /** A page cannot read the status of a refused upgrade, but it can read why a socket was closed. */
  private refuseOrigin(request: IncomingMessage, stream: Duplex, head: Buffer) {
    this.services.metrics.dropped.inc({ reason: 'origin' });
    this.sockets.handleUpgrade(request, stream, head, (socket) => {
      socket.on('error', () => undefined).close(originRefused, 'Name this origin with --origin.');
      setTimeout(() => socket.terminate(), closeTimeout).unref();
    });
  }

  private admit(socket: WebSocket, stream: Duplex, peer: Peer) {
    const { services, lobby, rooms } = this;
    const connection = new GuardedSocket(
      socket,
      stream,
      services,
      (sender) => new Connection(lobby, rooms, peer, sender),
    );
    this.connections.set(connection, this.arrivals++ % batches);
    if (peer.quota) peer.quota.connections++;
    void connection.ended.then(() => {
      this.connections.delete(connection);
      if (peer.quota) peer.quota.connections--;
    });
  }

  /** A program sends no origin, and could send any. The list is there to keep other people's pages out. */
  private allows({ headers: { origin, host } }: IncomingMessage): boolean {
    const { origins = [] } = this.options;
    return !origin || origins.includes('*') || origin.endsWith(`//${host}`) || origins.includes(origin);
  }

  private check() {
    this.batch = (this.batch + 1) % batches;
    for (const [connection, batch] of this.connections) if (batch === this.batch) connection.check();
    if (this.batch === 0) this.quotas.forgetIdle();
  }
}
