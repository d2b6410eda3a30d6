import { playOut, Rulebook, type Game } from '@roadbook/runtime';
import type { EngineName } from '@roadbook/ruleset';
import { parseRuleset } from '@roadbook/ruleset/schema';
import { compile } from '@roadbook/shipped/compile';
import { summarize } from '@roadbook/words/summary';
import { describe, expect, onTestFinished, test } from 'vitest';
import { examplesIn, readPage } from './docs';

const page = 'docs/recipes.md';

export const variantOf = (base: string, recipe: string) => `variant "Recipe" of "${base}"\n${recipe}`;

/** A recipe is for the race if the heading of its section says so. */
function recipesFor(base: string) {
  const sections = readPage(page).split(/^## /m);
  const isRace = (text: string) => /^.* race\n/.test(sections.find((section) => section.includes(text))!);
  return examplesIn(page).filter(({ text }) => isRace(text) === (base === 'halfway'));
}

async function expectPlayable(base: string, text: string) {
  const { ruleset: compiled, diagnostics } = await compile(variantOf(base, text));
  expect(diagnostics).toEqual([]);
  const ruleset = parseRuleset(JSON.parse(JSON.stringify(compiled)));
  expect(ruleset).toEqual(compiled);

  for (const language of ['en', 'de'] as const)
    expect(JSON.stringify(await summarize(ruleset, language))).not.toMatch(/undefined|null|NaN|\[object/);

  const rulebook = await Rulebook.open(ruleset);
  onTestFinished(() => rulebook.close());
  for (const players of new Set(Object.values(ruleset.settings.players))) {
    const bots = Array<'greedy'>(players).fill('greedy');
    expect(playOut(rulebook, { bots, seed: 'recipe' }).result.hitLimit).toBe(false);
  }
}

/** Tests the manual's recipes for one game. Each needs a scene under its heading, which gets its text and checks its sums. */
export function testRecipes(base: 'auf-achse' | 'halfway', scenes: Record<string, (recipe: string) => Promise<void>>) {
  const recipes = recipesFor(base);

  test('every recipe has a scene, and every scene a recipe', () => {
    expect(Object.keys(scenes)).toEqual(recipes.map(({ heading }) => heading));
  });

  test('all that have no score and no settings can be mixed', async () => {
    const texts = recipes.map(({ text }) => text).filter((text) => !/^(score:|settings)/m.test(text));
    expect((await compile(variantOf(base, texts.join('')))).diagnostics).toEqual([]);
  });

  describe.each(recipes)('$heading', ({ heading, text }) => {
    test('has no fault, is put into words, and is played to its end', () => expectPlayable(base, text));
    test('does what it says', () => scenes[heading](text));
  });
}

/** The same position many times over, each with other throws and shuffles to come. */
export function withOtherLuck<E extends EngineName>(game: Game<E>, times: number): Game<E>[] {
  const position = game.position();
  return Array.from({ length: times }, (_, i) => {
    const chance = { key: i.toString(16).padStart(64, 'a'), drawn: 0 };
    return game.rulebook.resume({ ...position, secrets: { ...position.secrets, chance } });
  });
}

/** How many in six, to the nearest, came out so. */
export const inSix = (outcomes: string[], outcome: string) =>
  Math.round((6 * outcomes.filter((it) => it === outcome).length) / outcomes.length);
