import type { RoomClient } from '@roadbook/protocol';

/** How often a server that has never answered is tried before it is called unreachable. The tries go on. */
const firstTries = 4;
/** An answer that takes longer than this is shown as awaited. */
const slowMs = 800;

/** How the connection stands, as a player needs to know it. */
export class ConnectionStatus {
  private entered = false;
  private failures = 0;
  private slowRequests = 0;

  constructor(
    private readonly client: RoomClient,
    private readonly changed: () => void,
    signal: AbortSignal,
  ) {
    const wake = () => document.hidden || client.transport.wake();
    addEventListener('online', wake, { signal });
    addEventListener('offline', () => client.transport.drop(), { signal });
    document.addEventListener('visibilitychange', wake, { signal });
    addEventListener('beforeunload', (event) => this.isDelayed && event.preventDefault(), { signal });
  }

  get isLost(): boolean {
    return this.entered && !this.client.connected;
  }

  get isUnreachable(): boolean {
    return !this.entered && this.failures >= firstTries;
  }

  /** Whether a move or a chat line is held up. */
  get isDelayed(): boolean {
    return this.client.unsent.length > 0 && (!this.client.connected || this.slowRequests > 0);
  }

  /** To be called for each connection that is made or lost. Says what is new. */
  update(): 'entered' | 'reconnected' | 'unreachable' | undefined {
    if (!this.client.connected) return !this.entered && ++this.failures === firstTries ? 'unreachable' : undefined;
    const news = this.entered ? 'reconnected' : 'entered';
    this.entered = true;
    return news;
  }

  track<T>(request: Promise<T>): Promise<T> {
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      this.slowRequests++;
      this.changed();
    }, slowMs);
    if (this.isDelayed) this.changed();
    return request.finally(() => {
      clearTimeout(timer);
      if (isSlow) this.slowRequests--;
      this.changed();
    });
  }
}
