import { textWidth, toSvg } from '@roadbook/art';
import { shippedRuleset } from '@roadbook/shipped';
import { rulesFrom } from '@roadbook/testing';
import { describe, expect, it } from 'vitest';
import { kitOf } from './kits';
import { papers, tilingOf } from './layout';
import { textIn } from './pdf';

const piecesOf = (kit, name) => kit.parts.find((part) => part.name === name).groups.flat();
const nodesIn = (node) => (typeof node === 'string' ? [] : [node, ...node.children.flatMap(nodesIn)]);
const kitFrom = async (text, base = 'auf-achse') =>
  kitOf(await rulesFrom(`variant "Test" of "${base}"\nsettings { players: 2 }\n${text}`), { language: 'en' });
const count = (kit, text) => piecesOf(kit, 'mechanics').filter(({ face }) => textIn(face) === text).length;

describe.each(Object.entries(papers))('on %s', (_, paper) => {
  it.each(['auf-achse', 'auf-achse-tolls', 'relief-convoy'])('no seam of %s cuts a name', async (game) => {
    const ruleset = await shippedRuleset(game);
    const [map] = piecesOf(await kitOf(ruleset, { language: 'en', paper }), 'board');
    const { columns, rows } = tilingOf(map, paper);
    const sheetAt = (x, y) => [Math.floor((x / 2 / map.width) * columns), Math.floor((y / 2 / map.height) * rows)];
    const names = nodesIn(map.face)
      .filter(({ attributes }) => 'data-place' in attributes || 'data-road' in attributes)
      .flatMap(({ children }) => children.findLast(({ tag }) => tag === 'text') ?? []);
    expect(columns * rows).toBeGreaterThan(1);
    expect(names).toHaveLength(ruleset.board.places.length + ruleset.board.roads.filter(({ name }) => name).length);
    for (const { attributes, children } of names) {
      const { x, y, 'font-size': size, 'font-weight': bold } = attributes;
      const half = textWidth(children[0], { size, bold }) / 2;
      expect(sheetAt(x - half, y - 0.8 * size), children[0]).toEqual(sheetAt(x + half, y + 0.2 * size));
    }
  });
});

it('has a flag for every place, and chips for every place to hold any amount', async () => {
  const kit = await kitFrom('counter glut for each place max 700\naction "A" { claim; gain 100 glut }');
  const places = 38 + 2;
  const flags = piecesOf(kit, 'mechanics').filter(({ width, height }) => width === 9 && height === 9);
  expect(flags).toHaveLength(2 * places);
  expect(['glutG100', 'glutG500', 'glutG2,500'].map((text) => count(kit, text))).toEqual([4 * places, places, 0]);
});

it('has a sheet to write on where chips could run out', async () => {
  const kit = await kitFrom('counter glut for each place\naction "A" { gain 1 glut }');
  expect(count(kit, 'glutG1')).toBe(0);
  expect(piecesOf(kit, 'mechanics').some(({ face }) => /glut.*Amsterdam.*Zürich/.test(textIn(face)))).toBe(true);
});

it('lists each die that a rule or card rolls, and has lots for places picked at random', async () => {
  const kit = await kitFrom(`kind port: Hamburg, Genoa
    rule "A" on turn { if roll 20 > roll 6 { gain roll 8 }; for a random port { gain roll 20 } }`);
  expect(kit.needs).toEqual(['2 dice with 6 sides', '1 die with 8 sides', '1 die with 20 sides', 'a pencil']);
  expect(['Hamburg', 'Genoa', 'Bern'].map((city) => count(kit, `A random port${city}`))).toEqual([1, 1, 0]);
  expect((await kitFrom('rule "A" on turn { gain roll 6 gas }', 'halfway')).needs).toContain('1 die with 6 sides');
});

it("shows a contract's cities on a small map, and its prices only if there are auctions", async () => {
  const usual = piecesOf(await kitFrom(''), 'contracts')[0].face;
  const [from, to] = usual.children
    .at(-1)
    .children.slice(-2)
    .map(({ attributes }) => /M([\d.]+) ([\d.]+)/.exec(attributes.d).slice(1).map(Number));
  // Genoa lies east of Amsterdam, and much farther south.
  expect(textIn(usual)).toMatch(/Amsterdam.*Genoa.*PRICE/);
  expect(to[0] - from[0]).toBeGreaterThan(0);
  expect(to[1] - from[1]).toBeGreaterThan(2 * (to[0] - from[0]));
  const junior = await kitOf(await shippedRuleset('auf-achse-junior'), { language: 'en' });
  expect(toSvg(piecesOf(junior, 'contracts')[0].face)).not.toContain('PRICE');
});

it('writes its name on a road tile that a rule names', async () => {
  const kit = await kitOf(await shippedRuleset('halfway-roadblocks'), { language: 'en' });
  const texts = piecesOf(kit, 'sets').map(({ face }) => textIn(face));
  expect(texts.filter((text) => text.includes('Gravel'))).toEqual(Array(6).fill('3Gravel pit'));
});
