import { el, type Attributes, type SvgNode } from './svg';

export const font = 'Helvetica, Arial, "Liberation Sans", sans-serif';

export interface Type {
  size: number;
  bold?: boolean;
}

// There is no DOM to measure with, so these err on the wide side of Helvetica and of DejaVu Sans Condensed.
const widths: [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[ijlI.,:;!'’| ]/, 0.29],
  [/[frt()/J-]/, 0.37],
  [/[mMW%@…—]/, 0.92],
  [/[wOQGDHNU&+−×]/, 0.76],
  [/[a-z\d]/, 0.57],
  [/[A-Z]/, 0.68],
  [/[\u0080-\u052f]/, 0.76],
];

const known = new Map<string, number>();

export function textWidth(text: string, { size, bold }: Type): number {
  let sum = 0;
  for (const letter of text.normalize('NFD')) {
    if (!known.has(letter)) known.set(letter, widths.find(([kind]) => kind.test(letter))?.[1] ?? 1);
    sum += known.get(letter)!;
  }
  return sum * size * (bold ? 1.11 : 1);
}

/** One line with its baseline at `y`, set smaller if it would be wider than `width`. */
export function drawText(text: string, { size, bold, width, ...attributes }: TextOptions): SvgNode {
  const fitted = width ? size * Math.min(1, width / textWidth(text, { size, bold })) : size;
  return el('text', { 'font-size': fitted, 'font-weight': bold ? 'bold' : undefined, ...attributes }, text);
}

type TextOptions = Type & { x?: number; y?: number; width?: number; fill?: string } & {
  [name: `${string}-${string}`]: Attributes[string];
  stroke?: string;
  transform?: string;
};

/** Breaks at line ends and spaces, and inside a word only if it is wider than a line. */
export function wrap(text: string, width: number, type: Type): string[] {
  if (text.includes('\n')) return text.split('\n').flatMap((line) => wrap(line, width, type));
  const fits = (line: string) => textWidth(line, type) <= width;
  const lines = [''];
  for (const word of text.split(' ')) {
    (fits(word) ? [word] : [...word]).forEach((piece, i) => {
      const line = lines.pop()!;
      const longer = line && !i ? `${line} ${piece}` : line + piece;
      lines.push(...(!line || fits(longer) ? [longer] : [line, piece]));
    });
  }
  return lines;
}

const leading = 1.24;

/** Lines centred in a box, at the largest size that fits. What does not fit at a third of the size ends in "…". */
export function drawParagraph(
  text: string,
  { x, y, width, height, size, bold, ...attributes }: TextOptions & Record<'x' | 'y' | 'width' | 'height', number>,
): SvgNode {
  const smallest = size / 3;
  const longestWord = Math.max(...text.split(/[ \n]/, 200).map((word) => textWidth(word, { size, bold })));
  size *= Math.max(0.6, Math.min(1, (0.99 * width) / longestWord));
  const shown = text.slice(0, 2000);
  let lines = wrap(shown, width, { size, bold });
  while (lines.length * size * leading > height && size > smallest)
    lines = wrap(shown, width, { size: (size *= 0.92), bold });
  const room = Math.max(1, Math.floor(height / size / leading));
  if (lines.length > room) lines = [...lines.slice(0, room - 1), '…'];
  const first = y + height / 2 - ((lines.length - 1) * size * leading) / 2 + size * 0.35;
  return el(
    'g',
    { 'text-anchor': 'middle', ...attributes },
    lines.map((line, i) => drawText(line, { x: x + width / 2, y: first + i * size * leading, size, bold })),
  );
}
