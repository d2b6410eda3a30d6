import type { CustomPatternMatcherReturn } from 'chevrotain';

export interface Quotation {
  text: string;
  closed: boolean;
}

const marks = '"“”„«»';
const lineEnds = '\r\n\u0085\u2028\u2029';

/**
 * Words in quotes, to the end of the line at most. Word processors and keyboards mix the styles, so any mark closes
 * any other, unless it plainly opens an inner quotation, as in "The “Big” Ring".
 */
export function matchQuoted(source: string, start: number): CustomPatternMatcherReturn | null {
  if (!marks.includes(source[start])) return null;
  let text = '';
  let inner = 0;
  let closed = false;
  let at = start + 1;
  while (!closed && at < source.length && !lineEnds.includes(source[at])) {
    const letter = source[at++];
    if (letter === '\\' && `\\${marks}`.includes(source[at])) {
      // Between curly quotes, a curly one after a backslash is what became of \".
      text += source[start] !== '"' && source[at] !== '\\' ? '"' : source[at];
      at++;
    } else if (!marks.includes(letter)) {
      text += letter;
    } else if (
      '“„«'.includes(letter) &&
      (at === start + 2 || /\s/.test(source[at - 2])) &&
      /^[\p{L}\p{N}]/u.test(source[at] ?? '')
    ) {
      inner++;
      text += letter;
    } else if (letter !== '"' && inner > 0) {
      inner--;
      text += letter;
    } else {
      closed = true;
    }
  }
  const payload: Quotation = {
    text: text
      .normalize('NFC')
      .replace(/[\t\p{Zs}]/gu, ' ')
      .trim(),
    closed,
  };
  return Object.assign([source.slice(start, at)] as [string], { payload });
}
