import * as z from 'zod/mini';
import { limits } from '../limits';
import { areUnique, between, card, checkScripts, gameShape, name, type Demand } from '../parts-schema';
import { sides, surfaces, type RaceRuleset, type Tile } from './types';
import { racePrimitives } from '../primitives/race';

const side = (min: number) => between(min, limits.tableSide);
const value = between(0, limits.tracker);

export const raceSchema = z.strictObject({
  ...gameShape('race', racePrimitives),
  board: z.strictObject({
    rows: side(2),
    columns: side(2),
    blocked: z.array(z.strictObject({ row: side(0), column: side(0) })),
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

export function checkRace({ board, settings, rules, tiles }: RaceRuleset, demand: Demand): void {
  const ofKind = (kind: Tile['kind']) => tiles.filter((tile) => tile.kind === kind);
  const titles = new Set(tiles.map(({ title }) => title));
  const set = tiles.reduce((sum, { count }) => sum + count, 0);

  demand(
    board.blocked.every(({ row, column }) => row < board.rows && column < board.columns),
    'a blocked cell is off the table',
  );
  demand(Math.max(set * settings.players.max, tiles.length) <= limits.cards, `it has more than ${limits.cards} tiles`);
  demand(areUnique(tiles.map(({ id }) => id)), 'two tiles share an id');
  demand(tiles.every(isSound), "a tile's roads do not fit its kind");
  demand(
    ofKind('start_finish').length === 1 && ofKind('start_finish')[0].count > 0,
    'it needs one kind of Start/Finish tile',
  );
  demand(ofKind('station').length <= 1, 'it has two kinds of station');
  demand(
    rules.every(({ at }) => at === undefined || titles.has(at)),
    'a house rule names an unknown tile',
  );
  checkScripts(rules, demand);
}
