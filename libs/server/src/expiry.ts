import { setImmediate } from 'node:timers/promises';
import type { Rooms } from './rooms';
import type { Services } from './services';

const day = 24 * 60 * 60 * 1000;
const sweepEveryMs = day / 24;
const deleteAtOnce = 50;

/** Ends the games that nobody plays, and later deletes their rooms. */
export class Expiry {
  private readonly timer = setInterval(() => void this.sweep(), sweepEveryMs);
  private sweeping?: Promise<void>;
  private stopped = false;

  constructor(
    private readonly services: Services,
    private readonly rooms: Rooms,
  ) {}

  sweep(): Promise<void> {
    return (this.sweeping ??= this.endIdleGames()
      .then(() => this.deleteOldRooms())
      .catch((error: unknown) => this.services.storageFailed(error))
      .finally(() => (this.sweeping = undefined)));
  }

  async stop() {
    this.stopped = true;
    clearInterval(this.timer);
    await this.sweeping;
  }

  private async endIdleGames() {
    const { services, rooms } = this;
    const before = Date.now() - services.limits.keepDays * day;
    for (const id of await services.storage.retention.idleGames(before)) {
      if (this.stopped) return;
      await rooms.use(id, (room) => room.expire(before)).catch(services.reportUnlessDeclined);
    }
  }

  /** In batches, so that play goes on in between. */
  private async deleteOldRooms() {
    const { storage, limits, log } = this.services;
    const before = {
      unplayed: Date.now() - Math.min(7, limits.keepDays) * day,
      played: Date.now() - limits.recordDays * day,
    };
    for (let more = true; more && !this.stopped; await setImmediate()) {
      const deleted = await storage.retention.deleteRooms(before, deleteAtOnce);
      await Promise.all(deleted.map((id) => this.rooms.unload(id)));
      if (deleted.length > 0) log.info({ rooms: deleted.length }, 'rooms deleted');
      more = deleted.length === deleteAtOnce;
    }
  }
}
