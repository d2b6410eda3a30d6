import pg from 'pg';
import type { Database, Statement } from './database';
import { causeOf } from './faults';
import { stepsAfter, versionQuery, versionTable } from './migrations';
import { waysToConnect } from './postgres-url';

/** Its notices read `SEQ ROOM`, with a SEQ of 0 for a change of presence. */
export const channel = 'roadbook';

const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

const settings: pg.PoolConfig = {
  application_name: 'roadbook',
  connectionTimeoutMillis: 4000,
  query_timeout: 6000,
  // Shorter, so that once one query has waited for a vanished host, no idle connection to it is left.
  idleTimeoutMillis: 5000,
  max: 8,
  enableChannelBinding: true,
  pipeline: true,
  types,
};

/**
 * Limits are set in each transaction, since PgBouncer refuses them for a connection. A node that vanishes closes
 * nothing, so its locks must go by themselves, and before those who wait for them give up.
 */
const begin = `begin; set local application_name = 'roadbook transaction';
  set local statement_timeout = 4000; set local idle_in_transaction_session_timeout = 2000`;

export class Postgres implements Database {
  // It never waits for a room, so one that is locked holds up no other. Nor does it leave a gap in a log, as it would
  // after a standby that was behind has taken over.
  readonly appendSql = `
    with given as (
      select e ->> 0 as room, (e ->> 1)::bigint as seq, e from jsonb_array_elements($1::jsonb) e
    ), free as materialized (
      select room from roadbook_rooms where room = any(array(select room from given)) for no key update skip locked
    ), added as (
      insert into roadbook_log (room, seq, at, due, deciding, entry)
      select room, seq, (e ->> 2)::bigint, (e ->> 3)::bigint, (e ->> 4)::bigint, e ->> 5 from given join free using (room)
      where seq = 1 or exists (select 1 from roadbook_log l where l.room = given.room and l.seq = given.seq - 1)
      on conflict do nothing returning room, seq
    )
    select room, false as locked, pg_notify('${channel}', seq || ' ' || room)::text from added
    union all
    select room, true, null from roadbook_rooms where room = any(array(select room from given except table free))`;

  readonly keepRows = 'for key share';
  private readonly pool: Promise<pg.Pool>;

  constructor(url: string) {
    this.pool = openPool(waysToConnect(url));
  }

  query<Row>(...statement: Statement) {
    return this.transaction<Row>([statement]);
  }

  /** All of it is sent at once, so no lock is held while this node is waited for. After an error, `commit` rolls back. */
  async transaction<Row>(statements: Statement[]) {
    const client = await (await this.pool).connect();
    try {
      const all: Statement[] = [[begin], ...statements, ['commit']];
      const [, first] = await Promise.all(all.map(([sql, ...values]) => client.query(sql, values)));
      client.release();
      return first.rows as Row[];
    } catch (error) {
      // The host may have become a standby, and a new connection finds the one that its name stands for now.
      client.release(true);
      throw error;
    }
  }

  /** No timeout of PostgreSQL's own ends a transaction whose node vanished halfway through sending a statement. */
  async endAbandoned() {
    await this.query(`select pg_terminate_backend(pid) from pg_stat_activity
      where application_name = current_setting('application_name') and datname = current_database()
      and usename = current_user and wait_event = 'ClientRead' and query_start < now() - interval '3 s'`);
  }

  async migrate() {
    // A step may rewrite a large table.
    const client = await this.client({ query_timeout: 600_000 });
    try {
      await client.connect();
      await client.query(`begin; set local idle_in_transaction_session_timeout = 10000;
        select pg_advisory_xact_lock(hashtext('${channel}')); ${versionTable}`);
      const { rows } = await client.query<{ version: number }>(versionQuery);
      await client.query(`${stepsAfter(rows[0].version).join('')} commit`);
    } finally {
      void client.end();
    }
  }

  /** A connection outside the pool, not yet made. */
  async client(changed: pg.ClientConfig = {}): Promise<pg.Client> {
    return new pg.Client({ ...(await this.pool).options, ...changed }).on('error', ignore);
  }

  async close() {
    await (await this.pool).end();
  }
}

/** A connection that breaks leaves the pool, and whoever was using it hears through their query. */
const ignore = () => undefined;

/** On the first of those ways that the server accepts. */
async function openPool(ways: pg.ClientConfig[]): Promise<pg.Pool> {
  const causes: string[] = [];
  for (const way of ways) {
    const pool = new pg.Pool({ ...settings, ...way });
    pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
    try {
      (await pool.connect()).release();
      return pool;
    } catch (error) {
      causes.push(causeOf(error));
    }
  }
  if (new Set(causes).size === 1) throw new Error(causes[0]);
  throw new Error(causes.map((cause, i) => `${ways[i].ssl ? 'with' : 'without'} TLS, ${cause}`).join('; '));
}
