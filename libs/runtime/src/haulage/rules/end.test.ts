import { AB, AC, BC, yard } from '@roadbook/testing/haulage-yard';
import { describe, expect, it } from 'vitest';

const lastDelivery = { space: 'Brill', aboard: [AB], contracts: [] };
const idle = { contracts: [] };

describe('the game ends', () => {
  it('the moment that a player completes their last contract, with pile and display empty', async () => {
    const game = (await yard({ me: lastDelivery })).play(`unload ${AB}`);
    expect(game.now).toMatchObject({
      decision: 'over',
      deciding: null,
      result: { winners: [1], rounds: 1, hitLimit: false },
    });
    expect([game.options(), game.refusal('end turn')]).toEqual([[], 'gameOver']);
  });

  it('not while a contract is on display', async () => {
    expect((await yard({ me: lastDelivery, display: [AC] })).play(`unload ${AB}`).now.result).toBeNull();
  });

  it('not while everyone has a contract, loaded or not', async () => {
    const game = await yard({ dice: [5, 5], display: [AC], others: [{ contracts: [], aboard: [BC] }] });
    expect(game.play('drive 5 to Brill', 'discard').now.result).toBeNull();
  });

  it('the moment that the display empties, if some player has no contract', async () => {
    const game = await yard({ dice: [5, 5], display: [AC], others: [idle] });
    expect(game.play('drive 5 to Brill', 'discard').now.decision).toBe('over');
  });

  it('only once an auction under way is settled', async () => {
    const game = await yard({ dice: [5, 5], display: [AC], others: [idle, {}] });
    expect(game.play('drive 5 to Brill', `auction ${AC}`, 'pass', 'bid 2').now.result).toBeNull();
    expect(game.play('pass').now.result?.seats.map(({ score }) => score)).toEqual([5000, 5000, 4600]);
  });

  it('not if the only idle player wins that auction, since a won contract is their own', async () => {
    const game = await yard({ dice: [5, 5], display: [AC], others: [idle] });
    expect(game.play('drive 5 to Brill', `auction ${AC}`, 'bid 1', 'pass').now.result).toBeNull();
  });

  it('after round 300 at the latest, and says that the limit was hit', async () => {
    const game = await yard({ round: 300, others: [{ money: 5001 }] });
    expect(game.play('end turn').now.result).toBeNull();
    expect(game.play('end turn').now.result).toMatchObject({ winners: [2], rounds: 300, hitLimit: true });
  });
});

describe('the winner', () => {
  it('has the most money, whoever ended the game', async () => {
    const game = await yard({ me: lastDelivery, others: [{ money: 6001 }, {}] });
    expect(game.play(`unload ${AB}`).now.result?.winners).toEqual([2]);
  });

  it('shares a tie', async () => {
    const game = await yard({ me: lastDelivery, others: [{}, { money: 6000 }] });
    expect(game.play(`unload ${AB}`).now.result?.winners).toEqual([1, 3]);
  });

  it.each([
    ['', [6000, 6500], 2],
    ['unfinished_penalty: 400', [6000, 5700], 1],
  ])('is found after unfinished contracts are paid for (%s)', async (settings, scores, winner) => {
    const game = await yard({ me: lastDelivery, others: [{ money: 6500, aboard: [AC] }] }, { settings });
    const { seats, winners } = game.play(`unload ${AB}`).now.result!;
    expect([seats.map(({ score }) => score), winners]).toEqual([scores, [winner]]);
  });

  it('is found the same way at the round limit', async () => {
    const game = await yard({ me: { aboard: [AC] } }, { settings: 'round_limit: 1; unfinished_penalty: 100' });
    expect(game.play('end turn', 'end turn').now.result?.seats.map(({ score }) => score)).toEqual([4800, 4900]);
  });
});
