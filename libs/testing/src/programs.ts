import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { packageFile } from '@roadbook/shipped/files';
import { onTestFinished } from 'vitest';

export function onPath(...names: string[]): string | undefined {
  // Debian keeps its servers off an ordinary user's path.
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

export interface Ran {
  status: number;
  stdout: string;
  stderr: string;
}

/** Runs the built command. */
export function roadbook(args: string[], cwd?: string): Promise<Ran> {
  return new Promise((resolve) => {
    const command = [packageFile('dist/node/roadbook.js'), ...args];
    execFile(process.execPath, command, { cwd, maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      resolve({ status: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
  });
}

/** An empty folder that goes when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'roadbook-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
