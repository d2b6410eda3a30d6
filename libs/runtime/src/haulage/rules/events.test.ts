import { AB, yard, type Situation } from '@roadbook/testing/haulage-yard';
import { describe, expect, it } from 'vitest';

const events = `
  event "Fine" now { pay 300 }
  event "Ruin" now { pay 6000 }
  2x event "Bonus" on delivery { gain 70 }
  event "Tip" keep { gain 5 }
  2x event "Tailback" keep { place jam }
  event "Short cut" keep { drive up to 5 }
  event "Tow" keep { go to Brill }`;

const table = (situation: Situation) => yard(situation, { events });
const drawing = async (...deck: string[]) => (await table({ dice: [3, 3], deck })).play('drive 3 to Aden~Brill~3');

describe('an event card', () => {
  it('is drawn at an exact stop on an event space, and leaves the game once used', async () => {
    const game = await drawing('Fine', 'Tip');
    expect(game.now).toMatchObject({ eventDeck: 1, spent: { events: ['Fine'] }, secrets: { events: ['Tip'] } });
  });

  it('is drawn at a named event space too', async () => {
    const board =
      'city Aden; city Brill; city Corby; city Deal; junction Pass !; road Aden - Pass: 1; road Pass - Brill; road Brill - Corby; road Aden - Deal';
    const game = await yard({ dice: [2, 2], deck: ['Fine'] }, { board, events });
    expect(game.play('drive 2 to Pass').me.money).toBe(4700);
  });

  it('is not drawn at a short stop, or in passing', async () => {
    const short = await table({ dice: [4, 4], deck: ['Fine'], roadWorks: 'Aden~Brill~4' });
    expect(short.play('drive 4 short to Aden~Brill~3').now.eventDeck).toBe(1);
    expect((await table({ dice: [4, 4], deck: ['Fine'] })).play('drive 4 to Aden~Brill~4').now.eventDeck).toBe(1);
  });

  it('is drawn only while any are left', async () => {
    const game = (await drawing('Fine'))
      .play('end turn', 'end turn')
      .roll(2, 2)
      .play('drive 2 to Brill', 'end turn', 'end turn');
    expect(game.roll(2, 2).play('drive 2 to Aden~Brill~3').me).toMatchObject({ money: 4700, events: [] });
  });

  it('marked "now" takes effect at once', async () => {
    expect((await drawing('Fine')).me).toMatchObject({ money: 4700, events: [] });
  });

  it('marked "on delivery" waits, and cannot be played', async () => {
    const game = await drawing('Bonus');
    expect(game.me).toMatchObject({ money: 5000, events: ['Bonus'] });
    expect(game.refusal('play Bonus')).toBe('playsItself');
  });

  it('marked "on delivery" takes effect at its holder’s next delivery, and only then', async () => {
    const me = { space: 'Brill', aboard: [AB, AB], events: ['Bonus', 'Tip', 'Bonus'] };
    const game = await yard({ me, others: [{}] }, { events, settings: 'truck_capacity: 8' });
    expect(game.play(`unload ${AB}`).me).toMatchObject({ money: 6140, events: ['Tip'] });
    expect(game.play(`unload ${AB}`).me.money).toBe(7140);
  });

  it('marked "on delivery" ignores another player’s delivery', async () => {
    const game = await table({ me: { space: 'Brill', aboard: [AB] }, others: [{ events: ['Bonus'] }] });
    expect(game.play(`unload ${AB}`).money).toEqual([6000, 5000]);
  });

  it('marked "keep" takes effect when its holder plays it', async () => {
    const game = await drawing('Tip');
    expect(game.me).toMatchObject({ money: 5000, events: ['Tip'] });
    expect(game.play('play Tip').me).toMatchObject({ money: 5005, events: [] });
    expect(game.now.spent.events).toEqual(['Tip']);
  });

  it('marked "keep" is played only in its holder’s own turn', async () => {
    const game = await table({ dice: [5, 5], display: [AB], others: [{ events: ['Tip'] }] });
    expect(game.refusal('play Tip')).toBe('notYourCard');
    expect(game.play('drive 5 to Brill', `auction ${AB}`).refusal('play Tip')).toBe('notNow');
    expect(game.play('pass', 'end turn').refusal('play Tip')).toBeNull();
  });
});

describe('a traffic jam', () => {
  const me = { events: ['Tailback', 'Tailback'] };

  it('goes on any empty space, a city too', async () => {
    const game = await table({ me, roadWorks: 'Mill', jams: [{ space: 'Spur~1', player: 2 }] });
    const spaces = game.play('play Tailback').options('jam');
    expect(spaces).toHaveLength(20 - 4);
    expect(spaces).toContain('Brill');
    for (const taken of ['Aden', 'Deal', 'Mill', 'Spur~1']) expect(spaces).not.toContain(taken);
  });

  it('blocks a city like any space, for its own player too', async () => {
    const game = (await table({ me, dice: [5, 5] })).play('play Tailback', 'jam Brill');
    expect(game.options('drive 5')).toEqual(['short to Aden~Brill~4', 'to Aden~Corby~5']);
  });

  it('stands, with others, until its player’s next turn begins', async () => {
    const game = await table({ me, others: [{}, {}], jams: [{ space: 'Spur~1', player: 3 }] });
    game.play('play Tailback', 'jam Brill', 'play Tailback', 'jam Mill');
    expect([1, 2, 3].map(() => game.play('end turn').now.jams.length)).toEqual([3, 2, 0]);
  });

  it('is removed when that turn is missed', async () => {
    const game = (await table({ me: { ...me, misses: 1 } })).play('play Tailback', 'jam Brill', 'end turn', 'end turn');
    expect(game.now).toMatchObject({ round: 2, active: 2, jams: [] });
  });
});

describe('movement by a card', () => {
  it.each([['play Short cut', 'move to Brill'], ['play Short cut', 'move to Aden~Brill~3'], ['play Tow']])(
    'triggers no auction or event (%s)',
    async (...actions) => {
      const game = await table({ display: [AB], deck: ['Fine'], me: { events: ['Short cut', 'Tow'] } });
      expect(game.play(...actions).now).toMatchObject({ decision: 'turn', eventDeck: 1 });
      expect(game.me.space).not.toBe('Aden');
    },
  );
});

describe('debt', () => {
  it('is what a payment larger than a player’s money leaves', async () => {
    expect((await drawing('Ruin')).me.money).toBe(-1000);
  });

  it('forbids buying and bidding', async () => {
    expect((await drawing('Ruin')).options('buy')).toEqual([]);
    const game = await table({ dice: [5, 5], display: [AB], others: [{ money: -1 }] });
    expect(game.play('drive 5 to Brill', `auction ${AB}`).options()).toEqual(['pass']);
  });

  it('still allows selling, and taking a contract that nobody bid for', async () => {
    const game = await table({ dice: [5, 5], display: [AB], me: { money: -900, trailers: ['4'] } });
    game.play('sell trailer', 'drive 5 to Brill', `auction ${AB}`, 'pass');
    expect(game.me).toMatchObject({ money: -400, contracts: { length: 2 } });
  });
});
