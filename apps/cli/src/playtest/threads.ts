import { Worker } from 'node:worker_threads';
import type { Thread } from '@roadbook/playtest';
import { packageFile } from '@roadbook/shipped/files';
import { remote } from '@roadbook/workers/node';

export function workerThread(): Thread {
  // Games leave only short-lived garbage. Unbounded, the heap would still swell over a long run.
  const resourceLimits = { maxYoungGenerationSizeMb: 4 };
  return remote(new Worker(packageFile('dist/node/playtest-worker.js'), { resourceLimits }));
}
