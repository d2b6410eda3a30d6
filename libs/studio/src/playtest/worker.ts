import type { Thread } from '@roadbook/playtest';
import { remote } from '@roadbook/workers/browser';

export const workerThread = (): Thread => remote(new Worker('studio-worker.js', { type: 'module' }));

/** One core is left for typing, where there are cores to spare. */
export const threads = Math.min(16, Math.max(2, navigator.hardwareConcurrency - 1));
