import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { freePort } from './serving';

const debian = '/usr/lib/postgresql';
const folders = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...(existsSync(debian) ? readdirSync(debian).map((version) => join(debian, version, 'bin')) : []),
];

/** Where PostgreSQL's programs are, if it is installed. */
export const postgresFolder = folders.find((folder) =>
  ['initdb', 'postgres'].every((it) => existsSync(join(folder, it))),
);

export interface OwnPostgres {
  /** The URL of a new, empty database. */
  database(): Promise<string>;
  stop(): Promise<void>;
}

/** A PostgreSQL of our own, on loopback and in a temporary folder. */
export async function startPostgres(): Promise<OwnPostgres> {
  const data = mkdtempSync(join(tmpdir(), 'roadbook-postgres-'));
  // It refuses to run as root.
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(data, user.uid, user.gid);
  const options = { ...user, cwd: data, stdio: 'ignore' } as const;
  const setUp = ['-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(join(postgresFolder!, 'initdb'), setUp, options);
  const port = await freePort();
  const server = spawn(
    join(postgresFolder!, 'postgres'),
    ['-D', data, '-h', '127.0.0.1', '-p', `${port}`, '-k', ''],
    options,
  );
  const exited = once(server, 'exit');
  const urlOf = (name: string) => `postgres://postgres@127.0.0.1:${port}/${name}`;
  let made = 0;

  async function run(sql: string) {
    const client = new pg.Client(urlOf('postgres'));
    await client.connect();
    await client.query(sql).finally(() => client.end());
  }

  while (await run('select 1').catch(() => true)) {
    if (server.exitCode !== null) throw new Error(`PostgreSQL ended with status ${server.exitCode}.`);
    await setTimeout(50);
  }
  return {
    async database() {
      const name = `test_${++made}`;
      await run(`create database ${name}`);
      return urlOf(name);
    },
    async stop() {
      server.kill('SIGQUIT');
      await exited;
      rmSync(data, { recursive: true, force: true });
    },
  };
}
