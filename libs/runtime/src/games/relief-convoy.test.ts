/* The sentences of docs/relief-convoy.md. */
import { expect, test } from 'vitest';
import { aboard, firstTurn, held, open, results, situation } from '@roadbook/testing/shipped-games';

const levels = await Promise.all(['1', '2', '3'].map((level) => open('relief-convoy', { level })));
const rulebook = levels[1];
const towns = rulebook.ruleset.board.places.filter(({ is }) => is?.includes('town')).map(({ name }) => name);
const at = (space, me = {}, change = (_) => {}) =>
  situation(rulebook, (position) => {
    Object.assign(position.players[0], { space, ...me });
    position.dice = [2, 2];
    change(position);
  });
const needing = (need) => (position) => towns.forEach((town) => (position.places[town].counters.need = need));
const amounts = ({ places }, name) => Object.values(places).flatMap(({ counters }) => counters[name] || []);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Both players end their turns, and take the first order that they are offered. */
function nextDay(game) {
  const { round } = game.position();
  while (!game.result && game.position().round === round)
    game = game.apply(game.actions().includes('end turn') ? 'end turn' : game.actions()[0]);
  return game.position();
}

test.each([
  [1, 25, 2, 2],
  [2, 26, 1, 3],
  [3, 27, 0, 4],
])(
  'level %i has a shortfall of %i for each driver, %i more hope, and floods for %i days',
  (level, quota, hope, days) => {
    for (const players of [1, 4]) {
      const position = firstTurn(levels[level - 1], players).position();
      expect(position.counters).toEqual({
        shortfall: quota * players + (level > 2 ? 5 : 4) - (players > 1 ? 0 : 2),
        days: 14,
        hope: 2 * players + hope,
      });
      expect(amounts(position, 'flood')).toEqual([days]);
    }
  },
);

test('every town begins in need, and a driver with a role, donations and open orders', () => {
  const game = firstTurn(rulebook, 2);
  expect(amounts(game.position(), 'need')).toHaveLength(8);
  expect(game.view(1).players[1]).toMatchObject({
    money: 10,
    cards: [{ deck: 'roles' }],
    contracts: Array(2).fill({ id: expect.any(String) }),
  });
});

test('need grows by 2 for each driver, and a town at 6 costs hope instead', () => {
  expect(sum(amounts(nextDay(at('Harbour')), 'need'))).toBe(4);
  const desperate = nextDay(at('Harbour', {}, needing(6)));
  expect([sum(amounts(desperate, 'need')), desperate.counters.hope]).toEqual([48, 3]);
});

test('a flood closes its ford to all but the Ranger, and falls each day', () => {
  const flooded = (me) => at('Harbour', me, ({ places }) => (places['Gull Ford'].counters.flood = 1));
  expect(at('Harbour').actions()).toContain('drive 2 to Withy');
  expect(flooded({}).actions()).not.toContain('drive 2 to Withy');
  expect(flooded({ cards: [held('roles', 'Ranger')] }).actions()).toContain('drive 2 to Withy');
  expect(amounts(nextDay(flooded({})), 'flood')).toEqual([3]);
});

test('no flood cuts a place off', () => {
  const { places, roads } = rulebook.ruleset.board;
  const reached = new Set(['Harbour']);
  for (const place of reached)
    for (const { from, to, is } of roads) if (!is && [from, to].includes(place)) reached.add(from).add(to);
  expect(reached.size).toBe(places.length);
});

test('a driver with fewer than three orders takes one of the five on display', () => {
  const holding = (count) =>
    at('Harbour', {}, ({ players }) => (players[1].contracts = Array(count).fill(aboard('Harbour -> Sedge'))))
      .apply('end turn')
      .position();
  expect(holding(2)).toMatchObject({ prompt: { source: 'Orders' }, display: { length: 5 } });
  expect(holding(3).prompt).toBeNull();
});

test.each([
  ['unload Harbour -> Eelbrook', 'Eelbrook', 6, { help: 4, money: 22, need: 2 }],
  ['unload Harbour -> Eelbrook', 'Eelbrook', 1, { help: 1, money: 22, need: 0 }],
  ['use Unload here instead', 'Withy', 6, { help: 2, money: 10, need: 4 }],
])('%s: four goods in %s, which needs %i', (action, town, need, outcome) => {
  const game = at(town, { contracts: [aboard('Harbour -> Eelbrook')] }, needing(need));
  const { players, places } = game.apply(action).position();
  const [{ counters, money, load }] = players;
  expect({ ...counters, money, load, need: places[town].counters.need }).toEqual({ ...outcome, load: 0 });
});

test('an airdrop meets 2 need in any town, for 20', () => {
  const { players, places } = at('Harbour', { money: 20 }, needing(3))
    .apply('use Airdrop')
    .apply('choose Cragfoot')
    .position();
  expect([players[0].money, players[0].counters.help, places.Cragfoot.counters.need]).toEqual([0, 2, 1]);
});

test('all win when a turn ends with the shortfall made up', () => {
  const help = (mine) =>
    at('Harbour', { counters: { help: mine } }, ({ players }) => (players[1].counters.help = 20)).apply('end turn');
  expect([help(35).result, help(36).result.winners]).toEqual([null, [1, 2]]);
});

test('all lose after the fourteenth day, or with the last hope', () => {
  const onDay = (round) => nextDay(at('Harbour', {}, (position) => (position.round = round))).result;
  expect([onDay(13), onDay(14)]).toMatchObject([null, { winners: [], rule: 'Too late' }]);
  const last = at('Harbour', {}, (position) => (needing(6)(position), (position.counters.hope = 1)));
  expect(nextDay(last).result).toMatchObject({ winners: [], rule: 'All hope is gone' });
});

test.each([1, 4])('%i greedy bots win less often at each level, and can win and lose at each', (players) => {
  const wins = levels.map((level) => {
    const all = results(level, Array(players).fill('greedy'), 80);
    expect(all.filter(({ ending }) => ending !== 'rule')).toEqual([]);
    return all.filter(({ winners }) => winners.length).length;
  });
  [80, ...wins].forEach((more, i) => expect(more).toBeGreaterThan(wins[i] ?? 0));
});
