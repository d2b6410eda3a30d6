import { limits, type Cell, type Grid, type PresetTile, type Tile } from '@roadbook/ruleset';
import { whereIs } from '../report';
import { numberOf } from '../resolve/constants';
import type { DeckBuilder } from '../resolve/deck';
import type { Scope } from '../resolve/scope';
import { examples, type Atom, type CardNode, type CellsNode, type Name } from '../syntax/tree';
import { writeName } from '../text/names';
import type { Span } from '../text/source';
import { tileOf } from './tiles';

export function gridOf(scope: Scope): Grid {
  const { draft, report } = scope;
  const tables = draft.entries<CellsNode>('board', 'table').map(({ node }) => node);
  // A variant's table takes the place of the base's.
  const table = tables.at(-1);
  const twin = tables.at(-2);
  if (twin && twin.source === table!.source) {
    report.error(table!, `The table is already given ${whereIs(twin, table!)}. Keep one of the two.`);
  }
  if (!table && !draft.damaged.has('board')) {
    report.error(draft.spanOf('board'), `This game has no table. Add one, like this: board { ${examples.table} }`);
  }
  const [rows = 0, columns = 0] =
    table?.pair.map((atom) => numberOf(scope, atom, 'A side of the table', 2, limits.tableSide, table)) ?? [];
  if (!rows || !columns) draft.damaged.add('board');
  else scope.origins.set('table', table!);

  const blocked = new Map<string, Cell>();
  for (const { node } of draft.entries<CellsNode>('board', 'blocked')) {
    const cell = cellOf(node.pair, { rows, columns }, node, scope);
    if (!cell) continue;
    blocked.set(keyOf(cell), cell);
    scope.made.set(node, cell);
    scope.origins.set(`blocked ${keyOf(cell)}`, node);
  }
  return { rows, columns, blocked: [...blocked.values()] };
}

const keyOf = ({ row, column }: Cell) => `${row},${column}`;

export function cellOf(
  pair: Atom[],
  { rows, columns }: Pick<Grid, 'rows' | 'columns'>,
  user: Span,
  scope: Scope,
): Cell | undefined {
  const [row, column] = pair.map((atom, i) =>
    numberOf(
      scope,
      atom,
      `A ${i ? 'column' : 'row'} of this table`,
      0,
      ((i ? columns : rows) || limits.tableSide) - 1,
      user,
    ),
  );
  return row === undefined || column === undefined ? undefined : { row, column };
}

/** The tiles that lie on the board from the start. One that the deck lacks becomes an entry of it, with no copies. */
export function presetsOf(grid: Grid, deck: DeckBuilder<Tile>, scope: Scope): PresetTile[] {
  const { draft, report, places, origins } = scope;
  const entries = draft.entries<CardNode>('board', 'tile');
  const models = new Map(
    [...draft.entries<CardNode>('tiles', 'tile'), ...entries]
      .toReversed()
      .flatMap(({ node }) => (node.roads ? [[node.name!.key, node]] : [])),
  );
  for (const place of places.all.values())
    place.notOnePlace = `no such tile lies on the board from the start, as in board { tile "Flag" at 4, 6 }`;
  const taken = new Map<string, Span>();
  const titles = new Set<string>();
  return entries.flatMap(({ node }) => {
    const model = node.roads ? node : models.get(node.name!.key);
    if (!model) return refuseUnknown(node.name!, [...models.keys()], scope) ?? [];
    const face = tileOf({ ...node, parts: new Map([...model.parts, ...node.parts]), roads: model.roads }, scope);
    const cell = cellOf(node.parts.get('at')!, grid, node, scope);
    const turn = turnOf(node, scope);
    places.all.get(node.name!.key)!.notOnePlace = titles.has(node.name!.key)
      ? 'several such tiles lie on the board, so give each its own title'
      : undefined;
    titles.add(node.name!.key);
    if (!face || !cell || turn === undefined) return [];
    const other = taken.get(keyOf(cell)) ?? origins.get(`blocked ${keyOf(cell)}`);
    if (other)
      return report.error(node, `This cell is already taken, ${whereIs(other, node)}. Move one of the two.`) ?? [];
    taken.set(keyOf(cell), node);
    const kinds = new Set([model, node].flatMap((line) => scope.kinds.get(line) ?? []));
    const { id } = deck.add({ ...face, ...(kinds.size > 0 && { is: [...kinds] }) }, { node, copies: 0 });
    return scope.from(node, { ...cell, tile: id, turn });
  });
}

function refuseUnknown(name: Name, titles: string[], { report, draft }: Scope): undefined {
  if (draft.damaged.has('tiles')) return;
  const meant = report.nearest(name.key, titles);
  const advice = meant
    ? `Did you mean ${writeName(meant)}?`
    : 'Give it a value and roads here, as in tile "Flag" at 4, 6 value 0 { paved N-E-S-W }';
  report.error(name, `No road tile is called ${writeName(name.text)}. ${advice}`, meant && writeName(meant));
}

function turnOf(node: CardNode, scope: Scope): number | undefined {
  const atom = node.parts.get('turned')?.[0];
  const degrees = atom ? numberOf(scope, atom, 'A turn', 0, 270, node) : 0;
  if (degrees === undefined || degrees % 90 === 0) return degrees && degrees / 90;
  return scope.report.error(atom!, 'A tile is turned clockwise by 90, 180 or 270 degrees.');
}
