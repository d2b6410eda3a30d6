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

  it.each([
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
