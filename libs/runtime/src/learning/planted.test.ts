import { known, playPlanted } from '@roadbook/testing/planted';
import { expect, test } from 'vitest';

test('greedy finds the planted answer in nine variants of ten', { timeout: 900_000 }, async () => {
  const missed = [];
  for (const [name, planted] of Object.entries(known))
    if (!planted.isRight(await playPlanted(planted))) missed.push(name);
  expect(missed.length, missed.join('; ')).toBeLessThanOrEqual(Object.keys(known).length / 10);
});
