import { lastEntry, type Database } from './database';

/** Finds and removes what is old. */
export class Retention {
  constructor(private readonly database: Database) {}

  /** The rooms with a game under way whose last entry is before that time. */
  async idleGames(before: number): Promise<string[]> {
    const sql = `select r.room from roadbook_rooms r ${lastEntry} where r.phase = 'playing' and l.at < $1`;
    return (await this.database.query<{ room: string }>(sql, before)).map(({ room }) => room);
  }

  /** Removes up to `most` rooms whose last entry is before the time for their kind, but none with a game under way. */
  async deleteRooms(before: { unplayed: number; played: number }, most: number): Promise<string[]> {
    const rows = await this.database.transaction<{ room: string }>([
      [
        `delete from roadbook_rooms where room in (
           select r.room from roadbook_rooms r ${lastEntry}
           where r.phase <> 'playing' and (l.at < $1 or (r.phase = 'waiting' and r.base = 1 and l.at < $2)) limit $3
         ) returning room`,
        ...[before.played, before.unplayed, most],
      ],
      [
        `delete from roadbook_rules where not exists (select 1 from roadbook_rooms where rules = hash)
         and not exists (select 1 from roadbook_later_rules where rules = hash)`,
      ],
    ]);
    return rows.map(({ room }) => room);
  }
}
