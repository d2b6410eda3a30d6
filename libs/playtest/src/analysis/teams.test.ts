/* Games that are not won by one player of several, by money, in the usual way. */
import { rulesFrom } from '@roadbook/testing';
import { expect, test } from 'vitest';
import { lakes, playtest } from '../fixtures';
import { reportJson } from '../present/json';
import { reportText } from '../present/text';
import { compare } from './comparison';
import { formatterIn } from './formatter';

const formatter = await formatterIn('en');
const terminal = { width: 200, paint: (_, text) => text };

async function played(rules, wishes = {}, set = {}) {
  const ruleset = await rulesFrom(`${lakes}\n${rules}`);
  const report = await playtest({ ...ruleset, settings: { ...ruleset.settings, ...set } }, { games: 200, ...wishes });
  const json = reportJson(report, formatter);
  return { report, json, text: reportText(report, formatter, terminal), kinds: json.findings.map(({ kind }) => kind) };
}

const gamble = (odds) => `
  rule "Luck" on turn { if roll 4 <= ${odds} { win } }
  rule "Doom" on turn end { everyone loses }`;
const together = { teams: 1, players: { min: 1, max: 4 } };

test.each([1, 4])('%i together get a win rate and their endings, and nothing of seats or leads', async (players) => {
  const { json, text, kinds } = await played(gamble(3), { players }, together);
  const [luck, doom] = json.endings;
  expect([luck.rule, doom.rule, luck.games + doom.games]).toEqual(['Luck', 'Doom', 200]);
  expect(json.won.share).toBe(luck.games / 200);
  expect(json.won.share).toBeCloseTo(0.75, 1);
  expect([json.ties, json.hit_limit]).toEqual([0, 0]);
  expect(kinds).toContain('win_rate');
  expect(text).toContain(`Games are lost to “Doom” (${formatter.figure(doom.share)}).`);
  expect(text).toContain('Games ended by “Doom”');
  expect(text).not.toMatch(/seat|Who wins|margin|Lead changes|Ties|NaN/i);
});

test('a game that cannot be won together is flawed', async () => {
  const { json } = await played(gamble(0), {}, together);
  expect(json.findings[0]).toMatchObject({ kind: 'win_rate', tone: 'flaw', value: 0 });
});

test('a team wins whole, by its members’ sum, and that is no tie', async () => {
  const rules = `
    counter fame
    score: fame
    rule "Fame" on setup { gain seat fame }
    rule "Time" on round { if round = 3 { end the game } }`;
  const { json, text } = await played(rules, { players: 4 }, { teams: 2 });
  expect(json.teams.map(({ share }) => share)).toEqual([0, 1]);
  expect([json.ties, json.score.mean, json.margin.mean, json.lead_changes.max]).toEqual([0, 6, 2, 0]);
  expect(json.findings[0]).toMatchObject({ team: 2, text: 'Team 2 wins 100% of four-player games; fair is 50%.' });
  expect(text).toMatch(/Winner’s score +6 points/);
});

test('games with no winner lower every seat’s fair share', async () => {
  const rules = `rule "Draw" on round { if roll 2 = 1 { everyone loses }; for a random player { win } }`;
  const { kinds } = await played(rules, { games: 600 });
  expect(kinds).toEqual(expect.arrayContaining(['no_winner', 'seats_even']));
});

test('each own deck and each action has its figures', async () => {
  const rules = `
    deck gifts { 4x card "Gift" now { gain 1 } }
    deck perks { 2x card "Plain" stays { on turn { gain 1 } }; 2x card "Rich" secret { on end { gain 99000 } } }
    rule "Deal" on setup { draw 1 from gifts; draw 1 from perks }
    rule "Time" on round { if round = 2 { end the game } }
    action "Never" if round > 5 { gain 1 }`;
  const { json, text } = await played(rules, { players: 4 });
  expect(json.own_decks).toMatchObject({
    gifts: [{ id: 'Gift', held: 800, used: 800 }],
    perks: [
      { id: 'Plain', held: 400, holder_wins: { share: 0 } },
      { id: 'Rich', held: 400, holder_wins: { share: 0.5 } },
    ],
  });
  expect(text).toContain('The action “Never” was never used in 200 games.');
});

test('a sweep of a co-operative game compares win rates, and no seats', async () => {
  const side = async (odds) => ({ label: `${odds}`, report: (await played(gamble(odds), {}, together)).report });
  const { rows, findings } = compare('sweep', 'Odds', [await side(3), await side(1)], formatter);
  expect(rows.map(({ name }) => name).join()).toMatch(/^rounds,won,score,hit_limit,usual_ending,/);
  const [first, ...others] = findings.map(({ kind }) => kind);
  expect([first, others]).toEqual(['won', expect.arrayContaining(['endings.Luck', 'endings.Doom'])]);
});
