import { InputError } from '@roadbook/ruleset';
import type { Cluster, ClusterListener } from './cluster';
import type { Database } from './database';
import { Storage } from './storage';

export interface Opened {
  storage: Storage;
  /** Only PostgreSQL serves several nodes. */
  cluster?(listener: ClusterListener): Cluster;
}

/** Opens the database and brings it up to date. Only the driver that is needed gets loaded. */
export async function openStorage(location: string): Promise<Opened> {
  const isPostgres = /^postgres(ql)?:\/\//.test(location);
  // A URL may hold a password, so it is never repeated.
  if (!isPostgres && (location === '' || location.includes('://'))) {
    throw new InputError("The database must be a file's path, or a URL that begins with postgres://.");
  }
  let database: Database | undefined;
  try {
    let cluster: Opened['cluster'];
    if (isPostgres) {
      const [{ Postgres }, { Cluster }] = await Promise.all([import('./postgres'), import('./cluster')]);
      const postgres = (database = new Postgres(location));
      cluster = (listener) => new Cluster(postgres, listener);
    } else {
      database = new (await import('./sqlite')).Sqlite(location);
    }
    await database.migrate();
    return { storage: new Storage(database), cluster };
  } catch (error) {
    await database?.close().catch(() => undefined);
    const { message, code } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot use ${isPostgres ? 'the PostgreSQL database' : location}: ${message || code}.`);
  }
}
