import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { packageFile } from '@roadbook/shipped/files';

/* The built command as a process. Nothing here needs a test runner, so the tools use it too. */

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export interface Served {
  /** The first line of its standard output. */
  url: string;
  pid: number;
  output: { stdout: string; stderr: string };
  /** Gives its exit status. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Runs a script that prints its address when it is ready. */
export async function launch(args: string[], options: { cwd?: string; env?: NodeJS.ProcessEnv } = {}): Promise<Served> {
  const child = spawn(process.execPath, args, options);
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  const orphaned = () => child.kill('SIGKILL');
  process.on('exit', orphaned);
  const closed = once(child, 'close').finally(() => process.off('exit', orphaned));
  await Promise.race([once(child.stdout, 'data'), closed]);
  if (!output.stdout) throw new Error(`The server did not start: ${output.stderr}`);
  return {
    url: output.stdout.split('\n')[0],
    pid: child.pid!,
    output,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await closed)[0] as number | null;
    },
  };
}

const serveArguments = (flags: string[]) => [packageFile('dist/node/roadbook.js'), 'serve', '--port', '0', ...flags];

/** `roadbook serve`, on a free port unless the flags name one. */
export const serve = (flags: string[], cwd?: string) => launch(serveArguments(flags), { cwd });

/** The flags that change those limits. */
export const limitFlags = (limits: Record<string, number>) =>
  Object.entries(limits).flatMap(([name, value]) => ['--limit', `${name}=${value}`]);

/** One figure of Prometheus's text. A counter with labels is 0 until it has counted. */
export function metricIn(text: string, name: string): number {
  const line = text.split('\n').find((line) => line.startsWith(`${name} `));
  if (!line && !name.includes('{')) throw new Error(`There is no metric called ${name}.`);
  return Number(line?.slice(name.length) ?? 0);
}

/**
 * A script after which `crypto.getRandomValues` counts up from `start`, so that the seeds of games are the same in each
 * run. A page goes on counting after a reload.
 */
export const countingRandom = (start: number) => `{
  let count = ${start};
  crypto.getRandomValues = (bytes) => {
    let store;
    try { store = globalThis.document && sessionStorage; } catch {}
    count = Number(store?.getItem('count') ?? count) + 1;
    try { store?.setItem('count', count); } catch {}
    new DataView(bytes.buffer, bytes.byteOffset).setUint32(0, count);
    return bytes;
  };
}`;

/** `serve`, whose games are dealt the same in each run. */
export const serveSeeded = (flags: string[]) =>
  launch(['--import', `data:text/javascript,${encodeURIComponent(countingRandom(0))}`, ...serveArguments(flags)]);
