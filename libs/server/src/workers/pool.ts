import { Worker } from 'node:worker_threads';
import { Declined } from '@roadbook/protocol';
import type { Remote } from '@roadbook/workers';
import { remote } from '@roadbook/workers/node';

export class Overran extends Error {}

/** Whom a job is for. */
export interface Account {
  /** A thread's first job with a key takes long, and prepares it for the others. */
  key: string;
  /** The highest goes first. */
  priority(): number;
  /** Told the thread's time, however the job ends. */
  charge(ms: number, wasFirst: boolean): void;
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
  keys: Set<string>;
  /** Jobs whose key it knew. */
  repeats: number;
  task?: Task<Job, Result>;
  /** Of its task: `activeMs` at the start, and whether the key is new. */
  began: number;
  isFirst: boolean;
  timer?: NodeJS.Timeout;
}

export interface PoolOptions<Result> {
  file: string;
  threads: number;
  /** For one job, from the moment that a thread takes it. */
  deadlineMs: number;
  /** How long a thread stays with nothing to do. */
  restMs: number;
  longestQueue: number;
  /** Whether the thread that gave this result is to be replaced. */
  isWornOut?(result: Result): boolean;
}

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
    for (let next; (next = this.nextToStart());) this.start(...next);
    const isStarting = [...this.threads].some(({ ready }) => !ready);
    if (this.queue.length > 0 && !isStarting && this.threads.size < this.options.threads) this.spawn();
  }

  /** First jobs never take every thread, and they take a new one, or else the one whose keys are least in demand. */
  private nextToStart(): [Task<Job, Result>, Thread<Job, Result>] | undefined {
    const threads = [...this.threads];
    const idle = threads.filter(({ ready, task }) => ready && !task).sort((a, b) => a.repeats - b.repeats);
    if (idle.length === 0) return undefined;
    const firsts = threads.filter(({ task, isFirst }) => task && isFirst).length;
    const isBest = idle[0].repeats === 0 || threads.filter(({ ready }) => ready).length === this.options.threads;
    const forFirst = isBest && firsts < Math.max(1, this.options.threads - 1) ? idle[0] : undefined;
    let best: [Task<Job, Result>, Thread<Job, Result>] | undefined;
    let highest = -Infinity;
    for (const task of this.queue) {
      const { account } = task;
      const thread = account ? (idle.findLast(({ keys }) => keys.has(account.key)) ?? forFirst) : idle[0];
      const priority = account?.priority() ?? 0;
      if (thread && (!best || priority > highest)) [best, highest] = [[task, thread], priority];
    }
    return best;
  }

  private start(task: Task<Job, Result>, thread: Thread<Job, Result>) {
    const { job, account } = task;
    this.queue.splice(this.queue.indexOf(task), 1);
    Object.assign(thread, { task, began: thread.activeMs(), isFirst: !!account && !thread.keys.has(account.key) });
    if (account) thread.keys.add(account.key);
    if (!thread.isFirst) thread.repeats++;
    this.endAfter(thread, this.options.deadlineMs);
    thread.worker.run(job).then(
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
    const fresh = { ready: false, keys: new Set<string>(), repeats: 0, began: 0, isFirst: false };
    const thread: Thread<Job, Result> = { worker: remote(worker), activeMs, ...fresh };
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
    const { task, began, isFirst } = thread;
    thread.task = undefined;
    // A thread that has died tells no time.
    const ms = thread.activeMs() - began;
    task?.account?.charge(ms >= 0 ? ms : this.options.deadlineMs, isFirst);
    return task;
  }

  private free(thread: Thread<Job, Result>) {
    if (!this.threads.has(thread)) return;
    thread.ready = true;
    this.endAfter(thread, this.options.restMs);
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
