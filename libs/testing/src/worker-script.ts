import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'rolldown';
import { scratchFolder } from './index';

/** The file of a worker for Node that serves jobs with this function's source. */
export async function workerScript(work: string): Promise<string> {
  const folder = scratchFolder();
  const [input, file] = [join(folder, 'source.js'), join(folder, 'worker.mjs')];
  writeFileSync(
    input,
    `import { serveJobs } from ${JSON.stringify(resolve('libs/workers/src/node.ts'))}; serveJobs(${work});`,
  );
  await build({ input, platform: 'node', output: { file } });
  return file;
}
