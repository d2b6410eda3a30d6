import { AB, AC, BC, CA, DA, yard, type Rules, type Situation } from '@roadbook/testing/haulage-yard';
import { describe, expect, it } from 'vitest';

const display = [AB, AC, BC, CA];

/** Player 1 of three has just stopped exactly in Brill. */
const arrived = async (situation: Situation = {}, rules?: Rules) =>
  (await yard({ dice: [5, 5], display, others: [{}, {}], ...situation }, rules)).play('drive 5 to Brill');

/** Its prices are 300, 600, 900, 1,200 and 1,500. */
const auction = async (situation?: Situation) => (await arrived(situation)).play(`auction ${BC}`);

const holders = ({ now }: Awaited<ReturnType<typeof yard>>) =>
  now.players.flatMap(({ contracts }, i) => (contracts.some(({ id }) => id === BC) ? [i + 1] : []));

describe('an exact stop in a city', () => {
  it('owes a choice before the turn ends: auction any displayed contract, or discard', async () => {
    const game = await arrived();
    expect(game.options()).toEqual([
      ...display.map((id) => `auction ${id}`),
      'buy trailer 4',
      'buy trailer 6',
      'discard',
    ]);
    expect(game.refusal('end turn')).toBe('auctionOwed');
    expect(game.play('discard').options()).toEqual(['buy trailer 4', 'buy trailer 6', 'end turn']);
  });

  it('still owes it after an auction that a card holds, unless that was for the last contract', async () => {
    for (const left of [[AC], []]) {
      const game = await arrived(
        { display: [AB, ...left], me: { events: ['Call'] } },
        { events: 'event "Call" keep { hold auction }' },
      );
      expect(game.play('play Call', `auction ${AB}`, 'pass', 'pass').now.auctionOwed).toBe(left.length > 0);
    }
  });

  it('forces nothing with no contract on display', async () => {
    expect((await arrived({ display: [] })).refusal('end turn')).toBeNull();
  });

  it.each([
    ['', false],
    ['at Brill', false],
    ['at Corby', true],
    ['if money > 4000', false],
    ['if money > 9000', true],
    ['if away from Brill = 0', false],
  ])('under `forbids auction %s` brings an auction: %s', async (more, held) => {
    const options = (await arrived({}, { rules: `rule "Closed" forbids auction ${more}` })).game.actions();
    expect(options.includes('discard')).toBe(held);
    expect(options.includes('end turn')).toBe(!held);
  });

  it('under `forbids auction` leaves the auction that a rule holds', async () => {
    const rules = 'rule "Closed" forbids auction; rule "Own" on stop { hold auction }';
    expect((await arrived({}, { rules })).options()).toEqual(display.map((id) => `auction ${id}`));
  });

  it('is not a short stop, a junction or a city passed', async () => {
    for (const drive of ['drive 3 short to Brill', 'drive 3 to Mill']) {
      expect((await yard({ dice: [3, 3], display, me: { space: 'Aden~Brill~4' } })).play(drive).now.auctionOwed).toBe(
        false,
      );
    }
  });

  it('discards the leftmost; the others close up, and the pile refills on the right', async () => {
    const game = (await arrived({ pile: [DA, AB] })).play('discard');
    expect(game.now).toMatchObject({
      display: [AC, BC, CA, DA],
      pile: 1,
      spent: { contracts: [AB] },
      decision: 'turn',
    });
  });

  it('closes up and refills after an auction too', async () => {
    expect((await auction({ pile: [DA] })).play('pass', 'pass').now.display).toEqual([AB, AC, CA, DA]);
  });

  it('refills only while the pile lasts, and never from the unused contracts', async () => {
    expect((await arrived({ unused: [DA] })).play('discard').now.display).toEqual([AC, BC, CA]);
  });
});

describe('bidding', () => {
  it('starts left of the active player, who speaks last in each round', async () => {
    const game = await auction();
    const speakers = ['bid 1', 'bid 2', 'bid 2', 'bid 3', 'bid 4', 'bid 4'].map(
      (bid) => [game.now.deciding, game.play(bid)][0],
    );
    expect(speakers).toEqual([2, 3, 1, 2, 3, 1]);
  });

  it('goes round the table from whichever seat is active', async () => {
    const game = await yard({ display, others: [{}, { space: 'Aden' }, {}] });
    game.play('end turn', 'end turn').roll(5, 5).play('drive 5 to Brill', `auction ${BC}`);
    expect(['bid 1', 'pass', 'pass', 'pass'].map((bid) => [game.now.deciding, game.play(bid)][0])).toEqual([
      4, 1, 2, 3,
    ]);
  });

  it('offers the card’s five prices and a pass', async () => {
    expect((await auction()).options()).toEqual(['bid 1', 'bid 2', 'bid 3', 'bid 4', 'bid 5', 'pass']);
  });

  it('never asks again a player who has passed', async () => {
    expect((await auction()).play('pass', 'bid 1', 'bid 1').now.deciding).toBe(3);
  });

  it('allows no bid above the bidder’s money', async () => {
    const game = await auction({ others: [{ money: 900 }, {}] });
    expect(game.options('bid')).toEqual(['1', '2', '3']);
    expect(game.refusal('bid 4')).toBe('tooDear');
  });

  it('makes the others bid higher than the standing bid', async () => {
    const game = (await auction()).play('bid 3');
    expect(game.options('bid')).toEqual(['4', '5']);
    expect(game.refusal('bid 3')).toBe('bidTooLow');
  });

  it('lets the active player match it, who then holds it', async () => {
    const game = (await auction()).play('bid 3', 'pass');
    expect(game.options('bid')).toEqual(['3', '4', '5']);
    expect(game.play('bid 3').now.auction).toMatchObject({ bid: 3, holder: 1 });
    expect(game.options('bid')).toEqual(['4', '5']);
  });

  it('lets the active player win by matching the top price', async () => {
    const game = (await auction()).play('bid 5', 'pass', 'bid 5', 'pass');
    expect([holders(game), game.money]).toEqual([[1], [3500, 5000, 5000]]);
  });

  it('skips the holder, who pays and takes the contract once everyone else has passed', async () => {
    const game = (await auction()).play('bid 1', 'bid 2', 'pass', 'pass');
    expect([holders(game), game.money]).toEqual([[3], [5000, 5000, 4400]]);
    expect(game.now).toMatchObject({ auction: null, deciding: 1, decision: 'turn' });
  });

  it('gives the contract free to the active player if nobody bids, with no way to refuse', async () => {
    const game = (await auction()).play('pass', 'pass');
    expect([holders(game), game.money, game.now.decision]).toEqual([[1], [5000, 5000, 5000], 'turn']);
  });

  it('lets a contract just won be loaded at once', async () => {
    expect((await auction()).play('pass', 'pass', `load ${BC}`).me.load).toBe(3);
  });

  it('does not happen with auctions: no, where the chosen contract is free', async () => {
    const game = (await arrived({}, { settings: 'auctions: no' })).play(`auction ${BC}`);
    expect([holders(game), game.money, game.now.decision]).toEqual([[1], [5000, 5000, 5000], 'turn']);
  });
});
