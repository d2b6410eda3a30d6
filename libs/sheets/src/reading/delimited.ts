import Papa from 'papaparse';
import { sheetLimits } from '../limits';
import { refuse } from '../prose';
import { gridOf, type Grid } from './grid';

const delimitersToGuess = ['\t', ';', '|', ','];

/** Graph tools write `Aby Bree 2`. A list of names with spaces in them does not end each line in a number. */
function isSpaced(text: string): boolean {
  const lines = text.split('\n', 30).filter((line) => line.trim() && !line.startsWith('#'));
  if (!lines.length || /[\t;|,]/.test(lines[0])) return false;
  if (/^ *(from +to|source +target)\b/i.test(lines[0])) return true;
  const rows = lines.slice(lines.length > 1 ? 1 : 0).map((line) => line.trim().split(/ +/));
  return rows.every((words) => words.length > 2 && /^-?[\d.]+$/.test(words.at(-1)!));
}

const separatorOf = (text: string) =>
  isSpaced(text)
    ? ' '
    : Papa.parse(text, { delimitersToGuess, newline: '\n', comments: '#', skipEmptyLines: true, preview: 1 }).meta
        .delimiter;

/** People type a space after a separator, and then a quote would no longer open a cell. */
const withoutSpaceBeforeQuotes = (text: string, separator: string) =>
  text.replace(new RegExp(`(^|[\n${separator}]) *("[^"]*(?:""[^"]*)*")`, 'g'), '$1$2');

export function readDelimited(text: string): Grid {
  const [hint = '', hinted] = /^"?sep=([\t;|,])"?[\t;|,]*\n/i.exec(text) ?? [];
  const body = text.slice(hint.length);
  const separator = hinted ?? separatorOf(body);
  const { data, errors } = Papa.parse<string[]>(
    separator === ' ' ? body.replace(/^ +|^#.*| (?= )/gm, '') : withoutSpaceBeforeQuotes(body, separator),
    { delimiter: separator, newline: '\n', preview: sheetLimits.rows + 2 },
  );
  if (errors.length) refuse((say) => say.openQuote((errors[0].row ?? 0) + 1));
  return gridOf(data, separator);
}
