import { randomUUID } from 'node:crypto';
import { lastEntry } from './database';
import { Notices } from './notices';
import { channel, type Postgres } from './postgres';

/** A room as the database has it. */
export interface RoomStatus {
  room: string;
  seq: number;
  /** The keys of the people on other nodes. */
  people: string[];
}

export interface ClusterListener {
  /** Who is in each room on this node. */
  people(room: string): string[];
  attended(): string[];
  appended(room: string, seq: number): void;
  /** Of a room that has people on this node, or that is overdue and has people on another. */
  reported(status: RoomStatus): void;
  /**
   * The rooms in memory may be wrong: the database is out of reach, or has started anew, and a standby that took over
   * may lack the latest entries.
   */
  outOfStep(): void;
  failed(error: unknown): void;
}

/** In milliseconds. */
const gather = 20;
const pollEvery = 2000;
const pollWithoutNotices = 250;
const presumedDead = 6000;
const overdue = 2000;
const databaseTime = '(extract(epoch from now()) * 1000)::bigint';

/**
 * Keeps the nodes on one PostgreSQL aware of each other. Notices make that quick and the poll makes it certain;
 * neither decides anything, since the log's key settles every race.
 */
export class Cluster {
  private readonly node = randomUUID();
  /** Rooms whose presence is to be written, and to be read. */
  private readonly changedHere = new Set<string>();
  private readonly changedThere = new Set<string>();
  private readonly notices: Notices;
  private databaseStarted?: string;
  private timer?: NodeJS.Timeout;
  private working?: Promise<void>;
  private pace: 'working' | 'soon' | 'resting' = 'resting';
  private polled = -Infinity;
  private beaten = -Infinity;
  private lastAlive = Infinity;
  private stopped = false;

  constructor(
    private readonly database: Postgres,
    private readonly listener: ClusterListener,
  ) {
    this.notices = new Notices(database, (seq, room) => this.receive(seq, room), listener.failed);
  }

  start(): Promise<void> {
    this.pace = 'working';
    return (this.working = this.work());
  }

  announce(room: string) {
    this.changedHere.add(room);
    this.soon();
  }

  async statusOf(room: string): Promise<RoomStatus | undefined> {
    return (await this.statuses('r.room = $2', room))[0];
  }

  async stop() {
    this.stopped = true;
    await this.working;
    clearTimeout(this.timer);
    this.notices.close();
    await this.database.query('delete from roadbook_nodes where node = $1', this.node).catch(this.listener.failed);
  }

  private soon() {
    if (this.pace === 'resting') this.after(gather);
  }

  private after(delay: number) {
    clearTimeout(this.timer);
    if (this.stopped) return;
    this.pace = delay > gather ? 'resting' : 'soon';
    this.timer = setTimeout(() => void this.start(), delay);
  }

  private async work() {
    const { notices } = this;
    const nextPoll = () => this.polled + (notices.arrive ? pollEvery : pollWithoutNotices);
    try {
      if (performance.now() >= this.beaten + pollEvery) await this.heartbeat();
      if (performance.now() >= nextPoll()) await this.poll();
      await this.writePresence();
      await this.readPresence();
      const more = this.changedHere.size + this.changedThere.size > 0;
      this.after(more ? gather : Math.min(nextPoll(), this.beaten + pollEvery) - performance.now());
    } catch (error) {
      this.listener.failed(error);
      if (performance.now() > this.lastAlive + presumedDead) this.listener.outOfStep();
      this.after(pollEvery);
    }
  }

  private async poll() {
    this.polled = performance.now();
    const attended = `exists (select 1 from roadbook_presence p where p.room = r.room and (p.node = $1 or l.due < $2))`;
    const where = `r.room in (select room from roadbook_presence) and ${attended}`;
    for (const status of await this.statuses(where, Date.now() - overdue)) this.listener.reported(status);
  }

  private async heartbeat() {
    const { database, node, notices } = this;
    this.beaten = performance.now();
    database.endAbandoned().catch(this.listener.failed);
    await notices.keepListening();
    const [{ known, started }] = await database.transaction<{ known: boolean; started: string }>([
      [
        `select exists (select 1 from roadbook_nodes where node = $1 for update) as known,
         extract(epoch from pg_postmaster_start_time())::text as started, pg_notify($2, '0 ')`,
        ...[node, channel],
      ],
      [
        `insert into roadbook_nodes values ($1, ${databaseTime}) on conflict (node) do update set alive = excluded.alive`,
        node,
      ],
      [
        `delete from roadbook_nodes where node in (
           select node from roadbook_nodes where alive < ${databaseTime} - ${presumedDead} for update skip locked)`,
      ],
    ]);
    this.lastAlive = performance.now();
    notices.expect();
    // New, or given up for dead by the others.
    if (!known) for (const room of this.listener.attended()) this.changedHere.add(room);
    if (started !== (this.databaseStarted ?? started)) this.listener.outOfStep();
    this.databaseStarted = started;
  }

  private receive(seq: number, room: string) {
    if (seq > 0) return this.listener.appended(room, seq);
    if (this.listener.people(room).length === 0) return;
    this.changedThere.add(room);
    this.soon();
  }

  private async writePresence() {
    const rooms = [...this.changedHere];
    if (rooms.length === 0) return;
    this.changedHere.clear();
    const people = JSON.stringify(rooms.map((room) => [room, this.listener.people(room)]));
    const given = 'jsonb_array_elements($2::jsonb) e';
    try {
      await this.database.transaction([
        [`delete from roadbook_presence where node = $1 and room in (select e ->> 0 from ${given})`, this.node, people],
        [
          `insert into roadbook_presence select e ->> 0, $1, e ->> 1 from ${given} where e -> 1 <> '[]'`,
          this.node,
          people,
        ],
        [`select pg_notify($1, '0 ' || (e ->> 0)) from ${given}`, channel, people],
      ]);
    } catch (error) {
      for (const room of rooms) this.changedHere.add(room);
      throw error;
    }
  }

  private async readPresence() {
    const rooms = JSON.stringify([...this.changedThere]);
    if (this.changedThere.size === 0) return;
    this.changedThere.clear();
    const statuses = await this.statuses('r.room in (select jsonb_array_elements_text($2::jsonb))', rooms);
    for (const status of statuses) this.listener.reported(status);
  }

  private statuses(where: string, value: string | number): Promise<RoomStatus[]> {
    return this.database.query<RoomStatus>(
      `select r.room, l.seq, array(
         select jsonb_array_elements_text(people::jsonb) from roadbook_presence where room = r.room and node <> $1
       ) as people from roadbook_rooms r ${lastEntry} where ${where}`,
      this.node,
      value,
    );
  }
}
