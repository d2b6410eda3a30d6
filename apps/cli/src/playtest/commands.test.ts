import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Rulebook } from '@roadbook/runtime';
import { roadbook, rulesFrom, scratchFolder } from '@roadbook/testing';
import { describe, expect, test } from 'vitest';

const lakes = join(import.meta.dirname, '../../../../libs/playtest/samples/lakes.rules');

async function json(...args) {
  const { status, stdout, stderr } = await roadbook([...args, '--json']);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

describe('playtest', () => {
  test.each(['auf-achse', 'halfway'])('%s gives the same result on one thread and on three', async (name) => {
    const flags = ['playtest', name, '--games', '60', '--seed', 'threads', '--threads'];
    const [one, three] = [await json(...flags, '1'), await json(...flags, '3')];
    expect(one.seconds).toBeGreaterThan(0);
    expect({ ...three, seconds: 0 }).toEqual({ ...one, seconds: 0 });
  });

  test('counts games, wins and actions', async () => {
    const result = await json('playtest', lakes, '--games', '50', '--bots', 'greedy, Random', '--set', 'round_limit=2');
    expect(result).toMatchObject({
      games: 50,
      players: 2,
      rounds: { max: 2 },
      bots: [{ name: 'greedy' }, { name: 'random' }],
    });
    expect(result.hit_limit).toBeGreaterThan(40);
    expect(result.actions).toBeGreaterThan(result.turns);
    for (const list of [result.seats, result.bots]) expect(list[0].wins + list[1].wins).toBe(50);
  });

  test('opens with its findings, and has neither colour nor progress off a terminal', async () => {
    const { stdout, stderr } = await roadbook(['playtest', lakes, '--games', '200']);
    expect(stdout).toMatch(/^Four Lakes\n200 four-player games, played by greedy bots, seed 1\n\nFindings\n/);
    expect(stdout.replace(/\s+/g, ' ')).toContain('bots are not people');
    expect([stdout.includes('\x1b'), stderr]).toEqual([false, '']);
  });

  test('one game, played alone, makes a report with no broken figure', async () => {
    const page = join(scratchFolder(), 'new/report.html');
    const alone = ['--set', 'players=1..1', '--set', 'public_contracts=3'];
    const { status, stdout } = await roadbook(['playtest', lakes, '--games', '1', ...alone, '--html', page]);
    expect(status).toBe(0);
    expect(stdout + readFileSync(page, 'utf8')).not.toMatch(/NaN|Infinity|∞|undefined/);
  });

  test('a seed cannot send control codes to the terminal', async () => {
    const { stdout } = await roadbook(['playtest', lakes, '--games', '2', '--seed', 'a\x1b[2J\nb']);
    expect(stdout).toContain('seed a\ufffd[2J\ufffdb\n');
  });

  test('a file that cannot be written loses no result', async () => {
    const { status, stdout, stderr } = await roadbook(['playtest', lakes, '--games', '2', '--records', lakes]);
    expect([status, stdout, stderr]).toEqual([
      1,
      expect.stringContaining('Findings'),
      expect.stringContaining('a file is in the way'),
    ]);
  });
});

test.each([
  ['playtest --games 0', 2, 'a whole number from 1 to'],
  ['playtest --bots clever', 2, "no bot is called 'clever'. The bots are random, greedy and search."],
  ['playtest --bots greedy,random --players 3', 2, '--bots names 2 bots for 3 players'],
  ['playtest --strategies --bots search', 2, 'it takes no other --bots'],
  ['playtest --players 5', 1, 'is for 2 to 4 players, not for 5'],
  [`playtest --seed ${'s'.repeat(5000)}`, 1, 'The seed may have'],
  ['sweep', 2, '--set'],
  ['sweep --set starting_money=2,000,5,000', 2, 'Write 5000, not 5,000'],
  ['sweep --set starting_money=2,500,7,500', 2, 'not clear which commas'],
  ['sweep --set dice=1,2 --set dice=3', 2, 'dice is set twice'],
  ['sweep --set dice=1,2 --set display=1,2', 2, 'dice and display each have a list'],
  ['sweep --set dise=1,2', 1, 'Did you mean dice?'],
  ['reach --from Adler --steps 2', 1, 'No space is called Adler. Did you mean Alder?'],
  ['reach --from Birch~Alder~1 --steps 2', 1, 'Did you mean Alder~Birch~3?'],
  ['reach --from Alder --steps 2 --full Timbuktu', 1, "Give a place's name, or an id such as"],
  ['reach --from Alder --steps 0', 2, 'from 1 to 20'],
])('%.60s ends with status %d', async (line, status, message) => {
  const [command, ...flags] = line.split(' ');
  expect(await roadbook([command, lakes, ...flags])).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('compare finds nothing between two copies, and tells them apart by their files', async () => {
  const copy = join(scratchFolder(), 'copy.rules');
  copyFileSync(lakes, copy);
  const { findings, differences, playtests } = await json('compare', lakes, copy, '--games', '100');
  expect(findings).toMatchObject([{ kind: 'no_difference' }]);
  expect(differences.filter(({ difference, significant }) => difference || significant)).toEqual([]);
  expect(playtests.map(({ label }) => label)).toEqual([lakes, copy]);
});

test.each([
  ['2,500, 7,500', ['2,500', '7,500']],
  ['0,100,200', ['0', '100', '200']],
])('sweep reads %s as it was meant, and one game as too few to compare', async (list, values) => {
  const { findings, playtests } = await json('sweep', lakes, '--games', '1', '--set', `starting_money=${list}`);
  expect(playtests.map(({ label }) => label)).toEqual(values.map((value) => `starting_money=${value}`));
  expect(new Set(findings.map(({ kind }) => kind))).toEqual(new Set(['too_few_games']));
});

test('sweep plays each value as playtest would, and says what it changes', async () => {
  const flags = ['--games', '100', '--set', 'display=1', '--set'];
  const { findings, playtests } = await json('sweep', lakes, ...flags, 'starting_money=1000,5000,9000');
  expect(playtests.map(({ label }) => label)).toEqual([
    'starting_money=1000',
    'starting_money=5000',
    'starting_money=9000',
  ]);
  expect(playtests[2]).toEqual({
    ...(await json('playtest', lakes, ...flags, 'starting_money=9000')),
    label: expect.any(String),
    seconds: expect.any(Number),
  });
  expect(findings.filter(({ kind }) => kind === 'score')).toHaveLength(2);
});

describe('replay', () => {
  async function records(rules) {
    const folder = scratchFolder();
    await json('playtest', rules, '--games', '5', '--records', folder);
    const file = join(folder, 'typical.json');
    return { folder, file, record: JSON.parse(readFileSync(file, 'utf8')) };
  }

  test.each(['auf-achse', 'halfway'])('tells a game of %s, and gives its winners by seat', async (name) => {
    const { folder, file, record } = await records(name);
    expect(readdirSync(folder).filter((file) => !file.startsWith('flaw-'))).toEqual(
      ['clearest', 'closest', 'longest', 'shortest', 'typical', 'wildest'].map((kind) => `${kind}.json`),
    );
    expect(await json('replay', file)).toMatchObject({
      winners: record.result.winners,
      over: true,
      rounds: record.result.rounds,
    });
    const { stdout } = await roadbook(['replay', file]);
    expect(stdout).toMatch(new RegExp(`Round ${record.result.rounds}[^]*Seat 4: Greedy \\d, `));
    expect(stdout).not.toMatch(/undefined|null|\[object|dealt a contract|drew a tile/);
  });

  test('tells an unfinished game as far as it went, with names as text', async () => {
    const { file, record } = await records(lakes);
    record.players[0].name = 'Ann\x1b[2J';
    writeFileSync(file, JSON.stringify({ ...record, actions: record.actions.slice(0, 4), result: null }));
    expect(await json('replay', file)).toMatchObject({ winners: [], over: false });
    expect((await roadbook(['replay', file])).stdout).toContain('The game is not over: Ann\ufffd[2J must decide.');
  });

  test('stops at a game of too many events, and says how to go on', async () => {
    const folder = scratchFolder();
    const rule = `rule "Busy" on turn { for each player { ${'gain 1; '.repeat(1500)} } }`;
    const rulebook = await Rulebook.open(await rulesFrom(`variant "V" of "auf-achse"\n${rule}`));
    let game = rulebook.start({ players: 6, seed: 'busy' });
    while (game.length < 150) game = game.apply(game.actions().at(-1));
    writeFileSync(join(folder, 'busy.json'), JSON.stringify(game.record([...'ABCDEF'].map((name) => ({ name })))));
    expect(await roadbook(['replay', 'busy.json'], folder)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/may take 250,000 events.*--no-limits/),
    });
  });

  test('refuses a record that was changed, and what is no record', async () => {
    const { file, record } = await records(lakes);
    const refusal = async (content) => {
      writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
      const { status, stdout, stderr } = await roadbook(['replay', file]);
      expect([status, stdout]).toEqual([1, '']);
      return stderr;
    };
    expect(await refusal({ ...record, result: { ...record.result, rounds: 99 } })).toContain(
      'do not lead to its result',
    );
    expect(await refusal({ ...record, actions: ['start at Atlantis'] })).toContain('start at Atlantis');
    expect(await refusal('game "Four Lakes"')).toContain(`${file}: This is not the record of a game`);
  });
});

describe('reach', () => {
  test('lists exact and short stops', async () => {
    expect(await json('reach', lakes, '--from', 'Alder', '--steps', '3')).toEqual({
      exact: ['Alder~Birch~3', 'Cedar~Drift Wood~4', 'Ford~Cedar~1'],
      short: ['Drift Wood'],
    });
  });

  test('takes names as the language does, and heeds markers and full spaces', async () => {
    const flags = [
      '--from',
      '“drift  wood”',
      '--steps',
      '3',
      '--blocked',
      'ALDER ~ BIRCH ~ 1',
      '--full',
      'Cedar~"Drift Wood"~2,',
    ];
    expect(await json('reach', lakes, ...flags)).toEqual({
      exact: ['Alder~Ford~1'],
      short: ['Alder', 'Cedar~Drift Wood~3'],
    });
  });

  test('is refused for a race', async () => {
    expect(await roadbook(['reach', 'halfway', '--from', 'A', '--steps', '1'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is a race'),
    });
  });
});
