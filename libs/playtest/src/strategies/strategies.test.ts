import { Rulebook } from '@roadbook/runtime';
import { rulesFrom } from '@roadbook/testing';
import { describe, expect, test } from 'vitest';
import { findingsOf } from '../analysis/findings';
import { formatterIn } from '../analysis/formatter';
import { reportOf } from '../analysis/report';
import { lakes } from '../fixtures';
import { firstBotIn, lineUp, planOf } from '../play/plan';
import { run } from '../play/run';
import { reportJson } from '../present/json';

const formatter = await formatterIn('en');

/** Unless they learn, the bots see what pays at once, and no further. */
async function tried(ruleset, { learn = false, ...options } = {}, records = false) {
  const plan = { ...planOf(ruleset, { games: 300, players: 2, ...options }), tuning: learn ? undefined : {} };
  const report = reportOf(await run(plan, { strategies: true, records }));
  return { ...reportJson(report, formatter), report };
}
const short = 'rule "Time" on round { if round = 4 { end the game } }';
const planted = async (rules, ...more) => tried(await rulesFrom(`${lakes}\n${short}\n${rules}`), ...more);
const subjectsOf = ({ findings }, wanted) =>
  findings.filter(({ kind }) => kind === wanted).map(({ subject }) => subject);

test('the first bot takes each seat in turn', () => {
  const plan = { bots: ['search', 'greedy', 'greedy'] };
  for (const game of [1, 2, 3, 4]) expect(lineUp(plan, game)[firstBotIn(plan, game) - 1]).toBe('search');
});

test('an action that is always right and decides games is dominant, and a small bonus is not', async () => {
  const json = await planted('action "Print money" { gain 3000 }\naction "Pick up a coin" { gain 1 }');
  expect(subjectsOf(json, 'dominant')).toEqual(['Print money']);
  const worthOf = (name) => json.strategies.options.find((option) => option.name === name).never;
  expect(worthOf('Print money')).toMatchObject({ difference: expect.closeTo(-0.5, 1), significant: true });
  expect(Math.abs(worthOf('Pick up a coin').difference)).toBeLessThan(0.1);
});

test('so it is in a race', async () => {
  const rules = `variant "Planted" of "halfway"\nrule "Time" on round { if round = 2 { end the game } }
    counter fame
    score: points + 100 * fame
    action "Pose" { gain 1 fame }`;
  expect(subjectsOf(await tried(await rulesFrom(rules), { games: 150, learn: true }), 'dominant')).toEqual(['Pose']);
});

test('a habit that ordinary play overlooks is an exploit, with a game in which it wins', async () => {
  const json = await planted(
    `counter favours
    action "Bribe" { pay 10; gain 1 favours }
    rule "Verdict" on round { if round = 3 { for each player if favours >= 2 { win } } }`,
    {},
    true,
  );
  const [exploit] = json.findings.filter(({ kind }) => kind === 'exploit');
  expect(exploit).toMatchObject({ subject: 'Bribe', tone: 'flaw', habit: { option: 'action:Bribe', always: true } });
  expect(exploit.text).toMatch(
    /^A player who always uses “Bribe” wins \d+% of games, against 50% with ordinary play\.$/,
  );
  const record = json.report.records[exploit.example.name];
  const { result } = (await Rulebook.open(record.ruleset)).replay({ ...record, players: 2 });
  expect(record.players[result.seats[result.winners[0] - 1].player - 1].name).toMatch(/^Habit/);
});

test('in a game played together, an option is worth what it does for all', async () => {
  const rules = `${lakes.replace('display: 2', '$&; teams: 1')}
    action "Collect" { gain 100000 }
    rule "Goal" on round { if round = 2 { if total money > 200000 { for seat 1 { win } } else { everyone loses } } }`;
  const json = await tried(await rulesFrom(rules), { games: 60 });
  expect(subjectsOf(json, 'dominant')).toEqual(['Collect']);
  expect(json.strategies.skill.greedy.share).toBe(1);
});

describe('a game of pure chance, in which an action only stirs the dice', async () => {
  const ruleset = await rulesFrom(`${lakes.replace('display: 2', '$&; auctions: no')}
    action "Shake" { gain roll 6 }
    rule "Lottery" on round { if round = 2 { for a random player { win } } }`);

  test('is said to be one', async () => {
    const { findings } = await tried(ruleset, { games: 400 });
    expect(findings.find(({ kind }) => kind === 'skill')).toMatchObject({
      tone: 'flaw',
      text: expect.stringMatching(/^Luck decides/),
    });
  });

  test('gets a false flaw of seats, cards or habits in at most one report of twenty', async () => {
    let alarms = 0;
    for (let seed = 0; seed < 60; seed++) {
      const { report } = await tried(ruleset, { games: 50, seed: `sound ${seed}` });
      const kinds = findingsOf(report, formatter).map(({ kind }) => kind);
      if (kinds.some((kind) => ['seat', 'strong', 'weak', 'dominant', 'exploit'].includes(kind))) alarms++;
    }
    expect(alarms).toBeLessThanOrEqual(3);
  });
});
