import { offered, play, racer, scene, straights } from '@roadbook/testing/race-scene';
import { describe, expect, test } from 'vitest';

const [straight, curve, finish] = ['Paved straight', 'Paved curve', 'Start/Finish'];
const turn = (parts) => scene({ decision: 'turn', ...parts });
const told = (game, type, viewer = null) => game.history(viewer).filter((event) => event.type === type);

describe('a station or a pit stop', () => {
  test('taking a station into the hand is the whole turn', async () => {
    const view = (await turn({ supply: 3 })).apply('take station').view(null);
    expect(view).toMatchObject({ supply: 2, deciding: 2, decision: 'turn', players: [{ hand: ['Station'] }, {}] });
  });

  test('a player holds one at most, and the supply can run out', async () => {
    expect((await turn({ players: [{ hand: ['Station'] }] })).refusal('take station')).toBe('holdsStation');
    expect((await turn({ players: [{ planned: ['Station'] }] })).refusal('take station')).toBe('holdsStation');
    expect((await turn({ supply: 0 })).refusal('take station')).toBe('noStationLeft');
  });

  test('a pit stop adds 3, split freely, for no points, and is the whole turn', async () => {
    const game = await turn({ players: [{ idle: true, gas: 11 }] });
    expect(offered(game, 'pit stop')).toEqual([0, 1, 2, 3].map((gas) => `pit stop ${gas} gas ${3 - gas} speed`));
    expect(game.refusal('pit stop 2 gas 2 speed')).toBe('outOfRange');
    const after = game.apply('pit stop 2 gas 1 speed');
    expect(racer(after)).toMatchObject({ gas: 12, speed: 1, points: 0 });
    expect(after.deciding).toBe(2);
  });

  test('it is for a player who placed no tile in their last turn', async () => {
    const game = await turn({ players: [{ hand: [straight] }] });
    const pitStop = (...actions) => play(game, ...actions, 'take station').refusal('pit stop 3 gas 0 speed');
    expect(game.refusal('pit stop 3 gas 0 speed')).toBe('notIdle');
    expect(pitStop('draw 0', `place ${straight} at 1,10`, 'add to gas', 'stay')).toBe('notIdle');
    expect(pitStop('draw 0', 'done', 'stay')).toBeNull();
    expect(pitStop('take station')).toBeNull();
  });

  test('`pit_stop` sets its size, and 0 turns it off', async () => {
    const withSize = (size) => turn({ rules: `settings { pit_stop: ${size} }`, players: [{ idle: true }] });
    expect(offered(await withSize(1), 'pit stop')).toEqual(['pit stop 0 gas 1 speed', 'pit stop 1 gas 0 speed']);
    expect((await withSize(0)).refusal('pit stop 0 gas 0 speed')).toBe('noPitStops');
  });
});

describe('the steps of a turn', () => {
  test('a draw is from 0 up to as many tiles as there are players, and `max_draw` at most', async () => {
    expect(offered(await turn({ players: [{}, {}, {}] }), 'draw')).toEqual(['draw 0', 'draw 1', 'draw 2', 'draw 3']);
    const capped = await turn({ rules: 'settings { max_draw: 1 }', players: [{}, {}, {}] });
    expect(offered(capped, 'draw')).toEqual(['draw 0', 'draw 1']);
    expect(capped.refusal('draw 2')).toBe('outOfRange');
  });

  test('all are drawn at once, and once only', async () => {
    const game = (await turn({ deck: [straight, curve, 'Park'] })).apply('draw 2');
    expect(racer(game).hand).toEqual([straight, curve]);
    expect(game.refusal('draw 1')).toBe('notNow');
  });

  test('any number of tiles are placed, from the hand or the planning area, each adding to gas or to speed', async () => {
    const game = await scene({ players: [{ hand: [straight], planned: ['Highway straight'] }] });
    expect(game.refusal('place Highway straight at 1,10')).toBe('notYourTile');
    const first = game.apply(`place ${straight} at 1,10`);
    expect(first.actions()).toEqual(['add to gas', 'add to speed']);
    const both = play(first, 'add to gas', 'place Highway straight at 2,10 from plan', 'add to speed');
    expect(racer(both)).toMatchObject({ gas: 3, speed: 4, points: 7, hand: [], planned: [] });
  });

  test('a gain past the top is lost, but its points count', async () => {
    const game = await scene({ rules: 'settings { max_gas: 5 }', players: [{ hand: [straight], gas: 4, speed: 11 }] });
    const placed = game.apply(`place ${straight} at 1,10`);
    expect(racer(placed.apply('add to gas'))).toMatchObject({ gas: 5, speed: 11, points: 3 });
    expect(racer(placed.apply('add to speed'))).toMatchObject({ gas: 4, speed: 12, points: 3 });
  });

  test('a planning area holds `planning_area` tiles', async () => {
    expect(
      (await scene({ players: [{ hand: [curve], planned: Array(6).fill('Lake') }] })).refusal(`plan ${curve}`),
    ).toBe('planningFull');
    const game = await scene({ rules: 'settings { planning_area: 1 }', players: [{ hand: [straight, curve] }] });
    expect(racer(game.apply(`plan ${curve}`))).toMatchObject({ hand: [straight], planned: [curve] });
    expect(game.apply(`plan ${curve}`).refusal(`plan ${straight}`)).toBe('planningFull');
  });

  test('placing, planning, discarding and driving come in that order', async () => {
    const game = await scene({
      laid: straights(10, 1, 1),
      players: [{ hand: [straight, curve, 'Park'], gas: 2, speed: 2 }],
    });
    const [place, drive] = [`place ${straight} at 2,10`, 'drive to 1,10 from S for 1 gas 1 speed'];
    expect(game.apply('plan Park').refusal(place)).toBe('placingOver');
    expect(play(game, 'discard Park from hand', 'take').refusal(`plan ${curve}`)).toBe('planningOver');
    expect(game.refusal(drive)).toBe('notNow');
    expect(game.apply('done').actions()).toEqual([drive, 'stay']);
    expect(play(game, 'done', drive).deciding).toBe(2);
  });

  test('the hand must be down to `hand_limit` before the drive', async () => {
    const hand = [straight, straight, curve, curve];
    const game = await scene({ players: [{ hand }] });
    expect(game.refusal('done')).toBe('overHandLimit');
    expect(game.apply(`plan ${curve}`).refusal('done')).toBeNull();
    expect((await scene({ rules: 'settings { hand_limit: 4 }', players: [{ hand }] })).refusal('done')).toBeNull();
  });

  test('more may be discarded, planned tiles too, but never a Start/Finish tile', async () => {
    const game = await scene({ players: [{ hand: [curve, finish], planned: ['Park'] }] });
    expect(offered(game, 'discard')).toEqual([`discard ${curve} from hand`, 'discard Park from plan']);
    expect(game.refusal(`discard ${finish} from hand`)).toBe('keepsFinish');
  });

  test('equal tiles give one action', async () => {
    const actions = (await scene({ players: [{ hand: [curve, curve, 'Lake', 'Lake'] }] })).actions();
    expect(actions).toEqual([...new Set(actions)]);
  });
});

describe('discards and penalties', () => {
  const discarded = async (me = {}, others = [{}, {}, {}], tile = curve) =>
    (await scene({ supply: 0, players: [{ hand: [tile], gas: 9, ...me }, ...others] })).apply(
      `discard ${tile} from hand`,
    );

  test.each([0, 1, 2])(
    'a tile is offered round the table, and costs %i if that many pass before one takes it',
    async (passes) => {
      const game = play(await discarded(), ...Array(passes).fill('pass'));
      expect(game.view(null)).toMatchObject({
        deciding: 2 + passes,
        active: 1,
        offer: { tile: curve, penalty: passes },
      });
      const taken = game.apply('take');
      expect(racer(taken)).toMatchObject({ gas: 9 - passes, penalties: passes });
      expect(racer(taken, 2 + passes).hand).toEqual([curve]);
    },
  );

  test('the offer starts on the left of whoever discards', async () => {
    const game = (await scene({ active: 3, players: [{}, {}, { hand: [curve] }] })).apply(`discard ${curve} from hand`);
    expect([game.deciding, game.apply('pass').deciding]).toEqual([1, 2]);
  });

  test('the taker may be over the limit until their own discard step', async () => {
    const game = play(await discarded({}, [{ hand: Array(3).fill(straight) }]), 'take', 'stay');
    expect(racer(game, 2).hand).toHaveLength(4);
    expect(game.apply('draw 0').refusal('done')).toBe('overHandLimit');
  });

  test('a tile that nobody takes goes to the discard pile, and costs the players less one', async () => {
    const game = play(await discarded(), 'pass', 'pass', 'pass');
    expect(game.view(null)).toMatchObject({ discards: [curve], offer: null });
    expect(racer(game)).toMatchObject({ gas: 6, penalties: 3 });
    expect(racer((await discarded({}, [{}])).apply('pass')).penalties).toBe(1);
  });

  test('a station goes back to the supply, and cannot be taken by a player who holds one', async () => {
    const game = await discarded({}, [{ planned: ['Station'] }], 'Station');
    expect([game.actions(), game.refusal('take')]).toEqual([['pass'], 'holdsStation']);
    expect(game.apply('pass').view(null)).toMatchObject({ supply: 1, discards: [] });
  });

  test('a penalty is split as the payer likes', async () => {
    const game = play(await discarded({ gas: 2, speed: 5 }), 'pass', 'pass', 'pass');
    expect(game.actions()).toEqual(['pay 0 gas 3 speed', 'pay 1 gas 2 speed', 'pay 2 gas 1 speed']);
    expect([game.refusal('pay 3 gas 0 speed'), game.refusal('pay 1 gas 1 speed')]).toEqual(['cannotPay', 'outOfRange']);
    expect(racer(game.apply('pay 1 gas 2 speed'))).toMatchObject({ gas: 1, speed: 3, penalties: 3 });
  });

  test('neither tracker goes below 0, and the full amount counts as penalty points', async () => {
    const game = play(await discarded({ gas: 1, speed: 1 }), 'pass', 'pass', 'pass');
    expect(racer(game)).toMatchObject({ gas: 0, speed: 0, penalties: 3 });
  });
});

describe('when tiles run out', () => {
  const away = { car: { row: 1, column: 10, from: 'S' } };

  test('an empty deck is replaced by the shuffled discard pile', async () => {
    const discards = ['Gravel curve', 'Gravel fork', straight, curve, 'Paved fork', 'Park', 'Canyon', 'Lake'];
    const game = (await turn({ deck: ['Mountain'], discards })).apply('draw 2');
    const { secrets, players } = game.position();
    const order = [players[0].hand[0], ...secrets.deck];
    expect(players[0].hand).toContain('Mountain');
    expect(order.toSorted()).toEqual(discards.toSorted());
    expect([discards, discards.toReversed()]).not.toContainEqual(order);
    expect(game.view(null).discards).toEqual([]);
  });

  test('with both empty a draw lifts, one at a time, from the lowest row with a tile that has no car', async () => {
    const laid = [...straights(10, 1, 3), ...straights(12, 1, 2, straight)];
    const game = (await turn({ laid, players: [{ hand: [finish] }] })).apply('draw 2');
    expect(game.actions()).toEqual(['lift 1,10', 'lift 1,12']);
    expect(game.refusal('lift 2,10')).toBe('cannotLift');
    expect(game.apply('lift 1,12').actions()).toEqual(['lift 1,10']);
    const after = play(game, 'lift 1,12', 'lift 1,10');
    expect(after.view(2)).toMatchObject({
      decision: 'place',
      players: [{ hand: ['Gravel straight', straight, null] }, {}],
    });
  });

  test('a player with no Start/Finish tile takes a free Start first', async () => {
    const game = (await turn({ laid: [[0, 3, straight, 1], ...straights(10, 1, 1)], players: [away] })).apply('draw 2');
    expect(game.actions()).toEqual(['lift 0,10']);
    expect(racer(game.apply('lift 0,10')).hand).toEqual([finish]);
    expect(game.apply('lift 0,10').actions()).toEqual(['lift 0,3']);
  });

  test('a Start lifted by anyone else leaves the game', async () => {
    const game = await turn({ laid: straights(10, 1, 2), players: [{ ...away, planned: [finish] }] });
    const after = play(game, 'draw 1', 'lift 0,10');
    expect(after.view(1)).toMatchObject({ decision: 'place', retired: 1, players: [{ hand: [] }, {}] });
    expect(told(after, 'lifted')).toMatchObject([{ row: 0, column: 10, kept: false }]);
  });

  test('tiles under a lifted one go to the discard pile, and so can be drawn next', async () => {
    const game = await turn({ laid: [[1, 10, straight, 0, curve], ...straights(10, 2, 2)] });
    expect(play(game, 'draw 1', 'lift 1,10').view(null).discards).toEqual([curve]);
    expect(racer(play(game, 'draw 2', 'lift 1,10')).hand).toEqual([straight, curve]);
  });

  test('with nothing to lift the draw ends: stations, Finishes and monuments stay', async () => {
    const sites = [{ tile: 'Park', row: 5, column: 5, rows: 1, columns: 1, built: [[5, 5]] }];
    const game = await turn({
      laid: [
        [3, 10, 'Station', 0],
        [12, 10, finish, 2],
      ],
      sites,
      players: [{ hand: ['Lake'] }],
    });
    expect(game.apply('draw 2').view(1)).toMatchObject({ decision: 'place', players: [{ hand: ['Lake'] }, {}] });
  });

  test.each([[{ hand: [finish] }], [{ planned: [finish] }], [{ finish: 10 }]])(
    'a second Start/Finish tile is set aside, replaced and shuffled back, for a player with %j',
    async (me) => {
      const game = (await turn({ deck: [finish, straight, finish, curve, 'Park'], players: [me] })).apply('draw 2');
      expect(told(game, 'drew', 1).map(({ tile }) => tile)).toEqual([straight, curve]);
      expect(game.position().secrets.deck.toSorted()).toEqual(['Park', finish, finish]);
    },
  );

  test('so is the second of two in one draw', async () => {
    expect(racer((await turn({ deck: [finish, finish, curve] })).apply('draw 2')).hand).toEqual([curve, finish]);
  });

  test('a deck of nothing else counts as empty', async () => {
    const game = await turn({
      deck: [finish],
      discards: [curve],
      laid: straights(10, 1, 1),
      players: [{ hand: [finish] }],
    });
    expect(game.apply('draw 2').view(1)).toMatchObject({
      decision: 'lift',
      deck: 1,
      players: [{ hand: [curve, finish] }, {}],
    });
  });
});

describe('who sees what', () => {
  test('hands and the deck are secret; sizes, plans, trackers, discards and the offer are public', async () => {
    const game = await turn({
      deck: [straight, 'Lake', 'Park'],
      discards: ['Canyon'],
      players: [{ hand: [curve, 'Mountain'], gas: 4 }],
    });
    const after = play(game, 'draw 2', `plan ${curve}`, 'discard Mountain from hand');
    for (const viewer of [2, null]) {
      expect(after.view(viewer)).toMatchObject({
        players: [{ hand: [null, null], planned: [curve], gas: 4 }, {}],
        deck: 1,
        discards: ['Canyon'],
        offer: { tile: 'Mountain' },
      });
      expect(JSON.stringify([after.view(viewer), after.history(viewer)])).not.toMatch(/Lake|Park|straight/);
    }
    expect(after.view(1).players[0].hand).toEqual([straight, 'Lake']);
  });

  test('a tile taken in the open stays known, and does not give its hidden twin away', async () => {
    const game = await scene({ players: [{ hand: [curve] }, { hand: ['Gravel curve', curve] }] });
    const taken = play(game, `discard ${curve} from hand`, 'take');
    expect(taken.view(1).players[1]).toMatchObject({ hand: [curve, null, null], open: [curve] });
    expect(play(taken, 'stay', 'draw 0', `plan ${curve}`).view(1).players[1].hand).toEqual([null, null]);
  });

  test('a draw cannot be taken back, and a placement can', async () => {
    const drawn = (await turn({ deck: [straight] })).apply('draw 1');
    expect(drawn.undone).toBeNull();
    expect(play(drawn, `place ${straight} at 1,10`, 'add to gas').undone.undone.position()).toEqual(drawn.position());
  });
});
