/* The sentences of docs/halfway-overdrive.md. */
import { Rulebook } from '..';
import { shippedRuleset } from '@roadbook/shipped';
import { expect, test } from 'vitest';
import { results } from '@roadbook/testing/shipped-games';

const rulebook = await Rulebook.open(await shippedRuleset('halfway-overdrive'));

function firstTurn(players, seed = 'test') {
  let game = rulebook.start({ players, seed });
  while (game.position().decision !== 'turn')
    game = game.apply(rulebook.think(game.view(game.deciding), { bot: 'greedy', seed }));
  return game.position();
}

/** Of two players with no cards, the first is about to drive. `change` gets them in turn order. */
function situation(change, seed = 'test') {
  const position = { ...firstTurn(2, seed), round: 2, decision: 'drive', stage: 'drive' };
  const [me, other] = [position.first - 1, 2 - position.first].map((i) => position.players[i]);
  for (const player of [me, other]) Object.assign(player, { cards: [], gas: 5, speed: 5 });
  change(me, other, position);
  return rulebook.resume(position);
}
const inSeat = (game, seat) => game.position().players[(game.position().first + seat - 2) % game.players];
const count = ({ cards }, name) => cards.filter(({ deck }) => deck === name).length;
const ahead = (me, position, tile) => position.laid.push([1, me.car.column, tile, 0]);
const driveOn = (game) => game.apply(game.actions().find((action) => action.startsWith('drive to 1,')));

test('everyone has a car and an item, on a table of 21 rows', () => {
  const { players } = firstTurn(4);
  expect(players.map((player) => count(player, 'cars'))).toEqual([1, 1, 1, 1]);
  expect(players.map((player) => count(player, 'items'))).toEqual([1, 1, 1, 1]);
  expect(rulebook.ruleset.board.rows).toBe(21);
});

test.each([
  [1, { gas: 5, speed: 6 }],
  [2, { gas: 5, speed: 5 }],
])('the second seat’s flying start, in round %i', (round, trackers) => {
  expect(inSeat(situation((_me, _other, position) => (position.round = round)).apply('stay'), 2)).toMatchObject(
    trackers,
  );
});

test('with four players, a flying start is 3 speed, 3 gas and a tile, and two more tiles from the third seat on', () => {
  const before = firstTurn(4);
  for (const player of before.players) Object.assign(player, { cards: [], gas: 1, speed: 1 });
  const startOf = (seat) => {
    const active = ((before.first + seat - 3) % 4) + 1;
    const game = rulebook.resume({ ...before, active, deciding: active, decision: 'drive', stage: 'drive' });
    const [was, is] = [inSeat(game, seat), inSeat(game.apply('stay'), seat)];
    return [is.speed - was.speed, is.gas - was.gas, is.hand.length - was.hand.length];
  };
  expect([2, 3, 4].map(startOf)).toEqual([
    [3, 3, 1],
    [3, 3, 3],
    [3, 3, 3],
  ]);
});

const boosted = (heat, seed) => situation((me) => (me.counters.heat = heat), seed).apply('use Boost');

test('a cold engine always boosts, twice in a turn at most', () => {
  for (const seed of 'abcdef') expect(inSeat(boosted(0, seed), 1)).toMatchObject({ speed: 8, counters: { heat: 2 } });
  expect(boosted(0, 'a').apply('use Boost').refusal('use Boost')).toBe('usedUp');
});

test('an engine that blows loses its speed, its heat and the next turn', () => {
  expect(inSeat(boosted(6, 'a'), 1)).toMatchObject({ speed: 0, misses: 1, counters: { heat: 0 } });
});

test('heat falls by one as a turn begins', () => {
  expect(inSeat(situation((_, other) => (other.counters.heat = 4)).apply('stay'), 2).counters.heat).toBe(3);
});

test.each([
  ['Paved crossing', 1],
  ['Gravel fork', 1],
  ['Paved straight', 0],
])('a stop on a %s brings %i items', (tile, items) => {
  expect(count(inSeat(driveOn(situation((me, _, position) => ahead(me, position, tile))), 1), 'items')).toBe(items);
});

test('whoever is alone in last place as a round begins draws an item', () => {
  let game = driveOn(situation((me, _, position) => ahead(me, position, 'Paved straight')));
  while (game.position().round === 2)
    game = game.apply(game.actions().find((action) => /^(stay|draw 0|done)/.test(action)) ?? game.actions().at(-1));
  expect([1, 2].map((seat) => count(inSeat(game, seat), 'items'))).toEqual([0, 1]);
});

test('an item is hidden until it is played', () => {
  const game = situation((me) => (me.cards = [{ deck: 'items', card: 'Magnet', open: false }]));
  expect(game.view(3 - game.deciding).players[game.deciding - 1].cards[0].card).toBeNull();
  expect([1, 2].map((seat) => inSeat(game.apply('play Magnet'), seat).gas)).toEqual([7, 3]);
});

test('a race that nobody finishes ends after round 25, and goes to the most points', () => {
  for (const { rounds, rule, winners, seats } of results(rulebook, ['random', 'random'], 3)) {
    expect([rounds, rule]).toEqual([25, 'Sunset']);
    expect(seats[winners[0] - 1].score).toBe(Math.max(...seats.map(({ score }) => score)));
  }
});
