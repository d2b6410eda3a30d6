import { parentPort, type Worker } from 'node:worker_threads';
import { connect, replier, type Work } from './jobs';

export const remote = <Job, Result>(worker: Worker) =>
  connect<Job, Result>(worker, (replied, died) => {
    worker.on('message', replied).on('error', died).on('messageerror', died);
    worker.on('exit', (code) => died(new Error(`A worker exited with ${code}.`)));
  });

export function serveJobs<Job>(work: Work<Job>): void {
  const reply = replier(work, (message) => parentPort!.postMessage(message));
  parentPort!.on('message', reply);
}
