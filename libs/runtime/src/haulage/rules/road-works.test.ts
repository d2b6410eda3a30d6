import { AB, yard } from '@roadbook/testing/haulage-yard';
import { describe, expect, it } from 'vitest';

describe('a one', () => {
  it.each([
    ['rolled', [1, 3]],
    ['made from a six', [6, 3]],
  ])('%s drives one space, and then must put on the road works', async (_, dice) => {
    const game = (await yard({ dice })).play('drive 1 to Aden~Corby~1');
    expect(game.options().every((action) => action.startsWith('road works to '))).toBe(true);
    expect(game.play('road works to Mill').now).toMatchObject({ roadWorks: 'Mill', decision: 'turn' });
  });

  it('moves them to another empty space that is not a city', async () => {
    const jams = [{ space: 'Spur~1', player: 2 }];
    const game = await yard({ dice: [1, 1], roadWorks: 'Mill', jams, others: [{ space: 'Spur~2' }] });
    const spaces = game.play('drive 1 to Aden~Corby~1').options('road works to');
    expect(spaces).toHaveLength(20 - 4 - 4);
    for (const taken of ['Mill', 'Spur~1', 'Spur~2', 'Aden~Corby~1', 'Brill']) expect(spaces).not.toContain(taken);
    expect(game.play('road works to Aden~Brill~3').now.roadWorks).toBe('Aden~Brill~3');
  });

  it('leaves them alone if there is no such space', async () => {
    const board =
      'city Aden; city Brill; city Corby; city Deal; road Aden - Brill; road Brill - Corby: 1; road Aden - Deal';
    const game = await yard({ dice: [1, 1], roadWorks: 'Brill~Corby~1' }, { board });
    expect(game.play('drive 1 to Brill').now).toMatchObject({ decision: 'turn', roadWorks: 'Brill~Corby~1' });
  });

  it('leaves them alone with road_works: no', async () => {
    const game = await yard({ dice: [1, 1] }, { settings: 'road_works: no' });
    expect(game.play('drive 1 to Aden~Corby~1').now).toMatchObject({ decision: 'turn', roadWorks: null });
  });

  it('moves them before the auction of the space', async () => {
    const game = await yard({ dice: [1, 1], display: [AB], me: { space: 'Aden~Brill~4' } });
    expect(game.play('drive 1 to Brill').now.decision).toBe('roadWorks');
    expect(game.play('road works to Mill').now.auctionOwed).toBe(true);
  });

  it('moves them before the event of the space', async () => {
    const game = await yard(
      { dice: [1, 1], deck: ['Fine'], me: { space: 'Aden~Brill~4' } },
      { events: 'event "Fine" now { pay 7 }' },
    );
    expect(game.play('drive 1 to Aden~Brill~3').me.money).toBe(5000);
    expect(game.play('road works to Mill').me.money).toBe(4993);
  });

  it('does nothing if it is not used', async () => {
    expect((await yard({ dice: [1, 2] })).play('drive 2 to Aden~Corby~2').now.decision).toBe('turn');
    expect((await yard({ dice: [1, 2] })).play('end turn').now).toMatchObject({ active: 2, roadWorks: null });
  });

  it('is not a higher die that stops after one space', async () => {
    const game = await yard({ dice: [1, 3], me: { space: 'Aden~Brill~4' } });
    expect(game.play('drive 3 short to Brill').now.decision).toBe('turn');
  });
});

describe('a truck that cannot drive at all', () => {
  const walledIn = { roadWorks: 'Spur~2', me: { space: 'Deal' } };

  it.each([[[1, 4]], [[6, 4]]])('may spend a one on the road works (%j)', async (dice) => {
    const game = (await yard({ ...walledIn, dice })).play('spend 1', 'road works to Mill');
    expect(game.now.roadWorks).toBe('Mill');
    expect(game.me.space).toBe('Deal');
  });

  it('has then used its die', async () => {
    const game = (await yard({ ...walledIn, dice: [1, 4] })).play('spend 1', 'road works to Aden~Brill~1');
    expect(game.options('drive')).toEqual([]);
  });

  it('triggers nothing by that', async () => {
    const game = await yard(
      { ...walledIn, dice: [1, 4], display: [AB] },
      { rules: 'rule "Fee" on stop { pay 1 }\nrule "Diesel" on drive { pay 1 }' },
    );
    expect(game.play('spend 1', 'road works to Mill').now.decision).toBe('turn');
    expect(game.me.money).toBe(5000);
  });

  it('need not, even with moving: required', async () => {
    expect(
      (await yard({ ...walledIn, dice: [1, 4] }, { settings: 'moving: required' })).refusal('end turn'),
    ).toBeNull();
  });

  it('needs a one for it', async () => {
    expect((await yard({ ...walledIn, dice: [2, 4] })).refusal('spend 1')).toBe('noSuchDie');
  });

  it('is the only one that may', async () => {
    expect((await yard({ dice: [1, 4] })).refusal('spend 1')).toBe('canStillDrive');
  });
});
