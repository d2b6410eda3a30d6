import { Laid, RaceRules, Tile, TileKind } from '@roadbook/core/race';
import { onCourse, sides, surfaces, type Tile as RulesetTile, type TileRoad } from '@roadbook/ruleset';
import type { Struct } from '../core';
import type { RulesWriter } from '../rules-writer';
import type { Catalogue } from './catalogue';

const endsOf = (road?: TileRoad) => road?.sides.reduce((ends, side) => ends | (1 << sides.indexOf(side)), 0) ?? 0;
const surfaceOf = (road?: TileRoad) => (road ? surfaces.indexOf(road.surface) + 1 : 0);

function tileOf({ kind, count, value, roads: [road, otherRoad], monument }: RulesetTile): Struct<typeof Tile> {
  return {
    kind: TileKind.indexOf(kind === 'start_finish' ? 'startFinish' : kind),
    count,
    value,
    road: endsOf(road),
    surface: surfaceOf(road),
    otherRoad: endsOf(otherRoad),
    otherSurface: surfaceOf(otherRoad),
    ...(monument ?? { rows: 0, columns: 0, bonus: 0 }),
    turns: 0,
    agreeing: 0,
  };
}

export function install(catalogue: Catalogue, writer: RulesWriter): void {
  const { course, ruleset } = catalogue;
  const { tiles } = ruleset;
  const presets = (course.tiles ?? []).map((preset) => ({
    cell: catalogue.index(preset),
    tile: catalogue.tiles.index(preset.tile),
    turn: preset.turn,
  }));
  writer.scripts(
    (title) => presets.find(({ tile }) => tiles[tile].title === title)!.cell,
    ruleset.pieces?.map(({ starts }) => catalogue.index(onCourse(starts, ruleset))) ?? [],
  );
  Object.assign(writer.core.struct(RaceRules, writer.address), {
    marketSize: ruleset.market ?? 0,
    presets: writer.row(Laid, presets),
    presetCount: presets.length,
    rows: course.rows,
    columns: course.columns,
    width: catalogue.width,
    blocked: writer.ints(course.blocked.map((cell) => catalogue.index(cell))),
    blockedCount: course.blocked.length,
    tiles: writer.row(
      Tile,
      tiles.map((tile) => tileOf(tile)),
    ),
    tileKinds: tiles.length,
    startFinish: tiles.findIndex(({ kind }) => kind === 'start_finish'),
    station: tiles.findIndex(({ kind }) => kind === 'station'),
  });
}
