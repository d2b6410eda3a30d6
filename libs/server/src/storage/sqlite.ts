import Libsql from 'libsql';
import type { Database, Statement } from './database';
import { stepsAfter, versionQuery, versionTable } from './migrations';

export class Sqlite implements Database {
  readonly appendSql = `
    insert into roadbook_log (room, seq, at, due, deciding, entry)
    select room, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5
    from json_each($1) cross join roadbook_rooms where room = value ->> 0
    on conflict do nothing returning room`;

  readonly keepRows = '';
  private readonly file: Libsql.Database;
  private readonly prepared = new Map<string, Libsql.Statement>();

  constructor(
    path: string,
    private readonly closed?: () => void,
  ) {
    this.file = new Libsql(path);
    // The wait for a lock blocks every room, so it is short.
    this.file.exec('pragma busy_timeout = 500; pragma journal_mode = wal; pragma synchronous = full');
    this.file.exec('pragma foreign_keys = on');
  }

  async query<Row>(...statement: Statement) {
    return this.run(statement) as Row[];
  }

  async transaction<Row>(statements: Statement[]) {
    return this.atomically(() => statements.map((statement) => this.run(statement))[0] as Row[]);
  }

  async migrate() {
    this.atomically(() => {
      this.file.exec(versionTable);
      const [{ version }] = this.run([versionQuery]) as { version: number }[];
      for (const step of stepsAfter(version)) this.file.exec(step);
    });
  }

  async close() {
    try {
      // So that the one file is the whole database, and can be copied.
      this.file.exec('pragma wal_checkpoint(truncate)');
    } finally {
      this.file.close();
      this.closed?.();
    }
  }

  private atomically<T>(work: () => T): T {
    this.file.exec('begin immediate');
    try {
      const result = work();
      this.file.exec('commit');
      return result;
    } catch (error) {
      if (this.file.inTransaction) this.file.exec('rollback');
      throw error;
    }
  }

  /** Values go as one list, since libsql aborts the process on some others. */
  private run([sql, ...values]: Statement): unknown[] {
    const statement = this.prepared.get(sql) ?? this.file.prepare(sql.replace(/\$(\d)/g, '?$1'));
    // One that failed is not used again: it may not have been reset.
    this.prepared.delete(sql);
    const rows = statement.all(values);
    this.prepared.set(sql, statement);
    return rows;
  }
}
