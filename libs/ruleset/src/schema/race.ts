import * as z from 'zod/mini';
import { copiesOf } from '../ir/inventory';
import { ownCardsOf } from '../contents';
import * as limits from '../limits';
import { sides, surfaces, type Cell, type RaceRuleset, type Tile } from '../race/types';
import { areUnique, between, card, name, type Demand } from './fields';
import { gameShape } from './game';

const side = (min: number) => between(min, limits.tableSide);
const value = between(0, limits.tracker);
const cell = { row: side(0), column: side(0) };

export const raceSchema = z.strictObject({
  ...gameShape('race', z.strictObject(cell)),
  market: z.optional(between(1, limits.row)),
  board: z.strictObject({
    rows: side(2),
    columns: side(2),
    blocked: z.array(z.strictObject(cell)),
    tiles: z.optional(z.array(z.strictObject({ ...cell, tile: card.id, turn: between(0, 3) }))),
  }),
  tiles: z.array(
    z.strictObject({
      ...card,
      kind: z.enum(['road', 'start_finish', 'station', 'monument']),
      title: name,
      value,
      roads: z.array(z.strictObject({ surface: z.enum(surfaces), sides: z.array(z.enum(sides)) })),
      monument: z.optional(
        z.strictObject({
          rows: between(1, limits.monumentSide),
          columns: between(1, limits.monumentSide),
          bonus: value,
        }),
      ),
    }),
  ),
});

function isSound({ kind, roads, monument }: Tile): boolean {
  if (kind === 'monument') return monument !== undefined && !roads.length;
  if (monument || !roads.length || !areUnique(roads.flatMap((road) => road.sides))) return false;
  return kind === 'start_finish'
    ? roads.length === 1 && roads[0].sides.length === 1
    : roads.every((road) => road.sides.length > 1);
}

export function checkRace(ruleset: RaceRuleset, demand: Demand): void {
  const { board, settings, tiles, pieces = [] } = ruleset;
  const presets = board.tiles ?? [];
  const keyOf = ({ row, column }: Cell) => `${row},${column}`;
  const blocked = new Set(board.blocked.map(keyOf));
  const own = ownCardsOf(ruleset).reduce((sum, { count }) => sum + Math.max(count, 1), 0);
  const ofKind = (kind: Tile['kind']) => tiles.filter((tile) => tile.kind === kind);
  const set = copiesOf(tiles);

  demand(
    [...board.blocked, ...presets, ...pieces.map(({ starts }) => starts)].every(
      ({ row, column }) => row < board.rows && column < board.columns,
    ),
    'a blocked cell, a tile or a piece is off the table',
  );
  demand(
    Math.max(set * settings.players.max, tiles.length) + own <= limits.cards,
    `it has more than ${limits.cards} tiles`,
  );
  demand(areUnique(tiles.map(({ id }) => id)), 'two tiles share an id');
  demand(tiles.every(isSound), "a tile's roads do not fit its kind");
  demand(
    ofKind('start_finish').length === 1 && ofKind('start_finish')[0].count > 0,
    'it needs one kind of Start/Finish tile',
  );
  demand(ofKind('station').length <= 1, 'it has two kinds of station');
  demand(
    areUnique(presets.map(keyOf)) &&
      presets.every((preset) => !blocked.has(keyOf(preset)) && ofKind('road').some(({ id }) => id === preset.tile)),
    'a tile of the board is no road tile, or its cell is taken',
  );
}
