import { spacesOf } from '@roadbook/ruleset';
import { shippedRuleset } from '@roadbook/shipped';
import { rulesFrom } from '@roadbook/testing';
import { drivingOracle } from '@roadbook/testing/haulage-oracle';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playOut, Rulebook } from '../index';
import { reach } from './reach';

const ring = await rulesFrom(`
  game "Ring" plays haulage
  settings { players: 2..4; private_contracts: 1; public_contracts: 2 }
  board {
    city Aden; city Brill; city Corby; city "Deal Pier"; junction Mill
    road Aden - Brill: . ! .; road Brill - Corby: 2; road Corby - "Deal Pier": . . ! .
    road "Deal Pier" - Aden: 1; road Aden - Mill: 1; road Mill -> Corby
  }
  deck contracts { 6x contract Aden -> Brill goods 1 pays 900 bids 1 2 3 4 5 }`);

test.each([
  [{ steps: 3 }, ['Aden~Brill~3', 'Corby', 'Corby~Deal Pier~4'], ['Deal Pier']],
  [
    { steps: 4, blocked: ['Aden~Brill~3'] },
    ['Brill~Corby~2', 'Corby~Deal Pier~1', 'Corby~Deal Pier~3'],
    ['Aden~Brill~2', 'Corby', 'Deal Pier'],
  ],
  [{ steps: 2, full: ['Aden~Brill~2'] }, ['Deal Pier', 'Mill'], ['Aden~Brill~1']],
])('from Aden on the ring with %j', async (query, exact, short) => {
  expect(reach(await Rulebook.open(ring), { from: 'Aden', ...query })).toEqual({ exact, short });
});

const names = ['Aden', 'Brill', 'P', 'Q', 'R', 'S'];
const place = fc.constantFrom(...names);
const boards = fc
  .record({
    kinds: fc.array(fc.constantFrom('city', 'junction'), { minLength: 6, maxLength: 6 }),
    roads: fc.array(fc.record({ from: place, to: place, oneWay: fc.nat(3), length: fc.nat(3) }), {
      minLength: 3,
      maxLength: 10,
    }),
  })
  .map(({ kinds, roads }) => ({
    places: names.map((name, i) => ({ name, kind: i < 2 ? 'city' : kinds[i] })),
    roads: roads.map(({ from, to, oneWay, length }, i) => ({
      name: `Road ${i}`,
      from,
      to,
      oneWay: !oneWay,
      spaces: '.'.repeat(from === to ? length + 2 : length),
    })),
  }));
const picks = (most) => fc.array(fc.nat(), { maxLength: most });
const sorted = (list) => [...new Set(list)].sort();

test('reach agrees with the oracle on random boards', async () => {
  const stopShort = fc.constantFrom('cities', 'contract_cities', 'anywhere');
  await fc.assert(
    fc.asyncProperty(
      boards,
      stopShort,
      fc.nat(),
      picks(2),
      picks(6),
      async (board, stop_short, origin, marked, crowded) => {
        const rulebook = await Rulebook.open({ ...ring, board, settings: { ...ring.settings, stop_short } });
        const { list } = spacesOf(board);
        const from = list[origin % list.length].id;
        const chosen = (indexes) => indexes.map((index) => list[index % list.length]).filter(({ id }) => id !== from);
        const blocked = chosen(marked).map(({ id }) => id);
        const full = chosen(crowded)
          .filter(({ kind }) => kind !== 'city')
          .map(({ id }) => id);
        const mayStop = (space) =>
          stop_short === 'anywhere' ||
          (stop_short === 'cities' && list.some(({ id, kind }) => id === space && kind === 'city'));
        for (let steps = 1; steps <= 6; steps++) {
          const routes = drivingOracle(board)(from, steps, { blocked, full, mayStop });
          const stops = (wanted) => sorted(routes.filter(({ exact }) => exact === wanted).map(({ space }) => space));
          expect(reach(rulebook, { from, steps, blocked, full })).toEqual({ exact: stops(true), short: stops(false) });
        }
        rulebook.close();
      },
    ),
    { seed: 1, numRuns: 400 },
  );
});

test('in play, the drives and the tolls that each meets agree with the oracle', async () => {
  await fc.assert(
    fc.asyncProperty(boards, fc.integer({ min: 1, max: 2 }), async (board, trucks_per_space) => {
      // Two tolls make four sets at most, so none is pruned.
      const tolls = ['P', 'Road 1'];
      const rules = tolls.map((at) => ({ name: at, on: 'pass', at, effects: [{ do: 'pay', amount: 1 }] }));
      const rulebook = await Rulebook.open({
        ...ring,
        board,
        rules,
        settings: { ...ring.settings, trucks_per_space, round_limit: 5 },
      });
      const oracle = drivingOracle(board);
      const isCity = (space) => board.places.some(({ name, kind }) => name === space && kind === 'city');
      for (let game = rulebook.start({ players: 4, seed: 'tolls' }); !game.result;) {
        const view = game.view(game.deciding);
        const spaces = view.players.map(({ space }) => space);
        const full = spaces.filter(
          (space) => !isCity(space) && spaces.filter((other) => other === space).length >= trucks_per_space,
        );
        const traffic = { blocked: [view.roadWorks], full, mayStop: isCity };
        const dice =
          view.decision !== 'turn' || view.driven ? [] : view.dice.includes(6) ? [1, 2, 3, 4, 5, 6] : view.dice;
        const expected = dice.flatMap((die) =>
          oracle(spaces[view.active - 1], die, traffic).map(
            ({ space, exact, met }) => `${[die, exact, space, tolls.filter((toll) => met.includes(toll))]}`,
          ),
        );
        const drives = rulebook.choices(view).filter(({ type }) => type === 'drive');
        expect(drives.map(({ die, exact, space, via }) => `${[die, exact, space, via]}`).sort()).toEqual(
          sorted(expected),
        );
        game = game.apply(rulebook.think(view, { bot: 'random', seed: `${game.length}` }));
      }
      rulebook.close();
    }),
    { seed: 2, numRuns: 40 },
  );
});

test.each([
  [{ from: 'Nowhere', steps: 1 }, 'There is no space "Nowhere".'],
  [{ from: 'Aden', steps: 21 }, 'from 1 to 20, not 21'],
])('reach refuses %j', async (query, message) => {
  const rulebook = await Rulebook.open(ring);
  expect(() => reach(rulebook, query)).toThrow(message);
});

test('the drives that playouts remember are those that a fresh search finds', async () => {
  const ruleset = await shippedRuleset('auf-achse-tolls');
  const [rehearsed, fresh] = await Promise.all(['A', 'B'].map((title) => Rulebook.open({ ...ruleset, title })));
  const { actions } = playOut(rehearsed, { bots: Array(6).fill('random'), seed: '', record: true });
  let games = [rehearsed, fresh].map((rulebook) => rulebook.start({ players: 6, seed: '' }));
  for (const action of actions) {
    if (action.startsWith('drive')) expect(games[0].actions()).toEqual(games[1].actions());
    games = games.map((game) => game.apply(action));
  }
});
