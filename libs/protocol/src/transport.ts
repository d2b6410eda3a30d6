import { messageLimits, originRefused, protocolVersion } from './limits';
import { Declined, type About, type AnswerTo, type Fields, type Push, type Reply, type RequestType } from './messages';

export interface TransportOptions {
  /** Where there is no global one, as in Node 20. */
  WebSocket?: typeof WebSocket;
}

export interface TransportListener {
  /** Each new connection, before unanswered requests are sent again. */
  opened?(): void;
  /** The connection is lost or could not be made. Another try follows. */
  dropped?(): void;
  pushed?(frame: Push): void;
  /** The server will not speak to this client. */
  failed?(error: Declined): void;
}

interface Pending {
  frame: string;
  /** Whether it is forgotten with the connection that it was sent on. */
  once: boolean;
  resolve(answer: never): void;
  reject(error: Declined): void;
}

/** In milliseconds. A dead connection often looks open, so silence is what gives it away. */
const quietBeforePing = 15_000;
const answerTimeout = 10_000;
const longestRetry = 8_000;

/** `server` may be relative to the page, and may be `http:` or `https:`. Its path is kept. */
export function socketUrl(server: string): string {
  const url = new URL(server, globalThis.location?.href);
  url.hash = '';
  return url.href.replace(/^http/, 'ws');
}

/** A connection that comes back by itself, and sends again whatever was not answered. */
export class Transport {
  /** Known once a connection has been made. */
  about?: About;
  private socket?: WebSocket;
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;
  private tries = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private ready = false;
  private closed = false;

  constructor(
    private readonly url: string,
    private readonly listener: TransportListener,
    private readonly options: TransportOptions = {},
  ) {
    this.connect();
  }

  request<T extends RequestType>(type: T, fields: Fields<T>, once = false): Promise<AnswerTo<T>> {
    return new Promise((resolve, reject) => {
      if (this.closed) throw new Declined('offline');
      const id = ++this.lastId;
      const frame = JSON.stringify({ id, type, ...fields });
      // The server would close the connection, and the frame would be sent again for ever.
      if (new Blob([frame]).size > messageLimits.frameBytes) {
        throw new Declined('badMessage', `A message may hold ${messageLimits.frameBytes / 1024} kB at most.`);
      }
      this.pending.set(id, { frame, once, resolve, reject });
      if (!this.ready && !once) return;
      this.socket?.send(frame);
      if (this.pending.size === 1) this.watch();
    });
  }

  /** Looks at once whether the connection still stands: the network is back, or the page is in sight again. */
  wake() {
    if (this.closed) return;
    if (!this.socket) this.connect();
    else if (this.ready) this.ping();
  }

  close(reason = new Declined('offline')) {
    this.closed = true;
    this.disconnect();
    for (const { reject } of this.pending.values()) reject(reason);
    this.pending.clear();
  }

  private connect() {
    const socket = (this.socket = new (this.options.WebSocket ?? WebSocket)(this.url));
    this.after(answerTimeout, () => this.drop());
    socket.onopen = () => this.greet();
    socket.onmessage = ({ data }) => this.receive(data as string);
    socket.onerror = () => this.drop();
    socket.onclose = ({ code }) => (code === originRefused ? this.fail(new Declined('origin')) : this.drop());
  }

  private greet() {
    this.request('hello', { version: protocolVersion }, true).then(
      (about) => {
        const unanswered = [...this.pending.values()];
        this.about = about;
        this.ready = true;
        this.listener.opened?.();
        for (const { frame } of unanswered) this.socket?.send(frame);
        this.watch();
      },
      (error: Declined) => (error.code === 'version' ? this.fail(error) : this.drop()),
    );
  }

  private fail(error: Declined) {
    if (this.closed) return;
    this.close(error);
    this.listener.failed?.(error);
  }

  private receive(data: string) {
    let frame: Push | Reply;
    try {
      frame = JSON.parse(data) as Push | Reply;
    } catch {
      return this.drop();
    }
    if (frame.type === 'ok' || frame.type === 'refused') {
      const request = this.pending.get(frame.id!);
      this.pending.delete(frame.id!);
      // Saying hello is not enough: a server whose database is down does that too.
      if (frame.type === 'ok' && this.ready) this.tries = 0;
      if (frame.type === 'ok') request?.resolve(frame as never);
      else request?.reject(new Declined(frame.code, frame.reason));
    } else {
      this.listener.pushed?.(frame);
    }
    if (this.socket) this.watch();
  }

  private watch() {
    if (this.pending.size > 0) this.after(answerTimeout, () => this.drop());
    else this.after(quietBeforePing, () => this.ping());
  }

  private ping() {
    // Any answer will do.
    this.request('ping', {}, true).catch(() => undefined);
  }

  /** Gives up this connection, and makes another after a while. */
  drop() {
    if (this.closed) return;
    this.disconnect();
    for (const [id, { once }] of this.pending) if (once) this.pending.delete(id);
    // Spread out, so that a restarted server is not met by everyone in the same instant.
    this.after(Math.min(250 * 2 ** this.tries++, longestRetry) * (0.5 + Math.random() / 2), () => this.connect());
    this.listener.dropped?.();
  }

  private disconnect() {
    clearTimeout(this.timer);
    this.ready = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = this.socket.onerror = () => undefined;
    this.socket.close();
    this.socket = undefined;
  }

  private after(delay: number, then: () => void) {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, delay);
  }
}
