import type { Box, SvgNode } from '@roadbook/art';
import type { RuledElement } from '../base/rules-source';

/** The element, with the attributes that ask for marks on its board. */
export type BoardElement = RuledElement & {
  from?: string | null;
  steps?: string | number | null;
  blocked?: string | null;
  full?: string | null;
};

/** What a game supplies to show its board. */
export interface BoardDrawing {
  box: Box;
  sheet: SvgNode;
  /** The board for a screen reader. */
  inWords: unknown;
  /** What the element's attributes ask to be shown on the board, and under it. */
  marks(): Promise<{ overlay?: SvgNode; caption?: unknown }>;
}
