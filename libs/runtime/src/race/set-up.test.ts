import { halfway, offered, play } from '@roadbook/testing/race-scene';
import { describe, expect, test } from 'vitest';

const rulebook = await halfway();
const seeds = Array.from({ length: 40 }, (_, seed) => `${seed}`);
const told = (game, type) => game.history(null).filter((event) => event.type === type);

/** Player `first` wins the flick, since the weakest of a strong flick beats the strongest of a weak one. */
function flicked(players, { first = 1, book = rulebook, seed = 'a' } = {}) {
  const flicks = Array.from({ length: players }, (_, player) => `flick ${player + 1 === first ? 12 : 1}`);
  return play(book.start({ players, seed }), ...flicks);
}

function dealt(players, options) {
  let game = flicked(players, options);
  while (game.view(null).decision === 'start') game = game.apply(game.actions()[0]);
  return game;
}

const startsOf = (game) => game.view(null).laid.map(([, column]) => column);

describe('the table and the tiles', () => {
  test('two to six play', () => {
    expect(() => rulebook.start({ players: 1, seed: '' })).toThrow('2 to 6 players');
    expect(() => rulebook.start({ players: 7, seed: '' })).toThrow('2 to 6 players');
  });

  test('a set has 30 tiles, of these values', () => {
    const { tiles } = rulebook.ruleset;
    const values = (surface, shape) =>
      tiles
        .filter(
          ({ roads }) => roads[0]?.surface === surface && roads.map(({ sides }) => sides.join('')).join() === shape,
        )
        .flatMap(({ count, value }) => Array(count).fill(value))
        .join(' ');
    const table = ['NS', 'ES', 'ESW', 'NESW', 'NS,EW'].map((shape) =>
      ['gravel', 'paved', 'highway'].map((surface) => values(surface, shape)),
    );
    expect(table).toEqual([
      ['2 2', '3 3 3', '4 4'],
      ['1 2', '3 3', '4'],
      ['1', '2 2', '4 4'],
      ['0', '2', ''],
      ['', '3', '4'],
    ]);
    expect(
      tiles.flatMap(({ count, value, monument: m }) => (m ? [[count, value, m.rows * m.columns, m.bonus]] : [])),
    ).toEqual([
      [1, 1, 1, 0],
      [1, 1, 2, 1],
      [2, 1, 4, 2],
      [3, 1, 6, 3],
    ]);
    expect(tiles.reduce((sum, { count }) => sum + count, 0)).toBe(30);
  });

  test('the deck is a set for each player, less the Starts, and is shuffled', () => {
    const [deck, other] = ['a', 'b'].map((seed) => rulebook.start({ players: 3, seed }).position().secrets.deck);
    expect(deck).toHaveLength(3 * 29);
    expect(deck.filter((tile) => tile === 'Start/Finish')).toHaveLength(3);
    expect(deck).not.toEqual(other);
    expect(deck.toSorted()).toEqual(other.toSorted());
  });

  test('stations lie in a supply, one for each player and `extra_stations` more', async () => {
    const game = rulebook.start({ players: 3, seed: '' });
    expect(game.view(null).supply).toBe(4);
    expect(game.position().secrets.deck).not.toContain('Station');
    expect((await halfway('settings { extra_stations: 0 }')).start({ players: 3, seed: '' }).view(null).supply).toBe(3);
  });

  test('gas and speed start at 0', () => {
    expect(dealt(2).view(null).players).toMatchObject([
      { gas: 0, speed: 0 },
      { gas: 0, speed: 0 },
    ]);
  });
});

describe('the flick', () => {
  test('a strength is from 1 to 20', () => {
    const game = rulebook.start({ players: 2, seed: '' });
    expect(game.actions()).toEqual(Array.from({ length: 20 }, (_, at) => `flick ${at + 1}`));
    expect([game.refusal('flick 0'), game.refusal('flick 21')]).toEqual(['outOfRange', 'outOfRange']);
  });

  test('the car slides the strength plus two four-sided dice less 5', () => {
    const flicks = seeds.map((seed) => told(rulebook.start({ players: 2, seed }).apply('flick 10'), 'flicked')[0]);
    for (const { slide, dice } of flicks) expect(slide).toBe(10 + dice[0] + dice[1] - 5);
    expect(new Set(flicks.flatMap(({ dice }) => dice))).toEqual(new Set([1, 2, 3, 4]));
  });

  test('closest to 16 without going over goes first; those tied flick again, or all if all went over', () => {
    const outcomes = new Set();
    for (const seed of seeds) {
      const game = play(rulebook.start({ players: 3, seed }), 'flick 17', 'flick 17', 'flick 17');
      const slides = told(game, 'flicked').map(({ slide }) => slide);
      const best = Math.max(...slides.filter((slide) => slide <= 16));
      const closest = [1, 2, 3].filter((player) => slides[player - 1] === best);
      outcomes.add(closest.length);
      expect(game.view(null)).toMatchObject(
        closest.length === 1
          ? { first: closest[0], flick: null }
          : { deciding: closest[0] ?? 1, flick: { attempt: 2, players: closest.length ? closest : [1, 2, 3] } },
      );
    }
    expect([...outcomes]).toEqual(expect.arrayContaining([0, 1, 2]));
  });

  test('after five flicks chance decides', () => {
    const firsts = seeds.slice(0, 12).map((seed) => {
      const game = play(rulebook.start({ players: 2, seed }), ...Array(10).fill('flick 20'));
      expect(told(game, 'goesFirst')).toMatchObject([{ byChance: true }]);
      return game.view(null).first;
    });
    expect(new Set(firsts)).toEqual(new Set([1, 2]));
  });

  test('seats follow clockwise', () => {
    const game = play(dealt(3, { first: 2 }), 'take station', 'take station', 'take station');
    expect(told(game, 'turn').map(({ player, round }) => [player, round])).toEqual([
      [2, 1],
      [3, 1],
      [1, 1],
      [2, 2],
    ]);
  });
});

describe('the Starts', () => {
  test('the first goes in the middle of row 0, pointing to the finish, with the car on it', async () => {
    expect(flicked(3, { first: 2 }).view(null)).toMatchObject({
      laid: [[0, 10, 'Start/Finish', 0]],
      players: [{ car: null }, { car: { row: 0, column: 10, from: null } }, { car: null }],
    });
    expect(startsOf(flicked(3, { book: await halfway('settings { course: long }') }))).toEqual([6]);
    const drawnEast = await halfway('deck tiles { remove start_finish; 2x start_finish { paved E } }');
    expect(flicked(3, { book: drawnEast }).view(null).laid).toEqual([[0, 10, 'Start/Finish', 3]]);
  });

  test('each next one goes at an end of the row, one spacer from the last', () => {
    const game = play(flicked(5), 'start left', 'start left', 'start right');
    expect(game.view(null).players.map(({ car }) => car?.column)).toEqual([10, 8, 6, 12, undefined]);
  });

  test('only where the table has room', async () => {
    const game = play(flicked(6, { book: await halfway('settings { course: long }') }), ...Array(3).fill('start left'));
    expect(game.actions()).toEqual(['start right']);
    expect(game.refusal('start left')).toBe('noRoom');
    const blocked = flicked(2, { book: await halfway('settings { players: 2..3 }\nboard { blocked 0, 8 }') });
    expect(blocked.actions()).toEqual(['start right']);
  });

  test("an extra Start with no car goes at the end opposite the last player's", () => {
    expect(startsOf(flicked(2).apply('start left'))).toEqual([8, 10, 12]);
    const game = play(flicked(3), 'start right', 'start right');
    expect(startsOf(game)).toEqual([8, 10, 12, 14]);
    expect(told(game, 'started').at(-1)).toMatchObject({ extra: true, column: 8 });
  });

  test('or at the other end, if that is off the table', async () => {
    const game = flicked(5, { book: await halfway('settings { course: long }') });
    expect(startsOf(play(game, 'start left', 'start left', 'start left', 'start right'))).toEqual([0, 2, 4, 6, 8, 10]);
  });
});

describe('the deal', () => {
  test.each([
    [2, 6],
    [3, 6],
    [4, 7],
    [5, 8],
    [6, 9],
  ])('with %i players each draws %i tiles', (players, tiles) => {
    const game = dealt(players);
    expect(game.view(null).players.map(({ hand }) => hand.length)).toEqual(Array(players).fill(tiles));
    expect(offered(game, 'draw')).not.toEqual([]);
  });

  test('with `finish_tile: dealt` the second Start/Finish tile is one of them, for all to see', async () => {
    const game = dealt(3, { book: await halfway('settings { finish_tile: dealt }') });
    for (const { hand } of game.view(null).players) expect(hand).toEqual(['Start/Finish', ...Array(5).fill(null)]);
    expect(game.position().secrets.deck).not.toContain('Start/Finish');
  });

  test('nobody is dealt two Start/Finish tiles', async () => {
    const book = await halfway('deck tiles { 20x start_finish { paved N } }');
    for (const { hand } of dealt(4, { book }).position().players) {
      expect(hand).toHaveLength(7);
      expect(hand.filter((tile) => tile === 'Start/Finish')).toHaveLength(1);
    }
  });
});
