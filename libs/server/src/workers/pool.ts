import { Worker } from 'node:worker_threads';
import { Declined } from '@roadbook/protocol';
import type { Remote } from '@roadbook/workers';
import { remote } from '@roadbook/workers/node';

export class Overran extends Error {}

interface Task<Job, Result> {
  job: Job;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

interface Thread<Job, Result> {
  worker: Remote<Job, Result>;
  ready: boolean;
  task?: Task<Job, Result>;
  timer?: NodeJS.Timeout;
}

export interface PoolOptions {
  file: string;
  threads: number;
  /** For one job, from the moment that a thread takes it. */
  deadlineMs: number;
  longestQueue: number;
}

const restMs = 30_000;

/** Threads that come when there is work and go when there is none. One that overruns is ended, and only its job fails. */
export class Pool<Job, Result> {
  private readonly threads = new Set<Thread<Job, Result>>();
  private readonly queue: Task<Job, Result>[] = [];
  private closed = false;

  constructor(private readonly options: PoolOptions) {}

  run(job: Job): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.closed || this.queue.length >= this.options.longestQueue) throw new Declined('busy');
      this.queue.push({ job, resolve, reject });
      this.dispatch();
    });
  }

  async close() {
    this.closed = true;
    for (const { reject } of this.queue.splice(0)) reject(new Declined('busy'));
    await Promise.all([...this.threads].map((thread) => this.end(thread, new Declined('busy'))));
  }

  private dispatch() {
    for (const thread of this.threads) {
      if (!thread.ready || thread.task || this.queue.length === 0) continue;
      thread.task = this.queue.shift()!;
      this.follow(thread, thread.worker.run(thread.task.job).then(thread.task.resolve));
      this.endAfter(thread, this.options.deadlineMs);
    }
    const starting = [...this.threads].filter(({ ready }) => !ready).length;
    if (this.queue.length > starting && this.threads.size < this.options.threads) this.spawn();
  }

  private spawn() {
    const worker = new Worker(this.options.file, { execArgv: [], resourceLimits: { maxOldGenerationSizeMb: 384 } });
    const thread: Thread<Job, Result> = { worker: remote(worker), ready: false };
    this.threads.add(thread);
    this.follow(thread, thread.worker.loaded);
  }

  /** Frees a thread once it has loaded or done its job. One that failed may be in any state, so it is ended. */
  private follow(thread: Thread<Job, Result>, work: Promise<unknown>) {
    work.then(
      () => {
        if (!this.threads.has(thread)) return;
        Object.assign(thread, { ready: true, task: undefined });
        this.endAfter(thread, restMs);
        this.dispatch();
      },
      (error: NodeJS.ErrnoException) => {
        // If no thread can start, the jobs must not wait for ever.
        if (!thread.ready) thread.task = this.queue.shift();
        void this.end(thread, error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new Overran(error.message) : error);
      },
    );
  }

  private endAfter(thread: Thread<Job, Result>, delay: number) {
    clearTimeout(thread.timer);
    thread.timer = setTimeout(() => void this.end(thread, new Overran('A worker overran its deadline.')), delay);
  }

  private async end(thread: Thread<Job, Result>, error: unknown) {
    clearTimeout(thread.timer);
    this.threads.delete(thread);
    thread.task?.reject(error);
    this.dispatch();
    await thread.worker.stop();
  }
}
