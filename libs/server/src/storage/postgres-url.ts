import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import { InputError } from '@roadbook/ruleset';
import type pg from 'pg';

/** For each `sslmode`, whether the first try and then the second use TLS. */
const modes = new Map([
  ['disable', [false]],
  ['allow', [false, true]],
  ['prefer', [true, false]],
  ['require', [true]],
  ['verify-ca', [true]],
  ['verify-full', [true]],
]);

/**
 * The ways to connect that `psql` would try for a URL, in order. The driver's own reading, `uselibpqcompat` included,
 * has no second try, no `sslrootcert=system`, and takes `PGSSLMODE=require` for `verify-full`.
 */
export function waysToConnect(url: string): pg.ClientConfig[] {
  const [address, query] = url.split(/\?(.*)/s);
  if (/\/\/(.*@)?[^/@]*,[^/@]*(\/|$)/.test(address)) throw new InputError('its URL must name one host');
  const parameters = new URLSearchParams(query);
  const [given, root, cert, key] = ['sslmode', 'sslrootcert', 'sslcert', 'sslkey'].map((name) => {
    const value = parameters.get(name) || process.env[`PG${name.toUpperCase()}`];
    parameters.delete(name);
    return value || undefined;
  });
  const mode = given ?? (root === 'system' ? 'verify-full' : 'prefer');
  const tries = modes.get(mode);
  if (!tries) throw new InputError(`sslmode must be one of ${[...modes.keys()].join(', ')}`);
  if (root === 'system' && mode !== 'verify-full') throw new InputError('sslrootcert=system needs sslmode=verify-full');

  const tls = (): ConnectionOptions => {
    const ca = root === 'system' ? undefined : read(root, 'root.crt');
    if (!ca && mode === 'verify-ca') throw new InputError('sslmode=verify-ca needs sslrootcert=FILE');
    const files = { ca, cert: read(cert, 'postgresql.crt'), key: read(key, 'postgresql.key') };
    if (mode === 'verify-full') return files;
    return { ...files, rejectUnauthorized: ca !== undefined, checkServerIdentity: () => undefined };
  };
  return tries.map((useTls) => ({ connectionString: `${address}?${parameters}`, ssl: useTls && tls() }));
}

/** A file that is named must exist. The usual one need not. */
function read(named: string | undefined, usual: string): Buffer | undefined {
  const path = named ?? join(homedir(), '.postgresql', usual);
  if (existsSync(path)) return readFileSync(path);
  if (named) throw new InputError(`there is no file ${named}`);
  return undefined;
}
