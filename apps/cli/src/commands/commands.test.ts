import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shippedGames } from '@roadbook/shipped';
import { readPage, roadbook, rulesFrom, scratchFolder } from '@roadbook/testing';
import { Command } from 'commander';
import { describe, expect, test } from 'vitest';
import { commands } from '.';

const variant = 'variant "Mine" of "auf-achse"\n';

/** A scratch folder with these files, and the command run in it. */
function desk(files = {}) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return { folder, run: (...args) => roadbook(args, folder), read: (name) => readFileSync(join(folder, name)) };
}

const program = new Command();
for (const declare of commands) declare(program);

describe.each(program.commands.map((command) => [command.name(), command]))('%s', (name, command) => {
  test('has help with an example, and calls an unknown flag wrong usage', async () => {
    const [help, wrong] = await Promise.all([roadbook([name, '--help']), roadbook([name, '--no-such-flag'])]);
    expect(help).toMatchObject({ status: 0, stdout: expect.stringContaining(`Example:\n  roadbook ${name}`) });
    expect(wrong).toMatchObject({ status: 2, stdout: '' });
  });

  test('is in the manual with all its flags', () => {
    const page = readPage('docs/commands.md');
    const flags = command.options.filter(({ hidden }) => !hidden).map(({ long }) => long);
    expect([name, ...flags].filter((word) => !page.includes(`\`${word}`))).toEqual([]);
  });
});

describe('check', () => {
  test('finds no fault in a shipped game', async () => {
    const { status, stdout } = await roadbook(['check', '--json', ...shippedGames.map(({ name }) => name)]);
    expect([status, JSON.parse(stdout)]).toEqual([0, { diagnostics: [] }]);
  });

  test('reports every fault of every file, a missing one too, and exits with 1', async () => {
    const { run } = desk({ 'a.rules': `${variant}settings { dise: 1 }\nrule "A" on stop at Bren { pay 1 }` });
    const { status, stdout } = await run('check', 'a.rules', 'a', '--json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout).diagnostics).toEqual([
      { file: 'a.rules', line: 2, column: 12, severity: 'error', message: expect.stringContaining('dice') },
      { file: 'a.rules', line: 3, column: 21, severity: 'error', message: expect.stringContaining('Bern') },
      { file: 'a', line: 1, column: 1, severity: 'error', message: expect.stringContaining('Did you mean a.rules?') },
    ]);
  });

  test('passes a file that has only warnings', async () => {
    const { status, stdout } = await desk({ 'a.rules': `${variant}board { city Atlantis }` }).run('check', 'a.rules');
    expect([status, stdout]).toEqual([0, expect.stringContaining('a.rules:2:9: warning:')]);
  });
});

test('compile prints the same bytes however a file is typed or saved, and takes --set', async () => {
  const { run } = desk({
    'a.rules': `${variant}settings { starting_money: 5,000; dice: 3 }`,
    'b.rules': Buffer.from(
      '\ufeffVARIANT “Mine” of “auf-achse”\r\nsettings {\r\n\tdice: 3\r\nstarting_money: €5000 }',
      'utf16le',
    ),
  });
  const [a, b, set] = await Promise.all([
    run('compile', 'a.rules'),
    run('compile', 'b.rules'),
    run('compile', 'a.rules', '--set', 'dice=1'),
  ]);
  expect(b.stdout).toBe(a.stdout);
  expect([a, set].map(({ stdout }) => JSON.parse(stdout).settings.dice)).toEqual([3, 1]);
});

describe('new', () => {
  test.each(['auf-achse', 'halfway'])('writes a variant of %s whose every suggestion works', async (from) => {
    const { run, read } = desk();
    expect((await run('new', 'my-game', '--from', from)).stdout).toBe('my-game.rules\n');
    const text = String(read('my-game.rules'));
    expect((await rulesFrom(text)).title).toBe('My game');
    expect((await rulesFrom(text.replace(/^( *)# (?=[a-z\d])/gm, '$1'))).rules).toHaveLength(2);
  });

  test('never overwrites', async () => {
    const { run, read } = desk({ 'mine.rules': 'precious' });
    expect((await run('new', 'mine')).status).toBe(1);
    expect(String(read('mine.rules'))).toBe('precious');
  });
});

describe('fmt', () => {
  const untidy = `${variant}\nsettings{dice:3} # Zürich\n`;

  test('with --check, names an untidy file and changes nothing', async () => {
    const { run, read } = desk({ 'a.rules': untidy });
    expect(await run('fmt', '--check', 'a.rules')).toMatchObject({ status: 1, stdout: 'a.rules\n' });
    expect(String(read('a.rules'))).toBe(untidy);
  });

  test('keeps the encoding and the line ends', async () => {
    const saved = (text) => Buffer.from(text.replaceAll('\n', '\r\n'), 'latin1');
    const { run, read } = desk({ 'a.rules': saved(untidy) });
    expect((await run('fmt', 'a.rules')).status).toBe(0);
    expect(read('a.rules')).toEqual(saved(`${variant}\nsettings { dice: 3 } # Zürich\n`));
  });

  test('leaves a broken file as it is', async () => {
    const { run, read } = desk({ 'a.rules': `${untidy}board {` });
    expect((await run('fmt', 'a.rules')).status).toBe(1);
    expect(String(read('a.rules'))).toBe(`${untidy}board {`);
  });

  test('finds the shipped games tidy', async () => {
    expect(await roadbook(['fmt', '--check', ...shippedGames.map(({ name }) => name)])).toMatchObject({
      status: 0,
      stdout: '',
    });
  });
});

test('embed copies the elements, and prints two lines that point to them', async () => {
  const { run, folder } = desk();
  const [script, game] = (await run('embed', 'site/my games')).stdout.split('\n');
  expect(existsSync(join(folder, 'site', decodeURI(/src="(.*?)"/.exec(script)[1])))).toBe(true);
  expect(game).toMatch(/^<roadbook-game /);
});
