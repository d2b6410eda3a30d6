import { examplesIn, readPage } from '@roadbook/testing';
import { expect, test } from 'vitest';
import { handDe } from '../words/hand-de';
import { recipesDe, sectionsDe } from '../words/recipes-de';
import { recipesIn } from './recipes';

const recipes = recipesIn(readPage('docs/recipes.md'));

test("the gallery has each of the manual's recipes", () => {
  expect(recipes.map(({ title, text }) => [title, text])).toEqual(
    examplesIn('docs/recipes.md').map(({ heading, text }) => [heading, text]),
  );
  expect(recipes.filter(({ about }) => !/^[A-Z][^`#]+\.$/.test(about))).toEqual([]);
  expect(recipes.find(({ title }) => title === 'Rain').engine).toBe('race');
});

test('each has its German', () => {
  expect(new Set(Object.keys(recipesDe))).toEqual(new Set(recipes.map(({ title }) => title)));
  expect(new Set(Object.keys(sectionsDe))).toEqual(new Set(recipes.map(({ section }) => section)));
  const names = recipes.flatMap(({ text }) =>
    [...text.matchAll(/^let (\w+) = \d+(?: # (.*))?/gm)].flatMap((match) => match.slice(1)),
  );
  expect(names.filter((name) => name && !handDe.recipes.names.has(name))).toEqual([]);
});
