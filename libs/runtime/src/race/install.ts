import { FinishTile, RaceRules, Tile, TileKind, Winner } from '@roadbook/core/race';
import { sides, surfaces, type Tile as RulesetTile, type TileRoad } from '@roadbook/ruleset';
import type { Struct } from '../core';
import type { RulesWriter } from '../rules-writer';
import type { Catalogue } from './catalogue';

const endsOf = (road?: TileRoad) => road?.sides.reduce((ends, side) => ends | (1 << sides.indexOf(side)), 0) ?? 0;
const speedOf = (road?: TileRoad) => (road ? surfaces.indexOf(road.surface) + 1 : 0);

function tileOf(
  { kind, count, value, roads: [road, otherRoad], monument }: RulesetTile,
  subject: number,
): Struct<typeof Tile> {
  return {
    kind: TileKind.indexOf(kind === 'start_finish' ? 'startFinish' : kind),
    subject,
    count,
    value,
    road: endsOf(road),
    speed: speedOf(road),
    otherRoad: endsOf(otherRoad),
    otherSpeed: speedOf(otherRoad),
    ...(monument ?? { rows: 0, columns: 0, bonus: 0 }),
    turns: 0,
    agreeing: 0,
  };
}

export function install(catalogue: Catalogue, writer: RulesWriter): void {
  const { course, ruleset } = catalogue;
  const { tiles } = ruleset;
  const subjects = new Map(tiles.map(({ title }, index) => [title, index] as const).reverse());
  writer.settings(RaceRules, { finishTile: FinishTile, winner: Winner });
  writer.houseRules((title) => subjects.get(title)!);
  Object.assign(writer.core.struct(RaceRules, writer.address), {
    mostPlayers: ruleset.settings.players.max,
    rows: course.rows,
    columns: course.columns,
    width: catalogue.width,
    blocked: writer.ints(course.blocked.map((cell) => catalogue.index(cell))),
    blockedCount: course.blocked.length,
    tiles: writer.row(
      Tile,
      tiles.map((tile) => tileOf(tile, subjects.get(tile.title)!)),
    ),
    tileKinds: tiles.length,
    startFinish: tiles.findIndex(({ kind }) => kind === 'start_finish'),
    station: tiles.findIndex(({ kind }) => kind === 'station'),
  });
}
