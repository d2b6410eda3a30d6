import { connect, replier, type Work } from './jobs';

export const remote = <Job, Result>(worker: Worker) =>
  connect<Job, Result>(worker, (replied, died) => {
    worker.onmessage = ({ data }) => replied(data);
    worker.onerror = worker.onmessageerror = (event: Event) =>
      died(new Error((event as ErrorEvent).message ?? 'A worker failed.'));
  });

export function serveJobs<Job>(work: Work<Job>): void {
  const reply = replier(work, (message) => postMessage(message));
  onmessage = ({ data }) => reply(data);
  onmessageerror = () => postMessage({ error: { message: 'A worker could not read its job.' } });
}
