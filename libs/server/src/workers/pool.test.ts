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

test('the highest priority goes first, and each job is charged, one that overruns too', async () => {
  const pool = await poolOf({ deadlineMs: 2000 });
  const [done, charged] = [[], []];
  const run = async (job, priority) =>
    done.push(await pool.run(job, { priority: () => priority, charge: (ms) => charged.push(ms) }));
  await Promise.allSettled([run('spin', 0), run('a', 1), run('b', 2)]);
  expect(done).toEqual(['B', 'A']);
  expect(charged).toHaveLength(3);
  expect(charged[2]).toBeGreaterThan(500);
});

test('a thread that is worn out gives its result, and is replaced', async () => {
  const file = await workerScript(`() => (globalThis.jobs = (globalThis.jobs ?? 0) + 1)`);
  const pool = await poolOf({ file, isWornOut: (jobs) => jobs === 2 });
  expect(await Promise.all([0, 0, 0].map((job) => pool.run(job)))).toEqual([1, 2, 1]);
});
