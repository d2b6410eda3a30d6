import type { Grid, RaceRuleset } from './types';

/** The table as it is raced: the long course swaps rows and columns. */
export function courseOf({ board, settings }: Pick<RaceRuleset, 'board' | 'settings'>): Grid {
  if (settings.course === 'short') return board;
  const blocked = board.blocked.map(({ row, column }) => ({ row: column, column: row }));
  return { rows: board.columns, columns: board.rows, blocked };
}
