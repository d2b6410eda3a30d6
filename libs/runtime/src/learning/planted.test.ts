import { known, playPlanted, unseen } from '@roadbook/testing/planted';
import { expect, test } from 'vitest';

test.each([
  ['that it was tuned with', 9, known],
  ['that were written afterwards', 7, unseen],
])(
  'of the variants %s, greedy finds the planted answer in %i of ten',
  { timeout: 900_000 },
  async (_, tenths, variants) => {
    const missed = [];
    for (const [name, planted] of Object.entries(variants))
      if (!planted.isRight(await playPlanted(planted))) missed.push(name);
    expect(10 * missed.length, missed.join('; ')).toBeLessThanOrEqual((10 - tenths) * Object.keys(variants).length);
  },
);
