/* The one protocol: a worker replies once when it has loaded, and then once to each job. */

/** An error goes as plain data, since not every browser can clone one. */
export interface Reply {
  result?: unknown;
  error?: Pick<Error, 'message' | 'stack'>;
}

/** A worker as its caller sees it. */
export interface JobRunner<Job, Result> {
  /** One job at a time. Rejects if the job throws, or if the worker cannot load or has died. */
  run(job: Job): Promise<Result>;
  /** Ends the worker, even in the middle of a job, which then never settles. */
  stop(): unknown;
}

export interface Remote<Job, Result> extends JobRunner<Job, Result> {
  loaded: Promise<unknown>;
}

export type Work<Job> = (job: Job) => unknown;

/** The caller's side. */
export function connect<Job, Result>(
  worker: { postMessage(job: Job): void; terminate(): unknown },
  listen: (replied: (reply: Reply) => void, died: (error: Error) => void) => void,
): Remote<Job, Result> {
  let waiting: { resolve(result: Result): void; reject(error: Error): void } | undefined;
  let death: Error | undefined;
  let stopped = false;
  const nextReply = () =>
    new Promise<Result>((resolve, reject) => (waiting = stopped ? undefined : { resolve, reject }));
  const loaded = nextReply();
  // The first job reports a worker that did not load.
  loaded.catch(() => undefined);
  listen(
    ({ result, error }) =>
      error ? waiting?.reject(Object.assign(new Error(), error)) : waiting?.resolve(result as Result),
    (error) => {
      death ??= error;
      waiting?.reject(death);
    },
  );
  return {
    loaded,
    async run(job) {
      await loaded;
      if (death) throw death;
      worker.postMessage(job);
      return nextReply();
    },
    stop() {
      stopped = true;
      waiting = undefined;
      return worker.terminate();
    },
  };
}

/** The worker's side: returns what to call with each message. */
export function replier<Job>(work: Work<Job>, post: (reply: Reply) => void) {
  post({});
  return async (job: Job) => {
    try {
      post({ result: await work(job) });
    } catch (error) {
      const { message, stack } = error instanceof Error ? error : new Error(String(error));
      post({ error: { message, stack } });
    }
  };
}
