import type { Racer, RacePosition, Site } from '@roadbook/runtime';
import { courseOf, limits, sides, type RaceRuleset, type Side, type Tile } from '@roadbook/ruleset';
import { alwaysPublic, type Auditor } from './auditor';
import { drawnFrom, fields, rotate, slots } from './places';

const idOf = ({ tiles }: RaceRuleset, kind: Tile['kind']) => tiles.find((tile) => tile.kind === kind)?.id ?? '';
/** What is held stays when a rule lowers its limit. */
const hasFixedLimits = ({ modifiers, decks }: RaceRuleset) => !modifiers && !decks;
const copies = (count: number, id: string) => Array<string>(count).fill(id);
const found = (faults: Record<string, boolean>) => Object.keys(faults).filter((fault) => faults[fault]);
const hasTwins = (list: unknown[]) => new Set(list).size < list.length;

const cellsOf = ({ row, column, rows, columns }: Site) =>
  Array.from({ length: rows * columns }, (_, at) => [row + Math.floor(at / columns), column + (at % columns)]);

const touch = (one: Site, other: Site) =>
  one.row <= other.row + other.rows &&
  other.row <= one.row + one.rows &&
  one.column <= other.column + other.columns &&
  other.column <= one.column + one.columns;

/** Each cell that is not empty, with the roads on it as they lie. */
function roadsByCell({ laid, sites }: RacePosition, ruleset: RaceRuleset): [cell: number[], roads: Side[][]][] {
  const roadsOf = (id: string, turn: number) =>
    ruleset.tiles
      .find((tile) => tile.id === id)!
      .roads.map((road) => road.sides.map((side) => sides[(sides.indexOf(side) + turn) % 4]));
  const blank = [...sites.flatMap(cellsOf), ...courseOf(ruleset).blocked.map(({ row, column }) => [row, column])];
  return [
    ...laid.map(([row, column, id, turn]): [number[], Side[][]] => [[row, column], roadsOf(id, turn)]),
    ...blank.map((cell): [number[], Side[][]] => [cell, []]),
  ];
}

function tableFaults(position: RacePosition, ruleset: RaceRuleset): string[] {
  const { players, sites } = position;
  const lastRow = courseOf(ruleset).rows - 1;
  const cells = roadsByCell(position, ruleset);
  const roads = new Map(cells.map(([cell, roads]) => [cell.join(), roads]));
  const roadAt = (cell: number[], side: Side) => roads.get(cell.join())?.find((road) => road.includes(side));
  const clash = (cell: number[], side: Side, neighbour: number[], facing: Side) =>
    roads.has(neighbour.join()) && !roadAt(cell, side) !== !roadAt(neighbour, facing);
  const parked = players.flatMap(({ car }) => (car ? [roadAt([car.row, car.column], car.from ?? 'N')] : []));
  return found({
    'two things share a cell': roads.size < cells.length,
    'a road meets a blank side': cells.some(
      ([[row, column]]) =>
        clash([row, column], 'N', [row + 1, column], 'S') || clash([row, column], 'E', [row, column + 1], 'W'),
    ),
    'a road runs off the finish edge': cells.some(([cell]) => cell[0] === lastRow && roadAt(cell, 'N')),
    'a monument is too near an edge': sites.some(({ row, rows }) => row < 2 || row + rows > lastRow),
    'two monuments touch': sites.some((site, i) => sites.slice(0, i).some((other) => touch(site, other))),
    'a car is on no road': parked.includes(undefined),
    'two cars share a road': hasTwins(parked),
  });
}

function racerFaults({ gas, speed, hand, planned, finish, arrived, car }: Racer, ruleset: RaceRuleset): string[] {
  const { settings } = ruleset;
  const top = (setting: number) => (hasFixedLimits(ruleset) ? setting : limits.tracker);
  const held = (kind: Tile['kind']) => [...hand, ...planned].filter((id) => id === idOf(ruleset, kind)).length;
  return found({
    'a tracker is off its scale':
      Math.min(gas, speed) < 0 || gas > top(settings.max_gas) || speed > top(settings.max_speed),
    'a planning area is overfull': planned.length > settings.planning_area,
    'a player has two Start/Finish tiles': held('start_finish') + Number(finish !== null) > 1,
    'a player holds two stations': held('station') > 1,
    'a car is home without a Finish': arrived > 0 && (finish === null || car?.row !== courseOf(ruleset).rows - 1),
  });
}

export const raceAuditor: Auditor<'race'> = {
  pieces(
    { players, laid, sites, secrets, discards, offer, atHand, decision, supply, retired, round, market = [] },
    ruleset,
  ) {
    const finishesToDeal = ruleset.settings.finish_tile === 'dealt' ? players.length : 0;
    const inTheBox = round ? 0 : players.filter(({ car }) => !car).length + 1 + finishesToDeal;
    return [
      ...secrets.deck,
      ...discards,
      ...market,
      ...players.flatMap(({ hand, planned }) => [...(hand as string[]), ...planned]),
      ...laid.flatMap(([, , tile, , ...under]) => [tile, ...under]),
      ...sites.flatMap(({ tile, built }) => copies(built.length, tile)),
      ...(offer ? [offer.tile] : decision === 'template' ? [atHand!.tile] : []),
      ...copies(supply, idOf(ruleset, 'station')),
      ...copies(retired + inTheBox, idOf(ruleset, 'start_finish')),
    ].sort();
  },

  faults: (position, ruleset) => [
    ...tableFaults(position, ruleset),
    ...position.players.flatMap((racer) => racerFaults(racer, ruleset)),
    ...found({
      'the discard pile holds a station or a Start/Finish tile': position.discards.some(
        (id) => id === idOf(ruleset, 'station') || (id === idOf(ruleset, 'start_finish') && !ruleset.market),
      ),
      'a player drives with too many tiles':
        position.decision === 'drive' &&
        !ruleset.actions &&
        hasFixedLimits(ruleset) &&
        position.players[position.active - 1].hand.length > ruleset.settings.hand_limit,
    }),
  ],

  otherSecrets(original, viewer, ruleset) {
    const position = structuredClone(original);
    const others = position.players.filter((_, i) => i + 1 !== viewer);
    const hidden = others.flatMap(({ hand, open }) => {
      const seen = [...open];
      const isSeen = (id: string) => seen.includes(id) && seen.splice(seen.indexOf(id), 1);
      return slots(hand as string[]).filter((slot) => !isSeen(slot.get()));
    });
    const unseen = [...slots(position.secrets.deck), ...hidden, ...fields(drawnFrom('tiles', others), 'card')];
    // Moving a Start/Finish tile could give a player two.
    rotate<string | null>(unseen.filter((slot) => slot.get() !== idOf(ruleset, 'start_finish')));
    return position;
  },

  leaks: {
    drew: ({ tile }, ruleset) =>
      tile !== null && (ruleset.settings.finish_tile !== 'dealt' || tile !== idOf(ruleset, 'start_finish')),
    ...alwaysPublic('flicked', 'goesFirst', 'started', 'reshuffled', 'lifted', 'tookStation', 'pitStop', 'placed'),
    ...alwaysPublic(
      'reserved',
      'completed',
      'scored',
      'penalised',
      'planned',
      'offered',
      'passed',
      'took',
      'discarded',
    ),
    ...alwaysPublic('drove', 'moved', 'tileTurned', 'tileRemoved', 'stayed', 'filled', 'finished', 'tookBackFinish'),
    ...alwaysPublic('gained', 'lost'),
  },
};
