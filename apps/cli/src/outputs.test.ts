import { execFile } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '@roadbook/shipped/files';
import { roadbook, scratchFolder } from '@roadbook/testing';
import { Command } from 'commander';
import { describe, expect, test } from 'vitest';
import { commands } from './commands';

const rules = `variant "Mine" of "auf-achse"\nsettings{round_limit:2}\n`;
const bots = '--games 2 --threads 1 --html out/report.html --records out';

/** Each command that writes: how it is run on `a.rules`, and files that it writes. */
const writers = {
  new: ['new out/b --from a.rules', ['out/b.rules']],
  fmt: ['fmt a.rules', []],
  playtest: [`playtest a.rules ${bots}`, ['out/report.html', 'out/wildest.json']],
  compare: [`compare a.rules a.rules ${bots}`, ['out/report.html', 'out/2-typical.json']],
  sweep: [`sweep a.rules --set dice=1,2 ${bots}`, ['out/report.html']],
  print: ['print a.rules --changed --out out/a.pdf', ['out/a.pdf']],
  pictures: ['pictures a.rules --format svg --out out/a.zip', ['out/a.zip']],
  embed: ['embed out', ['out/index.js', 'out/roadbook.js']],
};

/** The manual's other commands only print, or their files have tests of their own. */
const printers = ['check', 'compile', 'reach', 'replay', 'import', 'export'];
const testedApart = ['balance', 'serve', 'backup', 'dev', 'lsp'];

function project() {
  const folder = scratchFolder();
  const at = (name) => join(folder, name);
  fs.mkdirSync(at('out'));
  fs.writeFileSync(at('a.rules'), rules);
  return {
    at,
    run: (line) => roadbook(line.split(' '), folder),
    /** The command at the end of a line of shell. */
    shell: (before, line) =>
      new Promise((resolve) => {
        const args = ['-c', `${before} "$0" "$1" ${line}`, process.execPath, packageFile('dist/node/roadbook.js')];
        execFile('sh', args, { cwd: folder }, (error, _, stderr) =>
          resolve({ status: error ? error.code : 0, stderr }),
        );
      }),
    contents: () =>
      Object.fromEntries(
        fs
          .readdirSync(folder, { recursive: true })
          .filter((name) => name !== 'out')
          .map((name) => [name, fs.readFileSync(at(name), 'latin1')]),
      ),
  };
}

const refusal = (reason) => ({
  status: 1,
  stderr: expect.stringMatching(`^The file .* cannot be written: .*(${reason}).*\n$`),
});

test('every command is known to write files or not', () => {
  const program = new Command();
  for (const declare of commands) declare(program);
  const names = program.commands.map((command) => command.name());
  expect(names.sort()).toEqual([...Object.keys(writers), ...printers, ...testedApart].sort());
});

test('no command writes but through files.ts', () => {
  const sources = fs
    .readdirSync(import.meta.dirname, { recursive: true })
    .filter((name) => /(?<!\.test)\.ts$/.test(name));
  const writes = (name) =>
    /\b(writeFile|appendFile|copyFile|cp|rename)(Sync)?\(|createWriteStream/.test(
      fs.readFileSync(join(import.meta.dirname, name), 'utf8'),
    );
  // The secret of `dev` is no file of the user's.
  expect(sources.filter(writes).sort()).toEqual(['dev/access.ts', 'files.ts', 'stdout.ts']);
});

describe.each(Object.entries(writers))('%s', (name, [line, outputs]) => {
  test.each(outputs)("writes nothing if %s is a stranger's file", async (output) => {
    const { at, run, contents } = project();
    fs.writeFileSync(at(output), 'precious');
    expect(await run(line)).toMatchObject(refusal('did not write|already there'));
    expect(contents()).toEqual({ 'a.rules': rules, [output]: 'precious' });
  });

  test.each(outputs.slice(0, 1))('writes nothing if %s is its input under another name', async (output) => {
    const { at, run, contents } = project();
    fs.symlinkSync(at('a.rules'), at(output));
    const reason = { new: 'already there', embed: 'did not write' }[name] ?? 'reads it';
    expect(await run(line)).toMatchObject(refusal(reason));
    expect(contents()).toEqual({ 'a.rules': rules, [output]: rules });
  });

  test('loses nothing when a write is cut short, and replaces its own files with their mode kept', async () => {
    const { at, run, shell, contents } = project();
    fs.appendFileSync(at('a.rules'), '# More than one block.\n'.repeat(60));
    const replaces = name !== 'new' && name !== 'fmt';
    if (replaces) expect((await run(line)).status).toBe(0);
    for (const file of Object.keys(contents())) fs.chmodSync(at(file), 0o640);
    const before = contents();
    expect(await shell(`ulimit -f ${name === 'new' ? 0 : 1};`, line)).toEqual(refusal('larger than the system allows'));
    expect(contents()).toEqual(before);
    expect((await run(line)).status).toBe(0);
    for (const file of Object.keys(before)) expect(fs.statSync(at(file)).mode & 0o777).toBe(0o640);
  });
});

test('a flag is not taken as the value of another', async () => {
  const { run, contents } = project();
  expect(await run('playtest a.rules --html --json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("'--html <file>' needs a value, but --json follows it"),
  });
  expect(contents()).toEqual({ 'a.rules': rules });
});

test.each([
  ['ulimit -f 1;', 'export auf-achse --deck contracts > c.csv'],
  ['ulimit -f 0;', 'check auf-achse --json > c.json'],
])('standard output that fails is one sentence: %s %s', async (before, line) => {
  expect(await project().shell(before, line)).toEqual({
    status: 1,
    stderr: 'Standard output cannot be written: it would be larger than the system allows.\n',
  });
});

test('the report is written though nobody reads standard output', async () => {
  const { shell, contents } = project();
  await shell('', `sweep a.rules --set dice=1,2 ${bots} --json | true`);
  expect(contents()['out/report.html']).toContain('</html>');
});
