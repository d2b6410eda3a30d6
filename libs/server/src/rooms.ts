import { Declined } from '@roadbook/protocol';
import { loadState } from './room/replay';
import { Room } from './room/room';
import { Runners } from './room/runners';
import type { Services } from './services';
import type { Opened } from './storage';
import type { Cluster, RoomStatus } from './storage/cluster';
import { WakeUps } from './wake-ups';

interface Held {
  loading: Promise<Room>;
  room?: Room;
  users: number;
  idle?: NodeJS.Timeout;
}

/** The rooms in this node's memory. They come from storage when wanted or due, and leave when they have been idle a while. */
export class Rooms {
  private readonly held = new Map<string, Held>();
  private readonly cluster?: Cluster;
  private readonly wakeUps: WakeUps;
  private closed = false;

  constructor(
    private readonly services: Services,
    cluster: Opened['cluster'],
  ) {
    const { metrics, rulebooks, reportUnlessDeclined } = services;
    const loaded = (id: string) => this.held.get(id)?.room;
    this.wakeUps = new WakeUps(services, (id) => this.use(id, async (room) => room.scheduler.schedule()));
    this.cluster = cluster?.({
      people: (id) => loaded(id)?.audience.keysHere ?? [],
      attended: () => [...this.held.keys()],
      appended: (id, seq) => void loaded(id)?.sync(seq).catch(reportUnlessDeclined),
      reported: (status) => void this.sync(status).catch(reportUnlessDeclined),
      outOfStep: () => [...this.held.keys()].forEach((id) => void this.unload(id)),
      failed: (error) => services.storageFailed(error),
    });
    const timers = () => [...this.held.values()].filter(({ room }) => room?.scheduler.isWaiting).length;
    metrics.gauge('roadbook_rooms', 'Rooms in memory.', () => this.held.size);
    metrics.gauge('roadbook_timers', 'Rooms that wait for a deadline or a bot.', () => timers() + this.wakeUps.size);
    metrics.gauge('roadbook_rulesets', 'Rule sets in memory.', () => rulebooks.size);
  }

  async start() {
    await this.cluster?.start();
    await this.wakeUps.start(this.cluster !== undefined);
  }

  /** The room stays in memory until it is released. */
  async acquire(id: string): Promise<Room> {
    const room = await this.hold(id);
    if (!this.cluster) return room;
    try {
      // The client may come from a node that is further on than this one has heard.
      const status = await this.services.stored(this.cluster.statusOf(id));
      if (!status) throw new Declined('noSuchRoom');
      await room.sync(status.seq, status.people);
      return room;
    } catch (error) {
      this.release(room);
      throw error;
    }
  }

  async use(id: string, work: (room: Room) => Promise<void>) {
    const room = await this.acquire(id);
    await work(room).finally(() => this.release(room));
  }

  /** Tells the other nodes who is in the room. */
  announce(room: Room) {
    this.cluster?.announce(room.id);
  }

  release(room: Room) {
    const held = this.held.get(room.id);
    if (held?.room !== room || --held.users > 0) return;
    const { idleMs, botPauseMs } = this.services.limits;
    const unloadIfIdle = () => {
      const isBusy = (room.scheduler.next?.due ?? Infinity) <= Date.now() + botPauseMs;
      if (isBusy || !room.runners.areRested) held.idle!.refresh();
      else void this.unload(room.id);
    };
    held.idle = setTimeout(unloadIfIdle, idleMs);
  }

  async unload(id: string) {
    const held = this.held.get(id);
    this.held.delete(id);
    clearTimeout(held?.idle);
    const room = await held?.loading.catch(() => undefined);
    const next = room?.scheduler.next;
    if (next) this.wakeUps.set(id, next.due);
    await room?.close();
  }

  async close() {
    this.closed = true;
    await this.wakeUps.stop();
    await Promise.all(Array.from(this.held.keys(), (id) => this.unload(id)));
    await this.cluster?.stop();
  }

  private async sync({ room: id, seq, people }: RoomStatus) {
    const room = await this.hold(id);
    await room.sync(seq, people).finally(() => this.release(room));
    room.scheduler.schedule();
  }

  private async hold(id: string): Promise<Room> {
    if (this.closed) throw new Declined('busy');
    const { services } = this;
    const load = async () => {
      const runners = new Runners(services);
      return new Room(id, await loadState(services, runners.game, id), runners, services);
    };
    const held: Held = this.held.get(id) ?? { loading: load(), users: 0 };
    this.held.set(id, held);
    held.users++;
    clearTimeout(held.idle);
    try {
      return (held.room = await held.loading);
    } catch (error) {
      if (this.held.get(id) === held) this.held.delete(id);
      throw error;
    }
  }
}
