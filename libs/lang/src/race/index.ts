import { limits, type Cell, type Grid, type RaceRuleset } from '@roadbook/ruleset';
import { rulesOf } from '../game/effects';
import type { Scope } from '../game/scope';
import { whereIs } from '../report';
import { examples, type CellsNode } from '../syntax/tree';
import { checkPlayable } from './playable';
import { tilesOf } from './tiles';

export function raceGame(
  head: Pick<RaceRuleset, 'format' | 'title' | 'engine' | 'settings'>,
  scope: Scope,
): RaceRuleset {
  const game = { ...head, board: gridOf(scope), tiles: sound('tiles', scope, tilesOf), rules: rulesOf(scope) };
  checkPlayable(game, scope);
  return game;
}

function sound<Part>(part: string, scope: Scope, read: (scope: Scope) => Part): Part {
  const errors = scope.report.errors;
  const result = read(scope);
  if (scope.report.errors > errors) scope.draft.damaged.add(part);
  return result;
}

function gridOf(scope: Scope): Grid {
  const { draft, report } = scope;
  const tables = draft.entries<CellsNode>('board', 'table').map(({ node }) => node);
  // A variant's table takes the place of the base's.
  const table = tables.at(-1);
  const twin = tables.at(-2);
  if (twin && twin.source === table!.source)
    report.error(table!, `The table is already given ${whereIs(twin, table!)}. Keep one of the two.`);
  if (!table && !draft.damaged.has('board')) {
    report.error(draft.spanOf('board'), `This game has no table. Add one, like this: board { ${examples.table} }`);
  }
  const [rows, columns] =
    table?.pair.map((atom) => scope.number(atom, 'A side of the table', 2, limits.tableSide, table)) ?? [];
  if (!rows || !columns) draft.damaged.add('board');
  else scope.origins.set('table', table!);

  const blocked = new Map<string, Cell>();
  for (const { node } of draft.entries<CellsNode>('board', 'blocked')) {
    const [row, column] = node.pair.map((atom, i) =>
      scope.number(
        atom,
        `A ${i ? 'column' : 'row'} of this table`,
        0,
        ((i ? columns : rows) ?? limits.tableSide) - 1,
        node,
      ),
    );
    if (row === undefined || column === undefined) continue;
    blocked.set(`${row},${column}`, { row, column });
    scope.origins.set(`blocked ${row},${column}`, node);
  }
  return { rows: rows ?? 0, columns: columns ?? 0, blocked: [...blocked.values()] };
}
