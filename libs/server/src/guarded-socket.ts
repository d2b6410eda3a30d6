import type { Duplex } from 'node:stream';
import { Declined, type Reply, type Request, type RequestType } from '@roadbook/protocol';
import { requestSchema } from '@roadbook/protocol/schema';
import type { RawData, WebSocket } from 'ws';
import { TokenBucket } from './token-bucket';
import type { Member } from './room/audience';
import type { Services } from './services';
import type { Connection } from './connection';

const costly = new Set<RequestType>([
  'list',
  'rules',
  'status',
  'create',
  'enter',
  'record',
  'history',
  'chat',
  'configure',
]);
const costlyWeight = 10;

/** The most requests, and their bytes, that may wait for an answer. */
const mostWaiting = 200;
const mostWaitingBytes = 2 * 1024 * 1024;

/** One socket and its guards. Requests are answered one at a time, in order. Whatever goes wrong, only it closes. */
export class GuardedSocket {
  /** Settles when the socket has closed and its last request is done. */
  readonly ended: Promise<void>;
  private readonly connection: Connection;
  private readonly rate: TokenBucket;
  /** For requests refused as too fast. A client that goes on regardless is closed. */
  private readonly excess: TokenBucket;
  private queue = Promise.resolve();
  private waiting = 0;
  private waitingBytes = 0;
  private heard = true;
  private checks = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
    private readonly services: Services,
    connect: (sender: Omit<Member, 'key'>) => Connection,
  ) {
    const perSecond = services.limits.messagesPerSecond;
    this.rate = new TokenBucket(perSecond, Math.max(2 * perSecond, 4 * costlyWeight));
    this.excess = new TokenBucket(perSecond, 100);
    this.connection = connect({ send: (frame) => this.send(frame), dismiss: () => this.dismiss() });
    socket.on('message', (data, isBinary) => this.receive(data, isBinary));
    socket.on('pong', () => (this.heard = true));
    socket.on('ping', () => this.rate.spend() || this.drop('flood'));
    // ws has closed the socket already, with the code that says why.
    socket.on('error', () => services.metrics.dropped.inc({ reason: 'badFrame' }));
    this.ended = new Promise((resolve) =>
      socket.on('close', () => resolve(this.queue.then(() => this.connection.end()))),
    );
  }

  /** Called at intervals. Closes a socket that has died, or has never said hello. */
  check() {
    if (!this.heard || (this.checks++ > 0 && !this.connection.greeted)) return this.drop('silent');
    this.heard = false;
    this.socket.ping();
  }

  /** 1012 is "service restart". What has been asked is answered first. */
  dismiss() {
    void this.queue.then(() => this.socket.close(1012));
  }

  terminate() {
    this.socket.terminate();
  }

  private drop(reason: 'flood' | 'slow' | 'silent') {
    if (this.socket.readyState === this.socket.OPEN) this.services.metrics.dropped.inc({ reason });
    this.terminate();
  }

  private send(frame: string) {
    const { socket, stream } = this;
    if (socket.readyState !== socket.OPEN) return;
    // A step and its `ok` leave in one packet.
    if (!stream.writableCorked) {
      if (socket.bufferedAmount > this.services.limits.backlogBytes) return this.drop('slow');
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    socket.send(frame);
  }

  private receive(data: RawData, isBinary: boolean) {
    const arrived = performance.now();
    const bytes = (data as Buffer).length;
    this.heard = true;
    if (this.socket.readyState !== this.socket.OPEN) return;
    const { id, request, fault } = read(isBinary ? '' : String(data));
    const cost = (request && costly.has(request.type) ? costlyWeight : 1) + Math.floor(bytes / 32_768);
    const allowed = this.rate.spend(cost);
    const overloaded = this.waiting >= mostWaiting || this.waitingBytes > mostWaitingBytes;
    if (overloaded || (!allowed && !this.excess.spend(cost))) return this.drop('flood');
    this.waiting++;
    this.waitingBytes += bytes;
    this.queue = this.queue.then(async () => {
      try {
        if (!request || !allowed) throw request ? new Declined('tooFast') : new Declined('badMessage', fault);
        const answer = await this.connection.answer(request);
        if (typeof answer === 'object') this.send(JSON.stringify({ type: 'ok', id, ...answer }));
        else this.send(`{"type":"ok","id":${id}${answer ? `,${answer}` : ''}}`);
        if (request.type === 'act') this.services.metrics.confirmed.observe((performance.now() - arrived) / 1000);
      } catch (error) {
        this.refuse(id, error);
      }
      this.waiting--;
      this.waitingBytes -= bytes;
    });
  }

  private refuse(id: number | null, error: unknown) {
    if (!(error instanceof Declined)) this.services.report(error);
    const { code, reason } = error instanceof Declined ? error : new Declined('internal');
    this.services.metrics.refusals.inc({ code });
    this.send(JSON.stringify({ type: 'refused', id, code, reason } as Reply));
  }
}

function read(text: string): { id: number | null; request?: Request; fault?: string } {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { id: null, fault: 'A message is a text frame that holds JSON.' };
  }
  const { data, error } = requestSchema.safeParse(json);
  if (data) return { id: data.id, request: data };
  const id = (json as { id?: unknown } | null)?.id;
  const [{ path, message }] = error.issues;
  const fault = path.length > 0 ? `${path.join('.').slice(0, 100)}: ${message}` : message;
  return { id: Number.isSafeInteger(id) ? (id as number) : null, fault };
}
