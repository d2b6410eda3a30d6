import { newYard, yard, yardRules } from '@roadbook/testing/haulage-yard';
import { describe, expect, it } from 'vitest';

describe('set-up', () => {
  it('is for 2 to 6 players', async () => {
    for (const players of [2, 6]) expect((await newYard({}, players)).now.players).toHaveLength(players);
    for (const players of [1, 7]) await expect(newYard({}, players)).rejects.toThrow(/2 to 6/);
  });

  it('takes the number of players from the settings', async () => {
    const settings = 'players: 1..8; public_contracts: 5';
    for (const players of [1, 8]) expect((await newYard({ settings }, players)).now.players).toHaveLength(players);
  });

  it.each([
    ['', 5000, 6, 3],
    ['starting_money: 70; truck_capacity: 9; private_contracts: 1', 70, 9, 1],
  ])('gives each player money, a truck and contracts (%s)', async (settings, money, capacity, contracts) => {
    for (const player of (await newYard({ settings }, 3)).now.players) {
      expect(player).toMatchObject({ money, capacity, load: 0, trailers: [], events: [] });
      expect(player.contracts).toHaveLength(contracts);
    }
  });

  it.each([
    [2, 12],
    [3, 16],
    [4, 20],
    [5, 24],
    [6, 24],
  ])('counts off, for %i players, a pile of %i, from which the display of 4 comes', async (players, size) => {
    const { display, pile, secrets } = (await newYard({}, players)).now;
    expect([display.length, pile, secrets.pile.length]).toEqual([4, size - 4, size - 4]);
    expect(secrets.unused).toHaveLength(60 - size - 3 * players);
  });

  it('takes the sizes of pile and display from the settings', async () => {
    const { display, pile } = (await newYard({ settings: 'players: 3..4; public_contracts: 5 9; display: 2' }, 4)).now;
    expect([display.length, pile]).toEqual([2, 7]);
  });

  it('shuffles the contracts by the seed', async () => {
    const [a, again, b] = await Promise.all(['a', 'a', 'b'].map((seed) => newYard({}, 2, seed)));
    expect(a.now).toEqual(again.now);
    expect(a.now.secrets.unused).not.toEqual(b.now.secrets.unused);
  });

  it('has trucks placed in seat order, and then the first seat begins', async () => {
    const game = await newYard({}, 3);
    const order = ['Aden', 'Mill', 'Spur~1'].map((space) => [game.now.deciding, game.play(`start at ${space}`)][0]);
    expect(order).toEqual([1, 2, 3]);
    expect(game.now).toMatchObject({ round: 1, active: 1, deciding: 1, decision: 'turn' });
    expect(game.now.players.map(({ space }) => space)).toEqual(['Aden', 'Mill', 'Spur~1']);
  });

  it('lets a truck start on any space with room, city or not', async () => {
    const game = await newYard({}, 6);
    expect(game.options('start at')).toHaveLength(20);
    game.play('start at Mill', 'start at Mill', 'start at Aden', 'start at Aden');
    expect(game.refusal('start at Mill')).toBe('spaceFull');
    expect(game.refusal('start at Aden')).toBeNull();
  });

  it('lets a truck start only in a city with start_on: cities', async () => {
    const game = await newYard({ settings: 'start_on: cities' });
    expect(game.options('start at')).toEqual(['Aden', 'Brill', 'Corby', 'Deal']);
  });

  it('triggers nothing by placing a truck', async () => {
    const rules = ['stop', 'pass', 'drive'].map((on) => `rule "${on}" on ${on} { pay 1 }`).join('\n');
    const game = await newYard({ rules, events: 'event "Fine" now { pay 1 }' });
    game.play('start at Aden~Brill~3', 'start at Brill');
    expect(game.now).toMatchObject({ decision: 'turn', eventDeck: 1 });
    expect(game.money).toEqual([5000, 5000]);
  });
});

describe('a turn', () => {
  it.each([
    ['', 2, 6],
    ['dice: 3; die_sides: 4', 3, 4],
  ])('begins with the dice rolled (%s)', async (settings, count, sides) => {
    const game = await yard({}, { settings });
    const rolls = Array.from({ length: 80 }, () => game.play('end turn').now.dice);
    expect(new Set(rolls.map(({ length }) => length))).toEqual(new Set([count]));
    expect([...new Set(rolls.flat())].sort()).toEqual(Array.from({ length: sides }, (_, i) => i + 1));
  });

  it('passes to the next seat, and a round ends with the last', async () => {
    const game = await yard({ others: [{}, {}] });
    const turns = [1, 2, 3].map(() => game.play('end turn').now).map(({ round, active }) => [round, active]);
    expect(turns).toEqual([
      [1, 2],
      [1, 3],
      [2, 1],
    ]);
  });

  it('allows its actions in any order', async () => {
    const events = '2x event "Tip" keep { gain 1 }';
    const me = { contracts: ['Aden -> Brill', 'Brill -> Corby'], events: ['Tip', 'Tip'] };
    const game = await yard({ dice: [5, 2], me }, { events });
    game.play('play Tip', 'load Aden -> Brill', 'drive 5 to Brill', 'buy trailer 4', 'load Brill -> Corby');
    game.play('unload Aden -> Brill', 'play Tip', 'end turn');
    expect(game.me).toMatchObject({ money: 4002, load: 3, capacity: 10, delivered: 1 });
  });

  it('allows one drive', async () => {
    const game = (await yard({ dice: [2, 2] })).play('drive 2 to Aden~Corby~2');
    expect(game.options('drive')).toEqual([]);
    expect(game.refusal('drive 2 to Aden~Corby~4')).toBe('alreadyDriven');
  });

  it('lets the player unload, load and trade before the auction of an exact stop', async () => {
    const game = await yard({
      dice: [5, 2],
      display: ['Corby -> Aden'],
      me: { aboard: ['Aden -> Brill'], contracts: ['Brill -> Corby'] },
    });
    game.play('drive 5 to Brill', 'unload Aden -> Brill', 'load Brill -> Corby', 'buy trailer 4');
    expect(game.refusal('end turn')).toBe('auctionOwed');
    expect(game.play('discard').refusal('end turn')).toBeNull();
  });

  it('can be played with a board and contracts alone', async () => {
    const bare = yardRules().replace(/deck trailers \{[^]*/, '');
    const game = (await yard({ dice: [3, 3] }, bare)).play('drive 3 to Aden~Brill~3');
    expect(game.options()).toEqual(['end turn']);
  });
});
