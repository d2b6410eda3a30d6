import { offered, play, racer, scene, straights } from '@roadbook/testing/race-scene';
import { describe, expect, test } from 'vitest';

const [straight, curve, finish] = ['Paved straight', 'Paved curve', 'Start/Finish'];
const holding = (hand, parts = {}) => scene({ ...parts, players: [{ hand, ...parts.me }, { ...parts.other }] });
const choice = (game, text) => game.rulebook.choices(game.view(game.deciding)).find((one) => one.text === text);
const site = (tile, row, column, rows, columns, built = [[row, column]]) => ({
  tile,
  row,
  column,
  rows,
  columns,
  built,
});

describe('placing a road', () => {
  test('a tile may be turned any way, and turns that look the same are one action', async () => {
    const game = await holding([straight, 'Paved fork', 'Paved bridge']);
    expect(game.actions().filter((action) => action.includes('at 1,10'))).toEqual([
      `place ${straight} at 1,10`,
      'place Paved fork at 1,10',
      'place Paved fork at 1,10 turned 90',
      'place Paved fork at 1,10 turned 270',
      'place Paved bridge at 1,10',
    ]);
    expect(choice(game, `place ${straight} at 1,10`)).toMatchObject({ turns: [0, 2], score: 3, penalty: 0 });
  });

  test('a bridge of two surfaces lies in two ways', async () => {
    const game = await holding(['Flyover'], {
      rules: 'deck tiles { tile "Flyover" value 2 { highway N-S; gravel E-W } }',
    });
    expect(offered(game, 'place Flyover at 1,10')).toEqual([
      'place Flyover at 1,10',
      'place Flyover at 1,10 turned 90',
    ]);
  });

  test('road meets road, and blank meets blank', async () => {
    const game = await holding([straight, curve], { laid: straights(11, 1, 1) });
    expect(game.refusal(`place ${curve} at 1,10`)).toBe('roadMeetsBlank');
    expect(game.refusal(`place ${curve} at 1,10 turned 180`)).toBe('blankMeetsRoad');
    expect(game.refusal(`place ${curve} at 1,10 turned 90`)).toBeNull();
  });

  test("a monument's cell, built or reserved, is blank and takes no road", async () => {
    const game = await holding([straight], {
      laid: [...straights(10, 1, 1), ...straights(11, 1, 1)],
      sites: [site('Canyon', 3, 10, 1, 2)],
    });
    expect(['2,10', '2,11', '3,10', '3,11'].map((cell) => game.refusal(`place ${straight} at ${cell}`))).toEqual([
      'roadMeetsBlank',
      'roadMeetsBlank',
      'occupied',
      'reserved',
    ]);
  });

  test('a blocked cell holds nothing, is blank, and swaps row and column on the long course', async () => {
    const game = await holding([straight], { rules: 'board { blocked 2, 10 }' });
    expect([1, 2].map((row) => game.refusal(`place ${straight} at ${row},10`))).toEqual(['roadMeetsBlank', 'blocked']);
    const long = await holding([straight], { rules: 'board { blocked 2, 10 }\nsettings { course: long }' });
    expect(['1,10', '10,2'].map((cell) => long.refusal(`place ${straight} at ${cell}`))).toEqual([null, 'blocked']);
  });

  test('the short course has 13 rows of 21 cells, and the long one 21 of 13', async () => {
    const isOn = (game) =>
      ['12,20', '13,0', '0,21', '20,12', '21,0', '0,13'].map(
        (cell) => game.refusal(`place ${curve} at ${cell}`) !== 'offTable',
      );
    expect(isOn(await holding([curve]))).toEqual([true, false, false, false, false, true]);
    expect(isOn(await holding([curve], { rules: 'settings { course: long }' }))).toEqual([
      false,
      true,
      false,
      true,
      false,
      false,
    ]);
  });

  test('any surface joins any other, unless `surfaces_must_match`', async () => {
    const hand = [straight, 'Highway straight'];
    expect((await holding(hand)).refusal('place Highway straight at 1,10')).toBeNull();
    const strict = await holding(hand, { rules: 'settings { surfaces_must_match: yes }' });
    expect(hand.map((tile) => strict.refusal(`place ${tile} at 1,10`))).toEqual([null, 'surfacesDiffer']);
  });

  test("one of its ends must join a neighbour's", async () => {
    const game = await holding([straight]);
    expect(['5,5', '0,9'].map((cell) => game.refusal(`place ${straight} at ${cell}`))).toEqual([
      'joinsNothing',
      'joinsNothing',
    ]);
  });

  test('a spacer cell may be built on, and a road may run off the start edge', async () => {
    expect((await holding([straight], { laid: straights(11, 1, 1) })).refusal(`place ${straight} at 0,11`)).toBeNull();
  });

  test('a road may run off either side, never off the finish edge', async () => {
    const game = await holding([straight, curve], {
      laid: [...straights(0, 4, 4), ...straights(20, 4, 4), ...straights(5, 11, 11)],
    });
    expect(game.refusal(`place ${curve} at 5,0 turned 90`)).toBeNull();
    expect(game.refusal(`place ${curve} at 5,20`)).toBeNull();
    expect(game.refusal(`place ${straight} at 12,5`)).toBe('offFinishEdge');
    expect(game.refusal(`place ${curve} at 12,5`)).toBeNull();
  });

  test("a station's road and a Finish's join others", async () => {
    const game = await holding([straight], {
      laid: [
        [5, 5, 'Station', 0],
        [12, 5, finish, 2],
      ],
    });
    for (const row of [4, 6, 11]) expect(game.refusal(`place ${straight} at ${row},5`)).toBeNull();
  });

  test('a tile worth nothing asks for no tracker', async () => {
    expect((await holding(['Gravel crossing'])).apply('place Gravel crossing at 1,10').view(1).decision).toBe('drive');
  });
});

describe('covering', () => {
  const laid = straights(10, 1, 2);

  test("it scores as usual, then costs its own value and the covered tile's, which stays under it", async () => {
    const game = await holding([straight], { laid, me: { speed: 9 } });
    expect(choice(game, `place ${straight} at 1,10`)).toMatchObject({ score: 3, penalty: 5 });
    const after = play(game, `place ${straight} at 1,10`, 'add to gas', 'pay 3 gas 2 speed');
    expect(racer(after)).toMatchObject({ gas: 0, speed: 7, points: 3, penalties: 5 });
    expect(after.view(null).laid).toContainEqual([1, 10, straight, 0, 'Gravel straight']);
  });

  test('its own value counts as 1 at least, and only the top tile is paid for', async () => {
    const game = await holding(['Gravel crossing'], { laid: [[1, 10, straight, 0, 'Highway straight']] });
    const after = game.apply('place Gravel crossing at 1,10');
    expect(racer(after).penalties).toBe(1 + 3);
    expect(after.view(null).laid).toContainEqual([1, 10, 'Gravel crossing', 0, straight, 'Highway straight']);
  });

  test('with `covering_scores: no` it only costs', async () => {
    const game = await holding([straight], { laid, rules: 'settings { covering_scores: no }' });
    expect(racer(game.apply(`place ${straight} at 1,10`))).toMatchObject({ points: 0, penalties: 5 });
  });

  test('it must agree with its neighbours and join one', async () => {
    const game = await holding([curve], { laid: [...laid, ...straights(5, 5, 5)] });
    expect(['1,10', '2,10', '5,5'].map((cell) => game.refusal(`place ${curve} at ${cell}`))).toEqual([
      'blankMeetsRoad',
      null,
      'joinsNothing',
    ]);
  });

  test('a tile with a car on it is not covered', async () => {
    const game = await holding([straight], { laid, other: { car: { row: 2, column: 10, from: 'S' } } });
    expect(game.refusal(`place ${straight} at 2,10`)).toBe('carOnTile');
  });

  test('Starts, Finishes and stations are never covered, and only a road tile covers', async () => {
    const game = await holding([straight, 'Station', 'Park'], {
      laid: [[0, 8, finish, 0], [3, 10, 'Station', 0], [12, 10, finish, 2], ...laid],
    });
    for (const cell of ['0,8', '3,10', '12,10']) expect(game.refusal(`place ${straight} at ${cell}`)).toBe('occupied');
    for (const tile of ['Station', 'Park']) expect(game.refusal(`place ${tile} at 1,10`)).toBe('occupied');
  });
});

describe('monuments', () => {
  test('a first piece goes on the third cell straight out from an open road end', async () => {
    const game = await holding(['Park'], {
      laid: [
        [1, 10, curve, 1],
        [2, 10, curve, 3],
      ],
    });
    expect(offered(game, 'place').toSorted()).toEqual([
      'place Park at 2,13',
      'place Park at 3,12',
      'place Park at 5,10',
    ]);
    expect(game.refusal('place Park at 4,12')).toBe('notAhead');
    expect(choice(game, 'place Park at 2,13').measuredFrom).toEqual({ row: 2, column: 10 });
  });

  test('`look_ahead` sets how far', async () => {
    const game = await holding(['Park'], { rules: 'settings { look_ahead: 5 }' });
    expect(offered(game, 'place')).toEqual(['place Park at 5,10', 'place Park at 5,12']);
  });

  test('the cells between must be empty and unreserved', async () => {
    for (const parts of [
      { laid: [[2, 10, straight, 1]] },
      { sites: [site('Canyon', 2, 9, 1, 2)] },
      { rules: 'board { blocked 2, 10 }' },
    ]) {
      expect((await holding(['Park'], parts)).refusal('place Park at 3,10')).toBe('notAhead');
    }
  });

  test('a template reserves the whole footprint, either way round, with that cell in it', async () => {
    const game = await holding(['Canyon']);
    const begun = game.apply('place Canyon at 3,10');
    const templates = [
      'template 3,10 to 3,11',
      'template 3,9 to 3,10',
      'template 3,10 to 4,10',
      'template 2,10 to 3,10',
    ];
    expect(begun.actions()).toEqual(templates);
    expect(choice(game, 'place Canyon at 3,10').templates).toHaveLength(4);
    expect(begun.refusal('template 4,10 to 5,10')).toBe('templateDoesNotFit');
    expect(begun.apply(templates[1]).view(null).sites).toEqual([site('Canyon', 3, 9, 1, 2, [[3, 10]])]);
  });

  test('a footprint keeps off rows 0 and 1, and off the last', async () => {
    const game = await holding(['Park', 'Mountain'], {
      laid: [[1, 10, curve, 0], ...straights(3, 9, 9), ...straights(6, 8, 8)],
    });
    expect(['1,13', '12,3'].map((cell) => game.refusal(`place Park at ${cell}`))).toEqual([
      'templateDoesNotFit',
      'templateDoesNotFit',
    ]);
    expect(Math.min(...choice(game, 'place Mountain at 3,12').templates.map(({ row }) => row))).toBe(2);
    expect(Math.max(...choice(game, 'place Mountain at 11,6').templates.map(({ row, rows }) => row + rows - 1))).toBe(
      11,
    );
  });

  test('it lies on the table, on empty cells, with no road end pointing into it', async () => {
    const laid = [...straights(0, 2, 2), [6, 0, straight, 1], [5, 2, straight, 1]];
    const game = await holding(['Canyon'], { laid });
    expect(game.apply('place Canyon at 5,0').view(1)).toMatchObject({
      decision: 'score',
      sites: [{ row: 4, column: 0, rows: 2, columns: 1 }],
    });
  });

  test('it touches no other, even at a corner', async () => {
    const game = await holding(['Park'], { sites: [site('Canyon', 4, 8, 1, 2)] });
    expect(['3,10', '3,12'].map((cell) => game.refusal(`place Park at ${cell}`))).toEqual(['templateDoesNotFit', null]);
  });

  test('anyone may add a piece of the same kind on any reserved cell, or start a new site', async () => {
    const game = await holding(['Lake', 'Mountain'], { sites: [site('Lake', 7, 2, 2, 2)] });
    expect(offered(game, 'place Lake')).toEqual(
      ['3,10', '3,12', '7,3', '8,2', '8,3'].map((cell) => `place Lake at ${cell}`),
    );
    expect(game.refusal('place Mountain at 7,3')).toBe('reserved');
  });

  test('each piece scores its value, and the last the bonus as well', async () => {
    const game = await holding(['Lake', 'Lake'], {
      sites: [
        site('Lake', 7, 2, 2, 2, [
          [7, 2],
          [7, 3],
        ]),
      ],
    });
    const third = play(game, 'place Lake at 8,2', 'add to gas');
    expect(choice(third, 'place Lake at 8,3').score).toBe(3);
    const last = third.apply('place Lake at 8,3');
    expect(last.events(null)).toContainEqual({ type: 'completed', player: 1, tile: 'Lake', bonus: 2 });
    expect(racer(last.apply('add to speed'))).toMatchObject({ gas: 1, speed: 3, points: 4 });
  });

  test('a monument of one cell is complete at once', async () => {
    const game = await holding(['Tower'], { rules: 'deck tiles { monument "Tower" size 1 x 1 value 2 bonus 3 }' });
    expect(racer(play(game, 'place Tower at 3,10', 'add to gas')).gas).toBe(5);
  });
});

describe('stations', () => {
  test('one goes three ahead, turned any way, and need not join a road', async () => {
    const game = await holding(['Station']);
    expect(offered(game, 'place Station at 3,10')).toEqual([
      'place Station at 3,10',
      'place Station at 3,10 turned 90',
    ]);
    expect(game.refusal('place Station at 1,10')).toBe('notAhead');
  });

  test('it must agree with its neighbours and the edges', async () => {
    const game = await holding(['Station'], { laid: [[3, 9, straight, 1], ...straights(3, 9, 9)] });
    expect(offered(game, 'place Station at 3,10')).toEqual(['place Station at 3,10 turned 90']);
    expect(game.refusal('place Station at 12,3')).toBe('offFinishEdge');
    expect(game.refusal('place Station at 12,3 turned 90')).toBeNull();
  });

  test("a station's own ends are open ends", async () => {
    expect((await holding(['Park'], { laid: [[6, 3, 'Station', 1]] })).refusal('place Park at 6,6')).toBeNull();
  });

  test.each([0, 1, 2])('after %i others it scores one more than that', async (others) => {
    const laid = Array.from({ length: others }, (_, at) => [8, 2 * at, 'Station', 0]);
    const game = play(await holding(['Station'], { laid }), 'place Station at 3,10', 'add to speed');
    expect(racer(game)).toMatchObject({ speed: others + 1, points: others + 1 });
  });
});

describe('a Finish', () => {
  test('goes on an empty cell of the last row, pointing at the start edge and joining a road', async () => {
    const game = await holding([finish], {
      laid: [...straights(4, 11, 11), ...straights(8, 11, 11), [12, 8, curve, 0]],
    });
    expect(offered(game, 'place')).toEqual([`place ${finish} at 12,4 turned 180`]);
    expect(
      ['1,10 turned 180', '12,9 turned 270', '12,2 turned 180', '12,8 turned 180'].map((where) =>
        game.refusal(`place ${finish} at ${where}`),
      ),
    ).toEqual(['notLastRow', 'finishFacesAway', 'joinsNothing', 'occupied']);
  });

  test('must agree with its neighbours', async () => {
    const game = await holding([finish], { laid: [...straights(4, 11, 11), [12, 3, curve, 0]] });
    expect(game.refusal(`place ${finish} at 12,4 turned 180`)).toBe('blankMeetsRoad');
  });

  const leftWaiting = async (more = {}) =>
    play(
      await holding([finish], { laid: straights(4, 11, 11), ...more }),
      `place ${finish} at 12,4 turned 180`,
      'stay',
    );

  test('goes back to the hand if it is not reached in that turn, has scored nothing, and counts as not placed', async () => {
    const game = await leftWaiting();
    expect(racer(game)).toMatchObject({ finish: null, hand: [finish], open: [finish], points: 0, idle: true });
    expect(game.position().laid.filter(([row]) => row === 12)).toEqual([]);
    expect(game.events(2)).toContainEqual({ type: 'tookBackFinish', player: 1, row: 12, column: 4 });
  });

  test.each([{ rules: 'settings { early_finish: yes }' }, { revision: 1 }])(
    'may wait for a later turn with %o',
    async (more) => {
      const game = await leftWaiting(more);
      expect(racer(game)).toMatchObject({ finish: 4, hand: [], points: 0 });
      expect(game.deciding).toBe(2);
    },
  );
});
