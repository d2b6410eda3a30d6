import { defineConfig } from 'vitest/config';
import config from '../../vitest.config.ts';

// These need the network and some minutes, so `npm test` leaves them out.
export default defineConfig({
  ...config,
  test: { ...config.test, include: ['tools/install/*.test.ts'], exclude: [], hookTimeout: 900_000 },
});
