import { AB, AC, BC, CA, DA, yard } from '@roadbook/testing/haulage-yard';
import { describe, expect, it } from 'vitest';

/** What an expression comes to as player 2 of four delivers Aden -> Brill in round 7. */
async function valueOf(expression: string): Promise<number> {
  const rules = `let toll = 200\nrule "Probe" on delivery { if (${expression}) < 0 { pay 0 * seat - (${expression}) } else { gain ${expression} } }`;
  const second = {
    space: 'Brill',
    money: -900,
    aboard: [AB, BC, AC],
    contracts: [DA, CA],
    trailers: ['4', '6'],
    delivered: 8,
  };
  const game = await yard({ round: 7, others: [second, { money: 100 }, { money: 101 }] }, { rules });
  game.play('end turn', `unload ${AB}`);
  const moved = game.log.find(({ type }) => type === 'gained' || type === 'paid');
  return moved && 'amount' in moved ? (moved.type === 'paid' ? -moved.amount : moved.amount) : 0;
}

describe('values', () => {
  it.each([
    ['money', 100],
    ['load', 5],
    ['capacity', 16],
    ['contracts', 4],
    ['delivered', 9],
    ['trailers', 2],
    ['goods', 4],
    ['payout', 1000],
    ['distance', 5],
    ['age', 6],
    ['round', 7],
    ['seat', 2],
    ['players', 4],
    // Two are strictly ahead, and one is level.
    ['rank', 3],
    ['toll', 200],
  ])('%s is %i', async (value, expected) => {
    expect(await valueOf(value)).toBe(expected);
  });

  it('steps is the spaces driven, not the die', async () => {
    const rules = ['drive', 'pass', 'stop']
      .map((on, i) => `rule "${on}" on ${on} { gain steps * ${10 ** i} }`)
      .join('\n');
    const game = await yard({ dice: [5, 5], me: { space: 'Aden~Brill~3' } }, { rules });
    expect(game.play('drive 5 short to Brill').me.money).toBe(5222);
  });

  it('steps is known to a card that is drawn at the stop', async () => {
    const game = await yard({ dice: [3, 3], deck: ['Camera'] }, { events: 'event "Camera" now { pay steps }' });
    expect(game.play('drive 3 to Aden~Brill~3').me.money).toBe(4997);
  });

  it('the contract at hand is known on loading, at an age of 0', async () => {
    const game = await yard(
      { round: 4, me: { contracts: [AC] } },
      { rules: 'rule "In" on load { gain payout + goods * 100 + distance * 10 + age }' },
    );
    expect(game.play(`load ${AC}`).me.money).toBe(5000 + 2270);
  });

  it('the contract at hand is known to a card that waits for a delivery', async () => {
    const me = { space: 'Brill', aboard: [AB], events: ['Bonus'] };
    const game = await yard({ round: 3, me }, { events: 'event "Bonus" on delivery { gain payout / 10 + age }' });
    expect(game.play(`unload ${AB}`).me.money).toBe(6102);
  });
});

// `seat` is 2, and keeps the compiler from working these out itself.
describe('expressions', () => {
  it.each([
    ['seat + 3 * 4', 14],
    ['(seat + 3) * 4', 20],
    ['20 - seat - 3', 15],
    ['24 / seat / 3', 4],
    ['-seat * 3', -6],
    ['7 / seat', 3],
    ['-7 / seat', -3],
    ['7 / (seat - 2)', 0],
    ['min(seat, 1) + max(seat, 30)', 31],
    ['2147483647 + seat', 2 ** 31 - 1],
    ['1000000 * seat * 1000000', 2 ** 31 - 1],
    ['(-2147483647 - seat) / 1000', -2_147_483],
    ['(-2147483647 - seat) / -1', 2 ** 31 - 1],
    ['-(-2147483647 - seat)', 2 ** 31 - 1],
    ['roll 1 * 5', 5],
  ])('%s is %i', async (expression, expected) => {
    expect(await valueOf(expression)).toBe(expected);
  });

  it.each([
    ['seat = 1', true],
    ['seat != 1', false],
    ['seat < 1', false],
    ['seat <= 1', true],
    ['seat > 1', false],
    ['seat >= 1', true],
    ['seat + 1 = 2', true],
    ['not seat = 2', true],
    ['not seat = 1 and seat = 2', false],
    ['seat = 1 or seat = 2 and seat = 3', true],
    ['(seat = 1 or seat = 2) and seat = 3', false],
  ])('%s is %s for the first seat', async (condition, holds) => {
    const events = `event "Card" keep { if ${condition} { gain 1 } else { pay 1 } }`;
    expect((await yard({ me: { events: ['Card'] } }, { events })).play('play Card').me.money).toBe(holds ? 5001 : 4999);
  });

  it('takes the first branch of an "else if" that holds, and then goes on', async () => {
    const rules =
      'rule "Tier" on turn { if seat = 2 { gain 10 } else if seat <= 3 { gain 20 }\nelse { gain 30 }\ngain 1 }';
    const game = await yard({ others: [{}, {}, {}] }, { rules });
    expect(game.play('end turn', 'end turn', 'end turn').money).toEqual([5000, 5011, 5021, 5031]);
  });

  it('"roll N" gives every number from 1 to N', async () => {
    const game = await yard({}, { rules: 'rule "Luck" on turn { gain roll 4 }' });
    const { log } = game.play(...Array(60).fill('end turn'));
    expect([...new Set(log.flatMap((it) => (it.type === 'gained' ? it.amount : [])))].sort()).toEqual([1, 2, 3, 4]);
  });
});
