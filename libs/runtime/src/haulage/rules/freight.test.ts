import { AB, AC, BC, CA, yard } from '@roadbook/testing/haulage-yard';
import { describe, expect, it } from 'vitest';

describe('goods', () => {
  it('are loaded in the start city before the drive, all at once', async () => {
    const game = (await yard({ me: { contracts: [AB] } })).play(`load ${AB}`);
    expect(game.me).toMatchObject({ load: 4, money: 5000 });
    expect(game.refusal(`load ${AB}`)).toBe('alreadyLoaded');
  });

  it('are loaded after the drive too, even a short one', async () => {
    const game = await yard({ dice: [3, 3], me: { space: 'Aden~Brill~4', contracts: [BC] } });
    expect(game.refusal(`load ${BC}`)).toBe('notAtStart');
    expect(game.play('drive 3 short to Brill', `load ${BC}`).me.load).toBe(3);
  });

  it('are loaded only if they all fit', async () => {
    const game = await yard({ me: { contracts: [AB, AC], aboard: [BC] } });
    expect(game.refusal(`load ${AB}`)).toBe('noCapacity');
    expect(game.options('load')).toEqual([AC]);
  });

  it('are loaded only for a contract of one’s own', async () => {
    const game = await yard({ display: [AB], others: [{ contracts: [AC] }] });
    expect([AB, AC].map((id) => game.refusal(`load ${id}`))).toEqual(['notYourContract', 'notYourContract']);
  });

  it('of any number of contracts may be under way, and equal cards are one action', async () => {
    const game = await yard({ me: { contracts: [AC, AC, AC] } });
    expect(game.options('load')).toEqual([AC]);
    expect(game.play(`load ${AC}`, `load ${AC}`, `load ${AC}`).me.load).toBe(6);
  });

  it('are unloaded in the destination, which pays and completes the contract', async () => {
    const game = (await yard({ me: { space: 'Brill', aboard: [AB, AC] } })).play(`unload ${AB}`);
    expect(game.me).toMatchObject({ money: 6000, load: 2, delivered: 1, contracts: { length: 2 } });
    expect(game.refusal(`unload ${AC}`)).toBe('notAtDestination');
  });

  it('need not be unloaded', async () => {
    expect((await yard({ me: { space: 'Brill', aboard: [AB] } })).play('end turn').me.load).toBe(4);
  });

  it('must have been loaded to be unloaded', async () => {
    expect((await yard({ me: { space: 'Brill', contracts: [AB] } })).refusal(`unload ${AB}`)).toBe('notLoaded');
  });
});

describe('trailers', () => {
  it('cost their price and add what they carry', async () => {
    const game = (await yard()).play('buy trailer 4', 'buy trailer 6');
    expect(game.me).toMatchObject({ money: 0, capacity: 16 });
    expect(game.now.supply).toEqual([3, 3]);
  });

  it('are bought as long as money allows', async () => {
    const game = await yard({ me: { money: 2999 } });
    expect(game.options('buy trailer')).toEqual(['4']);
    expect(game.refusal('buy trailer 6')).toBe('tooDear');
  });

  it('are bought as long as the supply lasts', async () => {
    const game = await yard({ me: { money: 50_000 }, others: [{ trailers: ['4'] }] });
    expect(game.play(...Array(3).fill('buy trailer 4')).refusal('buy trailer 4')).toBe('soldOut');
  });

  it('are traded anywhere', async () => {
    const game = await yard({ me: { space: 'Spur~1', trailers: ['4'] } });
    expect(game.play('sell trailer', 'buy trailer 6').me.trailers).toEqual(['6']);
  });

  it('are traded only in a city with trade_trailers: cities', async () => {
    const at = (space: string) => yard({ me: { space, trailers: ['4'] } }, { settings: 'trade_trailers: cities' });
    for (const action of ['buy trailer 4', 'sell trailer']) {
      expect((await at('Mill')).refusal(action)).toBe('onlyInCity');
      expect((await at('Brill')).refusal(action)).toBeNull();
    }
  });

  it('sell for 500 and return to the supply, the smaller first', async () => {
    const game = (await yard({ me: { trailers: ['6', '4'] } })).play('sell trailer');
    expect(game.me).toMatchObject({ money: 5500, trailers: ['6'], capacity: 12 });
    expect(game.now.supply).toEqual([4, 3]);
    expect(game.play('sell trailer').refusal('sell trailer')).toBe('noTrailer');
  });

  it('are not sold if the load would no longer fit', async () => {
    expect((await yard({ me: { trailers: ['4'], aboard: [AB, BC] } })).refusal('sell trailer')).toBe('trailerNeeded');
    expect((await yard({ me: { trailers: ['4'], aboard: [CA] } })).refusal('sell trailer')).toBeNull();
  });

  it('may be sold in a turn in which another was bought, but not the new one, even if it is the smaller', async () => {
    const game = (await yard({ me: { trailers: ['6'] } })).play('buy trailer 4', 'sell trailer');
    expect(game.me.trailers).toEqual(['4']);
    expect(game.refusal('sell trailer')).toBe('justBought');
    expect(game.play('end turn', 'end turn').refusal('sell trailer')).toBeNull();
  });

  it('are no longer new when a round rule asks, so that the game can be resumed there', async () => {
    const game = await yard({}, { rules: 'rule "Gift" on round { if round = 2 { for everyone { may { gain 1 } } } }' });
    const { now } = game.play('end turn', 'buy trailer 4', 'end turn');
    expect(now).toMatchObject({ round: 2, active: 1, newTrailers: 0 });
    expect(game.game.rulebook.resume(now).actions()).toEqual(game.game.actions());
  });

  it('are worth nothing at the end', async () => {
    const game = await yard({ me: { trailers: ['4', '6'] } }, { settings: 'round_limit: 1' });
    expect(game.play('end turn', 'end turn').now.result?.seats.map(({ score }) => score)).toEqual([5000, 5000]);
  });
});
