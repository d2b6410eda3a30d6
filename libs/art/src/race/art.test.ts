import { sides, surfaces } from '@roadbook/ruleset';
import { describe, expect, it } from 'vitest';
import { el, toSvg } from '../svg';
import {
  cellCorner,
  drawCar,
  drawDial,
  drawMeasure,
  drawSpacer,
  drawTable,
  drawTemplate,
  drawTile,
  drawTileBack,
  roadsOf,
} from '.';

const tile = (kind, roads, more = {}) => ({ id: 'tile', title: 'Tile', count: 1, value: 2, kind, roads, ...more });
const monument = (title: string, rows: number, columns: number) =>
  tile('monument', [], { title, monument: { rows, columns, bonus: 1 } });
const road = (surface, ends: string) => ({ surface, sides: [...ends] });

const joinings = [
  'NS',
  'EW',
  'NE',
  'ES',
  'SW',
  'NW',
  'NES',
  'ESW',
  'NSW',
  'NEW',
  'NESW',
  'NS EW',
  'EW NS',
  'NE SW',
  'NW ES',
];
const everyRoadTile = joinings.flatMap((joining) =>
  joining
    .split(' ')
    .reduce(
      (tiles, ends) => tiles.flatMap((roads) => surfaces.map((surface) => [...roads, road(surface, ends)])),
      [[]],
    ),
);

/** What a PDF, a strict page or a second picture on the page would trip over. */
const unfit = /NaN|undefined|Infinity|\sid=|style|filter|var\(|(width|height|r)="-/;

describe('tiles', () => {
  it('draws every combination of roads, each unlike the others', () => {
    for (const kind of ['road', 'station']) {
      const pictures = everyRoadTile.map((roads) => toSvg(drawTile(tile(kind, roads))));
      expect(new Set(pictures).size).toBe(11 * 3 + 4 * 9);
      expect(pictures.join()).not.toMatch(unfit);
    }
  });

  it('turns roads clockwise', () => {
    expect(roadsOf(tile('road', [road('paved', 'NE')]), 1)[0].sides).toEqual(['E', 'S']);
  });

  it('draws a Start alike whichever way its designer pointed it', () => {
    const pictures = sides.map((side, i) =>
      toSvg(drawTile(tile('start_finish', [road('paved', side)]), { rotation: 4 - i })),
    );
    expect(new Set(pictures).size).toBe(1);
  });
});

describe('monuments', () => {
  const titles = ['Park', 'Grand Canyon', 'Bodensee', 'Mountain', '東京タワー'];

  it.each([
    [1, 1],
    [1, 2],
    [2, 1],
    [2, 3],
    [3, 2],
    [1, 60],
    [60, 60],
  ])('draws any of %i by %i cells', (rows, columns) => {
    const pictures = titles.map((title) => toSvg(drawTemplate(monument(title, rows, columns))));
    expect(pictures.join()).not.toMatch(unfit);
    expect(Math.max(...pictures.map(({ length }) => length))).toBeLessThan(400_000);
  });

  it('cuts the pieces from one picture', () => {
    const cuts = [0, 1, 2, 3, 4, 5].map((piece) =>
      /<svg [^>]*viewBox="([^"]*)"[^>]*>(.*)<\/svg>/.exec(toSvg(drawTile(monument('Mountain', 2, 3), { piece })))!,
    );
    expect(cuts.map(([, part]) => part)).toEqual(
      ['0 0', '100 0', '200 0', '0 100', '100 100', '200 100'].map((at) => `${at} 100 100`),
    );
    expect(new Set(cuts.map(([, , drawing]) => drawing)).size).toBe(1);
  });

  it('keeps a title as text', () => {
    expect(toSvg(drawTile(monument('<b>&', 1, 1)))).toContain('>&lt;b&gt;&amp;<');
  });
});

it('puts the finish edge at the top', () => {
  expect(cellCorner({ rows: 13, columns: 21 }, { row: 12, column: 3 })).toEqual({ x: 300, y: 0 });
});

it('draws the table and the other pieces at the ends of their ranges', () => {
  const blocked = [0, 1, 2].map((column) => ({ row: 1, column }));
  const drawings = [
    [2, 64].map((side) => drawTable({ rows: side, columns: side + 1, blocked })),
    [1, 30].flatMap((max) => [undefined, 0, max].map((value) => drawDial({ kind: 'gas', max, value, label: 'Gas' }))),
    [1, 20].map(drawMeasure),
    [1, 8].map((player) => [drawCar(player), drawTileBack(player)]),
    drawSpacer(),
  ];
  expect(toSvg(el('g', {}, drawings))).not.toMatch(unfit);
});
