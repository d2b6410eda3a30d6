import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { roadbook, scratchFolder } from '@roadbook/testing';
import { parseXml } from '@rgrove/parse-xml';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';

const game = (more = '', copies = 4) => `game "Tiny" plays haulage
  settings { players: 2; private_contracts: 1; public_contracts: 1; display: 1 }
  board { city A at 0, 0; city B at 100, 0; road A - B: 2 }
  deck contracts { ${copies}x contract A -> B goods 1 pays 100 bids 1 2 3 4 5 }
  ${more}`;

async function pictures(rules, ...flags) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'game.rules'), rules);
  const ran = await roadbook(['pictures', 'game.rules', '--out', 'out.zip', ...flags], folder);
  const zip = join(folder, 'out.zip');
  return { ...ran, files: existsSync(zip) ? unzipSync(readFileSync(zip)) : undefined };
}

test('a deck of 80 becomes sheets of 10 by 7 at most, each with the back in its last slot', async () => {
  const odd = 'deck "../x" { card "</svg> ../&" now { gain 1 } }\nrule "R" on turn { draw 1 from "../x" }';
  const { files } = await pictures(game(odd, 80), '--format', 'svg');
  expect(strFromU8(files['roadbook.txt'])).toContain(
    'sheets/1-contracts-1.svg: width 10, height 7, number of cards 69, back sheets/1-contracts-back.svg\n' +
      'sheets/1-contracts-2.svg: width 4, height 3, number of cards 11, back sheets/1-contracts-back.svg\n' +
      'sheets/2-deck-x-1.svg: width 2, height 2, number of cards 1,',
  );
  const rootOf = (name) => parseXml(strFromU8(files[name])).root;
  const slots = rootOf('sheets/1-contracts-1.svg').children.filter(({ name }) => name === 'svg');
  expect(new Set(slots.map(({ attributes: { x, y } }) => `${x} ${y}`)).size).toBe(70);
  expect(slots.at(-1).attributes).toMatchObject({ x: `${9 * 63}`, y: `${6 * 88}`, 'aria-label': 'Contract' });
  expect(rootOf('cards/2-deck-x/001-svg-x.svg').text).toContain('</svg> ../&');
  expect(rootOf('cards/1-contracts/001-a-to-b.svg').attributes).toMatchObject({ width: '63.0mm', height: '88.0mm' });
  expect(rootOf('board.svg').attributes['aria-label']).toBe('Tiny');
});

test('PNG has the sizes that the manual gives, and its text is drawn', async () => {
  const [one, other] = await Promise.all(
    ['100', '999'].map((pay) => pictures(game().replace('pays 100', `pays ${pay}`))),
  );
  const sizeOf = (name) => [16, 20].map((at) => Buffer.from(one.files[name]).readUInt32BE(at));
  const card = 'cards/1-contracts/001-a-to-b.png';
  expect(sizeOf(card)).toEqual([403, 563]);
  expect(sizeOf('sheets/1-contracts-1.png')).toEqual([1210, 1127]);
  expect(Buffer.compare(one.files[card], other.files[card])).not.toBe(0);
  expect(Buffer.compare(one.files['board.png'], other.files['board.png'])).toBe(0);
});

test.each([
  [game('', 1000), 'cards and pieces, and 1000 is the most.'],
  [game().replace('B: 2', 'B: 900'), 'a PNG may show 3 m at most'],
  [
    game().replace('Tiny', '東京').replace('city A', 'city 東京; road 東京 - B: 1; city A'),
    'the font lacks these letters: 東 京',
  ],
])('refuses what is past a limit, and writes nothing (%#)', async (rules, message) => {
  expect(await pictures(rules)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
    files: undefined,
  });
});
