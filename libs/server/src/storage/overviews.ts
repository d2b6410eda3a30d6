import type { Summary } from '../room/entries';
import { lastEntry, type Database, type Statement } from './database';

export interface Overview {
  room: string;
  summary: Summary;
  changed: number;
  deciding: number | null;
}

const overview = `select r.room, r.summary, l.at as changed, l.deciding from roadbook_rooms r ${lastEntry}`;
const placeholders = (count: number) => Array.from({ length: count }, (_, i) => `$${i + 1}`).join();

/** What can be known of rooms without playing their logs. */
export class Overviews {
  constructor(private readonly database: Database) {}

  of(rooms: string[]): Promise<Overview[]> {
    if (rooms.length === 0) return Promise.resolve([]);
    return this.select(`${overview} where r.room in (${placeholders(rooms.length)})`, ...rooms);
  }

  /** The open rooms whose seats last changed after that time, those that wait first. */
  listed(since: number, most: number): Promise<Overview[]> {
    const order = `order by r.phase desc, r.listed desc limit $2`;
    return this.select(`${overview} where r.listed > $1 and r.phase <> 'over' ${order}`, since, most);
  }

  /** The rooms in which a timer or a bot is due before that time. */
  due(before: number): Promise<{ room: string; due: number }[]> {
    const sql = `select r.room, l.due from roadbook_rooms r ${lastEntry} where r.phase = 'playing' and l.due < $1`;
    return this.database.query(sql, before);
  }

  async count(): Promise<number> {
    return (await this.database.query<{ rooms: number }>('select count(*) as rooms from roadbook_rooms'))[0].rooms;
  }

  private async select(...statement: Statement): Promise<Overview[]> {
    const rows = await this.database.query<Omit<Overview, 'summary'> & { summary: string }>(...statement);
    return rows.map((row) => ({ ...row, summary: JSON.parse(row.summary) as Summary }));
  }
}
