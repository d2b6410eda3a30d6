import { join } from 'node:path';
import { scratchFolder } from '@roadbook/testing';
import { workerScript } from '@roadbook/testing/worker-script';
import { expect, onTestFinished, test } from 'vitest';
import { Overran, Pool } from './pool';

async function poolOf(options) {
  const file = await workerScript(`(job) => { while (job === 'spin'); return job.toUpperCase(); }`);
  const pool = new Pool({ file, threads: 1, deadlineMs: 60_000, restMs: 60_000, longestQueue: 10, ...options });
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

const accountOf = (key, priority = 0, charged = []) => ({
  key,
  priority: () => priority,
  charge: (ms, wasFirst) => charged.push({ ms, wasFirst }),
});

test('the highest priority goes first, and each job is charged, one that overruns too', async () => {
  const pool = await poolOf({ deadlineMs: 1000 });
  const [done, charged] = [[], []];
  const run = (job, priority) =>
    pool.run(job, accountOf('rules', priority, charged)).then((result) => done.push(result));
  await Promise.allSettled([run('spin', 0), run('a', 1), run('b', 2)]);
  expect(done).toEqual(['B', 'A']);
  expect(charged.map(({ wasFirst }) => wasFirst)).toEqual([true, false, false]);
  expect(charged[2].ms).toBeGreaterThan(500);
});

test('first jobs, however many, leave alone the thread that knows a key in use', async () => {
  const pool = await poolOf({ threads: 2 });
  const charged = [];
  const run = () => pool.run('a', accountOf('known', 0, charged));
  await run().then(run);
  for (const key of ['new', 'newer']) pool.run('spin', accountOf(key, 1)).catch(() => undefined);
  for (let i = 0; i < 200; i++) await run();
  expect(charged.filter(({ wasFirst }) => wasFirst)).toHaveLength(1);
});

test('a thread that is worn out gives its result, and is replaced', async () => {
  const pool = await poolOf({ isWornOut: (result) => result === 'B' });
  const charged = [];
  for (const job of 'abc') expect(await pool.run(job, accountOf('rules', 0, charged))).toBe(job.toUpperCase());
  expect(charged.map(({ wasFirst }) => wasFirst)).toEqual([true, false, true]);
});
