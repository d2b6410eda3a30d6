import { parentPort } from 'node:worker_threads';
import { thisThread, type Order } from '@roadbook/playtest';

const thread = thisThread();
parentPort!.on('message', async (order: Order) => parentPort!.postMessage(await thread.ask(order)));
