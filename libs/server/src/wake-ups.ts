import { setTimeout as sleep } from 'node:timers/promises';
import { Declined } from '@roadbook/protocol';
import type { Services } from './services';

/** How long one room's loading may hold up the next. */
const patienceMs = 100;
const retryMs = 10_000;
/** How often a node looks for the rooms that a lost node was to wake. */
const rescanMs = 30_000;

/** One timeout for each room that is out of memory while its timer runs. That is all that an idle room costs. */
export class WakeUps {
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private rescan?: NodeJS.Timeout;
  /** Rooms wake one at a time, so that a restart does not load them all at once. */
  private queue = Promise.resolve();
  private stopped = false;

  constructor(
    private readonly services: Services,
    private readonly wake: (room: string) => Promise<void>,
  ) {}

  get size(): number {
    return this.timers.size;
  }

  async start(hasOtherNodes: boolean) {
    if (hasOtherNodes) this.rescan = setInterval(() => void this.scan(Date.now()), rescanMs);
    await this.scan(Number.MAX_SAFE_INTEGER);
  }

  set(room: string, due: number) {
    this.cancel(room);
    if (this.stopped) return;
    const fire = () => {
      this.timers.delete(room);
      this.queue = this.queue.then(() => {
        const woken = this.wake(room).catch((error: unknown) => this.failed(room, error));
        return Promise.race([woken, sleep(patienceMs, undefined, { ref: false })]);
      });
    };
    this.timers.set(room, setTimeout(fire, Math.max(0, due - Date.now())));
  }

  cancel(room: string) {
    clearTimeout(this.timers.get(room));
    this.timers.delete(room);
  }

  async stop() {
    this.stopped = true;
    clearInterval(this.rescan);
    for (const room of this.timers.keys()) this.cancel(room);
    await this.queue;
  }

  private failed(room: string, error: unknown) {
    if (error instanceof Declined && error.code === 'storage') this.set(room, Date.now() + retryMs);
    else this.services.reportUnlessDeclined(error);
  }

  private async scan(before: number) {
    try {
      for (const { room, due } of await this.services.storage.overviews.due(before)) this.set(room, due);
    } catch (error) {
      this.services.storageFailed(error);
    }
  }
}
