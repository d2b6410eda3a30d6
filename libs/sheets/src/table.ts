import { isNumber, matchColumns, type ColumnChoices, type Table } from './columns';
import type { Fields } from './fields';
import type { Notation } from './notation';
import { counted, refuse, some, type Note } from './prose';
import type { Line } from './reading/delimited';

/** How far down the headings may stand, below titles and notes. */
export const headingRows = 30;

const unit =
  /^([([].*[)\]]|[-–—:=\s]*|km|mi|miles|m|t|kg|steps|points|pts|eur|usd|[€$£%°]|deg(rees)?|text|name|number)$/i;
export const totalWord = /^((grand|sub) ?)?(totals?|sum|summe|gesamt(summe)?|average|mean)( ?:)?$/i;

/** A total leaves a column of names empty, or closes the table. */
function isTotal({ cells }: Line, closing: boolean): boolean {
  const words = cells.filter((cell) => cell && !isNumber(cell));
  return words.length === 1 && totalWord.test(words[0]) && (closing || cells.includes(''));
}

/** A first row is data if it holds a number, or a name that comes again below. */
function looksLikeData([first, ...rest]: Line[]): boolean {
  return (
    first.cells.some(isNumber) || rest.some(({ cells }) => cells.some((cell) => cell && first.cells.includes(cell)))
  );
}

/** Finds the headings and the rows under them, past titles, units, totals and footnotes. */
export function tableOf(all: Line[], notation: Notation, kinds: Fields[], choices: ColumnChoices, note: Note): Table {
  const named = new Map([...choices].filter(([, choice]) => !/^\d+$/.test(choice)));
  const scores = all
    .slice(0, headingRows)
    .map(({ cells }) =>
      cells.some(isNumber) ? 0 : Math.max(...kinds.map((fields) => matchColumns(fields, cells, named).size)),
    );
  const best = Math.max(...scores);
  const widest = Math.max(...all.slice(0, headingRows).map(({ cells }) => cells.length));
  const recognised = best >= Math.min(2, widest);
  const top = recognised ? scores.indexOf(best) : all.findIndex(({ cells }) => cells.length > widest / 2);
  const headless = !recognised && looksLikeData(all.slice(top));
  const headings = headless ? Array.from({ length: widest }, (_, index) => `column ${index + 1}`) : all[top].cells;
  if (top) note(`Skipped ${counted(top, 'row')} above the table.`);

  const below = all.slice(headless ? top : top + 1);
  const isHeadings = ({ cells }: Line) => cells.join('\n') === headings.join('\n');
  const isFootnote = ({ cells }: Line) =>
    headings.length > 2 && cells.length === 1 && /^(source|notes?|quelle|\*)/i.test(cells[0]);
  const isUnits = (line: Line) => line === below[0] && line.cells.every((cell) => unit.test(cell));
  const skipped = new Set(
    below.filter(
      (line) =>
        isUnits(line) ||
        isHeadings(line) ||
        isTotal(line, line === below.at(-1) && below.length > 1) ||
        isFootnote(line),
    ),
  );
  if (skipped.size) note(`Skipped ${some([...skipped].map(({ place }) => place))}: units, totals or notes.`);
  const lines = below.filter((line) => !skipped.has(line));
  if (!lines.length) refuse('The table has no rows under its headings.');

  const spilt = lines.find(({ cells }) => cells.length > headings.length);
  if (spilt) {
    refuse(
      `In ${spilt.place}, there are ${spilt.cells.length} cells under ${counted(headings.length, 'heading')}. ` +
        'Give every column a heading, and put quotes around a name or number with a comma in it.',
    );
  }
  return { ...notation, headings, lines, headless };
}
