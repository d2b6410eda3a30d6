import type { Cell, Grid, RaceRuleset } from './types';

/** A cell of the board, on the course as it is raced: the long course swaps rows and columns. */
export const onCourse = <C extends Cell>(cell: C, { settings }: Pick<RaceRuleset, 'settings'>): C =>
  settings.course === 'short' ? cell : { ...cell, row: cell.column, column: cell.row };

export function courseOf(game: Pick<RaceRuleset, 'board' | 'settings'>): Grid {
  const { rows, columns, blocked, tiles } = game.board;
  const size = onCourse({ row: rows, column: columns }, game);
  return {
    rows: size.row,
    columns: size.column,
    blocked: blocked.map((cell) => onCourse(cell, game)),
    ...(tiles && { tiles: tiles.map((tile) => onCourse(tile, game)) }),
  };
}
