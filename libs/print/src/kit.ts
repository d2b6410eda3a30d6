import { el, picture, type Box, type Child, type Size, type SvgNode } from '@roadbook/art';
import type { Language } from '@roadbook/words';
import type { PrintWords } from './words';

/** One thing to cut out. Its size is in millimetres, as every length in this library is. */
export interface Piece extends Size {
  /** A whole picture, which is stretched to the size. */
  face: SvgNode;
  back?: SvgNode;
  /** What a player calls it, for the list of what to take out of the base game. */
  name?: string;
  /** Equal for pieces that play alike, where their faces may differ. */
  key?: string;
  /** The deck that it is shuffled into, all of which has one back. */
  deck?: string;
  /** Whether it may be enlarged to fill the sheets that it takes anyway. */
  mayGrow?: boolean;
}

export interface Part {
  name: keyof PrintWords['parts'];
  /** Cards are all of one size and have backs; loose pieces are cut out one by one; a spread fills its pages. */
  layout: 'cards' | 'loose' | 'spread';
  /** A new page begins with each group. */
  groups: Piece[][];
}

/** All that one game needs on the table. */
export interface Kit {
  parts: Part[];
  /** What cannot be printed. */
  needs: string[];
}

export interface KitOptions {
  language: Language;
  /** What a map is spread over. Without it, the map stays in one piece. */
  paper?: Size;
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));

export const chunks = <T>(items: T[], size: number) =>
  times(Math.ceil(items.length / size), (i) => items.slice(i * size, (i + 1) * size));

/** Millimetres to a unit of the art: cards of 63 x 88, and spaces about 14 apart. */
export const cardScale = 0.5;

/** A set of 30 tiles fills one sheet of either paper. */
export const tileSide = 38;

export function viewBoxOf({ attributes }: SvgNode): Box {
  const [x, y, width, height] = String(attributes.viewBox).split(' ').map(Number);
  return { x, y, width, height };
}

/** A whole picture with more drawn on it. */
export const overlaid = ({ tag, attributes, children }: SvgNode, more: Child) => el(tag, attributes, children, more);

/** A piece from a drawing that starts at the origin, at so many millimetres to its unit. */
export const pieceOf = (size: Size, scale: number, ...drawing: Child[]): Piece => ({
  width: size.width * scale,
  height: size.height * scale,
  face: picture(size, undefined, drawing),
});
