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

/** There is none for an entry whose number is taken. */
interface Outcome {
  room: string;
  locked?: boolean;
}

interface Waiting {
  append: Append;
  entry: string;
  resolve(outcome?: Outcome): void;
  reject(error: unknown): void;
}

const largestGroup = 500;
/** A commit costs much the same whatever it holds, so a busy server gathers entries for this long. */
const gatherMs = 8;
/** Longer than the locks of a lost node last. */
const lockedMs = 8000;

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
  async append(append: Append): Promise<boolean> {
    const entry = JSON.stringify(append.entry);
    for (let waited = 0, pause = 2; waited < lockedMs; waited += pause, pause = Math.min(2 * pause, 200)) {
      const outcome = await new Promise<Outcome | undefined>((resolve, reject) => {
        this.waiting.push({ append, entry, resolve, reject });
        this.writing ??= this.write();
      });
      if (!outcome?.locked) return outcome !== undefined;
      await setTimeout(pause);
    }
    throw new Error('another session keeps a room locked');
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
        const outcomes = new Map((await this.commit(group)).map((outcome) => [outcome.room, outcome]));
        for (const { append, resolve } of group) resolve(outcomes.get(append.room));
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    } while (this.waiting.length > 0);
    this.writing = undefined;
  }

  private commit(group: Waiting[]): Promise<Outcome[]> {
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
