import { expect, test } from 'vitest';
import { LeadTracker } from './lead';

function follow(rounds, winner) {
  const lead = new LeadTracker(2);
  rounds.forEach((standings, round) => standings.forEach((standing, i) => lead.turn(i + 1, round + 1, standing)));
  lead.end(
    rounds.length,
    Int32Array.from([0, 1, 2], (player) => Number(player === winner)),
  );
  return lead;
}

test.each([
  [
    'taking the first lead is no change',
    [
      [0, 0],
      [5, 1],
      [9, 2],
    ],
    1,
    0,
  ],
  [
    'overtaking is one',
    [
      [5, 1],
      [6, 8],
    ],
    2,
    1,
  ],
  [
    'drawing level is none',
    [
      [5, 1],
      [8, 8],
      [9, 8],
    ],
    1,
    0,
  ],
  [
    'being ahead only by having moved first is none',
    [
      [1, 2],
      [3, 4],
      [5, 6],
    ],
    2,
    0,
  ],
  [
    'winning from behind is one',
    [
      [5, 1],
      [9, 2],
    ],
    2,
    1,
  ],
  [
    'there and back is two',
    [
      [5, 1],
      [5, 6],
      [7, 6],
    ],
    1,
    2,
  ],
])('%s', (_, rounds, winner, changes) => {
  expect(follow(rounds, winner).changes).toBe(changes);
});

test('it knows who led in each round', () => {
  const lead = follow(
    [
      [0, 0],
      [5, 1],
      [5, 6],
      [6, 6],
    ],
    2,
  );
  expect([1, 2, 3, 4].map((round) => lead.leaderAfter(round))).toEqual([0, 1, 2, 2]);
});
