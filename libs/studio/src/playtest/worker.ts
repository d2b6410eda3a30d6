import type { Thread } from '@roadbook/playtest';

export function workerThread(): Thread {
  const worker = new Worker('studio-worker.js', { type: 'module' });
  return {
    ask: (order) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message));
        worker.postMessage(order);
      }),
    stop: () => worker.terminate(),
  };
}

/** One core is left for typing, where there are cores to spare. */
export const threads = Math.min(16, Math.max(2, navigator.hardwareConcurrency - 1));
