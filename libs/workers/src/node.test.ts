import { Worker } from 'node:worker_threads';
import { workerScript } from '@roadbook/testing/worker-script';
import { expect, onTestFinished, test } from 'vitest';
import { remote } from './node';

function start(file) {
  const worker = remote(new Worker(file));
  onTestFinished(() => worker.stop());
  return worker;
}

test('a job that throws rejects with its message, and the next is done', async () => {
  const worker = start(await workerScript(`(job) => { if (!job) throw new Error('No job.'); return job * 2; }`));
  await expect(worker.run(0)).rejects.toThrow('No job.');
  expect(await worker.run(21)).toBe(42);
});

test('a worker that dies or cannot load rejects this job and every later one', async () => {
  const dying = start(await workerScript('() => process.exit(3)'));
  const missing = start('./missing.js');
  for (const job of [1, 2]) {
    await expect(dying.run(job)).rejects.toThrow('exited with 3');
    await expect(missing.run(job)).rejects.toThrow('missing.js');
  }
});
