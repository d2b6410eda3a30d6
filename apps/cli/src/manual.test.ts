import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { packageFile } from '@roadbook/shipped/files';
import { examplesIn, followSteps, readPage, rulesFrom } from '@roadbook/testing';
import { limitFlags, serve } from '@roadbook/testing/serving';
import { expect, onTestFinished, test } from 'vitest';

test('the tutorial makes the variant that it describes, with its report and its sheets', async () => {
  const folder = await followSteps('docs/tutorial.md');
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  expect((await rulesFrom(read('night-shift.rules'))).changes).toMatchObject({
    settings: { starting_money: 5000, unfinished_penalty: 0 },
    rules: ['Night toll', 'Overnight express', 'Shift pay'],
    parts: ['board', 'contracts', 'events'],
  });
  expect(read('report.html')).toContain('Strong coffee');
  expect(read('night-shift.pdf')).toMatch(/^%PDF-/);
});

const pages = [
  'README.md',
  ...readdirSync(packageFile('docs'), { recursive: true }).flatMap((name) =>
    name.endsWith('.md') ? `docs/${name}` : [],
  ),
];
const pagesWith = (language) => pages.filter((page) => readPage(page).includes(`\`\`\`${language}\n`));

test.each(pagesWith('console').filter((page) => !page.includes('tutorial')))(
  'the commands in %s print what it shows',
  followSteps,
);

test.each(pagesWith('js'))('the programs in %s print what their comments say', async (page) => {
  const server = await serve(['--database', ':memory:', ...limitFlags({ botPauseMs: 0 })]);
  onTestFinished(() => server.stop());
  const env = { ...process.env, SERVER: `${server.url.replace('http', 'ws')}/play` };
  for (const { text } of examplesIn(page, 'js')) {
    const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', text], {
      cwd: packageFile('.'),
      env,
    });
    expect(stdout.trimEnd().split('\n')).toEqual(text.match(/(?<=console\.log.* \/\/ ).*/g));
  }
});

test.each(pages)('every link in %s leads somewhere', (page) => {
  const anchorsOf = (file) =>
    readFileSync(file, 'utf8')
      .match(/(?<=^#+ ).*/gm)
      .map((title) => title.toLowerCase().replaceAll(' ', '-'));
  const links = readPage(page).match(/(?<=\]\()[^)]+/g) ?? [];
  const broken = links.filter((link) => {
    const [path, anchor] = link.split('#');
    const file = packageFile(path ? join(dirname(page), path) : page);
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(broken).toEqual([]);
});
