import type pg from 'pg';
import { causeOf } from './faults';
import { channel, type Postgres } from './postgres';

/** The first heartbeat may come before `listen`, and the notice of the last may still be on its way. */
const mostUnheard = 3;

/**
 * The connection that listens to the other nodes. It can die without a word, and behind a pool in transaction mode it
 * never hears anything. So every heartbeat sends a notice, and a connection that misses them is made anew.
 */
export class Notices {
  private client?: pg.Client;
  private unheard = 0;
  private state: 'new' | 'hearing' | 'lost' = 'new';

  constructor(
    private readonly database: Postgres,
    private readonly received: (seq: number, room: string) => void,
    private readonly failed: (error: unknown) => void,
  ) {}

  get arrive(): boolean {
    return this.state === 'hearing';
  }

  /** Call it before each heartbeat. It does not wait for a new connection, since heartbeats must go on. */
  async keepListening() {
    if (this.unheard >= mostUnheard)
      this.lose(this.client, 'the connection is dead, or goes through a transaction pool');
    if (this.client) return;
    const client = (this.client = await this.database.client());
    const lose = (error: unknown) => this.lose(client, causeOf(error));
    this.unheard = 0;
    client.on('error', lose).on('notification', ({ payload = '' }) => this.receive(payload));
    client
      .connect()
      .then(() => client.query(`listen ${channel}`))
      .catch(lose);
  }

  /** A heartbeat's notice has been sent. */
  expect() {
    this.unheard++;
  }

  close() {
    // `end` would wait for a host that may be gone.
    this.client?.connection.stream.destroy();
    this.client = undefined;
  }

  private lose(client: pg.Client | undefined, cause: string) {
    if (client !== this.client) return;
    this.close();
    if (this.state !== 'lost') this.failed(new Error(`LISTEN hears nothing, so this node polls: ${cause}`));
    this.state = 'lost';
  }

  private receive(notice: string) {
    this.unheard = 0;
    this.state = 'hearing';
    const gap = notice.indexOf(' ');
    this.received(Number(notice.slice(0, gap)), notice.slice(gap + 1));
  }
}
