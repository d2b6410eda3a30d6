/* The sentences of docs/night-freight.md. */
import { expect, test } from 'vitest';
import { aboard, firstTurn, held, open, results, situation } from '@roadbook/testing/shipped-games';

const rulebook = await open('night-freight');
const at = (space, me = {}, change = (_) => {}) =>
  situation(rulebook, (position) => {
    Object.assign(position.players[0], { space, ...me });
    position.players[1].space = 'Vigo';
    position.dice = [4, 2];
    change(position);
  });
const after = (game, ...actions) => actions.reduce((now, action) => now.apply(action), game).position();
const fuel = (fuel) => ({ counters: { fuel } });

test('a player begins in a city with money, a full tank, three contracts, a driver and a secret goal', () => {
  const { players, decks } = firstTurn(rulebook, 5).position();
  const cards = [
    { deck: 'drivers', open: true },
    { deck: 'goals', open: false },
  ];
  expect(players[4]).toMatchObject({ money: 4200, ...fuel(15), cards, contracts: { length: 3 } });
  expect(decks.gear.row).toHaveLength(3);
  const starts = rulebook.start({ players: 2, seed: 'test' }).actions();
  expect(starts).toHaveLength(15);
});

test.each([
  [5, 1, 3000],
  [1, 0, 2700],
])('four steps on %i fuel leave %i, and €%i', (before, left, money) => {
  expect(after(at('Madrid', fuel(before)), 'drive 4 to Valencia').players[0]).toMatchObject({ money, ...fuel(left) });
});

test('filling up costs the same however empty the tank is, and needs a city', () => {
  for (const left of [0, 14])
    expect(after(at('Madrid', fuel(left)), 'use Fill up').players[0]).toMatchObject({ money: 2600, ...fuel(15) });
  expect(at('Salamanca~Madrid~1', fuel(0)).refusal('use Fill up')).toBe('notHere');
});

test('each night one city gains demand', () => {
  const { places } = after(at('Madrid'), 'end turn', 'end turn');
  expect(Object.values(places).flatMap(({ counters }) => counters.demand || [])).toEqual([2]);
});

test('a delivery takes the city’s demand, and a player who is running out picks a new contract', () => {
  const id = 'Vigo -> Madrid';
  const game = at('Madrid', { contracts: [aboard(id)] }, ({ places }) => (places.Madrid.counters.demand = 4));
  const delivered = game.apply(`unload ${id}`);
  const { players, places } = after(delivered, delivered.actions()[0]);
  const { payout } = rulebook.ruleset.contracts.find((contract) => contract.id === id);
  expect(delivered.position().players[0].drawn).toHaveLength(2);
  expect([players[0].money, players[0].contracts.length, places.Madrid.counters.demand]).toEqual([3800 + payout, 1, 0]);
});

test('each depot costs more than the last, and a city has one at most', () => {
  const owning = (city, owner) => at('Madrid', {}, ({ places }) => (places[city].owner = owner));
  expect(after(owning('Vigo', 2), 'use Build a depot').players[0].money).toBe(2400);
  expect(after(owning('Vigo', 1), 'use Build a depot').players[0].money).toBe(1800);
  expect(owning('Madrid', 2).refusal('use Build a depot')).toBe('conditionFails');
});

test('a rival pays rent for passing through, and the owner fills up by stopping', () => {
  const owner = (player) => at('Madrid', fuel(9), ({ places }) => (places.Salamanca.owner = player));
  expect(after(owner(2), 'drive 4 to Porto~Salamanca~1').players.map(({ money }) => money)).toEqual([2800, 3500]);
  expect(after(owner(1), 'drive 2 to Salamanca').players[0]).toMatchObject({ money: 3000, ...fuel(15) });
});

test('in a city, one card of the shop can be bought in a turn', () => {
  const shopping = at('Madrid').apply('use Go shopping');
  const bought = shopping.apply(shopping.actions().find((action) => action.startsWith('choose')));
  expect(bought.position().players[0].money).toBeLessThan(3000);
  expect(bought.position().decks.gear.row).toHaveLength(3);
  expect(bought.refusal('use Go shopping')).toBe('usedUp');
});

test('after the sixteenth night, money, depots, fuel and the goal count', () => {
  const me = { ...fuel(4), cards: [held('goals', 'Landlord', false)] };
  const game = at('Madrid', me, (position) => Object.assign(position, { round: 15 }, (position.places.Vigo.owner = 1)));
  const { result } = after(game, ...Array(4).fill('end turn'));
  expect(result).toMatchObject({ winners: [1], rounds: 16, rule: 'Dawn' });
  expect(result.seats[0].score).toBe(3000 + 800 + 4 * 50 + 600);
});

test.each(['random', 'greedy'])('%s bots play sixteen nights', (bot) => {
  for (const players of [2, 5])
    for (const result of results(rulebook, Array(players).fill(bot), 3))
      expect(result).toMatchObject({ rounds: 16, rule: 'Dawn' });
});
