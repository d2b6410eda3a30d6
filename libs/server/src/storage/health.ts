import { randomBytes } from 'node:crypto';
import type { Database } from './database';

/** More than any one entry needs, so that a database with no room to grow fails this first. */
const probeBytes = 32 * 1024;
/** Anyone may ask, so the answer of a write stands this long. */
const probeEveryMs = 1000;

/** Whether the database can be read and written. */
export class Health {
  private probe?: { at: number; written: Promise<unknown> };

  constructor(private readonly database: Database) {}

  /** Rejects with the cause. */
  async check() {
    // With no rows it still needs all the rights and locks that a move does.
    await this.database.query(this.database.appendSql, '[]');
    if (!this.probe || performance.now() - this.probe.at >= probeEveryMs) {
      const sql = 'update roadbook_probe set filler = $1';
      this.probe = {
        at: performance.now(),
        written: this.database.query(sql, randomBytes(probeBytes / 2).toString('hex')),
      };
    }
    await this.probe.written;
  }
}
