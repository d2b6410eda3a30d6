import type { Cell, Grid, RaceRuleset } from '@roadbook/ruleset';
import { mechanicsOf, type Early } from '../resolve/mechanics';
import { rowOf } from '../resolve/own-decks';
import type { Scope } from '../resolve/scope';
import type { PieceNode } from '../syntax/tree';
import { cellOf, gridOf, presetsOf } from './board';
import { tilesOf } from './tiles';

export function raceGame(
  head: Pick<RaceRuleset, 'format' | 'title' | 'engine' | 'settings'>,
  early: Early,
  scope: Scope,
): RaceRuleset {
  const grid = gridOf(scope);
  const errors = scope.report.errors;
  const deck = tilesOf(scope);
  if (scope.report.errors > errors) scope.draft.damaged.add('tiles');
  const presets = presetsOf(grid, deck, scope);
  const market = rowOf('tiles', scope);
  return {
    ...head,
    board: { ...grid, ...(presets.length > 0 && { tiles: presets }) },
    tiles: deck.cards,
    ...(market && { market }),
    ...mechanicsOf(early, (node) => startOf(node, grid, scope), scope),
  };
}

function startOf(node: PieceNode, grid: Grid, scope: Scope): Cell | undefined {
  if (node.starts!.length === 2) return cellOf(node.starts!, grid, node, scope);
  return scope.report.error(
    node.starts![0],
    'In a race a piece starts on a cell. Write its row and column, as in: starts at 4, 6',
  );
}
