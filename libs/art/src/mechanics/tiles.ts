import { courseOf, type RaceRuleset, type Tile } from '@roadbook/ruleset';
import { cellCorner, roadsOf } from '../race/geometry';
import { nameplate } from '../race/monument';
import { box, cream, d, edged, ink, moved } from '../race/shapes';
import { drawTile, freeCorners } from '../race/tile';
import { at, el, type Child, type SvgNode } from '../svg';
import type { PlaceMarks } from './map';
import { drawBadge, drawFlag, drawPile, markSize, nameIn, pilesOf, pileWidth } from './marks';

export interface TileMarks extends PlaceMarks {
  rotation?: number;
  /** It lies there from the start, so it has a frame, and the name by which rules know it. */
  preset?: boolean;
  /** Written across its foot. */
  name?: string;
  /** Whose counters for each player and place to show. */
  player?: number | null;
}

/** What lies on a tile, to be drawn over it: badges, its owner's flag and chips. Its value and its name stay clear. */
export function drawTileMarks(ruleset: RaceRuleset, tile: Tile, marks: TileMarks = {}): SvgNode {
  const {
    rotation = 0,
    preset,
    name = preset && nameIn(ruleset, tile.title),
    owner,
    counters,
    players,
    player,
  } = marks;
  const [value] = freeCorners(roadsOf(tile, rotation));
  const foot = name || tile.monument ? 64 : 86;
  const corners = [
    { x: 1, y: -1 },
    { x: -1, y: -1 },
    { x: -1, y: 1 },
    { x: 1, y: 1 },
  ].filter(({ x, y }) => x !== value.x || y !== value.y);
  const pile = ([name, amount]: [string, number], whose?: number) => ({
    mark: drawPile(ruleset, name, amount, whose),
    width: pileWidth(amount, whose),
  });
  const groups = [
    (tile.is ?? []).map((kind) => ({ mark: drawBadge(ruleset, kind), width: markSize })),
    owner ? [{ mark: drawFlag(owner), width: markSize }] : [],
    [
      ...pilesOf(counters).map((one) => pile(one)),
      ...(player ? pilesOf(players?.[player - 1]).map((one) => pile(one, player)) : []),
    ],
  ];
  // Each sort of mark has a corner, and runs from there towards the middle of the tile's side.
  const stacks = groups.map((group, i): Child => {
    const { x, y } = corners[i];
    const scale = Math.min(1.3, 40 / markSize / group.length, ...group.map(({ width }) => 46 / width));
    return group.map(({ mark, width }, n) => {
      const [left, top] = [50 + x * (47 - (width * scale) / 2), (y < 0 ? 14 : foot) - y * n * markSize * scale];
      return moved(d`translate(${left} ${top}) scale(${scale})`, mark);
    });
  });
  return el(
    'g',
    { 'pointer-events': 'none' },
    preset && [
      box(1.5, 1.5, 97, 97, 'none', edged(ink, 3)),
      box(1.5, 1.5, 97, 97, 'none', { stroke: cream, 'stroke-width': 1.4, 'stroke-dasharray': '6 6' }),
    ],
    // The value may lie in a corner at the foot, and the name then keeps to the other side.
    name &&
      (value.y > 0
        ? moved(d`translate(${50 - value.x * 12} 92) scale(.76)`, nameplate(name, 0, 0))
        : nameplate(name, 50, 90)),
    stacks,
  );
}

/** The tiles that lie on the table from the start, for a picture of the table before a game. */
export function drawPresetTiles(ruleset: RaceRuleset): SvgNode {
  const course = courseOf(ruleset);
  return el(
    'g',
    {},
    course.tiles?.map(({ tile: id, turn: rotation, ...cell }) => {
      const tile = ruleset.tiles.find((tile) => tile.id === id)!;
      return at(
        cellCorner(course, cell),
        drawTile(tile, { rotation }),
        drawTileMarks(ruleset, tile, { rotation, preset: true }),
      );
    }),
  );
}
