import { offered, play, racer, scene, straights } from '@roadbook/testing/race-scene';
import { describe, expect, test } from 'vitest';

const straight = 'Paved straight';
const fired = (game) => game.history(null).flatMap((event) => (event.type === 'ruleFired' ? [event.rule] : []));
const announce = (...triggers) =>
  triggers.map((on) => `rule "${on.replaceAll('"', '')}" on ${on} { gain 0 gas }`).join('\n');

/** Player 2's turn has just begun, under one rule. */
const onTurn = async (effects, other = {}, parts = {}) =>
  (
    await scene({
      decision: 'drive',
      rules: `rule "R" on turn { if seat = 2 { ${effects} } }`,
      players: [{}, other],
      ...parts,
    })
  ).apply('stay');

describe('triggers', () => {
  test('`turn` fires before the draw, and `at` is the tile under the car', async () => {
    const rules = announce('turn', 'turn at "Start/Finish"', 'turn at "Park"');
    const game = (await scene({ decision: 'drive', rules })).apply('stay');
    expect([fired(game), game.view(2).decision]).toEqual([['turn', 'turn at Start/Finish'], 'turn']);
  });

  test('a drive fires `drive` and then `stop`, after the station; staying fires neither', async () => {
    const rules = announce('stop', 'stop at "Gravel straight"', 'stop at "Station"', 'drive');
    const game = await scene({
      decision: 'drive',
      rules,
      laid: [...straights(10, 1, 1), [2, 10, 'Station', 0]],
      players: [{ gas: 5, speed: 5 }],
    });
    const stopped = game.apply('drive to 2,10 from S for 2 gas 3 speed');
    expect(fired(stopped)).toEqual([]);
    expect(fired(stopped.apply('fill gas'))).toEqual(['drive', 'stop', 'stop at Station']);
    expect(fired(game.apply('stay'))).toEqual([]);
  });

  test('`place` fires once the tile has scored, then `cover` or `monument`', async () => {
    const rules = announce('monument', 'monument at "Lake"', 'cover', `place at "${straight}"`, 'place');
    const game = await scene({ rules, laid: straights(10, 1, 1), players: [{ hand: [straight, 'Park', 'Lake'] }] });
    expect(fired(game.apply(`place ${straight} at 2,10`))).toEqual([]);
    expect(fired(play(game, `place ${straight} at 2,10`, 'add to gas'))).toEqual([`place at ${straight}`, 'place']);
    expect(fired(play(game, `place ${straight} at 1,10`, 'add to gas'))).toEqual([
      `place at ${straight}`,
      'place',
      'cover',
    ]);
    expect(fired(play(game, 'place Park at 4,10', 'add to gas'))).toEqual(['place', 'monument']);
    expect(fired(play(game, 'place Lake at 4,10', 'template 4,10 to 5,11', 'add to gas'))).toEqual(['place']);
  });

  test('`at` means every tile with that title', async () => {
    const rules = `deck tiles { tile "${straight}" value 1 { gravel N-S } }\n${announce(`place at "${straight}"`)}`;
    const game = await scene({ rules, players: [{ hand: [`${straight} (2)`] }] });
    expect(fired(play(game, `place ${straight} (2) at 1,10`, 'add to gas'))).toHaveLength(1);
  });
});

describe('effects', () => {
  test('gas and speed are gained up to the top and lost down to 0, for no points', async () => {
    const other = { gas: 5, speed: 5 };
    expect(racer(await onTurn('gain 2 gas; lose 3 speed', other), 2)).toMatchObject({
      gas: 7,
      speed: 2,
      points: 0,
      penalties: 0,
    });
    expect(racer(await onTurn('lose 9 gas; gain 2147483647 speed', other), 2)).toMatchObject({ gas: 0, speed: 12 });
    expect(racer(await onTurn('gain -seat gas; lose -seat speed; penalty -seat', other), 2)).toMatchObject({
      ...other,
      penalties: 0,
    });
  });

  test('a penalty waits for its split, in a position that can be saved, and the rest runs after it', async () => {
    const game = await onTurn('penalty 3; gain gas speed', { gas: 5, speed: 5 });
    expect(offered(game, 'pay')).toHaveLength(4);
    const paid = game.rulebook.resume(JSON.parse(JSON.stringify(game.position()))).apply('pay 1 gas 2 speed');
    expect(racer(paid, 2)).toMatchObject({ gas: 4, speed: 7, penalties: 3 });
    expect(paid.view(2).decision).toBe('turn');
  });

  test('`draw` counts 20 at most, reshuffles, and never lifts', async () => {
    expect(racer(await onTurn('draw 99 tiles', {}, { deck: Array(25).fill('Lake') }), 2).hand).toHaveLength(20);
    const game = await onTurn('draw 3 tiles', {}, { deck: ['Lake'], discards: ['Park'], laid: straights(10, 1, 3) });
    expect(game.view(2)).toMatchObject({ decision: 'turn', players: [{}, { hand: ['Park', 'Lake'] }] });
  });

  test('a missed turn fires nothing, and is not the last turn that a pit stop asks about', async () => {
    const game = (await onTurn('gain 1 gas', { misses: 1 })).apply('take station');
    expect(racer(game, 2)).toMatchObject({ gas: 1, misses: 0, idle: false });
    expect(game.view(null).round).toBe(2);
  });

  test('an extra turn grants no other', async () => {
    const game = (await onTurn('take another turn')).apply('take station');
    expect([game.deciding, play(game, 'draw 0', 'done', 'stay').deciding]).toEqual([2, 1]);
  });

  test('`win` ends the game at once', async () => {
    expect((await onTurn('win')).result).toMatchObject({ winners: [2], hitLimit: false });
  });

  test('a turn places 100 tiles at most', async () => {
    const rules = 'rule "More" on place { draw 1 tile }';
    let game = await scene({
      rules,
      players: [{ hand: ['Gravel crossing'] }],
      deck: Array(120).fill('Gravel crossing'),
    });
    while (offered(game, 'place').length) game = game.apply('place Gravel crossing at 1,10');
    expect([game.view(1).placed, game.refusal('place Gravel crossing at 1,10')]).toEqual([100, 'placingOver']);
  });
});

describe('values', () => {
  const other = { gas: 4, speed: 5, hand: ['Park', 'Lake'], planned: ['Lake'], car: { row: 3, column: 12, from: 'S' } };
  const laid = straights(12, 1, 3);

  test.each([
    ['gas', 4],
    ['speed', 5],
    ['hand', 2],
    ['row', 3],
    ['round', 1],
    ['seat', 2],
    ['players', 2],
    ['rank', 1],
  ])('`%s` is %i', async (value, expected) => {
    expect(racer(await onTurn(`miss ${value} turns`, other, { laid }), 2).misses).toBe(expected);
  });

  test('`rank` counts the cars on higher rows', async () => {
    const game = await onTurn('miss rank turns', {}, { laid, players: [other, {}, {}] });
    expect(racer(game, 2).misses).toBe(2);
  });

  test('`value` is that of the tile placed or stopped on, and `steps` the tiles entered', async () => {
    const rules = 'rule "A" on place { gain value speed }\nrule "B" on stop { miss value * 10 + steps turns }';
    const game = await scene({ rules, laid: straights(10, 1, 1), players: [{ hand: [straight], speed: 1 }] });
    const placed = play(game, `place ${straight} at 2,10`, 'add to gas');
    expect(racer(placed).speed).toBe(4);
    expect(racer(placed.apply('drive to 2,10 from S for 2 gas 3 speed')).misses).toBe(32);
  });
});
