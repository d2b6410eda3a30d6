import { thisThread, type Order } from '@roadbook/playtest';

const thread = thisThread();
addEventListener('message', ({ data }: MessageEvent<Order>) => void thread.ask(data).then(postMessage, reportError));
