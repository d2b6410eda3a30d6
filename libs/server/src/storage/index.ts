import { InputError } from '@roadbook/ruleset';
import type { Cluster, ClusterListener } from './cluster';
import type { Database } from './database';
import { causeOf } from './faults';
import { Storage } from './storage';

export interface Opened {
  storage: Storage;
  /** Only PostgreSQL serves several nodes. */
  cluster?(listener: ClusterListener): Cluster;
}

const isPostgresUrl = (location: string) => /^postgres(ql)?:\/\//.test(location);

/** Opens the database for one node and brings it up to date. Only the driver that is needed gets loaded. */
export async function openStorage(location: string): Promise<Opened> {
  const isPostgres = isPostgresUrl(location);
  // A URL may hold a password, so it is never repeated.
  if (!isPostgres && (location === '' || location.includes('://'))) {
    throw new InputError("The database must be a file's path, or a URL that begins with postgres://.");
  }
  let database: Database | undefined;
  let unlock: (() => void) | undefined;
  try {
    let cluster: Opened['cluster'];
    if (isPostgres) {
      const [{ Postgres }, { Cluster }] = await Promise.all([import('./postgres'), import('./cluster')]);
      const postgres = (database = new Postgres(location));
      cluster = (listener) => new Cluster(postgres, listener);
    } else {
      const [{ Sqlite }, { takeFile }] = await Promise.all([import('./sqlite'), import('./sqlite-file')]);
      if (location !== ':memory:') unlock = await takeFile(location);
      database = new Sqlite(location, unlock);
    }
    await database.migrate();
    return { storage: new Storage(database), cluster };
  } catch (error) {
    if (database) await database.close().catch(() => undefined);
    else unlock?.();
    throw new InputError(`Cannot use ${isPostgres ? 'the PostgreSQL database' : location}: ${causeOf(error)}.`);
  }
}

/** Copies a SQLite database to a new file, also while a server uses it. */
export async function backUp(location: string, copy: string): Promise<void> {
  if (isPostgresUrl(location)) throw new InputError('Back up a PostgreSQL database with pg_dump.');
  (await import('./sqlite-file')).backUp(location, copy);
}
