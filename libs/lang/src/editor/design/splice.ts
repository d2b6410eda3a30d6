/* Small changes to a text that leave its layout and its comments alone. */
import { tokenMatcher, type IToken } from 'chevrotain';
import * as t from '../../syntax/tokens';
import { textOf, type Span } from '../../text/source';

/** What to write in place of a span. */
export interface Splice extends Span {
  text: string;
}

export const splice = ({ source, start, end }: Span, text = ''): Splice => ({ source, start, end, text });

export const insertion = ({ source }: Pick<Span, 'source'>, at: number, text: string): Splice => ({
  source,
  start: at,
  end: at,
  text,
});

export const lineEndOf = (text: string) => (text.includes('\r\n') ? '\r\n' : '\n');

export function lineStartAt(text: string, offset: number): number {
  while (offset > 0 && !/[\r\n]/.test(text[offset - 1])) offset--;
  return offset;
}

const matchAt = (pattern: RegExp, text: string, offset: number) =>
  Object.assign(new RegExp(pattern, 'y'), { lastIndex: offset }).exec(text)?.[0];

/** Where the next line begins, if nothing but a comment is left of this one. */
export function nextLineAt(text: string, offset: number): number | undefined {
  const rest = matchAt(/[ \t;]*(#.*)?(\r\n?|\n|$)/, text, offset);
  return rest === undefined ? undefined : offset + rest.length;
}

/** What stands before an offset on its line, if that is only indentation. */
export const indentAt = (text: string, offset: number) =>
  /^[ \t]*$/.exec(text.slice(lineStartAt(text, offset), offset))?.[0];

/** Takes a statement away: with its line if it has one to itself, and else with a semicolon. */
export function deletion({ source, start, end }: Span): Splice {
  const { text } = source;
  const next = nextLineAt(text, end);
  if (next && indentAt(text, start) !== undefined)
    return splice({ source, start: lineStartAt(text, start), end: next });
  const after = matchAt(/[ \t]*;[ \t]*/, text, end) ?? '';
  const before = after ? '' : /[ \t]*;?[ \t]*$/.exec(text.slice(lineStartAt(text, start), start))![0];
  return splice({ source, start: start - before.length, end: end + after.length });
}

/** The tokens of a span, with their offsets in its file. */
export const tokensIn = (span: Span): IToken[] =>
  t.tokenize(textOf(span)).tokens.map((token) => ({ ...token, startOffset: token.startOffset + span.start }));

/** In the order of the text. Where two overlap, the first has its way. */
export function inOrder<Each extends Omit<Splice, 'source'>>(splices: Each[]): Each[] {
  let reached = 0;
  return splices
    .toSorted((a, b) => a.start - b.start || a.end - b.end)
    .flatMap((each) => {
      const start = Math.max(each.start, reached);
      if (start > each.start && (each.text || start >= each.end)) return [];
      reached = each.end;
      return { ...each, start };
    });
}

/** The text from `from` to `to`, with these changes in it. */
export function spliced(text: string, splices: Omit<Splice, 'source'>[], from = 0, to = text.length): string {
  let result = '';
  for (const { start, end, text: written } of inOrder(splices)) {
    result += text.slice(from, start) + written;
    from = end;
  }
  return result + text.slice(from, to);
}

interface Piece {
  key: string;
  start: number;
  end: number;
}

/** Phrases, braces, and the ends of lines that part two phrases. */
function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  let gap: Piece | undefined;
  for (const token of t.tokenize(text).tokens) {
    const piece = { key: token.image, start: token.startOffset, end: t.endOf(token) };
    if (tokenMatcher(token, t.End)) {
      gap = { ...piece, key: ';', start: gap?.start ?? piece.start };
      continue;
    }
    const last = pieces.at(-1);
    if (last && gap && last.key !== '{' && !/^([{}]|else|says)$/.test(piece.key)) pieces.push(gap, piece);
    else if (!last || gap || /^[{}]$/.test(last.key) || /^[{}]$/.test(piece.key)) pieces.push(piece);
    else Object.assign(last, { key: `${last.key} ${piece.key}`, end: piece.end });
    gap = undefined;
  }
  return pieces;
}

/** Turns a head and its block into another, and rewrites only the phrases from the first that differs to the last. */
export function patch(span: Span, text: string): Splice[] {
  const old = textOf(span);
  const [before, after] = [piecesOf(old), piecesOf(text)];
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head].key === after[head].key) head++;
  while (tail < shorter - head && before.at(-1 - tail)!.key === after.at(-1 - tail)!.key) tail++;
  const [gone, come] = [before, after].map((pieces) => pieces.slice(head, pieces.length - tail));
  if (!gone[0] && !come[0]) return [];

  // The space before the change stays, unless one side has nothing to put after it.
  const keepsSpace = gone[0] && come[0] && gone[0].key !== ';' && come[0].key !== ';';
  const wholeLines = !(gone[0] && come[0]) && [...gone, ...come].at(-1)!.key === ';';
  const [[start, end], [from, to]] = [
    [before, gone],
    [after, come],
  ].map(([all, middle]) => {
    if (wholeLines) return [all[head].start, all[head + middle.length].start];
    const first = keepsSpace ? middle[0].start : (all[head - 1]?.end ?? 0);
    return [first, middle.at(-1)?.end ?? first];
  });
  const written = text.slice(from, to);
  const change = splice({ ...span, start: span.start + start, end: span.start + end }, written);
  const comments = t
    .tokenize(old.slice(start, end))
    .asides.filter(({ tokenType, image }) => tokenType === t.Comment && !written.includes(image));
  if (!comments[0]) return [change];
  // A comment whose line is rewritten moves above the statement.
  const { text: file } = span.source;
  const lineStart = lineStartAt(file, span.start);
  const indent = matchAt(/[ \t]*/, file, lineStart);
  return [insertion(span, lineStart, comments.map(({ image }) => indent + image + lineEndOf(file)).join('')), change];
}
