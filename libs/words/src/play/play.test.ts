import { primitives } from '@roadbook/ruleset';
import { shippedGames, shippedRuleset } from '@roadbook/shipped';
import { describe, expect, test } from 'vitest';
import { rulesOfPlay } from '.';
import { languages } from '../section';

const textOf = async (ruleset, language) =>
  (await rulesOfPlay(ruleset, language))
    .flatMap(({ heading, lines }) => [heading, ...lines.map(({ name = '', text }) => `${name} ${text}`)])
    .join('\n');

function another(value, { type, choices }) {
  if (type === 'range') return { min: 3, max: 4 };
  if (type === 'perPlayerCount') return value.map((size) => size + 1);
  return type === 'switch' ? !value : type === 'choice' ? choices.find((choice) => choice !== value) : value + 1;
}

describe.each(languages)('in %s', (language) => {
  test.each(['auf-achse', 'halfway'])('every setting of %s changes its rules of play', async (name) => {
    const ruleset = await shippedRuleset(name);
    const usual = await textOf(ruleset, language);
    for (const [key, setting] of Object.entries(primitives[ruleset.engine].settings)) {
      const settings = { ...ruleset.settings, [key]: another(ruleset.settings[key], setting) };
      expect(await textOf({ ...ruleset, settings }, language), key).not.toBe(usual);
    }
  });

  test.each(shippedGames)('$name has whole sentences', async ({ name }) => {
    expect(await textOf(await shippedRuleset(name), language)).not.toMatch(
      /undefined|false|true|NaN|\[object|,,| [,.]/,
    );
  });
});

test('the rules leave out what a game lacks, and tell what it adds', async () => {
  const [whole, junior, race] = await Promise.all(
    ['auf-achse', 'auf-achse-junior', 'halfway-roadblocks'].map(async (name) =>
      textOf(await shippedRuleset(name), 'en'),
    ),
  );
  for (const part of [/auction|bid/i, /road works/, /traffic jam/, /A trailer/]) {
    expect(whole).toMatch(part);
    expect(junior).not.toMatch(part);
  }
  expect(junior).toMatch(/starts with €5\.[^]*take any displayed contract for free[^]*Pocket money/);
  expect(race).toMatch(/obstacle[^]*Lake 2 by 2 cells. Each piece scores 1, and the last one 2 more[^]*Slipstream/);
  expect(race).not.toContain('Mountain');
});
