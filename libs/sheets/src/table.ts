import { isNumber, matchColumns, type ColumnChoices, type Table } from './columns';
import type { Fields } from './fields';
import type { Notation } from './notation';
import { refuse, type Note } from './prose';
import type { Line } from './reading/grid';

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
  const named = new Map([...choices].filter(([, choice]) => !/^(\d+|none)$/.test(choice)));
  const widest = Math.max(...all.slice(0, headingRows).map(({ cells }) => cells.length));
  const scores = all.slice(0, headingRows).map(({ cells }) => {
    const matched = kinds.map((fields) => [...matchColumns(fields, cells, named).values()]);
    const enough = cells.some(isNumber) ? [] : matched.filter(({ length }) => length >= Math.min(2, widest));
    // "A" and "B" may head two columns, but are likelier to be places.
    const weights = enough.map((found) => found.reduce((sum, [index]) => sum + (cells[index].length > 1 ? 1 : 0.4), 0));
    return Math.max(0, ...weights);
  });
  const best = Math.max(...scores);
  const recognised = best > 0;
  const top = recognised ? scores.indexOf(best) : all.findIndex(({ cells }) => cells.length > widest / 2);
  const headless = !recognised && looksLikeData(all.slice(top));
  const headings = headless ? new Array<string>(widest).fill('') : all[top].cells;
  if (top) note((say) => say.skippedAbove(top));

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
  if (skipped.size) note((say) => say.skippedRows([...skipped].map(({ place }) => place(say))));
  const lines = below.filter((line) => !skipped.has(line));
  if (!lines.length) refuse((say) => say.noRows);

  const spilt = lines.find(({ cells }) => cells.length > headings.length);
  if (spilt) refuse((say) => say.spilt(spilt.place(say), spilt.cells.length, headings.length));
  return { ...notation, headings, lines, headless };
}
