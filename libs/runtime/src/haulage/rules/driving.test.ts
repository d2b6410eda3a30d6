import { AB, BC, DA, yard } from '@roadbook/testing/haulage-yard';
import { describe, expect, it } from 'vitest';

const on = (...spaces: string[]) => spaces.map((space) => ({ space }));
const values = (drives: string[]) => [...new Set(drives.map((drive) => parseInt(drive)))];

describe('the die', () => {
  it('is one of those rolled, never their sum', async () => {
    const game = await yard({ dice: [2, 3] });
    expect(values(game.options('drive'))).toEqual([2, 3]);
    expect(game.refusal('drive 5 to Brill')).toBe('noSuchDie');
  });

  it('may become any number from 1 to 6 if it shows a six', async () => {
    expect(values((await yard({ dice: [6, 2] })).options('drive'))).toEqual([1, 2, 3, 4, 5, 6]);
  });

  it('is wild on its highest side, whatever that is', async () => {
    const settings = 'die_sides: 8';
    expect(values((await yard({ dice: [6, 6] }, { settings })).options('drive'))).toEqual([6]);
    expect(values((await yard({ dice: [8, 8] }, { settings })).options('drive'))).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  });

  it('is a plain six with wild_high_die: no', async () => {
    expect(values((await yard({ dice: [6, 2] }, { settings: 'wild_high_die: no' })).options('drive'))).toEqual([2, 6]);
  });
});

describe('a drive', () => {
  it('goes that many spaces along the roads, with no U-turn', async () => {
    const game = await yard({ dice: [4, 4] });
    expect(game.options('drive 4')).toEqual(['to Aden~Brill~4', 'to Aden~Corby~4']);
    expect(game.refusal('drive 4 to Aden~Brill~2')).toBe('outOfReach');
    expect(game.play('drive 4 to Aden~Corby~4').me.space).toBe('Aden~Corby~4');
  });

  it('counts a city as one space', async () => {
    const game = await yard({ dice: [2, 2], me: { space: 'Aden~Brill~4' } });
    expect(game.options('drive 2 to')).toEqual(['Aden~Brill~2', 'Brill~Corby~1', 'Brill~Mill~1']);
  });

  it('may set off back the way the last one came', async () => {
    const game = (await yard({ dice: [2, 2] })).play('drive 2 to Aden~Corby~2', 'end turn', 'end turn').roll(2, 2);
    expect(game.options('drive 2 to')).toEqual(['Aden', 'Aden~Corby~4']);
  });

  it('keeps to the direction of a one-way road', async () => {
    const board =
      'city Aden; city Brill; city Corby; city Deal; road Aden -> Brill: 1; road Brill -> Corby: 1; road Corby -> Deal: 1; road Deal -> Aden: 1';
    expect((await yard({ dice: [1, 1] }, { board })).options('drive 1')).toEqual(['to Aden~Brill~1']);
  });

  // A triangle of junctions, with a tail at each of two corners.
  const knot = `city Aden; city Brill; city Corby; city Deal; junction X; junction Y; junction Z
    road X - Y; road Y - Z; road Z - X
    road Aden - X: 5; road Brill - Aden; road Corby - Aden; road Deal - Aden`;

  it('ends on another space than it began on', async () => {
    const game = await yard({ dice: [3, 3], me: { space: 'X' } }, { board: knot });
    expect(game.options('drive 3 to')).toEqual(['Aden~X~3']);
    expect(game.refusal('drive 3 short to X')).toBe('outOfReach');
  });

  it('may cross itself', async () => {
    const game = await yard({ dice: [4, 4], me: { space: 'X' } }, { board: knot });
    expect(game.options('drive 4 to')).toEqual(['Aden~X~2', 'Aden~X~5', 'Y', 'Z']);
    expect(game.play('drive 4 to Aden~X~5').log[0]).toMatchObject({ route: { length: 4, 2: 'X' } });
  });

  it('is judged alone, even where another branch is open', async () => {
    const game = await yard({ dice: [4, 4], roadWorks: 'Brill~Corby~2', me: { space: 'Aden~Brill~4' } });
    expect(game.options('drive 4')).toEqual(expect.arrayContaining(['short to Brill~Corby~1', 'to Spur~1']));
  });
});

describe('room', () => {
  it('is for two trucks on a space', async () => {
    const space = 'Aden~Corby~2';
    expect((await yard({ dice: [2, 2], others: on(space) })).options('drive 2 to')).toContain(space);
    expect((await yard({ dice: [2, 2], others: on(space, space) })).options('drive 2 to')).not.toContain(space);
  });

  it('is for one truck with trucks_per_space: 1, on a junction too', async () => {
    const game = await yard(
      { dice: [2, 2], me: { space: 'Brill' }, others: on('Mill') },
      { settings: 'trucks_per_space: 1' },
    );
    expect(game.options('drive 2 to')).toEqual(['Aden~Brill~3', 'Brill~Corby~2']);
  });

  it('is for any number in a city', async () => {
    const game = await yard({ dice: [5, 5], others: on(...Array(5).fill('Brill')) });
    expect(game.play('drive 5 to Brill').me.space).toBe('Brill');
  });

  it('is not needed for passing, in either direction', async () => {
    const others = on('Aden~Corby~3', 'Aden~Corby~3');
    for (const [space, beyond] of [
      ['Aden~Corby~2', 'Aden~Corby~4'],
      ['Aden~Corby~4', 'Aden~Corby~2'],
    ]) {
      expect((await yard({ dice: [2, 2], me: { space }, others })).options('drive 2 to')).toContain(beyond);
    }
  });

  it.each([
    ['road works', { roadWorks: 'Aden~Corby~2' }],
    ['a traffic jam', { jams: [{ space: 'Aden~Corby~2', player: 2 }] }],
  ])('is gone, for entering and for crossing, where there is %s', async (_, marker) => {
    const game = await yard({ dice: [2, 3], ...marker });
    expect(game.options('drive').filter((drive) => drive.includes('Corby'))).toEqual([
      '2 short to Aden~Corby~1',
      '3 short to Aden~Corby~1',
    ]);
  });
});

describe('a stop', () => {
  it('is exact with all points used, and short with points forfeited', async () => {
    const game = await yard({ dice: [3, 3], me: { space: 'Aden~Brill~4' } });
    expect(game.options('drive 3')).toEqual(['short to Brill', 'to Aden~Brill~1', 'to Brill~Corby~2', 'to Mill']);
  });

  it('can be exact or short on one space, as the player chooses, and either way the drive is over', async () => {
    const board =
      'city Aden; city Brill; city Corby; city Deal; road Aden - Brill: 1; road "Long" Aden - Brill: 3; road Brill - Corby: 9; road Corby - Deal';
    for (const [drive, auctionOwed] of [
      ['drive 4 to Brill', true],
      ['drive 4 short to Brill', false],
    ]) {
      const game = await yard({ dice: [4, 4], display: [AB] }, { board });
      expect(game.play(drive).now).toMatchObject({ auctionOwed, driven: true });
      expect(game.options('drive')).toEqual([]);
    }
  });

  const shortStops = async (rule: string, me = {}) =>
    (await yard({ dice: [5, 5], me: { space: 'Aden~Brill~4', ...me } }, { settings: rule })).options(
      'drive 5 short to',
    );

  it('may be short in any city by default, but not at a junction', async () => {
    expect(await shortStops('')).toEqual(['Aden', 'Brill', 'Corby']);
  });

  it('may be short only at the start or destination of an unfinished contract with stop_short: contract_cities', async () => {
    const rule = 'stop_short: contract_cities';
    expect(await shortStops(rule, { contracts: [DA] })).toEqual(['Aden']);
    expect(await shortStops(rule, { contracts: [BC] })).toEqual(['Brill', 'Corby']);
    expect(await shortStops(rule, { contracts: [], aboard: [BC] })).toEqual(['Brill', 'Corby']);
  });

  it('may be short on any space with room with stop_short: anywhere', async () => {
    const others = on('Aden~Corby~1', 'Aden~Corby~1');
    const game = await yard({ dice: [3, 3], others }, { settings: 'stop_short: anywhere' });
    expect(game.options('drive 3 short to')).toEqual(['Aden~Brill~1', 'Aden~Brill~2', 'Aden~Corby~2']);
  });
});

describe('a truck that is held up', () => {
  const settings = 'stop_short: contract_cities';

  it('stops short before a marker', async () => {
    const game = await yard({ dice: [5, 5], roadWorks: 'Aden~Corby~4' });
    expect(game.options('drive 5 short to')).toEqual(['Aden~Corby~3']);
  });

  it('is not held up by a marker just beyond its last point', async () => {
    const game = await yard({ dice: [3, 3], roadWorks: 'Aden~Corby~4' });
    expect(game.options('drive 3')).toEqual(['to Aden~Brill~3', 'to Aden~Corby~3']);
  });

  it('stops short where the road ends', async () => {
    const game = await yard({ dice: [4, 4], me: { space: 'Spur~1', contracts: [AB] } }, { settings });
    expect(game.options('drive 4 short to')).toEqual(['Brill', 'Deal']);
  });

  it('stops short if its last point would land it on a full space', async () => {
    const game = await yard({ dice: [4, 4], others: on('Aden~Corby~4', 'Aden~Corby~4') });
    expect(game.options('drive 4 short to')).toEqual(['Aden~Corby~3']);
  });

  it('stops on the last space of its route that has room', async () => {
    const others = on('Aden~Corby~3', 'Aden~Corby~3', 'Aden~Corby~2', 'Aden~Corby~2');
    const game = await yard({ dice: [5, 5], roadWorks: 'Aden~Corby~4', others });
    expect(game.options('drive 5 short to')).toEqual(['Aden~Corby~1']);
  });

  it('has no drive that way if that is where it began', async () => {
    const game = await yard({ dice: [3, 3], roadWorks: 'Aden~Corby~2', others: on('Aden~Corby~1', 'Aden~Corby~1') });
    expect(game.options('drive')).toEqual(['3 to Aden~Brill~3']);
  });
});

describe('staying put', () => {
  it('is allowed, and triggers nothing', async () => {
    const rules = { events: 'event "Fine" now { pay 1 }', rules: 'rule "Stop" on stop { pay 1 }' };
    const game = await yard({ display: [AB], deck: ['Fine'], others: on('Aden~Brill~3') }, rules);
    expect(game.play('end turn', 'end turn').now).toMatchObject({ round: 2, decision: 'turn', eventDeck: 1 });
    expect(game.money).toEqual([5000, 5000]);
  });

  it('is refused with moving: required', async () => {
    const game = await yard({ dice: [2, 2] }, { settings: 'moving: required' });
    expect(game.refusal('end turn')).toBe('mustDrive');
    expect(game.play('drive 2 to Aden~Corby~2').refusal('end turn')).toBeNull();
  });

  it('is allowed with moving: required if no die gives a drive', async () => {
    const game = await yard(
      { dice: [2, 3], roadWorks: 'Spur~2', me: { space: 'Deal' } },
      { settings: 'moving: required' },
    );
    expect(game.refusal('end turn')).toBeNull();
  });
});

it('loads and unloads nothing in passing', async () => {
  const game = await yard({ dice: [2, 2], me: { space: 'Aden~Brill~4', contracts: [BC], aboard: [AB] } });
  expect(game.play('drive 2 to Brill~Mill~1').me).toMatchObject({ load: 4, delivered: 0 });
  expect([game.refusal(`load ${BC}`), game.refusal(`unload ${AB}`)]).toEqual(['notAtStart', 'notAtDestination']);
});
