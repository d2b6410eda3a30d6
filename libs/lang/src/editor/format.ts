import type { IToken } from 'chevrotain';
import type { Quotation } from '../syntax/quotes';
import * as t from '../syntax/tokens';
import { quote } from '../text/names';
import { outlineOf, type Outline } from './outline';

interface Line {
  code: string;
  comment?: string;
  /** Whether its comment stood apart, as in a column of comments. */
  apart?: boolean;
}

/**
 * The text with even indents and spacing, plain quotes and arrows, and keywords in lower case. Lines, comments and the
 * spelling of names and numbers stay as they are. Nothing if the text has a syntax error: tidying could hide the cause.
 */
export function format(text: string): string | undefined {
  const { outline, faults } = outlineOf(text);
  if (faults.length > 0) return undefined;
  const rows: IToken[][] = [[]];
  for (const token of t.allTokens(text)) {
    if (token.tokenType === t.Newline) rows.push([]);
    else rows.at(-1)!.push(token);
  }

  const lines: Line[] = [];
  let depth = 0;
  let wantsGap = false;
  let mayHaveGap = false;
  for (const row of rows) {
    if (row.length === 0) {
      wantsGap = true;
      continue;
    }
    const comment = row.at(-1)!.tokenType === t.Comment ? row.pop() : undefined;
    const closes = row[0]?.tokenType === t.Close;
    if (wantsGap && mayHaveGap && !closes) lines.push({ code: '' });
    const code =
      '  '.repeat(depth - +closes) + row.map((_, i) => gapBefore(row, i, outline) + spelled(row, i, outline)).join('');
    const apart = comment && row.length > 0 && comment.startOffset - t.endOf(row.at(-1)!) > 1;
    lines.push(
      row.length > 0 ? { code, comment: comment?.image.trimEnd(), apart } : { code: code + comment!.image.trimEnd() },
    );
    for (const { tokenType } of row) depth += +(tokenType === t.Open) - +(tokenType === t.Close);
    [wantsGap, mayHaveGap] = [false, row.at(-1)?.tokenType !== t.Open];
  }
  const lineEnd = /^[^\n]*\r\n/.test(text) ? '\r\n' : '\n';
  return withComments(lines)
    .map((line) => line + lineEnd)
    .join('');
}

/** Comments on neighbouring lines form a column if any of them stood apart. */
function withComments(lines: Line[]): string[] {
  const runs: Line[][] = [];
  lines.forEach((line, i) => (line.comment && lines[i - 1]?.comment ? runs.at(-1)!.push(line) : runs.push([line])));
  return runs.flatMap((run) => {
    const widest = run.reduce((most, { code }) => Math.max(most, code.length), 0);
    const column = run.some(({ apart }) => apart) && widest < 120 ? widest + 1 : 0;
    return run.map(({ code, comment }) => (comment ? `${code.padEnd(column)} ${comment}` : code));
  });
}

const roleOf = (token: IToken | undefined, outline: Outline) => token && outline.words.get(token.startOffset)?.role;

const isRange = ({ tokenType, startOffset }: IToken, outline: Outline) =>
  tokenType === t.Dots && outline.statementAt(startOffset)?.kind === 'setting';

function spelled(row: IToken[], i: number, outline: Outline): string {
  const { tokenType: type, image, payload } = row[i];
  if (type === t.Quoted) return /^".*"$/.test(image) ? image : quote((payload as Quotation).text);
  if (type === t.Dots) return isRange(row[i], outline) ? '..' : [...image.replaceAll('…', '...')].join(' ');
  if (type === t.Cross && outline.multiples.has(t.endOf(row[i - 1]))) return 'x';
  if (!t.isWord(row[i])) return t.plainSign(row[i]);
  const role = roleOf(row[i], outline);
  if (role === 'letter') return image.toUpperCase();
  const isOwn =
    role === 'unread' ? /^(and|or|not|mod|roll|min|max)$/.test(payload) : !/name|variable|file/.test(role ?? '');
  return isOwn && !/[^!-~]/.test(image) ? payload : image;
}

function gapBefore(row: IToken[], i: number, outline: Outline): string {
  if (i === 0) return '';
  const [before, token] = [row[i - 1], row[i]];
  const [left, right] = [before.tokenType, token.tokenType];
  if ((left === t.Unit && right !== t.Close) || (right === t.Unit && left !== t.Colon))
    return t.endOf(before) === token.startOffset ? '' : ' ';
  const isSide = (at: number) => row[at].tokenType === t.Dash && roleOf(row[at + 1], outline) === 'letter';
  const isCall = right === t.OpenParen && /^(min|max)$/.test(before.payload) && roleOf(before, outline) === 'unread';
  const isCount = outline.multiples.get(t.endOf(before)) === 'count';
  const tight =
    [t.Comma, t.Semicolon, t.Colon, t.Percent, t.CloseParen].includes(right) ||
    left === t.OpenParen ||
    (left === t.Open && right === t.Close) ||
    (left === t.Dash && outline.signs.has(before.startOffset)) ||
    [i - 1, i].some((at) => isSide(at) || isRange(row[at], outline)) ||
    isCall ||
    isCount;
  return tight ? '' : ' ';
}
