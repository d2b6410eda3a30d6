import { AB, AC, BC, yard, type Situation } from '@roadbook/testing/haulage-yard';
import { describe, expect, it } from 'vitest';

/** Player 1 of three has just played a card with these effects. */
async function played(effects: string, { me, ...situation }: Situation = {}, rules = '') {
  const events = `2x event "Card" keep { ${effects} }`;
  const game = await yard(
    { others: [{}, {}], ...situation, me: { events: ['Card', 'Card'], ...me } },
    { events, rules },
  );
  return game.play('play Card');
}

describe('money', () => {
  it.each([
    ['gain 300', [5300, 5000, 5000]],
    ['pay 300', [4700, 5000, 5000]],
    ['collect 300 from each', [5600, 4700, 4700]],
    ['pay 300 to each', [4400, 5300, 5300]],
    // It is paid in full, even into debt.
    ['pay 6000', [-1000, 5000, 5000]],
    ['collect 6000 from each', [17_000, -1000, -1000]],
    ['pay 6000 to each', [-7000, 11_000, 11_000]],
    // An amount is worked out once.
    ['pay money / 10 to each', [4000, 5500, 5500]],
    ['gain 2147483647', [2 ** 31 - 1, 5000, 5000]],
    ['pay 2147483647; pay 2147483647', [-(2 ** 31), 5000, 5000]],
  ])('%s', async (effects, money) => {
    expect((await played(effects)).money).toEqual(money);
  });

  it('is the active player’s, whoever that is', async () => {
    const game = await yard({ others: [{}, {}] }, { rules: 'rule "Levy" on turn { collect 10 from each }' });
    expect(game.play('end turn').money).toEqual([4990, 5020, 4990]);
  });
});

it.each(['gain N', 'pay N', 'collect N from each', 'pay N to each', 'miss N turns', 'drive up to N'])(
  'counts a negative amount as zero in "%s"',
  async (form) => {
    const game = await played(form.replace('N', '(1 - money)'));
    expect([game.money, game.me.misses, game.now.decision]).toEqual([[5000, 5000, 5000], 0, 'turn']);
  },
);

describe('drive up to', () => {
  it('offers every space within reach, and staying', async () => {
    const game = await played('drive up to 2');
    expect(game.options('move to')).toEqual(['Aden~Brill~1', 'Aden~Brill~2', 'Aden~Corby~1', 'Aden~Corby~2']);
    expect(game.play('stay').me.space).toBe('Aden');
  });

  it('obeys markers and room', async () => {
    const others = [{ space: 'Aden~Corby~1' }, { space: 'Aden~Corby~1' }];
    const game = await played('drive up to 3', { roadWorks: 'Aden~Brill~2', others });
    expect(game.options('move to')).toEqual(['Aden~Brill~1', 'Aden~Corby~2', 'Aden~Corby~3']);
  });

  it('leaves the turn’s own drive, and moves no road works after one space', async () => {
    const game = (await played('drive up to 1', { dice: [2, 2] })).play('move to Aden~Corby~1');
    expect(game.options('drive 2 to')).toEqual(['Aden~Brill~1', 'Aden~Corby~3']);
  });

  it('counts 20 at most', async () => {
    const board =
      'city Aden; city Brill; city Corby; city Deal; road Aden - Brill: 40; road Brill - Corby; road Corby - Deal';
    const game = await yard({ me: { events: ['Card'] } }, { board, events: 'event "Card" keep { drive up to money }' });
    expect(game.play('play Card').options('move to')).toHaveLength(20);
  });
});

describe('go to', () => {
  it('ignores roads and what blocks them', async () => {
    expect((await played('go to Deal', { roadWorks: 'Spur~2' })).me.space).toBe('Deal');
  });

  it('does nothing if the city is jammed, and the rest run', async () => {
    const game = await played('go to Brill; gain 1', { jams: [{ space: 'Brill', player: 2 }] });
    expect(game.me).toMatchObject({ space: 'Aden', money: 5001 });
  });
});

describe('markers', () => {
  it('"place jam" lets the player choose where', async () => {
    expect((await played('place jam')).play('jam Corby').now.jams).toEqual([{ space: 'Corby', player: 1 }]);
  });

  it('a jam lasts one full round, even if its player takes another turn first', async () => {
    const game = (await played('place jam; take another turn')).play('jam Corby');
    const turns = Array.from({ length: 4 }, () => [game.play('end turn').now.active, game.now.jams.length]);
    expect(turns).toEqual([
      [1, 1],
      [2, 1],
      [3, 1],
      [1, 0],
    ]);
  });

  it('"move road works" puts them on another empty space that is no city', async () => {
    const game = await played('move road works', { roadWorks: 'Mill' });
    expect(game.options('road works to')).toHaveLength(20 - 4 - 1);
    expect(game.play('road works to Spur~1').now.roadWorks).toBe('Spur~1');
  });

  it('"clear road works" takes them off the board', async () => {
    expect((await played('clear road works', { roadWorks: 'Mill' })).now.roadWorks).toBeNull();
  });
});

describe('contracts', () => {
  it('"draw contract" takes an unused one, in secret', async () => {
    const { game, me, now } = await played('draw contract', { display: [AB], pile: [AC], unused: [BC] });
    expect([me.contracts.at(-1)?.id, now.pile, now.secrets.unused]).toEqual([BC, 1, []]);
    expect(JSON.stringify([game.view(2), game.events(2)])).not.toContain(BC);
  });

  it('"hold auction" offers no discard, wherever the truck is', async () => {
    const game = await played('hold auction; gain 1', { display: [AB, AC], me: { space: 'Mill' } });
    expect(game.options()).toEqual([`auction ${AB}`, `auction ${AC}`]);
    expect(game.play(`auction ${AC}`, 'bid 1', 'pass', 'pass').money).toEqual([5001, 4800, 5000]);
  });
});

it('does what it can of effects that cannot be done, and runs the rest', async () => {
  const board =
    'city Aden; city Brill; city Corby; city Deal; road Aden - Brill; road Brill - Corby; road Corby - Deal';
  const events =
    'event "Card" keep { draw contract; hold auction; clear road works; move road works; place jam; drive up to 3; gain 1 }';
  const jams = ['Brill', 'Corby'].map((space) => ({ space, player: 2 }));
  const game = (await yard({ jams, me: { events: ['Card'] } }, { board, events })).play('play Card');
  expect([game.now.decision, game.me.money]).toEqual(['turn', 5001]);
});

describe('turns', () => {
  const turnsOf = (game: Awaited<ReturnType<typeof yard>>, count: number) =>
    Array.from({ length: count }, () => game.play('end turn').now.active);

  it('that are missed add up, and the present one goes on', async () => {
    const game = (await played('miss 1 turn', { dice: [2, 2] })).play('play Card', 'drive 2 to Aden~Corby~2');
    expect(turnsOf(game, 7)).toEqual([2, 3, 2, 3, 2, 3, 1]);
  });

  it('that are missed fire nothing', async () => {
    const game = await played('miss 2 turns', {}, 'rule "Wage" on turn { gain 1 }');
    turnsOf(game, 6);
    expect(game.money).toEqual([5000, 5003, 5003]);
  });

  it('that everyone misses still count towards the round limit', async () => {
    const game = await yard(
      { dice: [2, 2], others: [{ misses: 999 }] },
      { rules: 'rule "Nap" on drive { miss 999 turns }' },
    );
    expect(game.play('drive 2 to Aden~Corby~2', 'end turn').now.result).toMatchObject({ rounds: 300, hitLimit: true });
  });

  it('"take another turn" gives a whole turn, in the same round', async () => {
    const game = await played('take another turn', { dice: [2, 2] }, 'rule "Wage" on turn { gain 1 }');
    expect(game.play('drive 2 to Aden~Corby~2', 'end turn').now).toMatchObject({ round: 1, active: 1, driven: false });
    expect([game.fired, game.log.at(-1)?.type]).toEqual([['Wage'], 'rolled']);
  });

  it('an extra turn grants no other', async () => {
    const game = (await played('take another turn')).play('end turn', 'play Card');
    expect(turnsOf(game, 1)).toEqual([2]);
  });
});

it('"win" ends the game at once, whoever has more money', async () => {
  const game = await played('win; gain 1', { me: { money: 0 }, display: [AB] });
  expect([game.now.result?.winners, game.now.result?.hitLimit, game.me.money]).toEqual([[1], false, 0]);
});
