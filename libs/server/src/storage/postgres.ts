import pg from 'pg';
import type { Database, Statement } from './database';
import { stepsAfter, versionQuery, versionTable } from './migrations';

/** Its notices read `SEQ ROOM`, with a SEQ of 0 for a change of presence. */
export const channel = 'roadbook';

export class Postgres implements Database {
  // Rows go in one order on every node, so that two groups cannot deadlock.
  readonly appendSql = `
    with added as (
      insert into roadbook_log (room, seq, at, due, deciding, entry)
      select room, (e ->> 1)::bigint, (e ->> 2)::bigint, (e ->> 3)::bigint, (e ->> 4)::bigint, e ->> 5
      from jsonb_array_elements($1::jsonb) e join roadbook_rooms on room = e ->> 0 order by room
      on conflict do nothing returning room, seq
    ) select room, pg_notify('${channel}', seq || ' ' || room) from added`;

  private readonly config: pg.ClientConfig;
  private readonly pool: pg.Pool;

  constructor(url: string) {
    const types = new pg.TypeOverrides();
    types.setTypeParser(pg.types.builtins.INT8, Number);
    this.config = {
      connectionString: url,
      application_name: 'roadbook',
      connectionTimeoutMillis: 4000,
      statement_timeout: 4000,
      query_timeout: 6000,
      keepAlive: true,
      types,
    };
    this.pool = new pg.Pool({ ...this.config, max: 8 });
    // A connection that breaks leaves the pool, and whoever was using it hears through their query.
    this.pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  }

  async query<Row>(...[sql, ...values]: Statement) {
    return (await this.pool.query(sql, values)).rows as Row[];
  }

  transaction<Row>(statements: Statement[]) {
    return this.atomically(async (client) => {
      const results = [];
      for (const [sql, ...values] of statements) results.push(await client.query(sql, values));
      return results[0].rows as Row[];
    });
  }

  migrate() {
    return this.atomically(async (client) => {
      await client.query(`select pg_advisory_xact_lock(hashtext('${channel}')); ${versionTable}`);
      const { rows } = await client.query<{ version: number }>(versionQuery);
      for (const step of stepsAfter(rows[0].version)) await client.query(step);
    });
  }

  /** A connection outside the pool, to listen on. */
  client(): pg.Client {
    return new pg.Client(this.config);
  }

  close() {
    return this.pool.end();
  }

  private async atomically<T>(work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
    const client = await this.pool.connect();
    try {
      // A node that vanishes closes nothing, and its locks would stop the others for hours.
      await client.query('begin; set local idle_in_transaction_session_timeout = 5000');
      const result = await work(client);
      await client.query('commit');
      client.release();
      return result;
    } catch (error) {
      // Ending the connection rolls back, whatever state it is in.
      client.release(true);
      throw error;
    }
  }
}
