import { toSvg } from '@roadbook/art';
import { describe, expect, it } from 'vitest';
import { drawChart } from './chart';
import { momentsOf, standingsOf } from './plot';

const turn = (player: number, round: number, standing: number) => ({ type: 'turn' as const, player, round, standing });

describe('standings', () => {
  it('takes each round from the turn after it, and the last from the end', () => {
    const log = [turn(1, 1, 0), turn(2, 1, 0), turn(1, 2, 3), turn(2, 2, 1), turn(1, 3, 5)];
    expect(standingsOf(log, 3, [12, 4])).toEqual([
      [0, 0],
      [3, 1],
      [5, 4],
      [12, 4],
    ]);
  });

  it('bridges a missed turn, and counts an extra turn with its round', () => {
    const log = [turn(1, 1, 0), turn(1, 1, 2), turn(1, 3, 6)];
    expect(standingsOf(log, 3, [9]).flat()).toEqual([0, 6, 6, 9]);
  });
});

describe('turning points', () => {
  it('tells of a comeback, a leap and the changes of the lead, in order', () => {
    expect(
      momentsOf(
        [
          [0, 0],
          [4, 0],
          [5, 3],
          [6, 9],
          [7, 12],
        ],
        [2],
      ),
    ).toEqual([
      { kind: 'lead', player: 1, round: 1, amount: 0 },
      { kind: 'comeback', player: 2, round: 1, amount: 4 },
      { kind: 'lastLead', player: 2, round: 3, amount: 0 },
      { kind: 'leap', player: 2, round: 3, amount: 6 },
    ]);
  });

  it('does not say that a leader stayed ahead who was caught', () => {
    expect(
      momentsOf(
        [
          [0, 0],
          [2, 0],
          [2, 2],
          [3, 2],
        ],
        [1],
      ).map(({ kind }) => kind),
    ).toEqual(['lead', 'leap']);
  });

  it('finds none where nothing happened, and still draws the chart', () => {
    const standings = [
      [0, 0],
      [0, 0],
    ];
    expect(momentsOf(standings, [1, 2])).toEqual([]);
    expect(toSvg(drawChart(standings, [], { title: 'Rows', round: 'Round', number: String }))).not.toContain('NaN');
  });
});
