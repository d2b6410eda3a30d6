import { Worker } from 'node:worker_threads';
import { Declined } from '@roadbook/protocol';
import type { Remote } from '@roadbook/workers';
import { remote } from '@roadbook/workers/node';

export class Overran extends Error {}

/** Whom a job is for. */
export interface Account {
  /** The highest goes first. */
  priority(): number;
  /** Told the thread's time, however the job ends. */
  charge?(ms: number): void;
}

interface Task<Job, Result> {
  job: Job;
  account?: Account;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

interface Thread<Job, Result> {
  worker: Remote<Job, Result>;
  /** The milliseconds for which it has been at work. */
  activeMs(): number;
  ready: boolean;
  task?: Task<Job, Result>;
  /** `activeMs` at the start of its task. */
  began: number;
  timer?: NodeJS.Timeout;
}

export interface PoolOptions<Result> {
  file: string;
  threads: number;
  /** For one job, from the moment that a thread takes it. */
  deadlineMs: number;
  longestQueue: number;
  /** Whether the thread that gave this result is to be replaced. */
  isWornOut?(result: Result): boolean;
}

const restMs = 30_000;

/** Threads that come when there is work and go when there is none. One that overruns is ended, and only its job fails. */
export class Pool<Job, Result> {
  private readonly threads = new Set<Thread<Job, Result>>();
  private readonly queue: Task<Job, Result>[] = [];
  private closed = false;

  constructor(private readonly options: PoolOptions<Result>) {}

  run(job: Job, account?: Account): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.closed || this.queue.length >= this.options.longestQueue) throw new Declined('busy');
      this.queue.push({ job, account, resolve, reject });
      this.dispatch();
    });
  }

  async close() {
    this.closed = true;
    for (const { reject } of this.queue.splice(0)) reject(new Declined('busy'));
    await Promise.all([...this.threads].map((thread) => this.end(thread, new Declined('busy'))));
  }

  private dispatch() {
    for (const thread of this.threads) if (thread.ready && !thread.task && this.queue.length > 0) this.start(thread);
    const starting = [...this.threads].filter(({ ready }) => !ready).length;
    if (this.queue.length > starting && this.threads.size < this.options.threads) this.spawn();
  }

  private start(thread: Thread<Job, Result>) {
    const priorities = this.queue.map(({ account }) => account?.priority() ?? 0);
    const next = priorities.reduce((best, priority, i) => (priority > priorities[best] ? i : best), 0);
    [thread.task] = this.queue.splice(next, 1);
    thread.began = thread.activeMs();
    this.endAfter(thread, this.options.deadlineMs);
    thread.worker.run(thread.task.job).then(
      (result) => {
        this.takeTask(thread)?.resolve(result);
        if (this.options.isWornOut?.(result)) void this.end(thread);
        else this.free(thread);
      },
      (error: NodeJS.ErrnoException) => this.fail(thread, error),
    );
  }

  private spawn() {
    const worker = new Worker(this.options.file, { execArgv: [], resourceLimits: { maxOldGenerationSizeMb: 384 } });
    const activeMs = () => worker.performance.eventLoopUtilization().active;
    const thread: Thread<Job, Result> = { worker: remote(worker), activeMs, ready: false, began: 0 };
    this.threads.add(thread);
    thread.worker.loaded.then(
      () => this.free(thread),
      (error: Error) => {
        // If no thread can start, the jobs must not wait for ever.
        this.queue.shift()?.reject(error);
        this.fail(thread, error);
      },
    );
  }

  private takeTask(thread: Thread<Job, Result>) {
    const { task, began } = thread;
    thread.task = undefined;
    // A thread that has died tells no time.
    const ms = thread.activeMs() - began;
    task?.account?.charge?.(ms >= 0 ? ms : this.options.deadlineMs);
    return task;
  }

  private free(thread: Thread<Job, Result>) {
    if (!this.threads.has(thread)) return;
    thread.ready = true;
    this.endAfter(thread, restMs);
    this.dispatch();
  }

  /** A thread that failed may be in any state. */
  private fail(thread: Thread<Job, Result>, error: NodeJS.ErrnoException) {
    void this.end(thread, error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new Overran(error.message) : error);
  }

  private endAfter(thread: Thread<Job, Result>, delay: number) {
    clearTimeout(thread.timer);
    thread.timer = setTimeout(() => void this.end(thread, new Overran('A worker overran its deadline.')), delay);
  }

  private async end(thread: Thread<Job, Result>, error?: unknown) {
    clearTimeout(thread.timer);
    this.threads.delete(thread);
    this.takeTask(thread)?.reject(error);
    this.dispatch();
    await thread.worker.stop();
  }
}
