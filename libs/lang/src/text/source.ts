export const lineBreak = /\r\n?|[\n\u0085\u2028\u2029]/g;

/** A file's text, and the way from an offset in it to a line and column. */
export class Source {
  private lineStarts?: number[];
  /** Offsets that are no column: a byte order mark, and the second half of a character such as an emoji. */
  private unseen?: number[];

  constructor(
    readonly file: string,
    readonly text: string,
  ) {}

  locate(offset: number): { line: number; column: number; lineStart: number } {
    this.lineStarts ??= [0, ...Array.from(this.text.matchAll(lineBreak), (match) => match.index + match[0].length)];
    this.unseen ??= Array.from(this.text.matchAll(/^\ufeff|[\udc00-\udfff]/g), (match) => match.index);
    const line = countBelow(this.lineStarts, offset + 1);
    const lineStart = this.lineStarts[line - 1];
    const unseen = countBelow(this.unseen, offset) - countBelow(this.unseen, lineStart);
    return { line, column: offset - lineStart - unseen + 1, lineStart };
  }
}

export interface Span {
  source: Source;
  start: number;
  end: number;
}

export const textOf = ({ source, start, end }: Span) => source.text.slice(start, end);

export const spanning = (first: Span, last: Span): Span => ({
  source: first.source,
  start: first.start,
  end: last.end,
});

export function countBelow(sorted: number[], bound: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < bound) low = middle + 1;
    else high = middle;
  }
  return low;
}
