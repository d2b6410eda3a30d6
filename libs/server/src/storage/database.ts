export type Value = string | number | null;
export type Statement = [sql: string, ...values: Value[]];

/** What differs between SQLite and PostgreSQL. Statements number their values `$1`, `$2`… in both. */
export interface Database {
  query<Row>(...statement: Statement): Promise<Row[]>;
  /** All or nothing. Gives the first statement's rows. */
  transaction<Row>(statements: Statement[]): Promise<Row[]>;
  /** Runs the steps that are missing, however many nodes start at once. */
  migrate(): Promise<void>;
  /**
   * Adds the rows of the JSON list `$1`, each `[room, seq, at, due, deciding, entry]`, whose room exists and whose
   * key is free. Gives the `room` of each that it added, and with `locked` of each that must be tried again.
   */
  readonly appendSql: string;
  /** Ends a `select` whose rows nobody may delete until the transaction is over. */
  readonly keepRows: string;
  close(): Promise<void>;
}

/** Joins a room `r` to its last entry `l`. */
export const lastEntry = `join roadbook_log l
  on l.room = r.room and l.seq = (select max(seq) from roadbook_log where room = r.room)`;
