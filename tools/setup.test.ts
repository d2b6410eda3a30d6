import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { packageFile } from '@roadbook/shipped/files';
import { scratchFolder } from '@roadbook/testing';
import { satisfies, subset } from 'semver';
import { expect, test } from 'vitest';

const read = (name) => JSON.parse(readFileSync(packageFile(name), 'utf8'));
const range = read('package.json').engines.node;

/** Runs a script of the package in a Node that says this of itself. */
const runAs = (facts, script, ...args) => {
  const pretence = `data:text/javascript,${encodeURIComponent(facts)}`;
  const options = { cwd: scratchFolder(), encoding: 'utf8', timeout: 120_000 };
  return spawnSync(process.execPath, ['--import', pretence, packageFile(script), ...args], options);
};

test('every package works on every Node that Roadbook admits', () => {
  const packages = Object.entries(read('package-lock.json').packages);
  expect(packages.filter(([, { engines }]) => !subset(range, engines?.node ?? '*'))).toEqual([]);
});

test.each(['20.18.3', '21.7.3', '22.12.0', '23.11.0'])('Node %s is refused before anything is installed', (version) => {
  expect(satisfies(version, range)).toBe(false);
  expect(
    runAs(`Object.defineProperty(process.versions, 'node', { value: '${version}' })`, 'tools/setup.js'),
  ).toMatchObject({
    status: 1,
    stderr: `Roadbook needs Node.js ${range}, and this is ${version}.\n`,
  });
});

test('a platform with no build of SQLite is told what to do', () => {
  const otherProcessor = `Object.defineProperty(process, 'arch', { value: '${process.arch === 'x64' ? 'arm64' : 'x64'}' })`;
  const { status, stderr } = runAs(otherProcessor, 'dist/node/roadbook.js', 'serve', '--port', '0');
  expect([status, stderr]).toEqual([1, expect.stringContaining('use an x64 Node.js or PostgreSQL')]);
});
