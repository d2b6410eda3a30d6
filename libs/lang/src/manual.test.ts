import { playOut, Rulebook } from '@roadbook/runtime';
import { binaryOperators, limits, eventTimings, primitives } from '@roadbook/ruleset';
import { examplesIn, readPage, tableIn } from '@roadbook/testing';
import { describe, expect, test } from 'vitest';
import { compile } from '@roadbook/shipped/compile';
import { figure, writeSetting } from '.';
import { allowedFor } from './editor/help';
import { mostFiles } from './draft/layers';
import { mostGoods, mostMoney } from './haulage/amounts';
import { mostDiagnostics } from './report';
import { keyword } from './syntax/tokens';

const page = 'docs/language.md';
const code = (text) => `\`${text}\``;
const files = Object.fromEntries(examplesIn(page).map(({ info, text }) => [info.replace('rules > ', ''), text]));

const variantOf = ({ heading, text }) => `variant "V" of "${/race/.test(heading) ? 'halfway' : 'auf-achse'}"\n${text}`;

test.each([
  ...['lakes.rules', 'dash.rules', 'no-simplon.rules'].map((file) => [file, files[file]]),
  ...examplesIn(page, 'rules').map((example) => [example.heading, variantOf(example)]),
])('the example %s has no fault, and is played to its end', async (_, text) => {
  const { ruleset, diagnostics } = await compile(text, { read: (path) => files[path] });
  expect(diagnostics).toEqual([]);
  const rulebook = await Rulebook.open(ruleset);
  expect(playOut(rulebook, { bots: ['greedy', 'greedy'], seed: 'manual' }).result.hitLimit).toBe(false);
  rulebook.close();
});

describe.each([
  ['haulage', primitives.haulage],
  ['a race', primitives.race],
])('the table for %s is true', (engine, { settings, triggers, effects, values }) => {
  const triggersWith = (needs) => Object.keys(triggers).filter((name) => triggers[name].gives.includes(needs));

  test.each([
    ['Settings', settings, (name, it) => [code(name), code(writeSetting(it.default)), allowedFor(it), it.help]],
    ['Triggers', triggers, (name, { help }) => [code(name), help]],
    ['Effects', effects, (_, { form, help }) => [code(form), help]],
    ['Values', values, (name, it) => [code(name), it.help, triggersWith(it.needs).map(code).join(', ') || 'all']],
  ])('%s', (heading, entries, rowOf) => {
    const rows = Object.entries(entries).map(([name, entry]) => rowOf(name, entry));
    expect(tableIn(page, `${heading} of ${engine}`)).toEqual(rows);
  });
});

test('the table of limits is true', () => {
  const { sourceBytes, nesting, terms, name, flavour, spaces, roads, cards, effects, rules, passed } = limits;
  const ofText = [sourceBytes, mostFiles, nesting, terms, name, flavour];
  const ofGame = [spaces, roads, cards, effects, rules, passed, limits.tableSide, limits.monumentSide, limits.tracker];
  expect(tableIn(page, 'Limits').map(([, most]) => most)).toEqual(
    [...ofText, ...ofGame, mostGoods, mostMoney, mostDiagnostics].map(figure),
  );
});

test('no keyword, operator or timing is left out', () => {
  const shown = readPage(page).match(/```[^]*?```|`[^`]+`/g);
  const words = new Set(shown.join(' ').match(/[a-z_]+|[-+*/=!<>]+/g));
  const all = [...Object.keys(keyword), ...binaryOperators, ...Object.keys(eventTimings)];
  expect(all.filter((word) => !words.has(word))).toEqual([]);
});
