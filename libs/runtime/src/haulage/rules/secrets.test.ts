import { AB, AC, BC, CA, DA, newYard, yard } from '@roadbook/testing/haulage-yard';
import { describe, expect, it } from 'vitest';

const events = 'event "Tip" keep { gain 5 }; event "Bonus" on delivery { gain 5 }; event "Fine" now { pay 5 }';
const ids = ({ contracts }: { contracts: { id: string | null }[] }) => contracts.map(({ id }) => id);

describe.each([2, null])('to viewer %s', (viewer) => {
  it('a dealt contract is secret until it is loaded', async () => {
    const table = await yard({ me: { contracts: [AB, CA] } });
    expect(ids(table.game.view(viewer).players[0])).toEqual([null, null]);
    expect(ids(table.game.view(1).players[0])).toEqual([AB, CA]);
    expect(ids(table.play(`load ${AB}`).game.view(viewer).players[0]).sort()).toEqual([AB, null]);
  });

  it('the deal is secret in the log too', async () => {
    const dealt = (await newYard()).game.history(viewer).filter((it) => it.type === 'dealt' && it.player === 1);
    expect(dealt).toEqual(Array(3).fill({ type: 'dealt', player: 1, contract: null }));
  });

  it.each(['Tip', 'Bonus'])('a held event card is secret, though it can be counted (%s)', async (card) => {
    const { game } = (await yard({ dice: [3, 3], deck: [card] }, { events })).play('drive 3 to Aden~Brill~3');
    expect(game.view(viewer).players[0].events).toEqual([null]);
    expect(JSON.stringify([game.view(viewer), game.events(viewer)])).not.toContain(card);
    expect(game.view(1).players[0].events).toEqual([card]);
  });

  it('the order and content of both piles are secret', async () => {
    const a = await yard({ display: [DA], pile: [AB, AC], unused: [BC], deck: ['Tip', 'Fine'] }, { events });
    const b = await yard({ display: [DA], pile: [BC, CA], unused: [AB], deck: ['Bonus', 'Tip'] }, { events });
    expect(a.game.view(viewer)).toEqual(b.game.view(viewer));
    expect(a.game.view(viewer)).toMatchObject({ pile: 2, eventDeck: 2 });
  });

  it('money, capacity, load, loaded contracts and the supply are public', async () => {
    const view = (await yard({ me: { money: 123, trailers: ['6'], aboard: [CA] } })).game.view(viewer);
    expect(view.players[0]).toMatchObject({ money: 123, capacity: 12, load: 6, contracts: [{ id: CA }, { id: null }] });
    expect(view.supply).toEqual([4, 3]);
  });

  it('a contract won at auction is public', async () => {
    const { game } = (await yard({ dice: [5, 5], display: [CA] })).play('drive 5 to Brill', `auction ${CA}`, 'pass');
    expect(ids(game.view(viewer).players[0]).sort()).toEqual([CA, null]);
  });

  it('contracts and event cards are public with open_hands: yes, but the piles are not', async () => {
    const situation = { me: { contracts: [AB], events: ['Tip'] }, display: [DA], pile: [CA], deck: ['Fine'] };
    const view = (await yard(situation, { events, settings: 'open_hands: yes' })).game.view(viewer);
    expect(view.players[0]).toMatchObject({ contracts: [{ id: AB }], events: ['Tip'] });
    expect(JSON.stringify(view)).not.toMatch(/Corby -> Aden|Fine/);
  });
});
