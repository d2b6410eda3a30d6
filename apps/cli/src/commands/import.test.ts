import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { roadbook, scratchFolder } from '@roadbook/testing';
import { describe, expect, it } from 'vitest';

function run(...args) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'map.csv'), 'Here,There,Far\nA,B,100\n');
  return roadbook(args, folder);
}

describe('import and export', () => {
  it('print the text alone on standard output, and notes on standard error', async () => {
    expect(
      await run('import', 'map.csv', '--columns', 'from=Here, to=2', '--columns', 'distance=far', '--scale', '25'),
    ).toEqual({
      status: 0,
      stdout: 'board {\n  city A\n  city B\n\n  road A - B: 3\n}\n',
      stderr: expect.stringContaining('The board has 2 cities, 1 road and 5 spaces.'),
    });
  });

  it('take what each file lists, and the game to add to', async () => {
    const flags = ['--as', 'contracts', '--columns', 'from=1,to=2,payout=3', '--into', 'auf-achse'];
    expect(await run('import', 'map.csv', ...flags)).toEqual({
      status: 0,
      stdout: 'deck contracts {\n  contract A -> B goods 1 pays 100\n}\n',
      stderr: expect.stringContaining('Contracts name "A" and "B", which the board lacks.'),
    });
  });

  it.each([
    [['import', 'map.csv', '--as', 'board,none'], 1, '--as needs one kind, or one for each of map.csv.'],
    [['import', 'map.csv', '--columns', 'far=1'], 1, '--columns knows no field "far".'],
    [['import', 'map.csv', '--encoding', 'elvish'], 1, 'No encoding is called "elvish".'],
    [['import', 'map.csv'], 1, 'Say which, as in --columns from=Here,to=There.'],
    [['import', 'absent.csv'], 1, 'There is no file called absent.csv.'],
    [['import', '.'], 1, 'it is a folder.'],
    [
      ['import', 'map.csv', '--columns', 'from=Nowhere'],
      1,
      '--columns asks for "Nowhere", but the columns are "Here", "There" and "Far".',
    ],
    [['import', 'map.csv', '--columns', 'Here'], 2, 'Write it as FIELD=COLUMN'],
    [['import', 'map.csv', '--scale', '0'], 2, 'It must be a number above 0'],
    [['import', 'map.csv', '--as', 'roads'], 2, 'It must be one of board, contracts, places'],
    [['export', 'halfway', '--deck', 'contracts'], 1, 'It has tiles.'],
    [['export', 'halfway'], 2, '--deck'],
  ])('refuse %j', async (args, status, message) => {
    expect(await run(...args)).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
  });
});
