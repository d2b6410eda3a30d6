import { AB, AC, BC, newYard, yard } from '@roadbook/testing/haulage-yard';
import { describe, expect, it } from 'vitest';

/** House rules that each gain 1, named after their triggers. */
const noting = (...triggers: string[]) => ({
  rules: triggers.map((on) => `rule "${on.replaceAll('"', '')}" on ${on} { gain 1 }`).join('\n'),
});

describe('turn', () => {
  it('fires for the player whose turn begins, before the dice', async () => {
    const game = (await yard({}, noting('turn'))).play('end turn');
    expect(game.log.map(({ type }) => type)).toEqual(['turn', 'ruleFired', 'gained', 'rolled']);
    expect(game.money).toEqual([5000, 5001]);
  });

  it('is narrowed by "at" to where the truck stands', async () => {
    const game = await yard({ others: [{}, { space: 'Spur~1' }] }, noting('turn at Deal', 'turn at "Spur"'));
    expect([1, 2, 3].map(() => game.play('end turn').fired)).toEqual([['turn at Deal'], ['turn at Spur'], []]);
  });
});

describe('a drive', () => {
  const from = { dice: [4, 4], me: { space: 'Aden~Brill~4' } };

  it('fires drive, pass and stop in that order, whatever their order in the file', async () => {
    const game = await yard(from, noting('stop', 'pass at Mill', 'drive'));
    expect(game.play('drive 4 to Spur~1 via Mill').fired).toEqual(['drive', 'pass at Mill', 'stop']);
  });

  it('fires them for a short stop too', async () => {
    const game = await yard(from, noting('drive', 'pass', 'stop'));
    expect(game.play('drive 4 short to Brill').fired).toEqual(['drive', 'pass', 'stop']);
  });

  it('fires them once the truck is at its stop', async () => {
    const game = await yard(from, noting('drive at Aden', 'drive at Corby', 'stop at Brill', 'stop at Corby'));
    expect(game.play('drive 4 to Corby').fired).toEqual(['drive at Corby', 'stop at Corby']);
  });

  it('fires "stop at" a named road on any of its spaces, but not at its ends', async () => {
    const stop = async (drive: string) =>
      (await yard({ ...from, dice: [6, 6] }, noting('stop at "Spur"'))).play(drive).fired;
    expect(await stop('drive 5 to Spur~2')).toEqual(['stop at Spur']);
    expect([await stop('drive 3 to Mill'), await stop('drive 6 to Deal')]).toEqual([[], []]);
  });

  it('then brings the road works, and then the space’s auction', async () => {
    const game = await yard({ ...from, dice: [1, 1], display: [AB] }, noting('stop'));
    expect([game.play('drive 1 to Brill').fired, game.now.decision]).toEqual([['stop'], 'roadWorks']);
    expect(game.play('road works to Mill').now.auctionOwed).toBe(true);
  });

  it('brings the space’s event after the rules', async () => {
    const game = await yard(
      { dice: [3, 3], deck: ['Fine'] },
      { ...noting('stop'), events: 'event "Fine" now { pay 1 }' },
    );
    expect(game.play('drive 3 to Aden~Brill~3').fired).toEqual(['stop', 'Fine']);
  });

  it('brings no auction or event if a rule has moved the truck, but still the road works', async () => {
    const rules = { rules: 'rule "Tow" on stop { go to Corby }', events: 'event "Fine" now { pay 1 }' };
    for (const drive of ['drive 1 to Brill', 'drive 1 to Aden~Brill~3']) {
      const game = await yard({ ...from, dice: [1, 1], display: [AB], deck: ['Fine'] }, rules);
      expect(game.play(drive, 'road works to Mill').now).toMatchObject({ decision: 'turn', eventDeck: 1 });
    }
  });

  it('still brings the auction if a rule left the truck where it was', async () => {
    const game = await yard({ dice: [5, 5], display: [AB] }, { rules: 'rule "Roll on" on stop { drive up to 2 }' });
    expect(game.play('drive 5 to Brill', 'stay').now.auctionOwed).toBe(true);
  });
});

describe('pass', () => {
  it('fires for each named place and road entered, the last space included and the first not', async () => {
    const game = await yard({ dice: [5, 5], me: { space: 'Brill' } }, noting('pass'));
    expect(game.play('drive 5 to Deal').fired).toEqual(['pass', 'pass', 'pass']);
  });

  it('fires once for a road, however many of its spaces are entered, and again in the next drive', async () => {
    const game = await yard({ dice: [2, 2], me: { space: 'Mill' } }, noting('pass at "Spur"'));
    expect(game.play('drive 2 to Spur~2 via Spur').fired).toHaveLength(1);
    expect(game.play('end turn', 'end turn').roll(2, 2).play('drive 2 to Mill via Spur').fired).toHaveLength(1);
  });

  const cities = 'city Aden; city Brill; city Corby; city Deal; road Brill - Corby: 9; road Corby - Deal';

  it('fires once for a place that a drive enters twice', async () => {
    const board = `${cities}; junction X; junction Y; junction Z; road Aden - X; road X - Y; road Y - Z; road Z - X; road X - Brill: 5`;
    const game = await yard({ dice: [4, 4] }, { board, ...noting('pass at X') });
    expect(game.play('drive 4 to X via X').fired).toEqual(['pass at X']);
  });

  it('fires for a named road with no space between its ends', async () => {
    const game = await yard(
      { dice: [2, 2] },
      { board: `${cities}; road "Bridge" Aden - Brill`, ...noting('pass at "Bridge"') },
    );
    expect(game.play('drive 2 short to Brill via Bridge').fired).toEqual(['pass at Bridge']);
  });

  const fan = (...names: string[]) => [cities, ...names.map((name) => `road "${name}" Aden - Brill: 1`)].join('\n');

  it('lets the player choose between routes to one stop that meet different rules', async () => {
    const rules = { board: fan('Toll', 'Free', 'Also free'), ...noting('pass at "Toll"') };
    const game = await yard({ dice: [2, 2] }, rules);
    expect(game.options('drive 2 to Brill')).toEqual(['', 'via Toll']);
    expect(game.play('drive 2 to Brill').fired).toEqual([]);
    expect((await yard({ dice: [2, 2] }, rules)).play('drive 2 to Brill via Toll').fired).toEqual(['pass at Toll']);
  });

  it('offers four such routes at most, those that meet the fewest', async () => {
    const tolls = ['A', 'B', 'C', 'D', 'E'];
    const board = `${fan(...tolls, 'Free')}; junction X; road "F" Aden - X; road "G" X - Brill`;
    const game = await yard(
      { dice: [2, 2] },
      { board, ...noting(...[...tolls, 'F', 'G'].map((name) => `pass at "${name}"`)) },
    );
    expect(game.options('drive 2 to Brill').map((via) => via.length)).toEqual([0, 5, 5, 5]);
  });
});

describe('load and delivery', () => {
  it('fire for each contract, and "at" narrows them to a city', async () => {
    const rules = noting('load', 'load at Brill', 'delivery', 'delivery at Corby');
    const game = await yard({ dice: [5, 5], me: { contracts: [AB, AC, BC] } }, rules);
    expect(game.play(`load ${AB}`, `load ${AC}`).fired).toEqual(['load', 'load']);
    expect(game.play('drive 5 to Brill', `unload ${AB}`, `load ${BC}`).fired).toEqual([
      'delivery',
      'load',
      'load at Brill',
    ]);
  });

  it('fire after goods and money have moved', async () => {
    const rules =
      'rule "In" on load { gain load }\nrule "Out" on delivery { if load = 0 and money = 6004 { gain 30 } }';
    const game = await yard({ dice: [5, 5], me: { contracts: [AB, AC] } }, { rules });
    expect(game.play(`load ${AB}`, 'drive 5 to Brill', `unload ${AB}`).me.money).toBe(6034);
  });

  it('fire before the end is checked', async () => {
    const last = { me: { space: 'Brill', aboard: [AB], contracts: [], events: ['Bonus'] }, unused: [AC] };
    const events = 'event "Bonus" on delivery { gain 20 }';
    const paid = await yard(last, { events, ...noting('delivery') });
    expect(paid.play(`unload ${AB}`).now.result?.seats[0].score).toBe(6021);
    const prolonged = await yard(last, { events, rules: 'rule "More" on delivery { draw contract }' });
    expect(prolonged.play(`unload ${AB}`).now.result).toBeNull();
  });
});

describe('order', () => {
  it('is the file’s, then held cards from the oldest, and each sees what the last did', async () => {
    const rules = 'rule "Z" on delivery { gain money }\nrule "A" on delivery { pay 100 }';
    const events = 'event "Young" on delivery { pay 10 }; event "Old" on delivery { gain money }';
    const game = await yard(
      { me: { space: 'Brill', money: 0, aboard: [AB], events: ['Old', 'Young'] } },
      { rules, events },
    );
    expect([game.play(`unload ${AB}`).fired, game.me.money]).toEqual([['Z', 'A', 'Old', 'Young'], 3790]);
  });

  it('puts the base’s rules before a variant’s', async () => {
    const base = 'variant "V" of "auf-achse-tolls"\nrule "Mine" on pass at Brenner { gain 1 }';
    const game = (await newYard(base)).play('start at Munich~Brenner~1', 'start at Bern').roll(2, 2);
    expect(game.play(game.game.actions().find((action) => action.endsWith('via Brenner'))!).fired).toEqual([
      'Brenner toll',
      'Mine',
    ]);
  });

  it('goes on with the next effect and the next rule after a decision', async () => {
    const rules = 'rule "First" on drive { place jam; gain 1 }\nrule "Second" on drive { gain 10 }';
    const game = (await yard({ dice: [2, 2] }, { rules })).play('drive 2 to Aden~Corby~2');
    expect(game.me.money).toBe(5000);
    game.game = game.game.rulebook.resume(JSON.parse(JSON.stringify(game.now)));
    expect(game.play('jam Mill').me.money).toBe(5011);
  });

  it('has no effect fire a rule', async () => {
    const events = 'event "Hop" keep { drive up to 5; go to Corby }';
    const game = await yard({ me: { events: ['Hop'] } }, { events, ...noting('drive', 'pass', 'stop') });
    expect(game.play('play Hop', 'move to Brill').fired).toEqual(['Hop']);
  });
});
