import { toSvg } from '@roadbook/art';
import type { Chapter } from '@roadbook/words/summary';
import type { Part, Piece } from './kit';

const keyOf = (part: Part, piece: Piece) => `${part.name} ${piece.key ?? toSvg(piece.face)}`;

/** The pieces that `others` lacks, copy for copy. */
export function without(parts: Part[], others: Part[]): Part[] {
  const stock = new Map<string, number>();
  const count = (key: string, by: number) => stock.set(key, (stock.get(key) ?? 0) + by).get(key)!;
  for (const part of others) for (const piece of part.groups.flat()) count(keyOf(part, piece), 1);
  return parts.map((part) => ({
    ...part,
    groups: [part.groups.flat().filter((piece) => count(keyOf(part, piece), -1) < 0)],
  }));
}

/** "2 × Flat tyre", for each kind of piece that has a name. */
export function tally(parts: Part[]): string[] {
  const counts = new Map<string, number>();
  for (const { name } of parts.flatMap(({ groups }) => groups.flat()))
    if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => `${count} × ${name}`);
}

/** The paragraphs that `others` lacks. */
export function linesWithout(chapters: Chapter[], others: Chapter[]): Chapter['lines'] {
  const textOf = ({ name, text }: Chapter['lines'][number]) => `${name}\n${text}`;
  const known = new Set(others.flatMap(({ lines }) => lines.map(textOf)));
  return chapters.flatMap(({ lines }) => lines.filter((line) => !known.has(textOf(line))));
}
