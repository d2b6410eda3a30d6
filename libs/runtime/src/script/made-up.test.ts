/* Games made up from the whole table of primitives. Set MADE_UP to play more of them. */
import { binaryOperators, hows, primitives, roles, unaryOperators } from '@roadbook/ruleset';
import { parseRuleset } from '@roadbook/ruleset/schema';
import { compile } from '@roadbook/shipped/compile';
import { checks, momentsOf, playMatch } from '@roadbook/testing/harness';
import { madeUpRules } from '@roadbook/testing/made-up-rules';
import { followMatch } from '@roadbook/testing/script-oracle';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Rulebook } from '../index';

const seeds = Array.from({ length: Number(process.env.MADE_UP ?? 10) }, (_, seed) => seed);
const cards = {
  haulage: ['displayed contracts', 'held contracts', 'loaded contracts', 'held events', 'die'],
  race: ['displayed tiles', 'held tiles'],
};

/** The made-up races are too short for these. */
const outOfReach = ['on monument', 'adds to highway_cost', 'adds to passing_cost'];

/** By the names that the oracle notes. */
function everythingIn(engine) {
  const { effects, values, triggers, modifiable } = primitives[engine];
  const sorts = ['player', 'place', 'displayed card', 'held card', ...cards[engine]];
  return [
    ...[effects, values, roles].flatMap(Object.keys),
    ...[unaryOperators, binaryOperators].flat(),
    ...Object.entries(triggers).flatMap(([key, { forbidden }]) => [
      `on ${key}`,
      ...(forbidden ? [`forbids ${key}`] : []),
    ]),
    ...Object.keys(modifiable).map((key) => `adds to ${key}`),
    ...hows.flatMap((how) => sorts.map((sort) => `for ${how} ${sort}`)),
    ...(engine === 'haulage' ? ['draw from events', 'draw from contracts'] : []),
  ];
}

describe.each(['haulage', 'race'])('%s', (engine) => {
  const met = new Set();
  const refused = [];

  async function play(seed, withHarness) {
    const { ruleset, diagnostics } = await compile(madeUpRules(engine, seed));
    expect(diagnostics.some(({ severity }) => severity === 'error')).toBe(!ruleset);
    if (!ruleset) return void refused.push(seed);
    const rulebook = await Rulebook.open(parseRuleset(JSON.parse(JSON.stringify(ruleset))));
    onTestFinished(() => rulebook.close());
    const match = playMatch(rulebook, ruleset.settings.players.max, 's', ['greedy', 'random', 'greedy']);
    await followMatch(match, met);
    if (!withHarness) return;
    const played = { rulebook, matches: [match], moments: momentsOf([match], 1) };
    for (const check of Object.values(checks)) await check(played);
  }

  test.each(seeds)('game %i is refused by check, or else holds up and agrees with the oracle', (seed) =>
    play(seed, true),
  );

  // What a game runs depends on the bots' choices, so the number of games is not fixed. The oracle alone is ten times as quick.
  test('most pass check, and more of them run every row, role, trigger and sort of loop', async () => {
    expect(refused.length).toBeLessThan(seeds.length / 4);
    const unmet = () => everythingIn(engine).filter((name) => !met.has(name) && !outOfReach.includes(name));
    for (let seed = seeds.length; unmet().length && seed < seeds.length + 100; seed++) await play(seed, false);
    expect(unmet()).toEqual([]);
  });
});
