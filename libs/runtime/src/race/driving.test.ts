import { offered, play, racer, scene, straights } from '@roadbook/testing/race-scene';
import { describe, expect, test } from 'vitest';

const finish = 'Start/Finish';
const at = (row, column, from = 'S') => ({ car: { row, column, from } });
const driver = ({ me, other, others = [{ ...other }], ...parts }) =>
  scene({ decision: 'drive', ...parts, players: [{ gas: 12, speed: 12, ...me }, ...others] });
/** The costs, as gas/speed, of the drives to a place. */
const costs = (game, place) =>
  offered(game, `drive to ${place} `).map((text) => text.replace(/.* for (\d+) gas (\d+) speed/, '$1/$2'));
const driveTo = (game, place) => game.apply(offered(game, `drive to ${place} `)[0]);

describe('driving', () => {
  const laid = [
    [1, 10, 'Gravel straight', 0],
    [2, 10, 'Paved straight', 0],
    [3, 10, 'Highway straight', 0],
  ];

  test('entering a tile costs 1 gas, and 1, 2 or 3 speed for gravel, paved or highway; a Start is left for nothing', async () => {
    const game = await driver({ laid });
    expect([1, 2, 3].map((row) => costs(game, `${row},10 from S`))).toEqual([['1/1'], ['2/3'], ['3/6']]);
  });

  test('both are spent, and the car remembers the side it came in by', async () => {
    expect(racer(driveTo(await driver({ laid }), '3,10 from S'))).toMatchObject({ gas: 9, speed: 6, ...at(3, 10) });
  });

  test('a car goes only as far as both trackers pay', async () => {
    for (const me of [{ gas: 2 }, { speed: 5 }]) {
      expect((await driver({ laid, me })).refusal('drive to 3,10 from S for 3 gas 6 speed')).toBe('cannotPay');
    }
    expect((await driver({ laid })).refusal('drive to 3,10 from S for 1 gas 1 speed')).toBe('outOfReach');
  });

  test('`gas_per_tile` sets the gas, which can be free', async () => {
    expect(costs(await driver({ laid, rules: 'settings { gas_per_tile: 2 }' }), '3,10 from S')).toEqual(['6/6']);
    expect(costs(await driver({ laid, me: { gas: 0 }, rules: 'settings { gas_per_tile: 0 }' }), '3,10 from S')).toEqual(
      ['0/6'],
    );
  });

  test('staying costs nothing and ends the turn', async () => {
    const game = (await driver({ laid })).apply('stay');
    expect([racer(game).gas, racer(game).speed, game.deciding]).toEqual([12, 12, 2]);
  });

  test('a car leaves by any other end of its road, but the two roads of a bridge do not meet', async () => {
    const arms = [[1, 9, 'Gravel straight', 1], [1, 11, 'Gravel straight', 1], ...straights(10, 2, 2)];
    const reached = async (tile) => {
      const game = await driver({ laid: [[1, 10, tile, 0], ...arms] });
      return ['1,9', '2,10', '1,11'].map((cell) => costs(game, cell).length > 0);
    };
    expect(await reached('Paved crossing')).toEqual([true, true, true]);
    expect(await reached('Paved bridge')).toEqual([false, true, false]);
  });

  test('reversing first costs the speed of the road the car stands on', async () => {
    expect(costs(await driver({ laid, me: at(3, 10) }), '2,10 from N')).toEqual([`1/${3 + 2}`]);
  });

  test('it may happen in the middle of a drive, which can end on the tile it began on', async () => {
    const game = await driver({ laid, me: at(1, 10) });
    const text = `drive to 1,10 from N for 2 gas ${2 + 2 + 1} speed`;
    expect(game.apply(text).events(null)[0].route).toEqual([
      { row: 2, column: 10, from: 'S', reversed: false, passing: false },
      { row: 1, column: 10, from: 'N', reversed: true, passing: false },
    ]);
    expect(game.rulebook.choices(game.view(1)).find((choice) => choice.text === text).route).toEqual(
      game.apply(text).events(null)[0].route,
    );
  });

  test('a car that has come back to a Start pays to reverse off it', async () => {
    expect(costs(await driver({ laid, me: at(0, 10, 'N') }), '1,10 from S')).toEqual([`1/${2 + 1}`]);
  });

  test('a car never leaves the table or enters an empty cell', async () => {
    expect((await driver({ laid: [[0, 0, 'Paved crossing', 0]], me: at(0, 0, 'N') })).actions()).toEqual(['stay']);
  });

  test('where routes differ, each that no other beats is offered', async () => {
    // From a fork at 1,10 to one at 4,10: two highways straight on, or four gravel tiles round the side.
    const side = [[1, 11, 'Gravel curve', 2], ...straights(11, 2, 3), [4, 11, 'Gravel curve', 1]];
    const forks = [[1, 10, 'Gravel fork', 3], [4, 10, 'Gravel fork', 3], ...straights(10, 5, 5)];
    const withMain = (tile, rules) => driver({ laid: [...forks, ...side, ...straights(10, 2, 3, tile)], rules });
    expect(costs(await withMain('Highway straight'), '5,10 from S')).toEqual(['5/9', '7/7']);
    expect(costs(await withMain('Paved straight'), '5,10 from S')).toEqual(['5/7']);
    expect(costs(await withMain('Highway straight', 'settings { gas_per_tile: 0 }'), '5,10 from S')).toEqual(['0/7']);
  });
});

describe('passing', () => {
  const road = (tile, turn = 0) => [...straights(10, 1, 1), [2, 10, tile, turn], ...straights(10, 3, 3)];

  test('a car on a straight is passed for `passing_cost` more speed, and the drive may not end there', async () => {
    const game = await driver({ laid: road('Gravel straight'), other: at(2, 10) });
    expect([costs(game, '2,10'), costs(game, '3,10')]).toEqual([[], ['3/4']]);
    const dear = await driver({
      laid: road('Gravel straight'),
      other: at(2, 10, 'N'),
      rules: 'settings { passing_cost: 4 }',
    });
    expect(costs(dear, '3,10')).toEqual(['3/7']);
  });

  test('a car on any other road is not passed', async () => {
    for (const laid of [road('Gravel fork', 1), road('Gravel crossing')]) {
      expect(costs(await driver({ laid, other: at(2, 10) }), '3,10')).toEqual([]);
    }
  });

  test('there is no reversing while passing', async () => {
    const game = await driver({ laid: straights(10, 1, 2), other: at(2, 10) });
    expect(costs(game, '1,10 from N')).toEqual([]);
  });

  test('the other road of a bridge is free', async () => {
    const game = await driver({ laid: road('Paved bridge'), other: at(2, 10, 'W') });
    expect([costs(game, '2,10 from S'), costs(game, '3,10')]).toEqual([['2/3'], ['3/4']]);
  });
});

describe('a station', () => {
  const laid = [...straights(10, 1, 1), [2, 10, 'Station', 0], ...straights(10, 3, 3)];

  test('sets gas or speed to its top when a drive ends on it', async () => {
    const game = driveTo(
      await driver({ laid, me: { gas: 3, speed: 4 }, rules: 'settings { max_speed: 15 }' }),
      '2,10 from S',
    );
    expect(game.actions()).toEqual(['fill gas', 'fill speed']);
    expect(racer(game.apply('fill gas'))).toMatchObject({ gas: 12, speed: 1, points: 0 });
    expect(racer(game.apply('fill speed'))).toMatchObject({ gas: 1, speed: 15 });
    expect(game.apply('fill gas').deciding).toBe(2);
  });

  test('does nothing for a car that drives over it, stays on it or began on it', async () => {
    const onIt = await driver({ laid, me: at(2, 10) });
    for (const game of [driveTo(await driver({ laid }), '3,10'), onIt.apply('stay'), driveTo(onIt, '2,10 from N')]) {
      expect(game.view(null).decision).toBe('turn');
    }
  });
});

describe('winning', () => {
  const laid = [4, 6, 8].flatMap((column) => [...straights(column, 11, 11), [12, column, finish, 2]]);
  const home = (column) => `drive to 12,${column} from S for 1 gas 2 speed`;
  const ready = (column, more) => ({ ...at(11, column), finish: column, gas: 5, speed: 5, ...more });

  test('the first car on a Finish wins at once', async () => {
    const game = (await driver({ laid, me: ready(4), other: ready(6, { points: 50 }) })).apply(home(4));
    expect(game.result).toEqual({
      winners: [1],
      seats: [
        { player: 1, score: 0 },
        { player: 2, score: 50 },
      ],
      rounds: 1,
      hitLimit: false,
      ending: 'usual',
    });
  });

  test('any free Finish will do, once the player has laid one', async () => {
    expect((await driver({ laid, me: ready(4, { finish: 8 }) })).refusal(home(4))).toBeNull();
    expect((await driver({ laid, me: ready(4, { finish: null }) })).refusal(home(4))).toBe('finishNotLaid');
    const taken = await driver({
      laid,
      me: ready(4),
      other: { ...at(12, 4), arrived: 1 },
      rules: 'settings { winner: best_score }',
    });
    expect(taken.refusal(home(4))).toBe('outOfReach');
  });

  test('the player must hold no tile, in hand or planned', async () => {
    for (const held of [{ hand: ['Park'] }, { planned: ['Park'] }, { hand: ['Station'] }]) {
      expect((await driver({ laid, me: ready(4, held) })).refusal(home(4))).toBe('holdsTiles');
    }
  });

  test('leftover tiles are discarded first, and paid for before the drive', async () => {
    const leftover = async (speed) =>
      play(
        await driver({ laid, decision: 'place', me: ready(4, { hand: ['Park'], gas: 1, speed }) }),
        'discard Park from hand',
        'pass',
        'pay 0 gas 1 speed',
      );
    expect([(await leftover(3)).refusal(home(4)), (await leftover(2)).refusal(home(4))]).toEqual([null, 'cannotPay']);
  });

  describe('with `winner: best_score`', () => {
    const rules = 'settings { winner: best_score }';
    async function lastRound(first, second, third = {}) {
      const game = await driver({ laid, rules, me: ready(4, first), others: [ready(6, second), ready(8, third)] });
      return play(game, home(4), 'draw 0', home(6), 'take station').result;
    }

    test('the round is played out, and the most points among those who finished win', async () => {
      expect(await lastRound({ points: 10 }, { points: 11 }, { points: 99 })).toMatchObject({
        winners: [2],
        rounds: 1,
        hitLimit: false,
      });
      expect((await lastRound({ points: 10 }, { points: 14, penalties: 5 })).winners).toEqual([1]);
    });

    test('then the fewest penalty points, then the earlier finish', async () => {
      expect((await lastRound({ points: 12, penalties: 2 }, { points: 10 })).winners).toEqual([2]);
      expect((await lastRound({ points: 10 }, { points: 10 })).winners).toEqual([1]);
    });

    test("the last seat's finish ends the game, and one in the last round is no hit of the limit", async () => {
      const game = await driver({ laid, rules, active: 2, round: 200, other: ready(6) });
      expect(game.apply(home(6)).result).toMatchObject({ winners: [2], hitLimit: false });
    });
  });

  describe('`round_limit`', () => {
    const atLimit = async (me, other, first = 1) =>
      (
        await driver({ laid, rules: 'settings { round_limit: 3 }', round: 3, first, active: 3 - first, me, other })
      ).apply('stay').result;

    test('ends a stalled game: the highest row wins, and the result says so', async () => {
      expect(await atLimit(at(11, 4), { points: 9 })).toMatchObject({ winners: [1], rounds: 3, hitLimit: true });
    });

    test('then the most points, then the later seat', async () => {
      expect((await atLimit({ points: 3 }, { points: 4, penalties: 2 })).winners).toEqual([1]);
      expect((await atLimit({}, {})).winners).toEqual([2]);
      expect(await atLimit({}, {}, 2)).toMatchObject({ winners: [2], seats: [{ player: 2 }, { player: 1 }] });
    });
  });
});
