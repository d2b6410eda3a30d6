import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { postgresFolder, startPostgres } from '@roadbook/testing/postgres';

/** Gives `use` an empty database of its own, and clears it away afterwards. */
export async function withDatabase<T>(kind: string, use: (location: string) => Promise<T>): Promise<T> {
  if (kind === 'sqlite') {
    const folder = mkdtempSync(join(tmpdir(), 'roadbook-'));
    return use(join(folder, 'rooms.db')).finally(() => rmSync(folder, { recursive: true }));
  }
  if (kind !== 'postgres') throw new Error(`The database is sqlite or postgres, not ${kind}.`);
  if (!postgresFolder) throw new Error('PostgreSQL is not installed.');
  const postgres = await startPostgres();
  return postgres.database().then(use).finally(postgres.stop);
}
