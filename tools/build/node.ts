import { chmodSync } from 'node:fs';
import { bundle } from './bundle';

await bundle('dist/node', {
  platform: 'node',
  input: {
    roadbook: 'apps/cli/src/main.ts',
    server: 'libs/server/src/public.ts',
    'server-compiler': 'libs/server/src/workers/compiler.ts',
    'server-games': 'libs/server/src/workers/games.ts',
    'playtest-worker': 'apps/cli/src/playtest/worker.ts',
  },
});
chmodSync('dist/node/roadbook.js', 0o755);
