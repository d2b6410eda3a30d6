import Papa from 'papaparse';
import { sheetLimits } from '../limits';
import { figure, refuse } from '../prose';
import { tidy, unguard } from './cells';

export interface Line {
  /** How a message points at it: `row 7`, `node "Bern"`. */
  place: string;
  cells: string[];
}

/** The rows that hold anything. */
export interface Grid {
  lines: Line[];
  separator: string;
}

const delimitersToGuess = ['\t', ';', '|', ','];

const separatorOf = (text: string) =>
  Papa.parse(text, { delimitersToGuess, newline: '\n', comments: '#', skipEmptyLines: true, preview: 1 }).meta
    .delimiter;

/** People type a space after a separator, and then a quote would no longer open a cell. */
const withoutSpaceBeforeQuotes = (text: string, separator: string) =>
  text.replace(new RegExp(`(^|[\n${separator}]) *("[^"]*(?:""[^"]*)*")`, 'g'), '$1$2');

const isRemark = ([first, ...rest]: string[]) => /^(```|#)/.test(first) && !rest.some(Boolean);

export function readDelimited(text: string): Grid {
  const [hint = '', hinted] = /^"?sep=([\t;|,])"?[\t;|,]*\n/i.exec(text) ?? [];
  const body = text.slice(hint.length);
  const separator = hinted ?? separatorOf(body);
  const { data, errors } = Papa.parse<string[]>(withoutSpaceBeforeQuotes(body, separator), {
    delimiter: separator,
    newline: '\n',
    preview: sheetLimits.rows + 2,
  });
  if (errors.length) {
    const row = (errors[0].row ?? 0) + 1;
    refuse(
      `In row ${row}, a cell opens with a quote (") that does not close at its end. Write a quote in a cell as "".`,
    );
  }
  if (data.length > sheetLimits.rows + 1) refuse(`A table may have ${figure(sheetLimits.rows)} rows at most.`);
  const lines = data.map((cells, index) => {
    const width = cells.findLastIndex((cell) => cell.trim()) + 1;
    if (width > sheetLimits.columns) refuse(`A table may have ${sheetLimits.columns} columns at most.`);
    return { place: `row ${index + 1}`, cells: cells.slice(0, width).map((cell) => unguard(tidy(cell))) };
  });
  return { lines: lines.filter(({ cells }) => cells.some(Boolean) && !isRemark(cells)), separator };
}
