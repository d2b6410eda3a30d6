import { serialize } from 'node:v8';
import { playOut, Rulebook } from '@roadbook/runtime';
import { tuningOf } from '@roadbook/runtime/learning';
import { openRecord, parseRecord } from '@roadbook/runtime/record';
import { courseOf, spacesOf } from '@roadbook/ruleset';
import { shippedRuleset } from '@roadbook/shipped';
import { rulesFrom } from '@roadbook/testing';
import { describe, expect, test } from 'vitest';
import { notableGames } from '../analysis/notable';
import { lakes, playtest } from '../fixtures';
import { sum } from '../statistics/estimates';
import { planOf, plansOf } from './plan';
import { run } from './run';
import { thisThread } from './worker';

/** The same games the slow way: each is replayed, and its events are read as each player saw their own. */
async function recount({ ruleset, games, bots, seed }) {
  const rulebook = await Rulebook.open(ruleset);
  const tuning = tuningOf(rulebook, bots.length);
  return Array.from({ length: games }, (_, i) => {
    const seated = [...bots.slice(i % bots.length), ...bots.slice(0, i % bots.length)];
    const start = { players: bots.length, seed: `${seed}/${i + 1}` };
    const { actions, decisions } = playOut(rulebook, { bots: seated, seed: start.seed, tuning, record: true });
    const game = rulebook.replay({ ...start, actions });
    const events = bots.flatMap((_, player) => game.history(player + 1).filter((event) => event.player === player + 1));
    const winners = game.result.winners.map((seat) => game.result.seats[seat - 1].player);
    const shareOf = (player) => (winners.includes(player) ? 1 / winners.length : 0);
    return { ...game.result, events, decisions, seated, shareOf };
  });
}

const close = (values) => values.map((value) => expect.closeTo(value, 8));

describe.each(['auf-achse-tolls', 'halfway'])('%s', (name) => {
  test('seats, bots, rounds and actions are those of the games, with the bots rotated', async () => {
    const report = await playtest(await shippedRuleset(name), {
      games: 9,
      bots: ['greedy', 'random', 'greedy'],
      seed: 'x',
    });
    const games = await recount(report.plan);
    const total = (of) => sum(games.map(of));
    expect(report.seats.map(({ wins }) => wins)).toEqual(
      close([0, 1, 2].map((seat) => total((game) => game.shareOf(game.seats[seat].player)))),
    );
    expect(report.bots.map(({ name, players, wins }) => [name, players, wins])).toEqual(
      [
        ['greedy', 2],
        ['random', 1],
      ].map(([name, players]) => [
        name,
        players,
        expect.closeTo(total((game) => sum(game.seated.map((bot, i) => (bot === name ? game.shareOf(i + 1) : 0))))),
      ]),
    );
    expect(report.figures.rounds.estimate.value).toBeCloseTo(total((game) => game.rounds) / 9);
    expect(report.tally.totals.actions).toBe(total((game) => game.decisions));
  });

  test('the tally is the same for any number of threads', async () => {
    const plan = planOf(await shippedRuleset(name), { games: 40 });
    const [one, three] = [await run(plan, { records: true }), await run(plan, { threads: 3, records: true })];
    expect(three.tally).toEqual(one.tally);
    expect(three.records).toEqual(one.records);
  });

  test('the records are of the games that the report names, and they replay', async () => {
    const report = await playtest(await shippedRuleset(name), { games: 25 }, true);
    const rounds = (await recount(report.plan)).map((game) => game.rounds).sort((a, b) => a - b);
    for (const { kind, game } of notableGames(report.tally, report.plan)) {
      expect(report.records[kind].seed).toBe(`1/${game}`);
      expect((await openRecord(parseRecord(JSON.stringify(report.records[kind])))).result).not.toBeNull();
    }
    const lengths = ['shortest', 'typical', 'longest'].map((kind) => report.records[kind].result.rounds);
    expect(lengths).toEqual([rounds[0], rounds[12], rounds[24]]);
  });
});

test('contracts, events, house rules, margins and spaces are counted as the games had them', async () => {
  const ruleset = await rulesFrom(`${lakes}\nrule "Toll" on pass at Ford { if money > 5000 { pay 10 } }`);
  const { decks, figures, tally, plan } = await playtest(ruleset, { games: 60, players: 3 });
  const games = await recount(plan);
  const events = games.flatMap((game) => game.events.map((event) => ({ ...event, won: game.shareOf(event.player) })));
  const all = (types, field, id) => events.filter((event) => types.includes(event.type) && event[field] === id);
  const [contracts, cards, rules] = decks.map((deck) => deck.cards);

  for (const card of contracts) {
    const [held, taken] = [all(['dealt', 'took'], 'contract', card.id), all(['took'], 'contract', card.id)];
    expect([card.held, card.auctioned, card.paid]).toEqual([
      held.length,
      taken.length,
      sum(taken.map(({ amount }) => amount)),
    ]);
    expect(card.completion.value).toBeCloseTo(all(['delivered'], 'contract', card.id).length / held.length);
    expect(card.holderWinRate.value).toBeCloseTo(sum(held.map(({ won }) => won)) / held.length);
  }
  expect(cards.map(({ held, used }) => [held, used])).toEqual(
    cards.map(({ id }) => [all(['drewEvent'], 'card', id).length, all(['usedEvent'], 'card', id).length]),
  );
  expect(rules[0].gamesUsed).toBe(games.filter((game) => game.events.some(({ type }) => type === 'ruleFired')).length);
  const entered = events.flatMap(({ route }) => route ?? []);
  expect([...tally.entered]).toEqual(
    spacesOf(ruleset.board).list.map(({ id }) => entered.filter((space) => space === id).length),
  );
  const margins = games
    .map(({ seats }) => seats.map(({ score }) => score).sort((a, b) => b - a))
    .map(([first, second]) => first - second);
  expect(figures.margin.estimate.value).toBeCloseTo(sum(margins) / 60);
});

test('tiles and cells are counted as the games had them, on the long course too', async () => {
  const ruleset = await rulesFrom('variant "Long" of "halfway"\nsettings { course: long }');
  const { decks, tally, plan } = await playtest(ruleset, { games: 8, players: 2 });
  const events = (await recount(plan)).flatMap((game) => game.events);
  const placed = events.filter(({ type }) => type === 'placed');
  expect(decks[0].cards.map(({ used }) => used)).toEqual(
    ruleset.tiles.map(({ id }) => placed.filter(({ tile }) => tile === id).length),
  );
  const cells = placed.map(({ row, column }) => row * courseOf(ruleset).columns + column);
  expect([...tally.built]).toEqual([...tally.built].map((_, cell) => cells.filter((other) => other === cell).length));
});

test('a tie is split between its winners', async () => {
  const ruleset = await rulesFrom(lakes.replace(/deck events[^]*/, ''), {
    round_limit: '1',
    private_contracts: '0',
    auctions: 'no',
    die_sides: '1',
  });
  const { seats, figures } = await playtest(ruleset, { games: 9, players: 3 });
  expect(seats.map(({ wins }) => wins)).toEqual([3, 3, 3]);
  expect([figures.ties.estimate.value, figures.hit_limit.estimate.value]).toEqual([1, 1]);
});

test('ten times the games leave a tally of about the same size', async () => {
  const ruleset = await rulesFrom(lakes);
  const sizeAfter = async (games) => serialize((await run(planOf(ruleset, { games }))).tally).length;
  expect(await sizeAfter(10_000)).toBeLessThan(1.2 * (await sizeAfter(1000)));
});

test('cancelling stops every thread, and the run', async () => {
  const stop = new AbortController();
  let running = 0;
  const startThread = () => {
    const thread = thisThread();
    running++;
    return { run: thread.run, stop: () => (running--, thread.stop()) };
  };
  const plan = planOf(await rulesFrom(lakes), { games: 10_000_000 });
  const options = { threads: 3, startThread, signal: stop.signal, onProgress: (games) => games > 20 && stop.abort() };
  await expect(run(plan, options)).rejects.toMatchObject({ name: 'AbortError' });
  expect(running).toBe(0);
});

describe('the number of players', () => {
  const ranged = (players) => rulesFrom(lakes, { players, public_contracts: '3' });

  test('is four, or the nearest that the game takes, or as many as there are bots', async () => {
    expect(planOf(await ranged('2..5')).bots).toHaveLength(4);
    expect(planOf(await ranged('2..3')).bots).toHaveLength(3);
    expect(planOf(await ranged('2..5'), { bots: ['greedy', 'random'] }).bots).toEqual(['greedy', 'random']);
  });

  test('suits both games of a comparison', async () => {
    expect(plansOf([await ranged('2..5'), await ranged('2..3')], {}).map(({ bots }) => bots.length)).toEqual([3, 3]);
  });

  test('is refused if the game does not take it', async () => {
    const ruleset = await ranged('2..3');
    expect(() => planOf(ruleset, { players: 4 })).toThrow('"Four Lakes" is for 2 to 3 players, not for 4.');
  });
});

test('bots learn a game that set-up decides, and play it', async () => {
  const ruleset = await rulesFrom(`${lakes}\ncounter luck\nrule "At once" on setup { gain 1 luck; win }`);
  expect((await playtest(ruleset, { games: 3 })).seats[0].wins).toBe(3);
});
