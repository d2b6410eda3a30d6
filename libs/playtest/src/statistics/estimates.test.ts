import { describe, expect, test } from 'vitest';
import { differenceOf, meanOf, shareOf, studentsT } from './estimates';
import { note, quantile } from './histogram';

describe('a share', () => {
  // From SciPy's beta.ppf.
  test.each([
    [0, 100, 0.05, 0, 0.0362166926],
    [41, 100, 0.05, 0.3126199766, 0.5128557962],
    [250, 1000, 0.001, 0.2064682637, 0.2973524338],
    [3.5, 12, 0.01, 0.0451689947, 0.6924849289],
    [2_500_000, 10_000_000, 0.00001, 0.2493954374, 0.2506052297],
    [100, 100, 0.05, 0.9637833074, 1],
  ])('of %d in %d at a risk of %d lies from %d to %d', (hits, trials, risk, low, high) => {
    expect(shareOf(hits, trials, risk)).toEqual({
      value: hits / trials,
      low: expect.closeTo(low, 7),
      high: expect.closeTo(high, 7),
    });
  });

  test.each([1, 7, 60])('of %d trials misses the truth no more often than its risk, whatever the truth', (trials) => {
    const intervals = Array.from({ length: trials + 1 }, (_, hits) => shareOf(hits, trials, 0.05));
    for (let truth = 0.01; truth < 1; truth += 0.01) {
      let [chance, missed] = [(1 - truth) ** trials, 0];
      intervals.forEach(({ low, high }, hits) => {
        if (truth < low || truth > high) missed += chance;
        chance *= ((trials - hits) / (hits + 1)) * (truth / (1 - truth));
      });
      expect(missed).toBeLessThanOrEqual(0.05);
    }
  });

  test('of no trials could be anything', () => {
    expect(shareOf(0, 0, 0.05)).toEqual({ value: 0, low: 0, high: 1 });
  });
});

// From SciPy's t.ppf.
test.each([
  [1, 0.05, 12.706205],
  [9, 0.05, 2.262157],
  [127, 0.001, 3.368785],
  [3, 0.0001, 28.00013],
])("Student's t with %d degrees of freedom at a risk of %d is %d", (degrees, risk, t) => {
  expect(studentsT(degrees, risk)).toBeCloseTo(t, 5);
});

describe('a mean', () => {
  test('of groups of one game has the textbook interval, and empty groups do not count', () => {
    const reach = (2.776445 * Math.sqrt(2.5)) / Math.sqrt(5);
    expect(meanOf([1, 2, 3, 0, 4, 5], [1, 1, 1, 0, 1, 1], 0.05)).toEqual({
      value: 3,
      low: expect.closeTo(3 - reach, 5),
      high: expect.closeTo(3 + reach, 5),
    });
  });

  test('of one game has no bounds', () => {
    expect(meanOf([7, 0], [1, 0], 0.05)).toEqual({ value: 7, low: -Infinity, high: Infinity });
  });
});

describe('a difference', () => {
  const shifted = (games) => {
    const before = Array.from({ length: games }, (_, game) => 100 * game);
    const sizes = new Array(games).fill(1);
    return differenceOf({ totals: before, sizes }, { totals: before.map((value) => value + 1), sizes }, 0.01);
  };

  test('is seen through any spread that both runs share', () => {
    expect(shifted(20)).toMatchObject({ value: 1, real: true });
  });

  test('is not real if a few games could all move one way by chance', () => {
    expect(shifted(4)).toMatchObject({ value: 1, real: false });
  });
});

test('a histogram keeps four digits, and the first game of each value', () => {
  const histogram = new Map();
  for (let game = 200_000; game > 0; game--) note(histogram, 1_000_000 + game, game);
  expect(histogram.size).toBe(201);
  expect([0, 0.5, 1].map((share) => quantile(histogram, share))).toEqual([
    { value: 1_000_000, game: 1 },
    { value: 1_100_000, game: 99_500 },
    { value: 1_200_000, game: 199_500 },
  ]);
});
