/* A position may come from anywhere. These checks refuse one that the core could not safely play on. */
import { InputError, sides, type Cell } from '@roadbook/ruleset';
import type { Catalogue } from './catalogue';
import type { Car, RaceDecision, RaceTable } from './types';

const settling = ['cover', 'placed', 'covered', 'completed'];

/** A script can ask these at any stage between two of the engine's own decisions. */
const ofScripts = ['question', 'penalty', 'freeDrive', 'market'];
const betweenDecisions = ['setUpDone', 'begin', 'turn', ...settling, 'place', 'drive', 'stopped', 'end', 'ended'];

/** What the turn can go on with after each of the engine's own decisions. */
const stages: Record<RaceDecision, string[]> = {
  flick: ['setUp'],
  start: ['setUp'],
  turn: ['turn'],
  lift: ['draw'],
  place: ['place'],
  plan: ['plan'],
  discard: ['discard'],
  template: ['score'],
  score: ['cover'],
  penalty: [...betweenDecisions, 'discard'],
  market: ['draw'],
  freeDrive: [],
  offer: ['discard'],
  drive: ['drive'],
  fill: ['driven'],
};

function fitsDecision({
  decision,
  stage,
  round,
  active,
  deciding,
  flick,
  offer,
  atHand,
  players,
  script,
}: RaceTable): boolean {
  const settingUp = stage === 'setUp';
  return (
    (script
      ? ofScripts.includes(decision) && betweenDecisions.includes(stage)
      : stages[decision as RaceDecision].includes(stage)) &&
    settingUp === (round === 0) &&
    (decision !== 'freeDrive' || !!script?.player) &&
    (decision === 'flick') === (flick !== null) &&
    (flick === null || flick.players.includes(active)) &&
    (decision === 'offer') === (offer !== null) &&
    (script !== null || (decision === 'offer') === (deciding !== active)) &&
    (atHand !== null || !['score', ...settling].includes(stage)) &&
    (settingUp || players.every(({ car }) => car !== null))
  );
}

export function checkDecision(table: RaceTable): void {
  if (table.result || fitsDecision(table)) return;
  throw new InputError(`The rest of this position does not fit its decision, "${table.decision}".`);
}

function standsOnRoad(car: Car, { laid }: RaceTable, { ruleset, tiles }: Catalogue): boolean {
  const [, , id, turn] = laid.find(([row, column]) => row === car.row && column === car.column) ?? [];
  if (id === undefined) return false;
  const { kind, roads } = ruleset.tiles[tiles.index(id)];
  if (car.from === null ? kind !== 'start_finish' : !sides.includes(car.from)) return false;
  const printed = sides[(sides.indexOf(car.from ?? 'N') - turn!) & 3];
  return roads.some((road) => road.sides.includes(printed));
}

/** Each cell holds one thing, of a kind that can lie there, and each car stands on a road. */
export function checkTable(table: RaceTable, catalogue: Catalogue): void {
  const tileOf = (id: string) => catalogue.ruleset.tiles[catalogue.tiles.index(id)];
  const used = new Set(catalogue.course.blocked.map((cell) => catalogue.index(cell)));
  const use = (cell: Cell, fits: boolean) => {
    const index = catalogue.checkedIndex(cell);
    if (!fits || used.has(index))
      throw new InputError(`What this position has at ${cell.row},${cell.column} cannot lie there.`);
    used.add(index);
  };
  for (const [row, column, id, , ...under] of table.laid) {
    const { kind } = tileOf(id);
    use(
      { row, column },
      kind === 'road' ? under.every((tile) => tileOf(tile).kind === 'road') : kind !== 'monument' && !under.length,
    );
  }
  for (const { tile, row, column, rows, columns, built } of table.sites) {
    const { monument } = tileOf(tile);
    const shape = [rows, columns].sort().join();
    const within = ([up, right]: [number, number]) =>
      up >= row && up < row + rows && right >= column && right < column + columns;
    use({ row, column }, shape === [monument?.rows, monument?.columns].sort().join() && built.every(within));
    for (let at = 1; at < rows * columns; at++)
      use({ row: row + Math.floor(at / columns), column: column + (at % columns) }, true);
  }
  for (const { car } of table.players) {
    if (car && !standsOnRoad(car, table, catalogue))
      throw new InputError(`The car at ${car.row},${car.column} is on no road.`);
  }
}
