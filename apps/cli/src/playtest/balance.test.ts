import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { roadbook, rulesFrom, scratchFolder } from '@roadbook/testing';
import { expect, test } from 'vitest';

const lakes = readFileSync(join(import.meta.dirname, '../../../../libs/playtest/samples/lakes.rules'), 'utf8');
const planted = `${lakes}\nlet "First odds" = 9\nrule "Gamble" on setup { if seat = 2 or roll 10 <= "First odds" { win } }\n`;

function folder() {
  const path = scratchFolder();
  writeFileSync(join(path, 'game.rules'), planted);
  return path;
}
const balance = (path, ...flags) =>
  roadbook(['balance', 'game.rules', '--players', '2', '--games', '12000', ...flags], path);

test('it writes the cure as a variant that runs from where it is, and can do so again', async () => {
  const path = folder();
  const flags = ['--vary', 'first ODDS=0..10', '--want', 'fair', '--set', 'display=3', '--out', 'cures/fair.rules'];
  const { status, stdout, stderr } = await balance(path, ...flags, '--json');
  expect([status, stderr]).toEqual([0, 'Searching with at most 12,000 games.\nThe variant is in cures/fair.rules\n']);
  expect(JSON.parse(stdout)).toMatchObject({
    met: true,
    set: { 'First odds': 5 },
    own: { 'First odds': 9 },
    measures: { seat_1: { mean: expect.closeTo(0.5, 1) } },
  });
  const compiled = JSON.parse((await roadbook(['compile', join(path, 'cures/fair.rules')])).stdout);
  const { rules, settings } = await rulesFrom(planted, { 'First odds': '5', display: '3' });
  expect(compiled).toMatchObject({ title: 'Four Lakes, balanced', rules, settings });
  expect((await balance(path, ...flags)).stdout).toContain('The wish is met: change First odds from 9 to 5.');
});

test('it admits defeat, names the nearest miss and writes nothing', async () => {
  const path = folder();
  const { status, stdout } = await balance(
    path,
    '--vary',
    'First odds=7,8',
    '--want',
    'seat_1=40..60%',
    '--out',
    'a.rules',
  );
  expect([status, existsSync(join(path, 'a.rules'))]).toEqual([0, false]);
  expect(stdout).toMatch(
    /cannot be met.* from 9 to 7\.[^]*Wins of seat 1: \d\d% in two-player games, where the wish is 40% to 60%/,
  );
});

test.each([
  ['--vary dice=1..2 --want fair --out game.rules', 1, 'this command reads it'],
  ['--vary dise=1..2 --want fair', 1, 'Did you mean dice?'],
  ['--vary dice=1..9 --want fair', 1, 'dice: 9'],
  ['--vary dice=2..1 --want fair', 2, 'the lower first'],
  ['--vary dice=1,2 --want ronds=1..2', 1, 'Did you mean rounds?'],
  ['--vary dice=1,2 --want rounds', 2, 'such as rounds=8..16'],
  ['--vary dice=1,2 --want contracts.discarded=..35', 2, 'Write 0.35 or 35%'],
  ['--vary dice=1,2 --want fair --set teams=1', 1, 'nothing to make fair'],
  ['--vary dice=1,2 --want fair --games 50', 1, 'needs at least 1200 games'],
])('%s is refused before any game', async (flags, status, message) => {
  const path = folder();
  const refused = await balance(path, ...flags.split(' '));
  expect(refused).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(refused.stderr).not.toContain('Searching');
  expect(readFileSync(join(path, 'game.rules'), 'utf8')).toBe(planted);
});
