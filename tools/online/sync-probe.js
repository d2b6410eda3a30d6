// Writes one page and syncs it, 20 times a second, and reports how long each took. It has a thread of its own, so
// that the clients' work is no part of the figure.
import { fsyncSync, openSync, writeSync } from 'node:fs';
import { performance } from 'node:perf_hooks';
import { setInterval } from 'node:timers';
import { parentPort, workerData } from 'node:worker_threads';

const file = openSync(workerData, 'w');
const page = new Uint8Array(4096).fill(1);
setInterval(() => {
  const began = performance.now();
  writeSync(file, page, 0, page.length, 0);
  fsyncSync(file);
  parentPort.postMessage(performance.now() - began);
}, 50);
