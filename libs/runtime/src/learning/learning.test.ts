import { hasMechanics } from '@roadbook/ruleset';
import { parseRuleset } from '@roadbook/ruleset/schema';
import { shippedNames, shippedRuleset } from '@roadbook/shipped';
import { rulesFrom } from '@roadbook/testing';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { basicTuning, optionsOf, playOut, Rulebook } from '../index';
import { knownTuning, learn, tuningOf } from './index';

const open = async (rules, base = 'auf-achse') =>
  Rulebook.open(await rulesFrom(`variant "Test" of "${base}"\n${rules}`));
const four = Array(4).fill('greedy');

test.each(shippedNames)('%s comes learned for every number of players; if not, run `npm run learn`', async (name) => {
  const [ruleset, compiled] = [
    await shippedRuleset(name),
    await rulesFrom(readFileSync(`rules/${name}.rules`, 'utf8')),
  ];
  for (let players = ruleset.settings.players.min; players <= ruleset.settings.players.max; players++) {
    for (const each of [ruleset, compiled, parseRuleset(compiled)])
      expect(knownTuning({ ruleset: each }, players)).toBeDefined();
    expect(!!basicTuning(ruleset, players)).toBe(!hasMechanics(ruleset));
  }
});

test.each(['night-freight', 'halfway-overdrive'])(
  'learning %s gives what is shipped, whatever the core did before',
  async (name) => {
    const rulebook = await Rulebook.open(await shippedRuleset(name));
    playOut(rulebook, { bots: ['search', 'random'], seed: 'before', thought: 0.01 });
    expect(learn(rulebook, 3)).toEqual(knownTuning(rulebook, 3));
  },
);

test('rules are learned once, under any title', async () => {
  const rules = 'counter stars\naction "Star" costs 200 { gain 1 stars }\nrule "Fame" on end { gain 400 * stars }';
  const first = await open(rules);
  const tuning = tuningOf(first, 2);
  first.close();
  expect(knownTuning({ ruleset: { ...(await open(rules)).ruleset, title: 'Other' } }, 2)).toBe(tuning);
  expect(tuning.prices[0].table.at(-1)[1] / tuning.prices[0].step).toBeGreaterThan(300);
});

test('learning the heaviest rules comes to an end, and bots then play them', async () => {
  const heavy = 'for each city { for each city { for everyone { gain 1 dust } } }';
  const rulebook = await open(
    `settings { round_limit: 3 }\ncounter dust\naction "Sweep" { ${heavy} }\nrule "Wind" on stop { ${heavy} }`,
  );
  expect(playOut(rulebook, { bots: four, seed: '1', tuning: learn(rulebook, 4) }).result.rounds).toBe(3);
});

test('a seat keeps its habit, and the others play on as they would', async () => {
  const rulebook = await open('action "Gift" { gain 100 }\naction "Waste" costs 100 { gain 1 }');
  expect(optionsOf(rulebook).map(({ id }) => id)).toEqual(expect.arrayContaining(['action:Gift', 'move:bid']));
  const users = (habit) => {
    const used = [new Set(), new Set()];
    const watch = (fact, player, item) => fact === 'actionUsed' && used[item].add(player);
    playOut(rulebook, { bots: four, seed: '1', habits: [undefined, habit] }, watch);
    return used.map((players) => [...players].sort().join(''));
  };
  expect(users({ option: 'action:Gift', always: false })).toEqual(['134', '']);
  expect(users({ option: 'action:Waste', always: true })).toEqual(['1234', '2']);
  expect(users(undefined)).toEqual(['1234', '']);
  expect(() => users({ option: 'action:Other', always: true })).toThrow('has no option action:Other');
});
