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

interface Waiting {
  append: Append;
  entry: string;
  resolve(added: boolean): void;
  reject(error: unknown): void;
}

const largestGroup = 500;
/** A commit costs much the same whatever it holds, so a busy server gathers entries for this long. */
const gatherMs = 8;

/** Rooms as append-only logs, keyed by room and sequence number. */
export class LogStore {
  private readonly waiting: Waiting[] = [];
  private writing?: Promise<void>;
  private gatherUntil = 0;

  constructor(private readonly database: Database) {}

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
  async read(room: string, from?: number, most = 2 ** 31 - 1): Promise<Logged[]> {
    const rows = await this.database.query<{ seq: number; at: number; entry: string }>(
      `select seq, at, entry from roadbook_log
       where room = $1 and seq >= coalesce($2, (select base from roadbook_rooms where room = $1)) order by seq limit $3`,
      room,
      from ?? null,
      most,
    );
    return rows.map(({ seq, at, entry }) => ({ seq, at, entry: JSON.parse(entry) as Entry }));
  }

  async flushed() {
    await this.writing;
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
