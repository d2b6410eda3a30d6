import { join } from 'node:path';
import { scratchFolder } from '@roadbook/testing';
import { workerScript } from '@roadbook/testing/worker-script';
import { expect, onTestFinished, test } from 'vitest';
import { Overran, Pool } from './pool';

async function poolOf(options) {
  const file = await workerScript(`(job) => { while (job === 'spin'); return job.toUpperCase(); }`);
  const pool = new Pool({ file, threads: 1, deadlineMs: 60_000, longestQueue: 10, ...options });
  onTestFinished(() => pool.close());
  return pool;
}

test('a job that never ends or throws fails alone, and those behind it are done', async () => {
  const pool = await poolOf({ deadlineMs: 2000 });
  const results = await Promise.allSettled(['a', 'spin', 'b', null, 'c'].map((job) => pool.run(job)));
  expect(results.map(({ value }) => value)).toEqual(['A', undefined, 'B', undefined, 'C']);
  expect(results[1].reason).toBeInstanceOf(Overran);
});

test('a stuck thread holds up no other, and closing cancels it', async () => {
  const pool = await poolOf({ threads: 2 });
  const stuck = pool.run('spin').catch((error) => error);
  expect(await pool.run('a')).toBe('A');
  await pool.close();
  expect(await stuck).toMatchObject({ code: 'busy' });
});

test('a full queue refuses, and a worker that cannot start fails its job', async () => {
  const pool = await poolOf({ longestQueue: 1, file: join(scratchFolder(), 'missing.js') });
  const first = pool.run('a').catch((error) => error);
  await expect(pool.run('b')).rejects.toMatchObject({ code: 'busy' });
  expect((await first).message).toContain('missing.js');
});
