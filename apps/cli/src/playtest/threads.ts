import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Thread } from '@roadbook/playtest';
import { packageFile } from '@roadbook/shipped/files';

export function workerThread(): Thread {
  // Games leave only short-lived garbage. Unbounded, the heap would still swell over a long run.
  const resourceLimits = { maxYoungGenerationSizeMb: 4 };
  const worker = new Worker(packageFile('dist/node/playtest-worker.js'), { resourceLimits });
  return {
    async ask(order) {
      worker.postMessage(order);
      return (await once(worker, 'message'))[0];
    },
    stop: () => void worker.terminate(),
  };
}
