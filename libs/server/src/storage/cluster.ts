import { randomUUID } from 'node:crypto';
import type pg from 'pg';
import { lastEntry } from './database';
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
  failed(error: unknown): void;
}

/** In milliseconds. */
const gather = 20;
const pollEvery = 2000;
const presumedDead = 8000;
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
  private listening?: pg.Client;
  private timer?: NodeJS.Timeout;
  private working?: Promise<void>;
  private pace: 'working' | 'soon' | 'resting' = 'resting';
  private polled = 0;
  private stopped = false;

  constructor(
    private readonly database: Postgres,
    private readonly listener: ClusterListener,
  ) {}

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
    await this.listening?.end();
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
    try {
      if (Date.now() - this.polled >= pollEvery) await this.poll();
      await this.writePresence();
      await this.readPresence();
      const more = this.changedHere.size + this.changedThere.size > 0;
      this.after(more ? gather : this.polled + pollEvery - Date.now());
    } catch (error) {
      this.listener.failed(error);
      this.after(pollEvery);
    }
  }

  private async poll() {
    this.polled = Date.now();
    await this.heartbeat();
    await this.listen();
    const attended = `exists (select 1 from roadbook_presence p where p.room = r.room and (p.node = $1 or l.due < $2))`;
    const where = `r.room in (select room from roadbook_presence) and ${attended}`;
    for (const status of await this.statuses(where, Date.now() - overdue)) this.listener.reported(status);
  }

  private async heartbeat() {
    const { database, node } = this;
    const beat = `update roadbook_nodes set alive = ${databaseTime} where node = $1 returning node`;
    if ((await database.query(beat, node)).length === 0) {
      // New, or given up for dead by the others.
      await database.query(`insert into roadbook_nodes values ($1, ${databaseTime})`, node);
      for (const room of this.listener.attended()) this.changedHere.add(room);
    }
    await database.query(`delete from roadbook_nodes where alive < ${databaseTime} - ${presumedDead}`);
  }

  private async listen() {
    if (this.listening) return;
    const client = this.database.client();
    const lose = () => {
      if (this.listening === client) this.listening = undefined;
      void client.end();
    };
    client.on('error', lose).on('notification', ({ payload = '' }) => this.receive(payload));
    try {
      await client.connect();
      await client.query(`listen ${channel}`);
      this.listening = client;
    } catch (error) {
      lose();
      throw error;
    }
  }

  private receive(notice: string) {
    const gap = notice.indexOf(' ');
    const [seq, room] = [Number(notice.slice(0, gap)), notice.slice(gap + 1)];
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
