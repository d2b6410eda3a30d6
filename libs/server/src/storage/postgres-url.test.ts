import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { lacks, onPath, scratchFolder } from '@roadbook/testing';
import { certificate } from '@roadbook/testing/daemons';
import { postgresFolder, runSql, startPostgres } from '@roadbook/testing/postgres';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openStorage } from '.';
import { Postgres } from './postgres';

const sql = 'select ssl::text from pg_stat_ssl where pid = pg_backend_pid()';

/** Each gives whether the connection has TLS. */
async function byPsql(url) {
  const { stdout } = await promisify(execFile)(join(postgresFolder, 'psql'), ['-XwAtc', sql, url]);
  return stdout.trim();
}

async function byRoadbook(url) {
  const database = new Postgres(url);
  const [{ ssl }] = await database.query(sql);
  await database.close();
  return ssl;
}

const missing = lacks('PostgreSQL', postgresFolder) || lacks('OpenSSL', onPath('openssl'));

test.skipIf(missing)('each sslmode connects where psql does, and with TLS where psql has it', async () => {
  const folder = scratchFolder();
  vi.stubEnv('HOME', folder);
  onTestFinished(() => vi.unstubAllEnvs());
  const { cert, key } = certificate();
  writeFileSync(join(folder, 'right'), cert);
  writeFileSync(join(folder, 'wrong'), certificate().cert);
  const access = ['host all postgres all trust', 'hostssl all tls all scram-sha-256', 'hostnossl all plain all trust'];
  const { port, stop } = await startPostgres({
    files: { 'server.crt': cert, 'server.key': key, 'pg_hba.conf': access.join('\n') },
  });
  onTestFinished(stop);
  const urlOf = (who, query = '') => `postgres://${who}:${port}/postgres?${query}`;
  await runSql(urlOf('postgres@127.0.0.1'), "create user tls password 'a,b'; create user plain");

  const modes = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'].map((mode) => `sslmode=${mode}`);
  const urls = ['', ...modes].flatMap((mode) => [
    ...['postgres@localhost', 'tls:a,b@localhost', 'plain@localhost'].map((who) => urlOf(who, mode)),
    ...['right', 'wrong'].flatMap((root) =>
      ['localhost', '127.0.0.1'].map((host) => urlOf(`postgres@${host}`, `sslrootcert=${join(folder, root)}&${mode}`)),
    ),
  ]);
  const outcomes = new Set();
  for (const url of urls) {
    const [ours, theirs] = await Promise.all([byRoadbook, byPsql].map((by) => by(url).catch(() => 'refused')));
    expect(ours, url).toBe(theirs);
    outcomes.add(ours);
  }
  expect([...outcomes].sort()).toEqual(['false', 'refused', 'true']);

  vi.stubEnv('PGSSLMODE', 'require');
  expect(await byRoadbook(urlOf('postgres@localhost'))).toBe('true');
  await expect(openStorage(urlOf('plain@localhost'))).rejects.toThrow('no pg_hba.conf entry');
});

test.each([
  ['127.0.0.1/rooms?sslmode=no-verify', 'sslmode must be one of disable, allow'],
  ['127.0.0.1/rooms?sslmode=verify-full&sslrootcert=missing.crt', 'there is no file missing.crt'],
  ['127.0.0.1/rooms?sslmode=require&sslrootcert=system', 'sslrootcert=system needs sslmode=verify-full'],
  ['127.0.0.1:1,127.0.0.1:2/rooms', 'its URL must name one host'],
])('postgres://%s is refused before it is tried', async (rest, cause) => {
  await expect(openStorage(`postgres://${rest}`)).rejects.toThrow(cause);
});
