import type { Entry, Summary } from '../room/entries';
import type { Database, Statement } from './database';
import { Health } from './health';
import { LogStore } from './log-store';
import { Overviews } from './overviews';
import { Retention } from './retention';

export interface StoredRules {
  hash: string;
  json: string;
}

/** The lock keeps `Retention` from removing these rules meanwhile, and holds up no other room of the same game. */
const insertRules = ({ keepRows }: Database, { hash, json }: StoredRules): Statement[] => [
  [`select 1 from roadbook_rules where hash = $1 ${keepRows}`, hash],
  ['insert into roadbook_rules values ($1, $2) on conflict do nothing', hash, json],
];

/** The rooms and their rules, in either database. */
export class Storage {
  readonly log: LogStore;
  readonly overviews: Overviews;
  readonly retention: Retention;
  readonly health: Health;

  constructor(private readonly database: Database) {
    this.log = new LogStore(database);
    this.overviews = new Overviews(database);
    this.retention = new Retention(database);
    this.health = new Health(database);
  }

  /** Changes nothing if the room exists. */
  async create(room: string, entry: Entry, summary: Summary, rules: StoredRules) {
    const at = Date.now();
    await this.database.transaction([
      ...insertRules(this.database, rules),
      [
        `insert into roadbook_rooms (room, rules, base, phase, listed, summary) values ($1, $2, 1, $3, $4, $5)
         on conflict do nothing`,
        ...[room, rules.hash, summary.phase, summary.listed ? at : null, JSON.stringify(summary)],
      ],
      [this.database.appendSql, JSON.stringify([[room, 1, at, null, null, JSON.stringify(entry)]])],
    ]);
  }

  /** Keeps rules for a later game of a room, as long as the room is kept. */
  async addRules(room: string, rules: StoredRules) {
    await this.database.transaction([
      ...insertRules(this.database, rules),
      ['insert into roadbook_later_rules values ($1, $2) on conflict do nothing', room, rules.hash],
    ]);
  }

  async ruleset(hash: string): Promise<string> {
    const sql = 'select ruleset from roadbook_rules where hash = $1';
    return (await this.database.query<{ ruleset: string }>(sql, hash))[0].ruleset;
  }

  async close() {
    await this.log.flushed();
    await this.database.close();
  }
}
