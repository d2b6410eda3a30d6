import { parentPort } from 'node:worker_threads';

/** The worker's side of a `Pool`. A job that throws ends the thread, and the pool reports it. */
export function serveJobs<Job, Result>(work: (job: Job) => Promise<Result>) {
  parentPort!.on('message', async (job: Job) => parentPort!.postMessage(await work(job)));
  parentPort!.postMessage('ready');
}
