import { InputError } from '@roadbook/ruleset';
import bidiFactory from 'bidi-js';
import type { PrintWords } from './words';

interface Glyphs {
  glyphs: unknown[];
  positions: unknown[];
  advanceWidth: number;
}

/** A font as PDFKit keeps it. */
export interface EmbeddedFont {
  font: { hasGlyphForCodePoint(code: number): boolean };
  /** Shapes each word alone, and sets the words from left to right. */
  layout(text: string, ...rest: unknown[]): Glyphs;
  /** Shapes the text as a whole, in the direction of its script. */
  layoutRun(text: string): Glyphs & { direction: 'ltr' | 'rtl' };
}

const bidi = bidiFactory();

export const lettersMissingFrom = ({ font }: EmbeddedFont, text: string) =>
  [...text.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')].filter(
    (letter) => !font.hasGlyphForCodePoint(letter.codePointAt(0)!),
  );

export function refuseMissing(letters: string[], words: PrintWords): void {
  if (!letters.length) return;
  throw new InputError(words.missingLetters(letters.slice(0, 40).join(' ') + (letters.length > 40 ? ' …' : '')));
}

/** A line's stretches of one direction, from left to right. The line as a whole runs as the sentences round the names do. */
function runsOf(line: string): { text: string; direction: 'ltr' | 'rtl' }[] {
  const embedding = bidi.getEmbeddingLevels(line, 'ltr');
  const { levels } = embedding;
  const mirrored = bidi.getMirroredCharactersMap(line, levels);
  const runs: number[][] = [];
  for (const index of bidi.getReorderedIndices(line, embedding)) {
    const last = runs.at(-1);
    if (last && levels[last[0]] === levels[index]) last.push(index);
    else runs.push([index]);
  }
  return runs.map((indices) => ({
    text: indices
      .toSorted((a, b) => a - b)
      .map((index) => mirrored.get(index) ?? line[index])
      .join(''),
    direction: levels[indices[0]] % 2 ? 'rtl' : 'ltr',
  }));
}

/** Has the font set right-to-left names in their order, and tell `onText` all that it sets. */
export function layOutBothWays(font: EmbeddedFont, onText: (text: string) => void): void {
  const plain = font.layout.bind(font);
  font.layout = (line, ...rest) => {
    onText(line);
    // Only these blocks hold scripts that run from right to left.
    if (!/[\u0590-\u08ff\ufb1d-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(line)) return plain(line, ...rest);
    const runs = runsOf(line).map(({ text, direction }) => {
      const run = font.layoutRun(text);
      if (run.direction !== direction) for (const list of [run.glyphs, run.positions]) list.reverse();
      return run;
    });
    return {
      glyphs: runs.flatMap(({ glyphs }) => glyphs),
      positions: runs.flatMap(({ positions }) => positions),
      advanceWidth: runs.reduce((sum, { advanceWidth }) => sum + advanceWidth, 0),
    };
  };
}
