import { sheetLimits } from '../limits';
import { refuse, type Text } from '../prose';
import { tidy, unguard } from './cells';

export interface Line {
  /** How a message points at it: `row 7`, `node "Bern"`. */
  place: Text;
  cells: string[];
}

/** The rows that hold anything. */
export interface Grid {
  lines: Line[];
  separator: string;
}

const isRemark = ([first, ...rest]: string[]) => /^(```|#)/.test(first) && !rest.some(Boolean);

/** The row of headings is not counted. */
export function checkSize(rows: number, columns: number): void {
  if (rows > sheetLimits.rows + 1) refuse((say) => say.tooManyRows(sheetLimits.rows));
  if (columns > sheetLimits.columns) refuse((say) => say.tooManyColumns(sheetLimits.columns));
}

export function checkCells(cells: number): void {
  if (cells > sheetLimits.cells) refuse((say) => say.tooManyCells(sheetLimits.cells));
}

export function gridOf(rows: string[][], separator: string): Grid {
  const lines = rows.map((cells, index): Line => {
    const width = cells.findLastIndex((cell) => cell.trim()) + 1;
    checkSize(rows.length, width);
    return { place: (say) => say.row(index + 1), cells: cells.slice(0, width).map((cell) => unguard(tidy(cell))) };
  });
  return { lines: lines.filter(({ cells }) => cells.some(Boolean) && !isRemark(cells)), separator };
}
