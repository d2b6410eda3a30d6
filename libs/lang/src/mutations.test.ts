import { readFileSync } from 'node:fs';
import { playOut, Rulebook } from '@roadbook/runtime';
import { primitives } from '@roadbook/ruleset';
import { parseRuleset } from '@roadbook/ruleset/schema';
import { shippedGames } from '@roadbook/shipped';
import { shippedSource } from '@roadbook/shipped/sources';
import { mutationsOf } from '@roadbook/testing/mutations';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '@roadbook/shipped/compile';

/** For a longer hunt: MUTATIONS=5000 SEED=2 npx vitest run libs/lang/src/mutations.test.ts */
const runs = { numRuns: Number(process.env.MUTATIONS ?? 100), seed: Number(process.env.SEED ?? 1), endOnFailure: true };

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');

/** Whether the text is a game. If it is not, it says why in plain words; if it is, it plays to an end. */
async function checkAndPlay(text, options) {
  const { ruleset, diagnostics } = await compile(text, options);
  for (const { message, line, column } of diagnostics) {
    expect(message).toMatch(/^\S.*\S$/);
    expect(message).not.toMatch(/undefined|NaN|Infinity|\[object|Token|EOF/);
    expect(Math.min(line, column)).toBeGreaterThan(0);
  }
  expect(diagnostics.some(({ severity }) => severity === 'error')).toBe(!ruleset);
  if (!ruleset) return false;
  // Ten thousand rounds of a stalled game show nothing that sixty do not.
  const settings = { ...ruleset.settings, round_limit: Math.min(60, ruleset.settings.round_limit) };
  const rulebook = await Rulebook.open({ ...parseRuleset(JSON.parse(JSON.stringify(ruleset))), settings });
  for (const players of [settings.players.min, settings.players.max]) {
    const bots = Array.from({ length: players }, (_, seat) => (seat % 2 ? 'random' : 'greedy'));
    expect(playOut(rulebook, { bots, seed: String(text.length) }).result.winners.length).toBeGreaterThanOrEqual(
      +(settings.teams !== 1),
    );
  }
  rulebook.close();
  return true;
}

test.each([
  ...shippedGames.map(({ name }) => name),
  'islands.rules',
  'islands-storm.rules',
  'sprint.rules',
  'every-form.rules',
  'every-form-race.rules',
])('whatever a slip makes of %s is refused clearly or plays to an end', async (file) => {
  const text = (await shippedSource(file)) ?? sample(file);
  const read = (path) => (/^islands(-cards)?\.rules$/.test(path) ? sample(path) : undefined);
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(mutationsOf(text), async (text) => void outcomes.add(await checkAndPlay(text, { read }))),
    { ...runs, numRuns: Math.ceil(runs.numRuns / (file.startsWith('every') ? 3 : 1)) },
  );
  expect(outcomes).toEqual(new Set([true, false]));
});

test.each([
  ['haulage', 'islands.rules'],
  ['race', 'sprint.rules'],
])('%s plays to an end with its settings at their extremes', async (engine, file) => {
  const extremes = (setting) =>
    setting.type === 'switch' ? ['yes', 'no'] : (setting.choices ?? [setting.min, setting.max].map(String));
  const settings = Object.entries(primitives[engine].settings).map(([name, setting]) => [
    name,
    fc.constantFrom(...extremes(setting)),
  ]);
  const sets = fc.record(Object.fromEntries(settings), { requiredKeys: [], noNullPrototype: true });
  const room =
    engine === 'race'
      ? 'board { table 17 x 17 }'
      : 'deck contracts { 900x contract Road -> 東京 goods 1 }; settings { public_contracts: 5 }';
  let played = 0;
  const property = fc.asyncProperty(sets, async (set) => {
    played += Number(await checkAndPlay(`variant "V" of "${file}"\n${room}`, { read: sample, set }));
  });
  await fc.assert(property, runs);
  expect(played).toBeGreaterThan(runs.numRuns / 3);
});
