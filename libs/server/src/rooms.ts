import { Declined } from '@roadbook/protocol';
import { Room } from './room/room';
import { stateOf } from './room/state';
import type { Services } from './services';
import type { Opened } from './storage';
import type { Cluster, Tidings } from './storage/cluster';

interface Held {
  loading: Promise<Room>;
  room?: Room;
  users: number;
  idle?: NodeJS.Timeout;
}

const day = 24 * 60 * 60 * 1000;
const sweepEvery = day / 24;
const sweepAtOnce = 50;

/** The rooms in this node's memory. They come from storage when wanted, and leave when they have been empty a while. */
export class Rooms {
  private readonly held = new Map<string, Held>();
  private readonly cluster?: Cluster;
  private readonly sweeper = setInterval(() => void (this.sweeping = this.sweep()), sweepEvery);
  private sweeping?: Promise<void>;
  private closed = false;

  constructor(
    private readonly services: Services,
    cluster: Opened['cluster'],
  ) {
    const loaded = (id: string) => this.held.get(id)?.room;
    this.cluster = cluster?.({
      people: (id) => loaded(id)?.audience.keysHere ?? [],
      attended: () => [...this.held.keys()],
      appended: (id, seq) => void loaded(id)?.hear(seq).catch(this.shrug),
      told: (tidings) => void this.heed(tidings).catch(this.shrug),
      failed: (error) => services.storageFailed(error),
    });
    const { metrics, rulebooks } = services;
    const timers = () => [...this.held.values()].filter(({ room }) => room?.timer).length;
    metrics.gauge('roadbook_rooms', 'Rooms in memory.', () => this.held.size);
    metrics.gauge('roadbook_timers', "Rooms that wait for a deadline or a bot's turn.", timers);
    metrics.gauge('roadbook_rulesets', 'Rule sets in memory.', () => rulebooks.size);
  }

  async start() {
    await this.cluster?.start();
    await this.sweep();
  }

  /** The room stays in memory until it is released. */
  async acquire(id: string): Promise<Room> {
    const room = await this.hold(id);
    if (!this.cluster) return room;
    try {
      // The client may come from a node that is further on than this one has heard.
      const tidings = await this.services.stored(this.cluster.about(id));
      if (!tidings) throw new Declined('noSuchRoom');
      await room.hear(tidings.seq, tidings.people);
      return room;
    } catch (error) {
      this.release(room);
      throw error;
    }
  }

  /** Tells the other nodes who is in the room. */
  announce(room: Room) {
    this.cluster?.announce(room.id);
  }

  release(room: Room) {
    const held = this.held.get(room.id);
    if (held?.room !== room || --held.users > 0) return;
    held.idle = setTimeout(() => void this.unload(room.id), this.services.limits.idleMs);
  }

  async close() {
    this.closed = true;
    clearInterval(this.sweeper);
    await Promise.all([this.sweeping, ...Array.from(this.held.keys(), (id) => this.unload(id))]);
    await this.cluster?.stop();
  }

  /** A refusal has been logged where it arose. */
  private readonly shrug = (error: unknown) => {
    if (!(error instanceof Declined)) this.services.report(error);
  };

  private async heed({ room: id, seq, people }: Tidings) {
    const room = await this.hold(id);
    await room.hear(seq, people).finally(() => this.release(room));
  }

  private async hold(id: string): Promise<Room> {
    if (this.closed) throw new Declined('busy');
    const held = this.held.get(id) ?? { loading: this.load(id), users: 0 };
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

  private async load(id: string): Promise<Room> {
    const { services } = this;
    const log = await services.stored(services.storage.read(id));
    const first = log[0]?.entry;
    if (first?.type !== 'opened') throw new Declined('noSuchRoom');
    const hash = first.setup.rules;
    const rulebook = await services.rulebooks.acquire(hash, () => services.stored(services.storage.ruleset(hash)));
    try {
      return new Room(id, stateOf(rulebook, log), services);
    } catch (error) {
      services.rulebooks.release(hash);
      throw error;
    }
  }

  private async unload(id: string) {
    const held = this.held.get(id);
    this.held.delete(id);
    clearTimeout(held?.idle);
    await (await held?.loading.catch(() => undefined))?.close();
  }

  /** In small helpings, so that play goes on in between. */
  private async sweep() {
    const { storage, limits, log } = this.services;
    const before = { waiting: Date.now() - 7 * day, other: Date.now() - limits.keepDays * day };
    try {
      for (let more = true; more && !this.closed; await new Promise((resolve) => setImmediate(resolve))) {
        const expired = await storage.expire(before, sweepAtOnce);
        await Promise.all(expired.map((id) => this.unload(id)));
        if (expired.length > 0) log.info({ rooms: expired.length }, 'rooms expired');
        more = expired.length === sweepAtOnce;
      }
    } catch (error) {
      this.services.storageFailed(error);
    }
  }
}
