import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

const base = JSON.parse(readFileSync(resolve(import.meta.dirname, 'tsconfig.base.json'), 'utf8')) as {
  compilerOptions: { paths: Record<string, string[]> };
};

export default defineConfig({
  cacheDir: '.nx/vite',
  resolve: {
    alias: Object.entries(base.compilerOptions.paths).map(([name, [file]]) => ({
      find: new RegExp(`^${name}$`),
      replacement: resolve(import.meta.dirname, file),
    })),
  },
  test: {
    include: ['{libs,apps,tools}/**/*.test.ts'],
    exclude: ['tools/install/**'],
    // These only stop a hang. No test measures time.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
    maxWorkers: 2,
  },
});
