import { playOut, Rulebook } from '@roadbook/runtime';
import { tuningOf } from '@roadbook/runtime/learning';
import { shippedRuleset } from '@roadbook/shipped';
import { rulesFrom } from '@roadbook/testing';
import { describe, expect, test } from 'vitest';
import { formatterIn } from '../analysis/formatter';
import { lakes, playtest } from '../fixtures';
import { reportJson } from '../present/json';
import { sum } from '../statistics/estimates';

const formatter = await formatterIn('en');
const json = async (rules, options, records = false) => {
  const report = await playtest(typeof rules === 'string' ? await rulesFrom(rules) : rules, options, records);
  return { ...reportJson(report, formatter), records: report.records };
};

/** The same games, replayed: each one's last position, and its public events. */
async function replayed(ruleset, games, players) {
  const rulebook = await Rulebook.open(ruleset);
  const tuning = tuningOf(rulebook, players);
  return Array.from({ length: games }, (_, i) => {
    const seed = `1/${i + 1}`;
    const { actions } = playOut(rulebook, { bots: new Array(players).fill('greedy'), seed, tuning, record: true });
    const game = rulebook.replay({ players, seed, actions });
    return { view: game.view(null), events: game.history(null) };
  });
}

test('the figures of Night Freight are those of its games, and the money adds up', async () => {
  const ruleset = await shippedRuleset('night-freight');
  const { measures } = await json(ruleset, { games: 12, players: 3 });
  const games = await replayed(ruleset, 12, 3);
  const players = games.flatMap(({ view }) => view.players);
  const events = games.flatMap((game) => game.events);
  const count = (holds) => events.filter(holds).length;
  const [discarded, taken] = ['discarded', 'took'].map((type) => count((event) => event.type === type));
  const spent = events.filter(({ counter, change }) => counter === 'fuel' && change < 0);
  const expected = {
    deliveries: sum(players.map(({ delivered }) => delivered)) / 36,
    'contracts.discarded': discarded / (discarded + taken),
    'contracts.paid_for': count(({ type, amount }) => type === 'took' && amount > 0) / (discarded + taken),
    'actions.Fill up': count(({ action }) => action === 'Fill up') / 12,
    'counters.fuel.end': sum(players.map(({ counters }) => counters.fuel)) / 36,
    'counters.fuel.spent': -sum(spent.map(({ change }) => change)) / 36,
    'endings.Dawn': 1,
    'money.rules.Signing on': 300,
  };
  for (const [name, mean] of Object.entries(expected)) expect(measures[name].mean, name).toBeCloseTo(mean);
  const money = Object.entries(measures).filter(([name]) => name.startsWith('money.'));
  expect(3000 + sum(money.map(([, { mean }]) => mean))).toBeCloseTo(sum(players.map(({ money }) => money)) / 36);
  for (const { mean, interval } of Object.values(measures))
    expect(interval[0] <= mean && mean <= interval[1]).toBe(true);
});

test('money is booked to the rule that moves it, also after a card that it drew', async () => {
  const { measures } = await json(
    `${lakes}\ndeck gifts { 4x card "Gift" now { gain 7 } }\nrule "Fee" on setup { draw 1 from gifts; pay 20 }`,
    { games: 3 },
  );
  expect([measures['money.cards.gifts'].mean, measures['money.rules.Fee'].mean]).toEqual([7, -20]);
});

test('a contract that a rule takes from the display has left it for nothing, and is held', async () => {
  const rule = 'rule "Gift" on setup { for a displayed contract { take it } }\nrule "Stop" on round { end the game }';
  const { measures, decks } = await json(`${lakes}\n${rule}`, { games: 5, players: 2 });
  expect([measures['contracts.discarded'].mean, measures['contracts.paid_for'].mean]).toEqual([0, 0]);
  expect(sum(decks.contracts.map(({ held }) => held))).toBe(5 * 2 * 3);
});

describe('an idle mechanism is found', () => {
  const idle = async (rules, options = {}) =>
    (await json(`${lakes}\n${rules}`, { games: 200, ...options })).findings.filter(({ kind }) => kind === 'idle');
  const fuel = (tank) => `
    counter fuel starts ${tank} max ${tank}
    rule "Diesel" on drive { if steps > fuel { pay 10 }; lose steps fuel }`;

  test('a display that is cleared before anyone can bid', async () => {
    const found = await idle('rule "Clear" on turn { for each displayed contract { discard it } }');
    expect(found).toContainEqual(
      expect.objectContaining({ subject: 'auctions', tone: 'flaw', measure: 'contracts.discarded' }),
    );
  });

  test('a tank that never runs low, and not one that does', async () => {
    const subjects = async (tank) => (await idle(fuel(tank))).map(({ subject }) => subject);
    expect(await subjects(5000)).toContain('fuel');
    expect(await subjects(8)).not.toContain('fuel');
  });

  test('an action that nobody uses, and an offer that nobody takes', async () => {
    const found = await idle('action "Burn money" { pay 900 }\nrule "Swindle" on turn { may pay 500 { gain 1 } }');
    expect(found.map(({ subject }) => subject)).toEqual(expect.arrayContaining(['Burn money', 'Swindle']));
  });
});

test('a player who is shut out is a flaw, with a game that shows it', async () => {
  const rule =
    'rule "Ban" on turn { if seat = 3 and roll 3 = 1 { miss 10000 turns } }\nrule "End" on round { if round = 30 { end the game } }';
  const { findings, records } = await json(`${lakes}\n${rule}`, { games: 100, players: 3 }, true);
  const { tone, example } = findings.find(({ kind }) => kind === 'shut_out');
  const record = records[example.name];
  const game = (await Rulebook.open(record.ruleset)).replay({ ...record, players: 3 });
  expect([tone, record.seed]).toEqual(['flaw', example.seed]);
  expect(game.view(null).players.map(({ delivered }) => delivered)).toContain(0);
});

test('a fixed length is no flaw', async () => {
  const { findings } = await json(lakes.replace('display: 2', '$&; usual_ending: no; round_limit: 9'), { games: 100 });
  expect(findings.map(({ kind }) => kind)).not.toContain('hit_limit');
  expect(findings.find(({ kind }) => kind === 'length').text).toBe('Every game lasts 9 rounds.');
});

describe('powers are judged apart from seats', () => {
  const judged = async (rules) => {
    const { findings, measures } = await json(`${lakes}\n${rules}`, { games: 600, players: 2 });
    const named = findings.filter(({ kind, deck }) => kind === 'seat' || deck === 'cards');
    return { measures, kinds: named.map(({ kind, subject }) => `${kind} ${subject ?? ''}`.trim()) };
  };

  test('a card is not praised for the seat that gets it', async () => {
    const { kinds, measures } = await judged(`
      deck hats { 2x card "Hat" stays { on turn { gain 1 } } }
      rule "Deal" on setup { if seat = 1 { draw 1 from hats } }
      rule "Luck" on turn { if seat = 2 or roll 10 <= 9 { win } }`);
    expect(kinds).toEqual(['seat']);
    expect(measures['powers.Hat'].mean).toBeCloseTo(0.5);
  });

  test('a card that wins from any seat is', async () => {
    const { kinds } = await judged(`
      deck hats { card "Crown" stays { on turn { if round = 2 { win } } }; card "Cap" stays { on turn { gain 1 } } }
      rule "Deal" on setup { draw 1 from hats }`);
    expect(kinds).toEqual(['strong Crown', 'weak Cap']);
  });
});
