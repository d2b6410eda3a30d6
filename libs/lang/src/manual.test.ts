import { readdirSync } from 'node:fs';
import { playOut, Rulebook } from '@roadbook/runtime';
import { binaryOperators, cardTimings, eventTimings } from '@roadbook/ruleset';
import { compile } from '@roadbook/shipped/compile';
import { packageFile } from '@roadbook/shipped/files';
import { examplesIn, readPage, tableIn } from '@roadbook/testing';
import { expect, test } from 'vitest';
import { manualTables } from './editor/manual-tables';
import { engines } from './engines';
import { formsFor } from './phrase/forms';
import { keyword } from './syntax/tokens';
import { isSlot } from './text/forms';

const pages = ['docs/language.md', ...readdirSync(packageFile('docs/language')).map((name) => `docs/language/${name}`)];
const examples = pages.filter((page) => readPage(page).includes('```')).flatMap((page) => examplesIn(page));
const files = Object.fromEntries(examples.map(({ info, text }) => [info.replace('rules > ', ''), text]));

const variantOf = ({ heading, text }) => `variant "V" of "${/race/.test(heading) ? 'halfway' : 'auf-achse'}"\n${text}`;

test.each([
  ...['lakes.rules', 'dash.rules', 'no-simplon.rules'].map((file) => [file, files[file]]),
  ...examples.filter(({ info }) => info === 'rules').map((example) => [example.heading, variantOf(example)]),
])('the example %s has no fault, and is played to its end', async (_, text) => {
  const { ruleset, diagnostics } = await compile(text, { read: (path) => files[path] });
  expect(diagnostics).toEqual([]);
  const rulebook = await Rulebook.open(ruleset);
  const bots = new Array(ruleset.settings.players.min).fill('greedy');
  expect(playOut(rulebook, { bots, seed: 'manual' }).result.hitLimit).toBe(false);
  rulebook.close();
});

test.each(manualTables)('the table under "$heading" is true', ({ page, heading, rows }) => {
  expect(tableIn(`docs/language/${page}.md`, heading)).toEqual(rows);
});

test('no keyword, operator, timing or word of a head is left out', () => {
  const shown = pages.flatMap((page) => readPage(page).match(/```[^]*?```|`[^`]+`/g));
  const words = new Set(shown.join(' ').match(/[a-z_]+|[-+*/=!<>]+/g));
  const heads = Object.values(engines)
    .map(({ dialect }) => formsFor(dialect))
    .flatMap(({ rule, action, counter, selections }) => [...rule, ...action, ...counter, ...selections])
    .flatMap(({ items }) => items.filter((item) => !isSlot(item)));
  const all = [...Object.keys(keyword), ...binaryOperators, ...Object.keys(eventTimings), ...cardTimings, ...heads];
  expect(all.filter((word) => !words.has(word))).toEqual([]);
});
