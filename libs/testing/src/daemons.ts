import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

/* Other people's servers, each on loopback and in a temporary folder. */

export interface Daemon {
  port: number;
  stop(): Promise<void>;
}

/** Some refuse to run as root, so under root the folder and the process are that user's. */
export function daemonFolder(user?: string) {
  const cwd = mkdtempSync(join(tmpdir(), 'roadbook-daemon-'));
  const idOf = (flag: string) => Number(execFileSync('id', [flag, user!]));
  const owner = user && process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  const give = (path: string) => owner && chownSync(path, owner.uid, owner.gid);
  give(cwd);
  return {
    options: { ...owner, cwd },
    write(files: Record<string, string>) {
      for (const [name, text] of Object.entries(files)) {
        mkdirSync(dirname(join(cwd, name)), { recursive: true });
        writeFileSync(join(cwd, name), text, { mode: 0o600 });
        give(join(cwd, name));
      }
    },
  };
}

async function listens(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect').then(
    () => !!socket.destroy(),
    () => false,
  );
}

/** Resolves once the port is open, and it has written `says` to standard error. Stopping it removes the folder. */
export async function startDaemon(
  [program, ...args]: string[],
  { options }: { options: { cwd: string; env?: NodeJS.ProcessEnv } },
  port: number,
  { signal = 'SIGTERM', says = '' }: { signal?: NodeJS.Signals; says?: string } = {},
): Promise<Daemon> {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  let said = '';
  child.stderr.on('data', (text) => (said += text));
  const exited = once(child, 'exit');
  while (!said.includes(says) || !(await listens(port))) {
    if (child.exitCode !== null || child.signalCode) throw new Error(`${program} did not start: ${said}`);
    await setTimeout(50);
  }
  return {
    port,
    async stop() {
      child.kill(signal);
      await exited;
      rmSync(options.cwd, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** A new self-signed certificate for `localhost`, and its key. */
export function certificate(): { cert: string; key: string } {
  const { cwd } = daemonFolder().options;
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert';
  const name = '-subj /CN=localhost -addext subjectAltName=DNS:localhost';
  execFileSync('openssl', `${request} ${name}`.split(' '), { cwd, stdio: 'pipe' });
  const [cert, key] = ['cert', 'key'].map((file) => readFileSync(join(cwd, file), 'utf8'));
  rmSync(cwd, { recursive: true });
  return { cert, key };
}
