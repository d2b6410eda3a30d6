import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The path of a file in the installed package, such as a worker or the site. For Node only. */
export function packageFile(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('roadbook/package.json')), path);
}
