/* The faults of a race as a whole, which no single line has. */
import { courseOf, limits, ownCardsOf, powersOf, rulesOn, type Grid, type RaceRuleset } from '@roadbook/ruleset';
import { callsIn, hasOwnEnding, whenSound, type Check } from '../check/check';
import type { Scope } from '../resolve/scope';
import { countsOf } from '../resolve/settings';
import { examples } from '../syntax/tree';
import { counted, figure } from '../text/prose';

type Course = Grid & { isFree(row: number, column: number): boolean };

export const raceChecks: Check<RaceRuleset>[] = [
  wrongSizeOfSet,
  onCourse(noRoomForStarts),
  onCourse(monumentDoesNotFit),
  whenSound(onCourse(neverEnds)),
  monumentRuleWithoutMonuments,
  whenSound(ruleAtMissingTile),
];

/** A check of the table as it is raced, if that is known. */
function onCourse(check: (game: RaceRuleset, course: Course, scope: Scope) => void): Check<RaceRuleset> {
  return (game, scope) => {
    if (scope.draft.damaged.has('settings') || scope.draft.damaged.has('board')) return;
    const grid = courseOf(game);
    const blocked = new Set(grid.blocked.map(({ row, column }) => row * grid.columns + column));
    const isFree = (row: number, column: number) =>
      row >= 0 && row < grid.rows && column >= 0 && column < grid.columns && !blocked.has(row * grid.columns + column);
    check(game, { ...grid, isFree }, scope);
  };
}

function monumentRuleWithoutMonuments(game: RaceRuleset, scope: Scope): void {
  if (scope.draft.damaged.has('tiles') || game.tiles.some(({ monument }) => monument)) return;
  for (const rule of rulesOn(game, 'monument')) {
    scope.report.warn(scope.spanOf(rule)!, 'This rule never runs: the deck of tiles has no monument.');
  }
}

function ruleAtMissingTile(game: RaceRuleset, scope: Scope): void {
  const builtIn = game.tiles.flatMap(({ kind, roads }) => [kind, ...roads.map(({ surface }) => surface)]);
  const kinds = new Set(['tile', ...builtIn, ...(game.kinds ?? []).map(({ name }) => name)]);
  for (const { rules = [], actions = [], prohibitions = [] } of powersOf(game)) {
    for (const power of [...rules, ...actions, ...prohibitions].filter(({ atAny }) => atAny && !kinds.has(atAny)))
      scope.report.warn(scope.spanOf(power, 'at')!, `This never applies: the game has no ${power.atAny} tile.`);
  }
}

function wrongSizeOfSet(game: RaceRuleset, { draft, report }: Scope): void {
  if (draft.damaged.has('settings') || draft.damaged.has('tiles')) return;
  const { tiles, settings } = game;
  const span = draft.spanOf('tiles', 'players');
  const set = tiles.reduce((sum, { count }) => sum + count, 0);
  const most = settings.players.max;
  if (set * most + ownCardsOf(game).reduce((sum, { count }) => sum + count, 0) > limits.cards) {
    report.error(
      span,
      `There are too many tiles: ${counted(most, 'set')} of ${figure(set)}, and the limit is ${figure(limits.cards)} cards.`,
    );
  }
  if (!tiles.some(({ kind }) => kind === 'start_finish')) {
    report.error(span, `A set needs a Start and a Finish. Add this to deck tiles: 2x ${examples.start_finish}`);
    return;
  }
  // A set gives its Start to the table, and the rest to the deal.
  const deal = (players: number) => Math.max(6, 3 + players);
  if (set - 1 >= deal(most)) return;
  const fewest = countsOf(settings.players).find((players) => set - 1 < deal(players))!;
  const fault = `There are too few tiles for the deal with ${counted(fewest, 'player')}: each draws ${deal(fewest)}`;
  report.error(span, `${fault}, and a set has ${set - 1} besides its Start. Add ${deal(most) - set + 1} to the set.`);
}

function noRoomForStarts(
  { settings, board }: RaceRuleset,
  { columns, isFree, tiles = [] }: Course,
  scope: Scope,
): void {
  const { report, origins } = scope;
  for (const [i, { row }] of tiles.entries()) {
    if (row === 0)
      report.error(scope.spanOf(board.tiles![i])!, 'The start edge is kept for the Starts. Move this tile off it.');
  }
  const middle = Math.floor(columns / 2);
  const cell = (column: number) => origins.get(`blocked ${settings.course === 'short' ? [0, column] : [column, 0]}`);
  if (!isFree(0, middle)) {
    report.error(
      cell(middle)!,
      'The first Start goes on this cell, in the middle of the start edge, so it cannot be blocked.',
    );
    return;
  }
  let [left, right] = [middle, middle];
  while (isFree(0, left - 2)) left -= 2;
  while (isFree(0, right + 2)) right += 2;
  const room = (right - left) / 2 + 1;
  const need = settings.players.max + 1;
  if (room >= need) return;
  const fault = `${counted(need - 1, 'player')} need ${need} Starts, each a cell from the next, and the start edge has room for ${room}.`;
  const blocker = cell(left - 2) ?? cell(right + 2);
  const fix = blocker ? 'Move this blocked cell' : 'Widen the table';
  const span = blocker ?? origins.get('table')!;
  if (room === need - 1) report.warn(span, `${fault} The spare Start is left out. ${fix} to make room for it.`);
  else report.error(span, `${fault} ${fix}, or lower players.`);
}

/** A footprint keeps off rows 0 and 1 and the last, and off blocked cells. */
function monumentDoesNotFit(
  { tiles }: RaceRuleset,
  { rows, columns, isFree }: Course,
  { origins, report }: Scope,
): void {
  // The widest footprint of each height, so that any number of monuments costs one pass over the table.
  const widest = new Array<number>(limits.tableSide + 1).fill(0);
  for (let top = 2; top < rows - 1; top++) {
    const open = new Array<boolean>(columns).fill(true);
    for (let row = top; row < rows - 1; row++) {
      for (let column = 0, run = 0; column < columns; column++) {
        open[column] &&= isFree(row, column);
        run = open[column] ? run + 1 : 0;
        widest[row - top + 1] = Math.max(widest[row - top + 1], run);
      }
    }
  }
  for (const { id, monument: size } of tiles) {
    if (!size) continue;
    if (widest[size.rows] >= size.columns || widest[size.columns] >= size.rows) {
      if (Math.max(size.rows, size.columns) <= limits.monumentSide) continue;
      report.error(
        origins.get(`tiles ${id}`)!,
        `This monument is too large: the limit is ${limits.monumentSide} cells a side.`,
      );
      continue;
    }
    const fault = `A monument of ${size.rows} x ${size.columns} cannot fit on this table`;
    report.error(
      origins.get(`tiles ${id}`)!,
      `${fault}: it keeps off blocked cells, the first two rows and the last. Make it smaller.`,
    );
  }
}

function neverEnds(game: RaceRuleset, course: Course, { draft, report }: Scope): void {
  if (hasOwnEnding(game) || powersOf(game).some(({ modifiers }) => modifiers)) return;
  const reason = whyEndless(
    game,
    course,
    callsIn(game).some((call) => /^(gain|set)/.test(call.do)),
  );
  if (reason) report.warn(draft.header, `This game can never end before its round_limit: ${reason}.`);
}

function whyEndless({ tiles, settings }: RaceRuleset, course: Course, rulesGain: boolean): string | undefined {
  const finish = tiles.find(({ kind }) => kind === 'start_finish')!;
  const hasStation = tiles.some(({ kind }) => kind === 'station');
  if (course.rows > 2 && !tiles.some(({ kind }) => kind === 'road')) return 'there are no road tiles to build with';
  if (settings.gas_per_tile > settings.max_gas) return 'gas_per_tile is more than max_gas, so no car can move';
  if (settings[`${finish.roads[0].surface}_cost`] > settings.max_speed) return 'max_speed is too low to enter a Finish';
  if (
    !rulesGain &&
    !hasStation &&
    !settings.pit_stop &&
    tiles.every(({ value, monument }) => !value && !monument?.bonus)
  ) {
    return 'nothing gives a car any speed';
  }
  if (finish.count < 2) return 'the only start_finish tile of a set is its Start, which leaves none for a Finish';
  const reached = new Set([Math.floor(course.columns / 2)]);
  for (const cell of reached) {
    const [row, column] = [Math.floor(cell / course.columns), cell % course.columns];
    if (row === course.rows - 1) return undefined;
    for (const [r, c] of [
      [row + 1, column],
      [row - 1, column],
      [row, column + 1],
      [row, column - 1],
    ]) {
      if (course.isFree(r, c)) reached.add(r * course.columns + c);
    }
  }
  return 'blocked cells close the course from side to side';
}
