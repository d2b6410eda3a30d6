/* The SQLite file as a file: who may use it, whether it is whole, and its copies. */
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '@roadbook/ruleset';
import Libsql from 'libsql';

/** It holds the seeds of games in play. */
const ownerOnly = 0o600;

/** Readies the file for one server, and gives the function that frees it for the next. */
export async function takeFile(location: string): Promise<() => void> {
  accessSync(dirname(location), constants.W_OK);
  if (!existsSync(location)) writeFileSync(location, '', { mode: ownerOnly, flag: 'a' });
  accessSync(location, constants.W_OK);
  const path = realpathSync(location);
  const unlock = lock(path);
  try {
    await setAsideForeignLog(path);
    checkWhole(path);
    for (const file of [path, `${path}-wal`, `${path}-shm`]) {
      const { uid } = statSync(file, { throwIfNoEntry: false }) ?? {};
      if (uid !== undefined && uid === process.getuid?.()) chmodSync(file, ownerOnly);
    }
    return unlock;
  } catch (error) {
    unlock();
    throw error;
  }
}

/** The system frees a lock however its process ends. It is on a file of its own, so that a backup can read the database. */
function lock(path: string): () => void {
  const file = new Libsql(`${path}-lock`);
  try {
    file.exec('pragma busy_timeout = 0; pragma journal_mode = off; begin exclusive');
  } catch (error) {
    file.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new Error('another Roadbook server is using it. Several servers need PostgreSQL', { cause: error });
  }
  return () => {
    file.exec('rollback');
    file.close();
  };
}

/**
 * A killed server leaves its write-ahead log, and SQLite would apply that to a backup put in the database's place.
 * Byte 18 of the header tells them apart: it is 2 in a file that has such a log, and 1 in a backup.
 */
async function setAsideForeignLog(path: string) {
  if (!statSync(`${path}-wal`, { throwIfNoEntry: false })?.size) return;
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(1), 0, 1, 18).finally(() => file.close());
  if (buffer[0] !== 1) return;
  renameSync(`${path}-wal`, `${path}-wal-before-restore`);
  rmSync(`${path}-shm`, { force: true });
}

function checkWhole(path: string) {
  const file = new Libsql(path);
  try {
    // The table's constraint turns a finding into an error. A prepared statement would keep the file open.
    file.exec(
      `create temp table verdict (text check (text = 'ok')); insert into verdict select * from pragma_quick_check(1)`,
    );
  } catch (error) {
    if (!/^SQLITE_(CONSTRAINT|CORRUPT)/.test((error as { code?: string }).code ?? '')) throw error;
    throw new Error('it is damaged. Restore a backup', { cause: error });
  } finally {
    file.close();
  }
}

/** Copies the database as it is at one moment, also while a server uses it. Replaces no file. */
export function backUp(path: string, copy: string) {
  if (!existsSync(path)) throw new InputError(`There is no database called ${path}.`);
  if (existsSync(copy)) throw new InputError(`${copy} exists already. Give the backup a new name.`);
  const partial = `${copy}.${process.pid}.partial`;
  const file = new Libsql(path);
  try {
    writeFileSync(partial, '', { mode: ownerOnly });
    file.exec('pragma busy_timeout = 5000; pragma synchronous = full');
    file.prepare('vacuum into ?').run([partial]);
    checkWhole(partial);
    renameSync(partial, copy);
  } catch (error) {
    throw new InputError(`Cannot back up ${path} as ${copy}: ${(error as Error).message}.`);
  } finally {
    file.close();
    rmSync(partial, { force: true });
  }
}
