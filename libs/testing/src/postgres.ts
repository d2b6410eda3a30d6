import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import { daemonFolder, startDaemon, type Daemon } from './daemons';
import { freePort } from './serving';

const debian = '/usr/lib/postgresql';
const folders = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...(existsSync(debian) ? readdirSync(debian).map((version) => join(debian, version, 'bin')) : []),
];

/** Where PostgreSQL's programs are, if it is installed. */
export const postgresFolder = folders.find((folder) =>
  ['initdb', 'postgres', 'psql', 'pg_basebackup'].every((it) => existsSync(join(folder, it))),
);

export interface OwnPostgres extends Daemon {
  /** The URL of a new, empty database. */
  database(): Promise<string>;
}

/** Runs statements on a connection of their own, and gives the rows of a single one. */
export async function runSql(url: string, sql: string): Promise<unknown[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

interface PostgresOptions {
  /** Written to its data folder, where `server.crt` and `server.key` turn TLS on. */
  files?: Record<string, string>;
  /** Makes it a standby of the server at that URL. */
  copyOf?: string;
}

/** A PostgreSQL of our own, on loopback and in a temporary folder. */
export async function startPostgres({ files = {}, copyOf }: PostgresOptions = {}): Promise<OwnPostgres> {
  const folder = daemonFolder('postgres');
  const [program, ...setUp] = copyOf
    ? ['pg_basebackup', '-d', copyOf, '--write-recovery-conf', '--checkpoint=fast']
    : ['initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale'];
  await promisify(execFile)(join(postgresFolder!, program), ['-D', '.', '--no-sync', ...setUp], folder.options);
  folder.write(files);
  const port = await freePort();
  const flags = ['-D', '.', '-h', '127.0.0.1', '-p', `${port}`, '-k', '', ...(files['server.key'] ? ['-l'] : [])];
  const daemon = await startDaemon([join(postgresFolder!, 'postgres'), ...flags], folder, port, { signal: 'SIGQUIT' });
  const urlOf = (name: string) => `postgres://postgres@127.0.0.1:${port}/${name}`;
  const isStarting = ({ code }: pg.DatabaseError) => code === '57P03';
  while ((await runSql(urlOf('postgres'), 'select 1').catch(isStarting)) === true) await setTimeout(50);
  let made = 0;
  return {
    ...daemon,
    async database() {
      const name = `test_${++made}`;
      await runSql(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
  };
}

/** PgBouncer with its default settings, in front of that database. */
export async function startPgBouncer(program: string, database: string, mode: string): Promise<Daemon> {
  const [folder, port] = [daemonFolder('postgres'), await freePort()];
  folder.write({
    users: '"postgres" ""\n',
    'pgbouncer.ini': [
      ...['[databases]', `* = host=127.0.0.1 port=${new URL(database).port}`],
      ...['[pgbouncer]', 'listen_addr = 127.0.0.1', `listen_port = ${port}`, 'unix_socket_dir ='],
      ...['auth_type = trust', 'auth_file = users', `pool_mode = ${mode}`, ''],
    ].join('\n'),
  });
  return startDaemon([program, 'pgbouncer.ini'], folder, port, { signal: 'SIGKILL' });
}
