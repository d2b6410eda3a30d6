import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packageFile } from '@roadbook/shipped/files';
import { expect } from 'vitest';
import { examplesIn } from './docs';
import { Guest } from './guest';
import { roadbook, scratchFolder } from './programs';
import { launch } from './serving';

/**
 * Does what a page tells its reader to, in an empty folder, which it gives back. A fence such as `rules > FILE` writes
 * a file, `rules >> FILE` adds to one, and `diff FILE` changes its lines. A `console` block's commands are run, and
 * must print the lines shown under them, in which … stands for anything.
 */
export async function followSteps(page: string): Promise<string> {
  const folder = scratchFolder();
  for (const { info, text } of examplesIn(page)) {
    const [language, ...rest] = info.split(' ');
    const file = join(folder, rest.at(-1) ?? '');
    if (rest[0] === '>') writeFileSync(file, text);
    else if (rest[0] === '>>') appendFileSync(file, text);
    else if (language === 'diff') patch(file, text);
    else if (language === 'console') for (const step of text.split(/^\$ roadbook /m).slice(1)) await run(step, folder);
  }
  return folder;
}

function patch(file: string, diff: string): void {
  const [before, after] = [/(?<=^-).*/gm, /(?<=^\+).*/gm].map((side) => diff.match(side)!.join('\n'));
  const text = readFileSync(file, 'utf8');
  expect(text).toContain(before);
  writeFileSync(file, text.replace(before, after));
}

async function run(step: string, folder: string): Promise<void> {
  const [line, ...shown] = step.trimEnd().split('\n');
  const [, command, target, remark] = /^(.*?)(?: > (\S+))?(?: # (.*))?$/.exec(line)!;
  const args = command.match(/("[^"]*"|\S)+/g)!.map((word) => word.replaceAll('"', ''));
  if (args[0] === 'serve' || args[0] === 'dev') return visit(args, folder);
  const { status, stdout, stderr } = await roadbook(args, folder);
  expect(status, `${line}\n${stdout}${stderr}`).toBe(remark === 'exits with 1' ? 1 : 0);
  if (target) writeFileSync(join(folder, target), stdout);
  const printed = `${target ? '' : stdout}${stderr}`.split('\n');
  for (const wanted of shown) {
    const pattern = wanted.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll('…', '.*');
    expect(printed, line).toContainEqual(expect.stringMatching(`^${pattern}$`));
  }
}

/** Whatever the page says, a server listens on a free port of this machine only. */
async function visit(args: string[], cwd: string): Promise<void> {
  const flags = ['--port', '0', ...(args[0] === 'serve' ? ['--host', '127.0.0.1'] : [])];
  const server = await launch([packageFile('dist/node/roadbook.js'), ...args, ...flags], { cwd });
  try {
    await expectPage(server.url);
    const file = args.find((arg) => arg.endsWith('.rules'));
    if (args[0] === 'dev') await expectStudioOn(server.url, file!, cwd);
    else await expectRoomOf(server.url, file, cwd);
  } finally {
    await server.stop();
  }
}

/** The page and every script that it names. */
async function expectPage(url: string): Promise<void> {
  const scripts = (await (await fetch(url)).text()).match(/(?<=<script type="module" src=")[^"]+/g) ?? [];
  expect(scripts).not.toEqual([]);
  for (const script of scripts) {
    expect((await fetch(new URL(script, url))).headers.get('content-type'), script).toContain('javascript');
  }
}

/** The printed link's token opens the file, as it is on disk. */
async function expectStudioOn(link: string, file: string, cwd: string): Promise<void> {
  const token = new URLSearchParams(new URL(link).hash.slice(1)).get('dev');
  const response = await fetch(new URL('/dev/files', link), { headers: { authorization: `Bearer ${token}` } });
  const text = readFileSync(join(cwd, file), 'utf8');
  expect((await response.json()).files).toContainEqual(expect.objectContaining({ name: file, text }));
}

/** A room can be made and entered, with the game that was named. */
async function expectRoomOf(url: string, file: string | undefined, cwd: string): Promise<void> {
  const game = file ? basename(file, '.rules') : 'auf-achse';
  const { title } = JSON.parse((await roadbook(['compile', file ?? game], cwd)).stdout);
  const host = new Guest(`${url}/play`);
  try {
    await host.enter(await host.lobby((lobby) => lobby.create({ rules: { game }, name: 'Ann' })));
    expect(host.client.rules!.ruleset.title).toBe(title);
  } finally {
    host.close();
  }
}
