import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Entry, Logged, Summary } from '../room/entries';
import type { Database, Statement } from './database';

/** One entry, with what must be known of its room without playing the log. */
export interface Append extends Logged {
  room: string;
  /** When a timer or a bot is next due, and whose decision it is. */
  due: number | null;
  deciding: number | null;
  /** Given if it has changed. */
  summary?: Summary;
}

export interface Overview {
  room: string;
  summary: Summary;
  changed: number;
  deciding: number | null;
}

interface Waiting {
  append: Append;
  entry: string;
  resolve(added: boolean): void;
  reject(error: unknown): void;
}

/** Joins a room `r` to its last entry `l`. */
export const lastEntry = `join roadbook_log l
  on l.room = r.room and l.seq = (select max(seq) from roadbook_log where room = r.room)`;

const overview = `select r.room, r.summary, l.at as changed, l.deciding from roadbook_rooms r ${lastEntry}`;
const placeholders = (count: number) => Array.from({ length: count }, (_, i) => `$${i + 1}`).join();
const largestGroup = 500;
/** A commit costs much the same whatever it holds, so a busy server gathers entries for this long. */
const gatherMs = 8;

/** Rooms as append-only logs, keyed by room and sequence number. */
export class Storage {
  private readonly waiting: Waiting[] = [];
  private writing?: Promise<void>;
  private gatherUntil = 0;

  constructor(private readonly database: Database) {}

  /** Changes nothing if the room exists. */
  async create(room: string, entry: Entry, summary: Summary, rules: { hash: string; json: string }) {
    const at = Date.now();
    // The update takes a lock, which keeps `expire` from removing these rules meanwhile.
    await this.database.transaction([
      ['insert into roadbook_rules values ($1, $2) on conflict (hash) do update set hash = $1', rules.hash, rules.json],
      [
        `insert into roadbook_rooms (room, rules, base, phase, listed, summary) values ($1, $2, 1, $3, $4, $5)
         on conflict do nothing`,
        ...[room, rules.hash, summary.phase, summary.listed ? at : null, JSON.stringify(summary)],
      ],
      [this.database.appendSql, JSON.stringify([[room, 1, at, null, null, JSON.stringify(entry)]])],
    ]);
  }

  /**
   * Resolves once the entry is on disk, or with false if its number is taken. All that arrive together share one
   * commit, so a room may have only one under way.
   */
  append(append: Append): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ append, entry: JSON.stringify(append.entry), resolve, reject });
      this.writing ??= this.write();
    });
  }

  /** From that number on, or from the start of the room's latest game. */
  async read(room: string, from?: number): Promise<Logged[]> {
    const rows = await this.database.query<{ seq: number; at: number; entry: string }>(
      `select seq, at, entry from roadbook_log
       where room = $1 and seq >= coalesce($2, (select base from roadbook_rooms where room = $1)) order by seq`,
      room,
      from ?? null,
    );
    return rows.map(({ seq, at, entry }) => ({ seq, at, entry: JSON.parse(entry) as Entry }));
  }

  async ruleset(hash: string): Promise<string> {
    const sql = 'select ruleset from roadbook_rules where hash = $1';
    return (await this.database.query<{ ruleset: string }>(sql, hash))[0].ruleset;
  }

  overviews(rooms: string[]): Promise<Overview[]> {
    if (rooms.length === 0) return Promise.resolve([]);
    return this.select(`${overview} where r.room in (${placeholders(rooms.length)})`, ...rooms);
  }

  /** The open rooms whose seats last changed after that time, those that wait first. */
  listed(since: number, most: number): Promise<Overview[]> {
    const order = `order by r.phase desc, r.listed desc limit $2`;
    return this.select(`${overview} where r.listed > $1 and r.phase <> 'over' ${order}`, since, most);
  }

  async count(): Promise<number> {
    return (await this.database.query<{ rooms: number }>('select count(*) as rooms from roadbook_rooms'))[0].rooms;
  }

  /** Removes up to `most` rooms whose last entry is older than the time for their phase, and gives their names. */
  async expire(before: { waiting: number; other: number }, most: number): Promise<string[]> {
    const rows = await this.database.transaction<{ room: string }>([
      [
        `delete from roadbook_rooms where room in (
           select r.room from roadbook_rooms r ${lastEntry}
           where l.at < $1 or (r.phase = 'waiting' and r.base = 1 and l.at < $2) limit $3
         ) returning room`,
        ...[before.other, before.waiting, most],
      ],
      ['delete from roadbook_rules where not exists (select 1 from roadbook_rooms where rules = hash)'],
    ]);
    return rows.map(({ room }) => room);
  }

  async ping() {
    await this.database.query('select seq from roadbook_log limit 1');
  }

  async close() {
    await this.writing;
    await this.database.close();
  }

  private async select(...statement: Statement): Promise<Overview[]> {
    const rows = await this.database.query<Omit<Overview, 'summary'> & { summary: string }>(...statement);
    return rows.map((row) => ({ ...row, summary: JSON.parse(row.summary) as Summary }));
  }

  private async write() {
    do {
      // Every socket that has something to say gets its turn first.
      const wait = this.gatherUntil - performance.now();
      await (wait > 1 ? setTimeout(wait) : setImmediate());
      const group = this.waiting.splice(0, largestGroup);
      this.gatherUntil = group.length > 1 ? performance.now() + gatherMs : 0;
      try {
        const added = new Set((await this.commit(group)).map(({ room }) => room));
        for (const { append, resolve } of group) resolve(added.has(append.room));
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    } while (this.waiting.length > 0);
    this.writing = undefined;
  }

  private commit(group: Waiting[]): Promise<{ room: string }[]> {
    const rows = group.map(({ append: a, entry }) => [a.room, a.seq, a.at, a.due, a.deciding, entry]);
    const insert: Statement = [this.database.appendSql, JSON.stringify(rows)];
    const updates = group.filter(({ append }) => append.summary).map(summarize);
    return updates.length > 0 ? this.database.transaction([insert, ...updates]) : this.database.query(...insert);
  }
}

/** Takes effect only if it was this entry that got the number. */
function summarize({ append: { room, seq, at, summary }, entry }: Waiting): Statement {
  const { base, phase, listed } = summary!;
  return [
    `update roadbook_rooms set base = $4, phase = $5, listed = $6, summary = $7
     where room = $1 and $2 = (select max(seq) from roadbook_log where room = $1)
     and $3 = (select entry from roadbook_log where room = $1 and seq = $2)`,
    ...[room, seq, entry, base, phase, listed ? at : null, JSON.stringify(summary)],
  ];
}
